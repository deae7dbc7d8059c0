"""Two-sided confidence intervals. docs/methods.md states each."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from statistics import NormalDist
from typing import NamedTuple

from reportgen.metrics.confusion import Confusion, Counts


class Interval(NamedTuple):
    low: float
    high: float


@cache
def z_score(confidence: Fraction) -> float:
    return -NormalDist().inv_cdf(float((1 - confidence) / 2))


def wilson(hits: float, total: float, confidence: Fraction) -> Interval:
    """The Wilson score interval (Wilson 1927), without continuity correction."""
    z = z_score(confidence)
    centre = hits + z * z / 2
    half = z * math.sqrt(hits * (total - hits) / total + z * z / 4)
    low, high = (centre - half) / (total + z * z), (centre + half) / (total + z * z)
    return Interval(low if hits else 0.0, min(high, 1.0) if hits < total else 1.0)


def clopper_pearson(hits: float, total: float, confidence: Fraction) -> Interval:
    """The Clopper–Pearson exact interval (Clopper and Pearson 1934)."""
    # Solved by bisection, because scipy's own inverse is far off for some inputs, such as 1,000 out of 10⁹.
    from scipy.special import betainc, betaincc

    tail = float((1 - confidence) / 2)
    rate = hits / total
    misses = total - hits
    low = _bisect(lambda p: betainc(hits, misses + 1, p) > tail, rate, 0.0) if hits else 0.0
    high = _bisect(lambda p: betaincc(hits + 1, misses, p) > tail, rate, 1.0) if misses else 1.0
    return Interval(low, high)


def _bisect(is_plausible: Callable[[float], bool], inside: float, outside: float) -> float:
    while (middle := (inside + outside) / 2) not in (inside, outside):
        inside, outside = (middle, outside) if is_plausible(middle) else (inside, middle)
    return outside


PROPORTION = {"wilson": wilson, "exact": clopper_pearson}


def f1(counts: Counts, method: str, confidence: Fraction, growth: float = 1) -> Interval:
    """The interval of the Jaccard index J, mapped to F1 = 2J / (1 + J).

    With `growth`, of a sample that many times as large.
    """
    low, high = PROPORTION[method](counts.tp * growth, (counts.tp + counts.fp + counts.fn) * growth, confidence)
    return Interval(2 * low / (1 + low), 2 * high / (1 + high))


def balanced_accuracy(counts: Counts, confidence: Fraction, growth: float = 1) -> Interval:
    """Newcombe's square-and-add of two Wilson intervals (Newcombe 1998)."""
    recall, specificity = counts.tp / counts.positives, counts.tn / counts.negatives
    first = wilson(counts.tp * growth, counts.positives * growth, confidence)
    second = wilson(counts.tn * growth, counts.negatives * growth, confidence)
    below = math.hypot(recall - first.low, specificity - second.low)
    above = math.hypot(first.high - recall, second.high - specificity)
    return Interval(max(0.0, (recall + specificity - below) / 2), min(1.0, (recall + specificity + above) / 2))


def mcc(value: Fraction, counts: Counts, confidence: Fraction) -> Interval | None:
    """The delta method on Fisher's z, with the variance of the phi coefficient (Yule 1912)."""
    if abs(value) == 1:
        return None
    # The variance's terms nearly cancel when the value is near ±1, so they are exact: m², m·A·B and A² are rational.
    n = sum(counts)
    agreement = counts.tp * counts.tn - counts.fp * counts.fn
    (a, a_product), (b, b_product) = (
        (n - 2 * total, total * (n - total)) for total in (counts.positives, counts.alarms)
    )
    m2, mab = Fraction(agreement**2, a_product * b_product), Fraction(agreement * a * b, a_product * b_product)
    variance = (
        1 - m2 + (1 + m2 / 2) * mab - 3 * m2 * (Fraction(a * a, a_product) + Fraction(b * b, b_product)) / 4
    ) / n
    if not variance:
        return None
    centre = math.log((1 + value) / (1 - value)) / 2
    half = z_score(confidence) * math.sqrt(variance / (1 - m2) ** 2)
    return Interval(math.tanh(centre - half), math.tanh(centre + half))


def kappa(value: Fraction, confusion: Confusion, confidence: Fraction) -> Interval | None:
    """With the large-sample variance of Fleiss, Cohen and Everitt (1969)."""
    n = confusion.n
    actual, predicted = confusion.actual_totals, confusion.predicted_totals
    # Each cell's influence is scaled to an integer, so that a variance of zero is exactly zero.
    scale = value.denominator * n
    shortfall = value.denominator - value.numerator
    total = squares = 0
    for (row, column), count in confusion.cells.items():
        influence = (row == column) * scale - shortfall * (predicted[row] + actual[column])
        total += count * influence
        squares += count * influence**2
    chance = sum(count * predicted[index] for index, count in actual.items())
    variance = (squares * n - total**2) * n / (scale * (n * n - chance)) ** 2
    return normal(float(value), variance, confidence, lowest=-1.0)


def likelihood_ratio(value: Fraction, top: int, bottom: int, counts: Counts, confidence: Fraction) -> Interval | None:
    """The log method (Katz et al. 1978), for (top / positives) / (bottom / negatives)."""
    if not all(counts):
        return None
    variance = Fraction(1, top) - Fraction(1, counts.positives) + Fraction(1, bottom) - Fraction(1, counts.negatives)
    factor = math.exp(z_score(confidence) * math.sqrt(variance))
    return Interval(value / factor, value * factor)


def macro_f1(value: Fraction, confusion: Confusion, confidence: Fraction) -> Interval | None:
    """The delta method of Takahashi et al. (2022)."""
    size = {k: confusion.actual_totals[k] + confusion.predicted_totals[k] for k in confusion.occurring}
    score = {k: 2 * confusion.cells.get((k, k), 0) / size[k] for k in size}
    squares = math.fsum(
        count * ((2 * (i == j) - score[i]) / size[i] - score[j] / size[j]) ** 2
        for (i, j), count in confusion.cells.items()
    )
    return normal(float(value), squares / len(size) ** 2, confidence)


def normal(value: float, variance: float, confidence: Fraction, lowest: float = 0.0) -> Interval | None:
    """The Wald interval, clipped. A variance of zero would claim certainty, so it gives no interval."""
    if variance <= 0:
        return None
    half = z_score(confidence) * math.sqrt(variance)
    return Interval(max(lowest, value - half), min(1.0, value + half))
