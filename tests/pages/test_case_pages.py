"""What a case's page and the overview show, for cases unlike the examples."""

import csv
import json
import math
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markup_reading import Document

MARKUP = "<img src=x onerror=alert(1)> & *a* | [b](c) $d$ `e` \\ {{ f }} </script>"


@pytest.fixture
def build(run):
    def build(page):
        status, _, err = run("build")
        assert status == 0, err
        return Path(f"site/{page}.html").read_text("utf-8")

    return build


def bubbles(html):
    """By name: (precision, recall, radius), read off the chart against its own ticks."""
    svg = ElementTree.fromstring(re.search(r'<svg class="chart".*?</svg>', html, re.DOTALL)[0])
    grid = [[float(circle.get(name)) for name in ("cx", "cy")] for circle in svg.find("g[@class='grid']")]
    (x_tenth, y_tenth), (x_full, y_full) = grid[0], grid[-1]
    return {
        circle.find("title").text.partition(":")[0]: (
            0.1 + 0.9 * (float(circle.get("cx")) - x_tenth) / (x_full - x_tenth),
            0.1 + 0.9 * (float(circle.get("cy")) - y_tenth) / (y_full - y_tenth),
            float(circle.get("r")),
        )
        for circle in svg.findall("circle")
    }


def test_a_bubble_stands_at_precision_and_recall_with_f1_as_its_area(write, build):
    write("cases/perfect.yaml", "counts: {tp: 5, fp: 0, fn: 0, tn: 5}")
    write("cases/hasty.yaml", "counts: {tp: 9, fp: 27, fn: 3, tn: 5}")
    found = bubbles(build("index"))
    assert found["hasty"][:2] == pytest.approx((0.25, 0.75), abs=0.002)
    assert (found["hasty"][2] / found["perfect"][2]) ** 2 == pytest.approx(18 / 48, abs=0.01)


def test_f1_of_zero_stays_visible_and_an_undefined_case_is_named_not_plotted(write, build):
    write("cases/zero.yaml", "counts: {tp: 0, fp: 1, fn: 1, tn: 5}")
    write("cases/silent.yaml", "counts: {tp: 0, fp: 0, fn: 5, tn: 5}")
    html = build("index")
    assert list(bubbles(html)) == ["zero"] and bubbles(html)["zero"][2] >= 3
    assert "“silent”" in re.search(r"<figcaption>(.*)</figcaption>", html)[1]
    precision = re.search(r'data-metric="precision".*?</small></div>\n</div>', build("silent"), re.DOTALL)[0]
    assert ">undefined<" in precision and "no item was judged positive" in precision


def test_a_page_does_not_grow_with_the_number_of_cases(write, build):
    sizes = []
    for count in (13, 60):
        for number in range(count):
            write(f"cases/c{number}.yaml", f"counts: {{tp: {number + 1}, fp: 6, fn: 5, tn: 81}}")
        sizes.append(len(build("c0")))
    assert sizes[0] == sizes[1]


def test_a_narrow_interval_shows_two_different_limits(write, build):
    write("cases/large.yaml", "counts: {tp: 90000000, fp: 1, fn: 10000000, tn: 1}")
    # 90% ± 1.96 × √(0.9 × 0.1 / 10⁸) = 90% ± 0.0059%
    assert "89.99% to 90.01%" in build("large")


def test_users_text_stays_text_in_every_file(write, build):
    text = json.dumps(MARKUP.replace("{{ f }}", "f"))
    write("cases/_site.yaml", f"title: {text}\nlanguages: [en, ja]")
    with write("cases/rows.csv", "").open("w", newline="") as file:
        csv.writer(file).writerows([["a", "p", MARKUP], [MARKUP, MARKUP, MARKUP], ["b", MARKUP, "c"], ["b", "b", "c"]])
    predictions = {"file": "rows.csv", "actual": "a", "predicted": "p", "slices": [MARKUP]}
    common = {"title": MARKUP, "predictions": predictions, "record": {"subject": MARKUP, "approved_by": MARKUP}}
    write("cases/classes.yaml", json.dumps(common | {"require": [{"rule": "recall >= 50%", "class": MARKUP}]}))
    write("cases/binary.yaml", json.dumps(common | {"positive": MARKUP}))
    write("cases/page.md", "```reportgen\nshow: explorer\ncase: binary\n```\n\n{{ binary.title }}")
    build("index")
    for page in ("index", "classes", "binary", "page", "ja/binary"):
        html, markdown = Document.of(Path(f"site/{page}.html")), Document.of(Path(f"site/{page}.md"))
        assert MARKUP in html.text and MARKUP in markdown.text
        assert "img" not in html.tags and not {"x", "c"} & {*html.links, *markdown.links}
        assert not {"em", "script"} & set(markdown.tags)
    for chart in Path("site").rglob("*.svg"):
        assert ElementTree.parse(chart).find(".//{*}img") is None


