"""The explorer, held equal to what Python gives for the same counts."""

import random
from fractions import Fraction
from pathlib import Path

import pytest

import reportgen
from reportgen.document.forms import Form
from reportgen.document.numbers import show
from reportgen.metrics.table import EVERY_METRIC

METRICS = (
    "accuracy, precision, recall, specificity, npv, fpr, fnr, prevalence, f1, fbeta, "
    "balanced_accuracy, mcc, kappa, lr_plus, lr_minus"
)
CELLS = ("tp", "fp", "fn", "tn")
READ_PANELS = """panels => panels.map((root) => ({
    values: Object.fromEntries([...root.querySelectorAll("output")].map((own) => [own.dataset.live, own.textContent])),
    texts: [...root.querySelectorAll(".equation, .interval small, .total")].map((part) => part.textContent),
    bubble: [...root.querySelectorAll("circle.focus")].filter((circle) => circle.style.display !== "none")
        .flatMap((circle) => ["cx", "cy", "r"].map((name) => Number(circle.getAttribute(name)))),
}))"""


def case_text(counts):
    return f"beta: 0.5\ncounts: {dict(zip(CELLS, counts, strict=True))}"


def block(case):
    return f"```reportgen\nshow: explorer\ncase: {case}\nmetrics: [{METRICS}]\n```\n\n"


def type_counts(page, counts):
    for cell, count in zip(CELLS, counts, strict=True):
        page.fill(f"input[data-cell={cell}]", str(count))


def state(page):
    return page.input_value("input[data-cell=tp]"), page.inner_text("output[data-live=recall]")


def as_python_shows(name, value):
    if value is None:
        return "undefined"
    metric, value = EVERY_METRIC[name], Fraction(repr(value))
    if metric.highest == 1 and (metric.unit == "percent" or Fraction(99, 100) < value < 1):
        places = Form.usual("percent").showing_the_rest(value).places
        return show(value, metric.unit, places - 2 if metric.unit == "percent" else places)
    return show(value, metric.unit)


@pytest.fixture
def explorer(write, run):
    def build():
        write("cases/start.yaml", case_text((8, 6, 5, 81)))
        write("cases/try.md", block("start"))
        assert run("build").status == 0
        return Path("site/try.html").absolute().as_uri()

    return build


def test_the_explorer_shows_what_python_would(page, browser, write, explorer):
    dice = random.Random(7)
    edges = [(0, 0, 5, 5), (0, 0, 0, 9), (4, 0, 0, 0), (0, 3, 3, 0), (1, 15, 15, 1), (7, 0, 0, 7), (1, 0, 99999, 1)]
    edges += [(10**7, 1, 3, 10**7), (99, 1, 1, 999), (90000, 10000, 20000, 80000), (1, 1, 1, 1)]
    samples = edges + [tuple(dice.randint(0, 10 ** dice.randint(1, 6)) for _ in CELLS) for _ in range(12)]
    for index, counts in enumerate(samples):
        write(f"cases/c{index}.yaml", case_text(counts))
    write("cases/all.md", "".join(block(f"c{index}") for index in range(len(samples))))
    page.goto(explorer())
    # Without scripts, each explorer is as Python wrote it.
    plain = browser.new_page(java_script_enabled=False)
    plain.goto(Path("site/all.html").absolute().as_uri())
    written, drawn = (plain.eval_on_selector_all(part, READ_PANELS) for part in (".interactive", ".static"))
    plain.close()
    for index, counts in enumerate(samples):
        type_counts(page, counts)
        (shown,) = page.eval_on_selector_all(".interactive", READ_PANELS)
        results = reportgen.evaluate(f"cases/c{index}.yaml")["metrics"]
        assert shown["values"] == {name: as_python_shows(name, results[name]["value"]) for name in METRICS.split(", ")}
        assert shown["texts"] == written[index]["texts"], counts
        assert shown["bubble"] == pytest.approx(drawn[index]["bubble"], abs=0.15), counts


def test_near_the_end_of_the_scale_one_more_error_shows(page, explorer):
    page.goto(explorer())
    for counts, expected in (
        ((9953, 47, 47, 0), ["99.53%", "0.47%", "0.9953"]),
        ((9952, 48, 48, 0), ["99.52%", "0.48%", "0.9952"]),
        ((10**15, 1, 1, 0), ["99.9999999999999%", "0.0000000000001%", "0.999999999999999"]),
    ):
        type_counts(page, counts)
        assert [page.inner_text(f"output[data-live={name}]") for name in ("recall", "fnr", "f1")] == expected


def test_back_finds_the_typed_counts_with_their_results_and_reset_the_case(page, explorer):
    page.goto(explorer())
    page.fill("input[data-cell=tp]", "45")
    page.click(".interactive [data-metric=recall] a")
    page.wait_for_url("**/glossary.html#recall")
    page.go_back()
    assert state(page) == ("45", "90.0%")
    page.get_by_role("button", name="Reset").click()
    assert state(page) == ("8", "61.5%")
    page.reload()
    assert state(page) == ("8", "61.5%")


def test_on_a_phone_long_counts_are_whole(page, explorer):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(explorer())
    for count in (88888, 88888888, 10**15):
        type_counts(page, [count] * 4)
        assert page.eval_on_selector_all(
            ".count input", "all => all.every((own) => own.scrollWidth <= own.clientWidth)"
        )
        assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.parametrize(("typed", "why"), [("", "whole"), ("-1", "whole"), ("1.5", "whole"), ("9" * 20, "at most")])
def test_a_bad_count_is_explained_nearby_and_shows_no_stale_figure(page, explorer, typed, why):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(explorer())
    page.fill("input[data-cell=tp]", typed)
    assert set(page.locator(".interactive .value").all_inner_texts()) == {"?"}
    message = page.get_by_role("status").filter(has_text=why)
    assert 0 < message.bounding_box()["y"] - page.locator("input[data-cell=tp]").bounding_box()["y"] < 320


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
