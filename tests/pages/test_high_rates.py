"""Digits and charts for judges at 99.x%."""

import random
import re
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reportgen.document.charts.axes import Axis, zoomed_axis
from reportgen.document.forms import Form
from reportgen.metrics.intervals import Interval
from reportgen.metrics.metric import Estimate

TITLE = "Final surface inspection of the north plant, line {}: top-side camera with new lighting"


def number(shown):
    return Fraction(shown.rstrip("%").replace(",", "").replace("−", "-"))


@pytest.fixture
def overview(write, run):
    dice = random.Random(1)
    for line in range(60):
        fn, fp = (dice.randint(200, 1800) if line != 7 else 2000 for _ in range(2))
        write(
            f"cases/{line}.yaml",
            f"title: '{TITLE.format(line)}'\ncounts: {{tp: 200000, fn: {fn}, fp: {fp}, tn: 700000}}",
        )
    assert run("build", "--format", "md").status == 0
    return Path("site/index.md").read_text("utf-8")


def test_a_column_shares_its_digits_and_tells_its_values_apart(overview):
    rows = [re.findall(r"([\d.]+)%? \(([\d.]+)%? to ([\d.]+)%?\)", line) for line in overview.splitlines()]
    columns = list(zip(*filter(None, rows), strict=True))
    assert [len(column) for column in columns] == [60] * 5
    for column in columns:
        assert len({len(figure) for cell in column for figure in cell}) == 1
        assert all(number(low) < number(value) < number(high) for value, low, high in column)
        assert len({value for value, _, _ in column}) >= 55


def test_the_chart_spreads_the_cases_and_names_the_worst(overview):
    chart = ElementTree.parse("site/assets/charts/index.1.svg")
    for side in ("cx", "cy"):
        places = [float(circle.get(side)) for circle in chart.iterfind(".//{*}circle")]
        assert len(places) == 60 and max(places) - min(places) > 200
    assert "line 7" in [label.text for label in chart.iterfind(".//{*}text[@class='label']")]
    assert f"worst first: “{TITLE.format(7)}”" in overview


def test_a_comparison_shows_the_digits_of_its_difference(write, run):
    write("old.yaml", "counts: {tp: 99000, fn: 1000, fp: 1000, tn: 900000}")
    write("new.yaml", "counts: {tp: 99400, fn: 600, fp: 600, tn: 900000}\nbaseline: old.yaml")
    old, new, change = re.search(r"\nF1 +(\S+) +(\S+) +(\S+)", run("show", "new.yaml").out).groups()
    assert (number(old), number(new), number(change)) == (Fraction("0.99"), Fraction("0.994"), Fraction("0.004"))
    assert len(old) == len(new) == len(change) - 1


@given(
    st.lists(st.integers(1, 10**9 - 1), min_size=3, max_size=3, unique=True), st.sampled_from(["percent", "decimal"])
)
def test_a_value_is_shown_inside_its_interval(billionths, unit):
    low, value, high = (Fraction(part, 10**9) for part in sorted(billionths))
    form = Form.usual(unit).fitted([Estimate(value, Interval(float(low), float(high)))])
    shown = [form.show(figure) for figure in (float(low), value, float(high))]
    assert number(shown[0]) < number(shown[1]) < number(shown[2])
    assert len({len(text.partition(".")[2]) for text in shown}) == 1


def test_an_end_just_beyond_zero_keeps_its_side():
    form = Form.usual("percent")
    assert (form.signed_limit(-0.0004, is_upper=False), form.signed_limit(0.0004, is_upper=True)) == ("−0.1", "+0.1")


@pytest.mark.parametrize(
    ("rates", "ticks"),
    [
        ([0.991, 0.995, 0.998], ["99%", "99.25%", "99.5%", "99.75%", "100%"]),
        ([0.0001, 0.0004], ["0%", "0.01%", "0.02%", "0.03%", "0.04%", "0.05%"]),
        ([0.6, 0.998, 0.999, 0.9985, 1], ["100%", "0%", "90%", "99%", "99.9%"]),
    ],
)
def test_axes_near_an_end(rates, ticks):
    axis = zoomed_axis(rates)
    assert [axis.label(tick) for tick in axis.ticks()] == ticks
    shares = [axis.share(rate) for rate in sorted(rates)]
    assert shares == sorted(set(shares)) and shares[0] >= 0 and shares[-1] <= 1


def test_ordinary_rates_keep_the_whole_axis():
    assert zoomed_axis([0.2, 0.6, 0.92, 1]) is None and Axis().ticks() == [0, 0.25, 0.5, 0.75, 1]


@pytest.mark.parametrize(("media", "width"), [("screen", 1280), ("print", 680)])
def test_formulas_with_long_counts_fit_their_lines(write, run, page, folder, media, width):
    write(
        "cases/a.yaml", "counts: {tp: 1232454, fn: 112875, fp: 100878, tn: 9422768}\nbeta: 2\nfield_prevalence: 0.15%"
    )
    run("build", "--format", "html")
    page.set_viewport_size({"width": width, "height": 900})
    page.emulate_media(media=media)
    page.goto((folder / "site/a.html").as_uri())
    page.evaluate("document.fonts.ready")
    overflows = page.locator(".equation").evaluate_all("all => all.map(one => one.scrollWidth - one.clientWidth)")
    assert len(overflows) > 10 and max(overflows) <= 1
