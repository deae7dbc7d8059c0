"""How often chance alone earns a pass, a winner or a finding. `pytest -n 0 -s` prints the rates.

At 95% confidence a one-sided claim should be wrong about 2.5% of the time, and a two-sided one about 5%.
"""

from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from made_up_cases import counts, matrix
from scipy import stats

from reportgen.analyses import ANALYSES, slices
from reportgen.analyses.baseline.compute import compare
from reportgen.analyses.slices.compute import Slices
from reportgen.dataset.dataset import Dataset, Judge
from reportgen.dataset.pairing import PairedItems
from reportgen.evaluation.analysis import Inputs, run_analyses
from reportgen.evaluation.evaluation import Evaluation
from reportgen.metrics.confusion import BINARY_LABELS, Confusion, Counts
from reportgen.metrics.measures import measure
from reportgen.metrics.metric import Options
from reportgen.project.loading import load_case

RUNS = 1000


@pytest.fixture
def random():
    return np.random.default_rng(2026)


def template(write, case):
    """A loaded case, whose counts each run replaces: reading files a thousand times would be slow."""
    write("old.yaml", "counts: {tp: 1, fp: 1, fn: 1, tn: 1}")
    return load_case(case)[1]


@cache
def measured(cells):
    return measure(Counts(*cells).confusion(), True, Options())


def with_results(template, *results):
    evaluation = Evaluation(template.case, None)
    for result in results:
        evaluation.add(result)
    return evaluation


def with_counts(template, cells):
    return run_analyses(ANALYSES, replace(template.case, evidence=Counts(*cells).confusion()), None, Inputs())


def shares(outcomes):
    tally = Counter(outcomes)
    rates = Counter({outcome: count / tally.total() for outcome, count in tally.items()})
    print(dict(rates))
    return rates


@pytest.mark.parametrize(("method", "most"), [("wilson", 0.035), ("exact", 0.025)])
@pytest.mark.parametrize(("threshold", "n"), [(0.5, 30), (0.8, 100), (0.9, 50), (0.95, 200), (0.99, 1000)])
def test_a_recall_just_below_its_threshold_rarely_passes(method, most, threshold, n):
    """Summed over every likely sample, so without sampling noise."""
    chances, rate = stats.binom.pmf(range(n + 1), n, threshold - 1e-6), 0
    for tp in np.flatnonzero(chances > 1e-6).tolist():
        case = counts(tp, 1, n - tp, 1, interval=method, require=[f"recall >= {threshold}"])
        rate += chances[tp] * (load_case(case)[1].verdict == "pass")
    print(rate)
    assert 0.003 < rate <= most


@pytest.mark.parametrize(
    "rule", ["f1 >= 0.800001", "balanced_accuracy >= 87.5001%", "kappa >= 0.750001", "mcc >= 0.750001"]
)
def test_other_metrics_just_below_their_thresholds_rarely_pass(random, write, rule):
    case = template(write, counts(1, 1, 1, 1, require=[rule]))
    samples = random.multinomial(200, [0.16, 0.04, 0.04, 0.76], RUNS).tolist()
    rates = shares(with_counts(case, cells).verdict for cells in samples)
    assert 0.005 < rates["pass"] < 0.06


def on_the_same_items(weights):
    """`weights`: the positives, then the negatives, that both, only this, only the baseline and neither got right."""
    actual = np.repeat([0, 1], 4)
    this, baseline = (actual ^ np.tile(errs, 2) for errs in ([0, 0, 1, 1], [0, 1, 0, 1]))
    used = np.flatnonzero(weights)
    dataset = Dataset(BINARY_LABELS, True, actual, (Judge(this), Judge(baseline)), np.array(weights))
    return PairedItems(dataset.take(used), 0, 0)


