"""The metrics of probabilities, against scikit-learn and statsmodels."""

import numpy as np
import pytest
from scipy.special import expit, logit, softmax
from sklearn import metrics as sk
from statsmodels.discrete.discrete_model import Logit

from reportgen.metrics.formula import Reason, UndefinedError
from reportgen.metrics.probabilities import ClassProbabilities, YesNoProbabilities
from reportgen.metrics.ranking import Ranking

COEFFICIENTS = ("calibration_slope", "calibration_intercept")


def yes_no(p, y, weights=None):
    weights = None if weights is None else np.array(weights)
    return YesNoProbabilities(Ranking.of(np.array(p, dtype=float), np.array(y, dtype=bool), weights))


def drawn(seed, size):
    dice = np.random.default_rng(seed)
    true = dice.normal(dice.uniform(-1.5, 1.5), dice.uniform(0.5, 2), size)
    p = expit(true * dice.uniform(0.3, 3) + dice.uniform(-1, 1))
    return (p.round(2).clip(0.01, 0.99) if seed % 2 else p), dice.random(size) < expit(true)


# The largest is fitted on groups first, and in several blocks.
@pytest.mark.parametrize(("seed", "size"), [*((seed, 60 + 40 * seed) for seed in range(12)), (12, 40_000)])
def test_yes_no_metrics_agree(seed, size):
    p, y = drawn(seed, size)
    own = yes_no(p, y)
    assert own.brier() == pytest.approx(sk.brier_score_loss(y, p), rel=1e-10)
    assert own.log_loss() == pytest.approx(sk.log_loss(y, p), rel=1e-10)
    z = np.sum((y - p) * (1 - 2 * p)) / np.sqrt(np.sum((1 - 2 * p) ** 2 * p * (1 - p)))
    assert own.spiegelhalter_z() == pytest.approx(z, abs=1e-8)
    ones = np.ones(size)
    fits = (Logit(y, np.c_[ones, logit(p)]), Logit(y, ones, offset=logit(p)))
    for name, model in zip(COEFFICIENTS, fits, strict=True):
        fit = model.fit(start_params=np.zeros(model.exog.shape[1]), disp=False, tol=1e-12)
        value, variance = own.coefficient(name)
        assert value == pytest.approx(fit.params[-1], abs=1e-8)
        assert variance == pytest.approx(fit.bse[-1] ** 2, rel=1e-5)


def test_a_bin_includes_its_upper_edge():
    bins = yes_no([0, 0.1, 0.10001, 0.3, 0.7, 0.9, 1], [0, 1, 0, 1, 1, 0, 1]).bins()
    assert [(own.items, own.hits) for own in bins if own.items] == [(2, 1), (1, 0), (1, 1), (1, 1), (1, 0), (1, 1)]
    assert [index for index, own in enumerate(bins) if own.items] == [0, 1, 2, 6, 8, 9]


def test_log_loss_clips_and_counts_what_was_held_impossible():
    p, y, weights = [0, 1, 0, 1, 1e-20], [1, 0, 0, 1, 1], [2, 3, 5, 7, 1]
    own = yes_no(p, y, weights)
    assert own.clipped() == 6
    assert own.log_loss() == pytest.approx(sk.log_loss(y, p, sample_weight=weights))


@pytest.mark.parametrize(
    ("p", "y", "reason"),
    [
        ([0.2, 0.6], [0, 0], Reason.NO_POSITIVES),
        ([0.2, 0.6], [1, 1], Reason.NO_NEGATIVES),
        ([0, 0.6, 0.4, 0.5], [0, 0, 1, 1], Reason.CERTAIN_PROBABILITY),
        ([0.2, 0.3, 0.6, 0.7], [0, 0, 1, 1], Reason.FIT_DIVERGES),
        ([0.2, 0.3, 0.6, 0.7], [1, 1, 0, 0], Reason.FIT_DIVERGES),
        ([0.2, 0.5, 0.5, 0.7], [0, 0, 1, 1], Reason.FIT_DIVERGES),
        ([0.3, 0.3], [0, 1], Reason.FIT_DIVERGES),
    ],
)
def test_the_slope_says_why_it_is_undefined(p, y, reason):
    with pytest.raises(UndefinedError) as caught:
        yes_no(p, y).coefficient("calibration_slope")
    assert caught.value.reason == reason


@pytest.mark.parametrize(("low", "high"), [(1e-9, 1 - 1e-8), (1e-200, 1e-190), (0.3, 0.3 + 1e-7), (0.2, 0.8)])
@pytest.mark.parametrize("scale", [1, 10**12])
def test_fits_reach_their_solution_from_far_away(low, high, scale):
    """Two probabilities, at which a quarter and three quarters of the items are positive."""
    own = yes_no([low, low, high, high], [1, 0, 1, 0], [scale, 3 * scale, 3 * scale, scale])
    slope, intercept = (float(own.coefficient(name)[0]) for name in COEFFICIENTS)
    assert slope == pytest.approx(2 * np.log(3) / (logit(high) - logit(low)), rel=1e-6)
    assert expit(intercept + logit([low, high])).mean() == pytest.approx(0.5)


@pytest.mark.parametrize("seed", range(8))
def test_metrics_of_many_classes_agree(seed):
    dice = np.random.default_rng(seed)
    classes, size = 3 + seed % 3, 150
    truth = np.r_[np.arange(classes), dice.integers(classes, size=size - classes)].astype(np.int16)
    table = softmax(dice.normal(size=(size, classes)) + 1.5 * np.eye(classes)[truth], axis=1)
    if seed % 2:
        table = np.array([dice.multinomial(8, row) / 8 for row in table])
    weights = dice.integers(1, 4, size)
    p, y = table.repeat(weights, axis=0), truth.repeat(weights)
    own = ClassProbabilities(table, truth, weights)
    assert own.brier() == pytest.approx(sk.brier_score_loss(y, p), rel=1e-10)
    assert own.log_loss() == pytest.approx(sk.log_loss(y, p), rel=1e-10)
    aucs = [sk.roc_auc_score(y, p, multi_class=kind) for kind in ("ovr", "ovo")]
    assert list(own.mean_aucs) == pytest.approx(aucs, rel=1e-10)
    if not seed % 2:
        assert own.top_two() == sk.top_k_accuracy_score(y, p, k=2, normalize=False)


def test_a_tie_for_second_place_counts_against_the_item():
    table = np.array([[0.5, 0.25, 0.25], [0.4, 0.4, 0.2], [0.5, 0.3, 0.2]])
    assert ClassProbabilities(table, np.ones(3, dtype=np.int16), None).in_top_two.tolist() == [False, True, True]


def test_an_intercept_that_could_be_anything_is_undefined():
    own = yes_no([1e-200, 1e-200, 1 - 1e-15, 1 - 1e-15], [1, 0, 1, 0])
    with pytest.raises(UndefinedError):
        own.coefficient("calibration_intercept")
