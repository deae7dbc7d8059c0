"""The explorer, held equal to the pages that Python writes for the same counts."""

import random
from pathlib import Path

import pytest

METRICS = (
    "accuracy, precision, recall, specificity, npv, fpr, fnr, prevalence, f1, fbeta, "
    "balanced_accuracy, mcc, kappa, lr_plus, lr_minus"
)
CELLS = ("tp", "fp", "fn", "tn")
READ_PAGE = """root => ({
    metrics: Object.fromEntries([...root.querySelectorAll(".metric")].map((row) => [row.dataset.metric, [
        row.querySelector(".equation").textContent,
        row.querySelector(".value").textContent,
        row.querySelector(".value.muted") && row.querySelector(".interval small").textContent,
    ]])),
    totals: [...root.querySelectorAll(".total")].map((cell) => cell.textContent),
    bubble: [...root.querySelectorAll("circle.focus")].filter((circle) => circle.style.display !== "none")
        .flatMap((circle) => ["cx", "cy", "r"].map((name) => Number(circle.getAttribute(name)))),
})"""


def case_text(counts):
    return f"beta: 0.5\ncounts: {dict(zip(CELLS, counts, strict=True))}"


@pytest.fixture
def explorer(write, run):
    def build():
        write("cases/start.yaml", case_text((8, 6, 5, 81)))
        write("cases/try.md", f"```reportgen\nshow: explorer\ncase: start\nmetrics: [{METRICS}]\n```")
        assert run("build").status == 0
        return Path("site/try.html").absolute().as_uri()

    return build


def test_the_explorer_shows_what_python_would(page, write, explorer):
    dice = random.Random(7)
    edges = [(0, 0, 5, 5), (0, 0, 0, 9), (4, 0, 0, 0), (0, 3, 3, 0), (1, 15, 15, 1), (7, 0, 0, 7), (1, 0, 99999, 1)]
    edges += [(10**15, 1, 3, 10**15), (90000, 10000, 20000, 80000), (1, 1, 1, 1)]
    samples = edges + [tuple(dice.randint(0, 10 ** dice.randint(1, 6)) for _ in CELLS) for _ in range(12)]
    for index, counts in enumerate(samples):
        write(f"cases/c{index}.yaml", case_text(counts))
    address, expected = explorer(), []
    for index in range(len(samples)):
        page.goto(Path(f"site/c{index}.html").absolute().as_uri())
        expected.append(page.eval_on_selector("main", READ_PAGE))
    page.goto(address)
    for counts, python in zip(samples, expected, strict=True):
        for cell, count in zip(CELLS, counts, strict=True):
            page.fill(f"input[data-cell={cell}]", str(count))
        shown = page.eval_on_selector(".interactive", READ_PAGE)
        assert len(shown["metrics"]) == 15
        assert (shown["metrics"], shown["totals"]) == (python["metrics"], python["totals"]), counts
        assert shown["bubble"] == pytest.approx(python["bubble"], abs=0.15), counts


@pytest.mark.parametrize("typed", ["", "-1", "1.5"])
def test_a_bad_count_shows_no_stale_figure(page, explorer, typed):
    page.goto(explorer())
    page.fill("input[data-cell=tp]", typed)
    assert set(page.locator(".interactive .value").all_inner_texts()) == {"?"}
    assert "whole number" in page.locator(".interactive p[role=status]").inner_text()


def test_in_print_without_scripts_and_in_markdown_it_is_the_static_case(page, browser, explorer):
    address = explorer()
    page.goto(address)
    page.fill("input[data-cell=tp]", "50")
    page.emulate_media(media="print")
    plain = browser.new_page(java_script_enabled=False)
    plain.goto(address)
    for tab in (page, plain):
        assert tab.locator("[data-metric=recall] .value:visible").all_inner_texts() == ["61.5%"]
        assert tab.locator("input:visible").count() == 0
    plain.close()
    assert "**61.5%**" in Path("site/try.md").read_text("utf-8")
