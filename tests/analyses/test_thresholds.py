"""The threshold that meets a rule with confidence. The scores are ranks, so that it can be read off."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

import reportgen


def judged(positives, negatives, *rules, columns=None, more=None, **keys):
    data = {"truth": [1] * len(positives) + [0] * len(negatives), "p": [*positives, *negatives], **(more or {})}
    predictions = {"actual": "truth", "score": "p", "threshold": 50, **(columns or {})}
    return reportgen.evaluate({"positive": "1", "predictions": predictions, "require": list(rules), **keys}, data)


def thresholds(result):
    return [entry.get("threshold", "none asked") for entry in result["requirements"]]


@settings(max_examples=20)
@given(st.integers(40, 400), st.sampled_from([80, 90]))
def test_it_is_the_last_rank_that_the_binomial_allows(size, percent):
    allowed = sum(stats.binom.cdf(range(size), size, 1 - percent / 100) <= 0.025) - 1
    rules = (f"recall >= {percent}%", f"fpr <= {100 - percent}%", "precision >= 1%")
    result = judged(range(size), range(-1, size - 1), *rules)
    assert thresholds(result) == [allowed, size - 1 - allowed, "none asked"]


def test_the_rule_passes_at_its_threshold_and_not_one_item_further():
    scores = (range(100, 400), range(200))
    (threshold,) = thresholds(judged(*scores, "recall >= 95%"))
    results = (
        judged(*scores, "recall >= 95%", columns={"threshold": own}, interval="exact")
        for own in (threshold, threshold + 1)
    )
    assert [result["verdict"] for result in results] == ["pass", "inconclusive"]


@pytest.mark.parametrize(("start", "meets_all"), [(92, True), (91, False)])
def test_whether_one_threshold_meets_all(start, meets_all):
    # Of 100 items, 90% allows 4 errors: the fifth lowest positive must lie above the fifth highest negative, 95.
    result = judged(range(start, start + 100), range(100), "recall >= 90%", "specificity >= 90%")
    assert result["thresholds"] == {"lowest": 96, "highest": start + 4, "meets_all": meets_all}


def test_too_few_items_get_no_threshold_but_a_number(write, run):
    write("p.csv", "truth,p\n" + "".join(f"1,{score}\n" for score in range(71)) + "0,0\n")
    write(
        "a.yaml",
        "positive: 1\npredictions: {file: p.csv, actual: truth, score: p, threshold: 1}\nrequire: recall >= 95%",
    )
    assert thresholds(reportgen.evaluate("a.yaml")) == [None]
    assert "It takes at least 72 “1” items, and this sample has 71." in run("show", "a.yaml").out


def test_slices_undecided_items_estimates_and_clusters():
    more = {"line": ["A"] * 100 + ["B"] * 100 + ["A"]}
    rule = {"rule": "recall >= 90%", "each": "line"}
    assert thresholds(judged(range(200), [0], rule, columns={"slices": ["line"]}, more=more)) == [4, 104]
    for unanswered, expected in ((3, 1), (5, None)):
        positives = [*range(100 - unanswered), *["?"] * unanswered]
        assert thresholds(judged(positives, [0], "recall >= 90%", columns={"undecided": ["?"]})) == [expected]
    assert thresholds(judged(range(100), [0], {"rule": "recall >= 90%", "judge": "estimate"})) == [10]
    assert "thresholds" not in judged(range(200), [0], "recall >= 90%", columns={"cluster": "line"}, more=more)


def test_a_threshold_above_every_score():
    assert thresholds(judged([1, 60], range(36), "specificity >= 90%")) == [60]
    assert 61 < thresholds(judged([1, 2], range(26, 62), "specificity >= 90%"))[0] < 62
