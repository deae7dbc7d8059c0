"""How large a sample with the same results would have to be for an inconclusive rule to pass."""

import math
from bisect import bisect_left
from collections.abc import Callable
from fractions import Fraction

from reportgen import limits
from reportgen.analyses.baseline.contrasts import Contrast
from reportgen.analyses.requirements.rules import Rule
from reportgen.metrics import differences, intervals
from reportgen.metrics.intervals import Interval
from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate, Options, hits_and_total

# The interval of a sample that is so many times as large.
Forecast = Callable[[float], Interval]


def needed_size(rule: Rule, forecast: Forecast, size: int) -> int | None:
    """None if no sample within the limits would do."""
    sizes = range(size + 1, limits.COUNT + 1)
    index = bisect_left(sizes, True, key=lambda larger: all(map(rule.is_kept_by, forecast(larger / size))))
    return sizes[index] if index < len(sizes) else None


def forecast_metric(measures: Measures, name: str, options: Options) -> Forecast:
    counts, confidence = measures.counts, options.confidence
    if rate := measures.proportion(name):
        return lambda growth: intervals.PROPORTION[options.interval](*_grown(rate, growth), confidence)
    if counts and name == "f1":
        return lambda growth: intervals.f1(counts, options.interval, confidence, growth)
    if counts and name == "balanced_accuracy":
        return lambda growth: intervals.balanced_accuracy(counts, confidence, growth)
    formula = measures.table[name].formula
    if formula and measures.estimates[name].method == "miettinen_nurminen":
        top, bottom = (hits_and_total(rate, measures.symbols) for rate in formula.operands)
        return lambda growth: intervals.score_ratio(_grown(top, growth), _grown(bottom, growth), confidence)
    estimate = measures.estimates[name]
    return _narrowing(estimate, *_SCALES.get(estimate.method, (float, float)))


def forecast_difference(contrast: Contrast, name: str, confidence: Fraction) -> Forecast:
    """The baseline's sample grows in step."""
    if contrast.agreements and (agreement := contrast.agreements.get(name)):
        return lambda growth: differences.paired(agreement, confidence, growth)
    if (own := contrast.this.proportion(name)) and (other := contrast.baseline.proportion(name)):
        return lambda growth: differences.unpaired(_grown(own, growth), _grown(other, growth), confidence)
    return _narrowing(contrast.differences[name], float, float)


def _grown(rate: tuple[int, int], growth: float) -> differences.Rate:
    return rate[0] * growth, rate[1] * growth


def _narrowing(estimate: Estimate, there: Callable[[float], float], back: Callable[[float], float]) -> Forecast:
    """A normal interval narrows with the square root of the sample, on the scale on which it is symmetric."""
    assert estimate.value is not None and estimate.interval is not None
    centre = there(float(estimate.value))
    (low, high) = map(there, estimate.interval)
    below, above = centre - low, high - centre
    return lambda growth: Interval(back(centre - below / math.sqrt(growth)), back(centre + above / math.sqrt(growth)))


def _fisher_z(value: float) -> float:
    edge = math.nextafter(1, 0)
    return math.atanh(max(-edge, min(edge, value)))


_SCALES: dict[str | None, tuple[Callable[[float], float], Callable[[float], float]]] = {
    "log": (math.log, math.exp),
    "fisher_z": (_fisher_z, math.tanh),
    "fleiss": (_fisher_z, math.tanh),
    "delong": (lambda value: 2 * _fisher_z(2 * value - 1), intervals.expit),
}