@pytest.mark.parametrize(
    ("n", "old_recall", "fixed", "most"),
    [
        (100, 0.52, 0, 0.04),
        (100, 0.9, 0.05, 0.04),
        (500, 0.95, 0.01, 0.04),
        (1000, 0.8, 0.1, 0.04),
        # The method's weak spot: a rate near one half, and a system that only ever breaks items.
        (350, 0.52, 0, 0.1),
    ],
)
def test_a_loss_just_past_the_margin_rarely_passes(random, write, n, old_recall, fixed, most):
    case = template(write, counts(1, 1, 1, 1, baseline="old.yaml", require=["recall >= baseline - 2%"]))
    broken = fixed + 0.020001

    @cache
    def verdict(cells):
        inputs = Inputs(paired=lambda: on_the_same_items([*cells, 1, 0, 0, 0]))
        return run_analyses(ANALYSES, case.case, case.baseline, inputs).verdict

    samples = random.multinomial(n, [old_recall - broken, fixed, broken, 1 - old_recall - fixed], RUNS).tolist()
    rates = shares(verdict(tuple(cells)) for cells in samples)
    assert rates["pass"] < most and rates["fail"] > 0.25


@pytest.mark.parametrize("n", [60, 1000])
def test_equal_systems_on_the_same_items_are_rarely_ranked(random, write, n):
    case = template(write, counts(1, 1, 1, 1))
    samples = random.multinomial(n, np.outer([0.3, 0.7], [0.7, 0.1, 0.1, 0.1]).ravel(), RUNS)
    rates = shares(compare(case, case, on_the_same_items(weights)).outcome for weights in samples)
    assert 0.005 < 1 - rates["no_evidence"] < 0.06


@pytest.mark.parametrize("old_share", [0.3, 0.35, 0.6])
def test_one_judge_on_two_samples_is_rarely_ranked(random, write, old_share):
    """Its recall is 60% and its specificity 95%, so its accuracy moves with the share of positives."""
    case = template(write, counts(1, 1, 1, 1))

    def sample(share):
        cells = random.multinomial(400, [0.6 * share, 0.05 * (1 - share), 0.4 * share, 0.95 * (1 - share)])
        return with_results(case, measured(tuple(cells.tolist())))

    rates = shares(compare(sample(0.3), sample(old_share), None).outcome for _ in range(RUNS))
    assert 0.005 < rates["better"] < 0.04 and 0.005 < rates["worse"] < 0.04


def test_one_judge_on_two_mixes_of_classes_is_rarely_ranked(random, write):
    case, judge = template(write, matrix([[1] * 3] * 3)), [[0.95, 0.05, 0], [0.1, 0.8, 0.1], [0.2, 0.2, 0.6]]

    def sample(sizes):
        cells = {cell: int(count) for cell, count in np.ndenumerate(random.multinomial(sizes, judge)) if count}
        return with_results(case, measure(Confusion(("a", "b", "c"), cells), False, Options()))

    comparisons = (compare(sample([300, 60, 40]), sample([40, 60, 300]), None) for _ in range(RUNS))
    assert 0.01 < 1 - shares(comparison.outcome for comparison in comparisons)["no_evidence"] < 0.07


@pytest.mark.parametrize(("sizes", "recall"), [([200, 200], 0.8), ([2, 5, 10, 30, 500], 0.97), ([20] * 12, 0.7)])
def test_equal_slices_rarely_have_a_weakest(random, write, sizes, recall):
    case = template(write, counts(1, 1, 1, 1))

    def names_one():
        tp, tn = random.binomial(sizes, recall, (2, len(sizes)))
        cells = np.transpose([tp, sizes - tn, sizes - tp, tn])
        by_value = {str(index): measured(tuple(row)) for index, row in enumerate(cells.tolist())}
        sample = with_results(case, measured(tuple(cells.sum(0).tolist())), Slices({"line": by_value}, {}))
        return "weakest_slice" in [finding.id for finding in slices.findings(sample)]

    assert shares(names_one() for _ in range(RUNS))[True] < 0.035
