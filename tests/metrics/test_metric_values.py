"""Every metric's value against scikit-learn, and what holds of all metrics at once."""

import json
import math

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from made_up_cases import LIMIT, any_tables, counts, evaluate, matrices_of, matrix, small_matrices, small_tables
from sklearn import metrics as sk

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning")

RANGES = {"mcc": (-1, 1), "kappa": (-1, 1), "lr_plus": (0, math.inf), "lr_minus": (0, math.inf)}
any_options = st.fixed_dictionaries(
    {
        "interval": st.sampled_from(["wilson", "exact"]),
        "confidence": st.sampled_from(["50%", "95%", "99.9999999999999%"]),
        "beta": st.sampled_from(["1e-99", "0.5", "2", "1e99"]),
    }
)


def items(rows):
    """Actual and predicted class of each item."""
    return np.repeat(np.indices(np.shape(rows)).reshape(2, -1), np.ravel(rows), axis=1)


def assert_values(estimates, expected):
    values = {name: math.nan if found["value"] is None else found["value"] for name, found in estimates.items()}
    assert values == pytest.approx(expected, nan_ok=True, abs=1e-12)


def mcc_or_nan(actual, predicted):
    """scikit-learn gives 0 where the denominator is zero."""
    return sk.matthews_corrcoef(actual, predicted) if len(set(actual)) > 1 and len(set(predicted)) > 1 else math.nan


@settings(max_examples=35)
@given(small_tables, st.sampled_from([0.5, 2, 3.5]))
@example((0, 0, 5, 5), 2)
@example((0, 0, 0, 9), 2)
@example((9, 0, 0, 0), 2)
def test_binary_metrics_agree_with_scikit_learn(cells, beta):
    tp, fp, fn, tn = cells
    actual, predicted = both = items([[tn, fp], [fn, tp]])
    per_class = sk.precision_recall_fscore_support(*both, labels=[0, 1], zero_division=np.nan)
    (npv, precision), (specificity, recall), (_, f1), _ = per_class
    has_both = tp + fn and tn + fp
    lr_plus, lr_minus = sk.class_likelihood_ratios(*both, labels=[0, 1]) if has_both else (math.nan, math.nan)
    expected = {
        "accuracy": sk.accuracy_score(*both),
        "precision": precision,
        "recall": recall,
        "specificity": specificity,
        "npv": npv,
        "fpr": 1 - specificity,
        "fnr": 1 - recall,
        "prevalence": actual.mean(),
        "selection_rate": predicted.mean(),
        "f1": f1,
        "fbeta": sk.fbeta_score(*both, beta=beta, zero_division=np.nan),
        "balanced_accuracy": sk.balanced_accuracy_score(*both) if has_both else math.nan,
        "mcc": mcc_or_nan(actual, predicted),
        "kappa": sk.cohen_kappa_score(*both, labels=[0, 1]),
        "lr_plus": lr_plus,
        "lr_minus": lr_minus,
    }
    assert_values(evaluate(counts(*cells, beta=beta))["metrics"], expected)


@settings(max_examples=30)
@given(small_matrices)
@example([[2, 0, 0], [0, 2, 0], [1, 1, 0]])
@example([[2, 0, 1], [0, 0, 0], [0, 0, 0]])
def test_per_class_metrics_agree_with_scikit_learn(rows):
    result, both, names = evaluate(matrix(rows)), items(rows), ("precision", "recall", "f1")
    expected = {
        "accuracy": sk.accuracy_score(*both),
        "balanced_accuracy": sk.balanced_accuracy_score(*both),
        "mcc": mcc_or_nan(*both),
        "kappa": sk.cohen_kappa_score(*both, labels=range(len(rows))),
    }
    for average in ("macro", "weighted", "micro"):
        values = sk.precision_recall_fscore_support(*both, average=average, zero_division=0)
        expected |= {f"{average}_{name}": value for name, value in zip(names, values[:3], strict=True)}
    assert_values(result["metrics"], expected)
    per_class = sk.precision_recall_fscore_support(*both, labels=range(len(rows)), zero_division=np.nan)
    for found, values in zip(result["classes"].values(), np.transpose(per_class[:3]), strict=True):
        assert_values({name: found["metrics"][name] for name in names}, dict(zip(names, values, strict=True)))


