"""One rate in several groups: each group against the best, as a gap or as a ratio."""

from collections.abc import Iterable, Iterator, Mapping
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

    def rivals(self, rates: Mapping[str, GroupRate]) -> list[str]:
        """Best first: the groups against which it may be hardest to keep a rule.

        A gap is harder to keep against a group that has both a better rate and a better limit. It takes two such
        groups to spare a third, as no group is set against itself.
        """
        if self.is_ratio:
            return self.best_first(rates)
        limits: dict[str, float] = {}
        for group in self.best_first(rates):
            low, high = intervals.wilson(*rates[group].effective, self.confidence)
            limit = high if self.prefers_high else -low
            if sum(other >= limit for other in limits.values()) < 2:
                limits[group] = limit
        return list(limits)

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

    def keeps(self, own: GroupRate, others: Iterable[GroupRate], bound: Fraction) -> bool:
        """Whether, against each of the others, the whole interval lies on the good side of the bound."""
        good = 1 if self.prefers_high else -1
        return all(side == good for side in self._sides(own, others, float(bound), self.confidence))

    def breaks(self, own: GroupRate, best: GroupRate, bound: Fraction, groups: int) -> bool:
        """Whether it lies wholly on the bad side. The data chose the best, so the risk is divided among all pairs."""
        confidence = 1 - (1 - self.confidence) / max(1, groups * (groups - 1) // 2)
        (side,) = self._sides(own, [best], float(bound), confidence)
        return side == (-1 if self.prefers_high else 1)

    def _sides(self, own: GroupRate, others: Iterable[GroupRate], bound: float, confidence: Fraction) -> Iterator[int]:
        """Against each: 1 if the whole interval lies above the bound, -1 if below it, and else 0."""
        limit = intervals.z_score(confidence)
        for other in others:
            if self.is_ratio:
                z = intervals.ratio_z(own.effective, other.effective, bound)
                yield 1 if z > limit else -1 if z < -limit else 0
            else:
                low, high = differences.unpaired(own.effective, other.effective, confidence)
                yield 1 if low > bound else -1 if high < bound else 0
