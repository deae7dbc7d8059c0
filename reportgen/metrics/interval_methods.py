"""Connects each kind of metric to the arithmetic of its interval."""

from fractions import Fraction

from reportgen.metrics import intervals
from reportgen.metrics.intervals import Interval
from reportgen.metrics.metric import Estimate, IntervalMethod, Metric, Sample, hits_and_total


def _estimate(value: Fraction, interval: Interval | None, method: str, variance: float | None = None) -> Estimate:
    return Estimate(value, interval, method if interval else None, variance=variance)


def _proportion(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    assert metric.formula
    method = sample.options.interval
    hits, total = hits_and_total(metric.formula, sample.symbols)
    return Estimate(value, intervals.PROPORTION[method](hits, total, sample.options.confidence), method)


def _f1(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    method = sample.options.interval
    return Estimate(value, intervals.f1(sample.counts, method, sample.options.confidence), method)


def _balanced_accuracy(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    return Estimate(value, intervals.balanced_accuracy(sample.counts, sample.options.confidence), "newcombe")


def _mcc(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    return _estimate(value, intervals.mcc(value, sample.counts, sample.options.confidence), "fisher_z")


def _kappa(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    return _estimate(value, intervals.kappa(value, sample.confusion, sample.options.confidence), "fleiss")


def _likelihood_ratio(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    assert metric.formula
    top, bottom = (hits_and_total(rate, sample.symbols)[0] for rate in metric.formula.operands)
    interval = intervals.likelihood_ratio(value, top, bottom, sample.counts, sample.options.confidence)
    return _estimate(value, interval, "log")


def _macro_f1(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    return _estimate(value, intervals.macro_f1(value, sample.confusion, sample.options.confidence), "takahashi")


def _roc_auc(metric: Metric, value: Fraction, sample: Sample) -> Estimate:
    assert sample.ranking
    variance = sample.ranking.auc_variance(value)
    interval = intervals.normal(float(value), variance or 0.0, sample.options.confidence)
    return _estimate(value, interval, "delong", variance)


PROPORTION = IntervalMethod("proportion", _proportion)
MAPPED_PROPORTION = IntervalMethod("f1", _f1)
NEWCOMBE = IntervalMethod("newcombe", _balanced_accuracy)
FISHER_Z = IntervalMethod("fisher_z", _mcc, is_rough=True)
FLEISS = IntervalMethod("fleiss", _kappa, is_rough=True)
LOG_RATIO = IntervalMethod("log", _likelihood_ratio)
TAKAHASHI = IntervalMethod("takahashi", _macro_f1, is_rough=True)
DELONG = IntervalMethod("delong", _roc_auc)