def matrix_case(size):
    """Class i has 10 items right; the last three classes each lose more to their neighbour."""
    counts = [[10 * (row == column) for column in range(size)] for row in range(size)]
    for lost, row in enumerate(range(size - 3, size), 1):
        counts[row][row - 1] = 5 * lost
    return {"matrix": {"labels": [f"k{index}" for index in range(size)], "rows": "actual", "counts": counts}}


def table_rows(html, label):
    table = re.search(rf'<table aria-label="{label}".*?</table>', html, re.DOTALL)[0]
    return [Document(row).text.split() for row in re.findall(r"<tr>.*?</tr>", table, re.DOTALL)[1:]]


def test_thirty_classes_are_shown_whole(write, build):
    write("cases/many.yaml", json.dumps(matrix_case(30)))
    rows = table_rows(build("many"), "Confusion matrix")
    assert len(rows) == 31 and rows[29] == ["k29", *["0"] * 28, "15", "10", "25"]
    assert rows[30][-1] == "330" and not Path("site/assets/matrices").exists()


def test_a_hundred_classes_show_the_worst_and_link_the_whole_as_csv(write, build):
    case = matrix_case(100)
    write("cases/many.yaml", json.dumps(case))
    html = build("many")
    assert [row[0] for row in table_rows(html, "Each class against the rest")[:4]] == ["k98", "k99", "k97", "k96"]
    assert table_rows(html, "Most confused pairs")[0] == ["k99", "k98", "15", "60.0%"]
    cut = [[int(cell.replace(",", "")) for cell in row[1:]] for row in table_rows(html, "Confusion matrix")]
    assert len(cut) == 22 and cut[-1][-1] == 1030
    assert all(sum(line[:-1]) == line[-1] for line in (*cut, *zip(*cut, strict=True)))
    assert "assets/matrices/many.csv" in Document(html).links
    whole = list(csv.reader(Path("site/assets/matrices/many.csv").read_text().splitlines()))
    assert [list(map(int, row[1:])) for row in whole[1:]] == case["matrix"]["counts"]


@pytest.mark.parametrize("scores", [(0.1, 0.4, 0.6, 0.9), (-3e9, 0, 1, 5e12), (1e-9, 2e-9, 3e-9, 4e-9), (2, 2, 2, 2)])
def test_curves_are_drawn_inside_their_charts_whatever_the_scores(write, build, scores):
    rows = "".join(f"{truth},{score}\n" for truth, score in zip(("OK", "NG", "OK", "NG"), scores, strict=True))
    write("cases/rows.csv", f"truth,score\n{rows}")
    write(
        "cases/c.yaml",
        f"positive: NG\npredictions: {{file: rows.csv, actual: truth, score: score, threshold: {scores[2]}}}",
    )
    curves = re.findall(r'<path class="curve[^"]*" d="M([^"]+)"', build("c"))
    assert len(curves) >= 2
    assert all(math.isfinite(value) and 0 <= value <= 460 for curve in curves for value in map(float, curve.split()))


def test_a_slice_without_positives_has_undefined_recall_beside_its_denominator(write, build):
    write("cases/rows.csv", "line,truth,judged\nA,NG,NG\nA,NG,OK\nB,OK,OK\n")
    columns = "file: rows.csv, actual: truth, predicted: judged, slices: line"
    write("cases/c.yaml", f"positive: NG\nmetrics: [recall]\npredictions: {{{columns}}}")
    first, second = table_rows(build("c"), "By line")
    assert first[:6] == ["A", "2", "50.0%", "1", "/", "2"]
    assert second[:6] == ["B", "1", "undefined", "0", "/", "0"]
