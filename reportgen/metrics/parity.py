"""One rate in several groups: each group against the best, as a gap or as a ratio."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from reportgen.metrics import differences, intervals
from reportgen.metrics.formula import Reason
from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate, Metric


class GroupRate(NamedTuple):
    value: Fraction
    effective: differences.Rate  # as so many independent items


def group_rates(groups: Mapping[str, Measures], name: str) -> dict[str, GroupRate]:
    """Of the groups in which the rate is defined."""
    rates = {}
    for group, measures in groups.items():
        value = measures.estimates[name].value if name in measures.estimates else None
        if value is not None and (effective := measures.effective_proportion(name)):
            rates[group] = GroupRate(value, effective)
    return rates


class Parity(NamedTuple):
    metric: Metric
    is_ratio: bool
    confidence: Fraction

    @property
    def prefers_high(self) -> bool:
        return self.metric.better != "lower"

    @property
    def equality(self) -> Fraction:
        return Fraction(1 if self.is_ratio else 0)

    def best_first(self, rates: Mapping[str, GroupRate]) -> list[str]:
        return sorted(rates, key=lambda group: -rates[group].value if self.prefers_high else rates[group].value)

    def compare(self, own: GroupRate, best: GroupRate) -> Estimate:
        if own is best:
            return Estimate(self.equality)
        if not self.is_ratio:
            interval = differences.unpaired(own.effective, best.effective, self.confidence)
            return Estimate(own.value - best.value, interval, "newcombe")
        if not best.value:
            return Estimate(None, undefined=Reason.BEST_IS_ZERO)
        interval = intervals.score_ratio(own.effective, best.effective, self.confidence)
        return Estimate(own.value / best.value, interval, "miettinen_nurminen")

    def keeps(self, own: GroupRate, other: GroupRate, bound: Fraction) -> bool:
        """Whether the whole interval lies on the good side of the bound."""
        return self._side(own, other, bound, self.confidence) == (1 if self.prefers_high else -1)

    def breaks(self, own: GroupRate, best: GroupRate, bound: Fraction, groups: int) -> bool:
        """Whether it lies wholly on the bad side. The data chose the best, so the risk is divided among all pairs."""
        confidence = 1 - (1 - self.confidence) / max(1, groups * (groups - 1) // 2)
        return self._side(own, best, bound, confidence) == (-1 if self.prefers_high else 1)

    def _side(self, own: GroupRate, other: GroupRate, bound: Fraction, confidence: Fraction) -> int:
        """1 if the whole interval lies above the bound, -1 if below it, and else 0."""
        if self.is_ratio:
            z, limit = intervals.ratio_z(own.effective, other.effective, float(bound)), intervals.z_score(confidence)
            return 1 if z > limit else -1 if z < -limit else 0
        low, high = differences.unpaired(own.effective, other.effective, confidence)
        return 1 if low > float(bound) else -1 if high < float(bound) else 0
