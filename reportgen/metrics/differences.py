"""Intervals and tests for the difference between two systems."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from reportgen.metrics.intervals import PROPORTION, Interval, wilson, z_score

Rate = tuple[float, float]  # hits, total


class Agreement(NamedTuple):
    """Items that two systems both judged, by which of them scored a hit."""

    both: int
    only_first: int
    only_second: int
    neither: int


def unpaired(first: Rate, second: Rate, confidence: Fraction, method: str = "wilson") -> Interval:
    """Newcombe's hybrid score interval for the difference of two proportions (Newcombe 1998)."""
    limits = PROPORTION[method]
    p1, p2 = first[0] / first[1], second[0] / second[1]
    below, above = _square_and_add(p1, limits(*first, confidence), p2, limits(*second, confidence), 0.0)
    return Interval(max(-1.0, p1 - p2 - below), min(1.0, p1 - p2 + above))


def paired(agreement: Agreement, confidence: Fraction, growth: float = 1) -> Interval:
    """Newcombe's interval for paired data (Newcombe 1998). With `growth`, of a sample that many times as large."""
    both, only_first, only_second, neither = agreement
    n = sum(agreement)
    first = both + only_first
    second = both + only_second
    margins = first * (n - first) * second * (n - second)
    association = both * neither - only_first * only_second
    continuity = n / 2 / growth
    corrected = association - continuity if association > continuity else min(association, 0)
    correlation = corrected / math.sqrt(margins) if margins else 0.0
    one, two = (wilson(hits * growth, n * growth, confidence) for hits in (first, second))
    below, above = _square_and_add(first / n, one, second / n, two, correlation)
    # Without this floor, two systems that happen to agree on every item would get almost no interval.
    floor = z_score(confidence) ** 2 / (n * growth + z_score(confidence) ** 2)
    difference = (first - second) / n
    return Interval(max(-1.0, difference - max(below, floor)), min(1.0, difference + max(above, floor)))


def mcnemar_p(fixed: int, broken: int) -> float:
    """McNemar's exact two-sided test (McNemar 1947)."""
    from scipy.special import betainc

    fewer, more = sorted((fixed, broken))
    return 1.0 if more - fewer <= 1 else min(1.0, 2 * float(betainc(more, fewer + 1, 0.5)))


def stratified_z(strata: Iterable[tuple[Rate, Rate]]) -> float:
    """The Cochran–Mantel–Haenszel statistic (Mantel and Haenszel 1959).

    It is above 0 if, within the strata, the first proportion is the higher.
    """
    excess = variance = 0.0
    for (hits, total), (other_hits, other_total) in strata:
        if total and other_total:
            n, all_hits = total + other_total, hits + other_hits
            excess += (hits * other_total - other_hits * total) / n
            variance += total * other_total * all_hits * (n - all_hits) / (n * n * (n - 1))
    return excess / math.sqrt(variance) if variance else 0.0


def normal_p(difference: float, variance: float) -> float:
    return math.erfc(abs(difference) / math.sqrt(2 * variance))


def _square_and_add(p1: float, one: Interval, p2: float, two: Interval, correlation: float) -> tuple[float, float]:
    def combined(x: float, y: float) -> float:
        return math.sqrt(max(0.0, x * x + y * y - 2 * correlation * x * y))

    return combined(p1 - one.low, two.high - p2), combined(one.high - p1, p2 - two.low)