def assert_sound(estimates):
    json.dumps(estimates, allow_nan=False)
    for name, estimate in estimates.items():
        lowest, highest = RANGES.get(name, (0, 1))
        if (value := estimate["value"]) is None:
            assert set(estimate) == {"value", "undefined"} and estimate["undefined"], name
        else:
            assert set(estimate) - {"se"} in ({"value"}, {"value", "low", "high", "method"}), name
            assert lowest <= estimate.get("low", value) <= value <= estimate.get("high", value) <= highest, name


@given(any_tables, any_options)
@example((LIMIT, 1, 0, LIMIT), {})
@example((1, LIMIT, LIMIT, 0), {})
def test_binary_estimates_lie_in_their_intervals_or_say_why_they_are_undefined(cells, options):
    assert_sound(evaluate(counts(*cells, **options))["metrics"])


@given(matrices_of(st.just(0) | st.integers(0, 3) | st.integers(0, LIMIT // 25)), any_options)
def test_per_class_estimates_lie_in_their_intervals_or_say_why_they_are_undefined(rows, options):
    result = evaluate(matrix(rows, **options))
    for part in (result, *result["classes"].values()):
        assert_sound(part["metrics"])


def figures(estimate):
    return [estimate.get(key) for key in ("value", "low", "high")]


@given(any_tables)
def test_symmetries(cells):
    tp, fp, fn, tn = cells
    own = evaluate(counts(*cells))["metrics"]
    kept = {name: name for name in ("accuracy", "mcc", "kappa")}
    other_positive = {"recall": "specificity", "precision": "npv", "fpr": "fnr"}
    truth_for_judgement = {"recall": "precision", "specificity": "npv", "f1": "f1"}
    for mirrored, names in (((tn, fn, fp, tp), other_positive), ((tp, fn, fp, tn), truth_for_judgement)):
        other = evaluate(counts(*mirrored))["metrics"]
        for name, counterpart in (kept | names).items():
            assert figures(own[name]) == pytest.approx(figures(other[counterpart]), abs=1e-12), name


@given(small_tables)
def test_two_classes_agree_with_the_yes_no_case(cells):
    tp, fp, fn, tn = cells
    binary, per_class = evaluate(counts(*cells))["metrics"], evaluate(matrix([[tp, fn], [fp, tn]]))
    assert per_class["classes"]["a"]["metrics"] == binary
    for name in ("accuracy", "mcc", "kappa"):
        assert per_class["metrics"][name]["value"] == binary[name]["value"]


@pytest.mark.parametrize(
    ("cells", "name", "reason"),
    [
        ((0, 0, 5, 5), "precision", "no item was judged positive"),
        ((0, 0, 5, 5), "mcc", "no item was judged positive"),
        ((5, 5, 0, 0), "npv", "no item was judged negative"),
        ((0, 3, 0, 9), "recall", "no item is actually positive"),
        ((0, 3, 0, 9), "lr_plus", "no item is actually positive"),
        ((3, 0, 9, 0), "balanced_accuracy", "no item is actually negative"),
        ((3, 0, 9, 0), "lr_minus", "no item is actually negative"),
        ((3, 0, 1, 9), "lr_plus", "there were no false alarms"),
        ((3, 2, 1, 0), "lr_minus", "no negative item was judged negative"),
        ((0, 0, 0, 9), "f1", "no item is actually positive or was judged positive"),
        ((0, 0, 0, 9), "kappa", "every item and every judgement is of one class"),
    ],
)
def test_an_undefined_metric_names_its_empty_denominator(cells, name, reason):
    assert evaluate(counts(*cells))["metrics"][name] == {"value": None, "undefined": reason}


@pytest.mark.parametrize("scale", [1, 10**4, 10**14])
def test_large_counts_do_not_overflow(scale):
    mcc = evaluate(counts(9 * scale, scale, 2 * scale, 8 * scale))["metrics"]["mcc"]["value"]
    assert mcc == pytest.approx(70 / math.sqrt(10 * 11 * 9 * 10), rel=1e-15)
