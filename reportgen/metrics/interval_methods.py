"""Connects each kind of metric to the arithmetic of its interval."""

from fractions import Fraction

from reportgen.metrics import intervals
from reportgen.metrics.confusion import Confusion
from reportgen.metrics.formula import Formula, symbol
from reportgen.metrics.intervals import Interval
from reportgen.metrics.metric import Estimate, IntervalMethod, Metric, Sample, hits_and_total

ROUGH_BELOW = 100
ROUGH_AUC_BELOW = 50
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


def _has_few_items(confusion: Confusion) -> bool:
    return confusion.n < ROUGH_BELOW


def _has_few_of_a_class(confusion: Confusion) -> bool:
    return min(confusion.actual_totals.values(), default=0) < ROUGH_AUC_BELOW


PROPORTION = IntervalMethod("proportion", _proportion, allows_clusters=True)
MAPPED_PROPORTION = IntervalMethod("f1", _f1, allows_clusters=True)
NEWCOMBE = IntervalMethod("newcombe", _balanced_accuracy)
FISHER_Z = IntervalMethod("fisher_z", _mcc, _has_few_items)
FLEISS = IntervalMethod("fleiss", _kappa, _has_few_items)
LOG_RATIO = IntervalMethod("log", _likelihood_ratio)
TAKAHASHI = IntervalMethod("takahashi", _macro_f1, _has_few_items)
DELONG = IntervalMethod("delong", _roc_auc, _has_few_of_a_class, allows_clusters=True)
