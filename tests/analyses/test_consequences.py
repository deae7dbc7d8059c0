"""Costs, the cheapest threshold and field prevalence."""

import math
import tempfile
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from made_up_cases import counts, evaluate, predictions, small_tables
from statsmodels.stats.proportion import proportion_confint

from reportgen.analyses.costs.compute import Cost
from reportgen.analyses.field.compute import InField
from reportgen.project.loading import load_case

costs = st.sampled_from(["0", "0.1", "0.3", "1", "50"])
scores = st.lists(st.sampled_from([-2.5, -0.123, 0, 0.1, 0.1234, 0.3, 0.35, 7]), min_size=1, max_size=12)


def test_costs_by_hand():
    case = counts(8, 6, 5, 81, costs={"fp": 1, "fn": 50})
    assert evaluate(case)["cost"] == {"total": 256, "per_item": 2.56}
    cost = load_case(case)[1][Cost]
    assert (cost.never, cost.always) == (13 * 50, 87)
    assert evaluate(counts(8, 3, 0, 81, costs={"fp": 0.1, "fn": 0}))["cost"]["total"] == 0.3


@settings(max_examples=40)
@given(scores, scores, costs, costs)
@example([0.1], [0.3, 7], "50", "1")
def test_the_cheapest_threshold_agrees_with_trying_every_one(positives, negatives, fp, fn):
    def errors(threshold):
        return sum(score >= threshold for score in negatives), sum(score < threshold for score in positives)

    def cost(threshold):
        return errors(threshold)[0] * Fraction(fp) + errors(threshold)[1] * Fraction(fn)

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "items.csv")
        file.write_text("\n".join(["truth,s", *(f"NG,{s}" for s in positives), *(f"OK,{s}" for s in negatives)]))
        case = predictions({"score": "s", "threshold": 0.2}, str(file), costs={"fp": fp, "fn": fn})
        evaluation = load_case(case)[1]
    cheapest = evaluation[Cost].cheapest
    assert cost(cheapest.threshold) == min(map(cost, [*positives, *negatives, math.inf]))
    assert (cheapest.counts.fp, cheapest.counts.fn) == errors(cheapest.threshold)
    assert evaluation[Cost].total == cost(0.2)


def test_field_prevalence_by_hand():
    """Of 10,000 items 100 are positive: 90 are caught, and 495 of the other 9,900 raise an alarm."""
    case = counts(90, 5, 10, 95, field_prevalence="1%")
    assert evaluate(case)["field"] == {"precision": {"value": 90 / 585}, "npv": {"value": 9405 / 9415}}
    field = load_case(case)[1][InField]
    assert {cell: rate.value * 10_000 for cell, rate in field.rates.items()} == counts(90, 495, 10, 9405)["counts"]
    recall, specificity = (proportion_confint(hits, 100, method="wilson")[0] for hits in (90, 95))
    assert float(field.cautious_precision) == pytest.approx(recall / (recall + 99 * (1 - specificity)))


@given(small_tables.filter(lambda cells: cells[0] + cells[2] and cells[1] + cells[3]))
def test_the_samples_own_prevalence_changes_nothing(cells):
    result = evaluate(counts(*cells, field_prevalence=(cells[0] + cells[2]) / sum(cells)))
    for name, estimate in result["field"].items():
        assert estimate["value"] == pytest.approx(result["metrics"][name]["value"])


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ((0, 5, 0, 95), "no item is actually positive"),
        ((5, 0, 5, 0), "no item is actually negative"),
        ((0, 0, 5, 95), "no item was judged positive"),
    ],
)
def test_field_precision_is_undefined_with_its_reason(cells, reason):
    assert evaluate(counts(*cells, field_prevalence="1%"))["field"]["precision"] == {"value": None, "undefined": reason}
