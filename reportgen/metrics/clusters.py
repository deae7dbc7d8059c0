"""Intervals and tests for items that come in clusters. Arrays hold one sum for each cluster of the sample."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

import numpy as np

from reportgen.metrics.differences import tango_lower
from reportgen.metrics.formula import Formula
from reportgen.metrics.intervals import Interval, bisect_limit
from reportgen.metrics.logistic import weighted_sum
from reportgen.metrics.ranking import Floats

# Clusters are worked through in blocks that fit the processor's cache.
_BLOCK = 1 << 15


class AucTerms(NamedTuple):
    """Each cluster's share of the deviations of DeLong's placements from the AUC."""

    of_positives: Floats
    of_negatives: Floats
    with_positives: int  # clusters
    with_negatives: int

    def less(self, other: "AucTerms") -> "AucTerms":
        return self._replace(
            of_positives=self.of_positives - other.of_positives, of_negatives=self.of_negatives - other.of_negatives
        )

    def variance(self) -> float | None:
        """Obuchowski (1997). It needs two clusters with each class."""
        if min(self.with_positives, self.with_negatives) < 2:
            return None
        x, y = self.of_positives, self.of_negatives
        first, second, both = (k / (k - 1) for k in (self.with_positives, self.with_negatives, len(x)))
        variance = float(first * np.sum(x * x) + second * np.sum(y * y) + 2 * both * np.sum(x * y))
        # What rounding leaves of an exact 0 would claim certainty.
        return variance if variance > 1e-28 else 0.0


class ClusterSums(NamedTuple):
    clusters: int
    symbols: Sequence[Mapping[str, Floats]]  # one table for the judged items, and one for all with a usable truth
    auc: AucTerms | None = None

    def rate(self, formula: Formula) -> tuple[Floats, Floats]:
        """The hits and the totals of a plain proportion."""
        table = next(table for table in self.symbols if formula.symbols() <= table.keys())
        hits, totals = (reduce(np.add, (table[name] for name in part.symbols())) for part in formula.operands)
        return hits, totals


def _squared_residuals(hits: Floats, totals: Floats, rate: float) -> float:
    blocks = (slice(start, start + _BLOCK) for start in range(0, len(hits), _BLOCK))
    return math.fsum(np.sum((hits[block] - rate * totals[block]) ** 2) for block in blocks)


def design_effect(hits: Floats, totals: Floats) -> float | None:
    """Rao and Scott (1992): the rate's variance over what it would be for independent items. None at 0% and 100%."""
    size, rate = totals.sum(), hits.sum() / totals.sum()
    if rate in (0, 1) or len(totals) < 2:
        return None
    squares = _squared_residuals(hits, totals, rate)
    return float(len(totals) / (len(totals) - 1) * squares / (size * rate * (1 - rate)))


def typical_size(totals: Floats) -> float:
    """The size of the cluster that an item is in, on average. It is the design effect at its worst."""
    return weighted_sum(totals, totals) / float(totals.sum())


def clustered_rate(hits: Floats, totals: Floats, confidence: Fraction) -> Interval:
    """Our own: Clopper–Pearson on an effective size (Korn and Graubard 1998), with one worst-case cluster added."""
    from scipy.special import betainc, betaincc

    size, all_hits, added = float(totals.sum()), float(hits.sum()), typical_size(totals)
    tail = float((1 - confidence) / 2)

    def limit(side: int) -> float:
        if all_hits == side * size:
            return float(side)
        rate = (all_hits + side * added) / (size + added)
        by_cluster = _squared_residuals(hits, totals, rate) + added**2 * (side - rate) ** 2
        by_item = all_hits * (1 - rate) ** 2 + (size - all_hits) * rate**2 + added * (side - rate) ** 2
        effective = rate * (1 - rate) * (size + added) ** 2 / max(by_cluster, by_item)
        tail_beyond = betaincc if side else betainc
        shape = (effective * rate, effective * (1 - rate))
        return bisect_limit(lambda p: tail_beyond(*shape, p) > tail, all_hits / size, float(side))

    return Interval(limit(0), limit(1))


def clustered_pairs(gained: Floats, lost: Floats, totals: Floats, confidence: Fraction) -> Interval:
    """Our own: Tango's interval on counts that are scaled down by the design effect, with one worst-case cluster."""
    return Interval(_paired_lower(gained, lost, totals, confidence), -_paired_lower(lost, gained, totals, confidence))


def _paired_lower(gained: Floats, lost: Floats, totals: Floats, confidence: Fraction) -> float:
    b, c, size, added = float(gained.sum()), float(lost.sum()), float(totals.sum()), typical_size(totals)
    if c == size:
        return -1.0
    mean = (b - c - added) / (size + added)
    by_item = b * (1 - mean) ** 2 + (c + added) * (1 + mean) ** 2 + (size - b - c) * mean**2
    by_cluster = _squared_residuals(gained - lost, totals, mean) + added**2 * (1 + mean) ** 2
    scale = min(1.0, by_item / by_cluster)
    scaled_size, scaled_lost = scale * (size + added) - 1, max(0.0, scale * (c + added) - 1)
    lower = tango_lower(min(scale * b, scaled_size - scaled_lost), scaled_lost, scaled_size, confidence)
    return min(lower, (b - c) / size)


def clustered_mcnemar_p(gained: Floats, lost: Floats) -> float:
    """Obuchowski (1998)."""
    net = gained - lost
    if not net.any():
        return 1.0
    chi_squared = (len(net) - 1) / len(net) * float(net.sum()) ** 2 / weighted_sum(net, net)
    return math.erfc(math.sqrt(chi_squared / 2))


def t_score(confidence: Fraction, clusters: int) -> float:
    from scipy.special import stdtrit

    return -float(stdtrit(clusters - 1, float((1 - confidence) / 2)))


def t_test_p(difference: float, variance: float, clusters: int) -> float:
    from scipy.special import stdtr

    return 2 * float(stdtr(clusters - 1, -abs(difference) / math.sqrt(variance)))
