"""Connects each kind of metric to the arithmetic of its interval."""

import math
from fractions import Fraction

from reportgen.metrics import intervals
from reportgen.metrics.formula import Formula, symbol
from reportgen.metrics.intervals import Interval
from reportgen.metrics.metric import Estimate, IntervalMethod, Metric, Sample, hits_and_total
from reportgen.metrics.probability_estimators import coefficient

# Below these, an interval is rough. tests/error_rates/run.py measures the false passes that are left unflagged.
ROUGH_BELOW = 100  # items
ROUGH_CLASS_BELOW = 50  # items of one class
ROUGH_CELL_BELOW = 5
ROUGH_MISRANKED_BELOW = 2  # items of the smaller class, times the AUC's distance from 0 or 1
_JACCARD = symbol("tp") / (symbol("tp") + symbol("fp") + symbol("fn"))


def _estimate(value: Fraction, interval: Interval | None, method: str, variance: float | None = None) -> Estimate:
    return Estimate(value, interval, method if interval else None, variance=variance)


def _proportion(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    assert metric.formula
    return _rate_interval(metric.formula, value, sample)


def _rate_interval(rate: Formula, value: Fraction, sample: Sample) -> Estimate:
    confidence, method = sample.options.confidence, sample.options.interval
    if sample.clusters is None:
        return Estimate(value, intervals.PROPORTION[method](*hits_and_total(rate, sample.symbols), confidence), method)
    from reportgen.metrics.clusters import clustered_rate, design_effect, typical_size

    hits, totals = sample.clusters.rate(rate)
    return Estimate(
        value,
        clustered_rate(hits, totals, confidence),
        "clustered",
        design_effect=design_effect(hits, totals),
        cluster_size=typical_size(totals),
    )


def _f1(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    estimate = _rate_interval(_JACCARD, value, sample)
    return estimate._replace(interval=estimate.interval and intervals.jaccard_to_f1(estimate.interval))


def _balanced_accuracy(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    return Estimate(value, intervals.balanced_accuracy(sample.counts, sample.options.confidence), "newcombe")


def _mcc(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    return _estimate(value, intervals.mcc(value, sample.counts, sample.options.confidence), "fisher_z")


def _kappa(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    variance = intervals.kappa_variance(value, sample.confusion)
    interval = intervals.on_fisher_z(value, variance, intervals.z_score(sample.options.confidence))
    return _estimate(value, interval, "fleiss", variance)


def _likelihood_ratio(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    assert metric.formula
    confidence = sample.options.confidence
    top, bottom = (hits_and_total(rate, sample.symbols) for rate in metric.formula.operands)
    if all(sample.counts):
        return Estimate(value, intervals.likelihood_ratio(value, top[0], bottom[0], sample.counts, confidence), "log")
    return Estimate(value, intervals.score_ratio(top, bottom, confidence), "miettinen_nurminen")


def _macro_f1(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    return _estimate(value, intervals.macro_f1(value, sample.confusion, sample.options.confidence), "takahashi")


def _roc_auc(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    assert sample.ranking
    confidence = sample.options.confidence
    if sample.clusters is None:
        variance = sample.ranking.auc_variance(value)
        return _estimate(
            value, intervals.on_logit(value, variance or 0.0, intervals.z_score(confidence)), "delong", variance
        )
    from reportgen.metrics.clusters import t_score

    variance = sample.clusters.auc.variance() if sample.clusters.auc else None
    interval = intervals.on_logit(value, variance, t_score(confidence, sample.clusters.clusters)) if variance else None
    return _estimate(value, interval, "obuchowski", variance)


def _wald(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    _, variance = coefficient(metric.id, sample)
    half = intervals.z_score(sample.options.confidence) * math.sqrt(variance)
    return Estimate(value, Interval(float(value) - half, float(value) + half), "wald", variance=variance)


def _has_few_in_a_cell(value: Fraction, sample: Sample) -> bool:
    """Cells matter only in a yes/no matrix: among many classes, some are always sparse."""
    is_yes_no = "tp" in sample.symbols
    return sample.confusion.n < ROUGH_BELOW or (is_yes_no and min(sample.counts) < ROUGH_CELL_BELOW)


def _smallest_class(sample: Sample) -> int:
    return min(sample.confusion.actual_totals[index] for index in sample.confusion.occurring)


def _has_few_of_a_class(value: Fraction, sample: Sample) -> bool:
    return _smallest_class(sample) < ROUGH_CLASS_BELOW


def _is_log_of_few(value: Fraction, sample: Sample) -> bool:
    return all(sample.counts) and _has_few_of_a_class(value, sample)


def _has_few_to_rank(value: Fraction, sample: Sample) -> bool:
    """An AUC near 0 or 1 rests on a few items, and a sample without them looks more certain than it is."""
    terms = sample.clusters.auc if sample.clusters else None
    fewest = min(terms.with_positives, terms.with_negatives) if terms else _smallest_class(sample)
    return fewest < ROUGH_CLASS_BELOW or fewest * min(value, 1 - value) < ROUGH_MISRANKED_BELOW


PROPORTION = IntervalMethod("proportion", _proportion, allows_clusters=True)
MAPPED_PROPORTION = IntervalMethod("f1", _f1, allows_clusters=True)
NEWCOMBE = IntervalMethod("newcombe", _balanced_accuracy)
FISHER_Z = IntervalMethod("fisher_z", _mcc, _has_few_in_a_cell)
FLEISS = IntervalMethod("fleiss", _kappa, _has_few_in_a_cell)
LOG_RATIO = IntervalMethod("log", _likelihood_ratio, _is_log_of_few)
TAKAHASHI = IntervalMethod("takahashi", _macro_f1, _has_few_of_a_class)
WALD = IntervalMethod("wald", _wald, _has_few_of_a_class)
DELONG = IntervalMethod("delong", _roc_auc, _has_few_to_rank, allows_clusters=True)
