"""How scores rank the two classes: ROC AUC, average precision, and the counts at any threshold."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from reportgen.metrics.confusion import Counts

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

# Past this many steps, the exact sum's denominator grows too long; floats are then right to about 15 digits.
_EXACT_STEPS = 2_000
_BLOCK = 1 << 19


@dataclass(frozen=True)
class Scores:
    """One class's distinct scores, ascending. `below[i]` items score less than `values[i]`; the last is the total."""

    values: Floats
    below: Integers

    @classmethod
    def of(cls, scores: Floats, weights: Integers | None) -> "Scores":
        if weights is None:
            scores = np.sort(scores)
        else:
            order = np.argsort(scores)
            scores, weights = scores[order], weights[order]
        edges = np.ones(len(scores) + 1, dtype=bool)
        edges[1:-1] = scores[1:] != scores[:-1]
        starts = np.flatnonzero(edges)
        below = starts if weights is None else np.concatenate(([0], np.cumsum(weights)))[starts]
        return cls(scores[edges[:-1]], below)

    @property
    def total(self) -> int:
        return int(self.below[-1])

    def at_least(self, thresholds: Floats) -> Integers:
        return self.total - self.below[np.searchsorted(self.values, thresholds)]

    def outranked_twice(self, scores: Floats) -> Integers:
        """Twice the number of these items that each score beats, a tie counting half."""
        index = np.searchsorted(self.values, scores)
        tied = self.values[np.minimum(index, len(self.values) - 1)] == scores
        twice: Integers = self.below[index] + self.below[index + tied]
        return twice

    def quantiles(self, count: int) -> Floats:
        if len(self.values) <= count:
            return self.values
        ranks = np.linspace(0, self.total - 1, count)
        return self.values[np.searchsorted(self.below, ranks, side="right") - 1]


@dataclass(frozen=True)
class Ranking:
    positive: Scores
    negative: Scores

    @classmethod
    def of(cls, scores: Floats, is_positive: NDArray[np.bool_], weights: Integers | None) -> "Ranking":
        sides = (is_positive, ~is_positive)
        return cls(*(Scores.of(scores[side], None if weights is None else weights[side]) for side in sides))

    def roc_auc(self) -> tuple[Fraction, float | None]:
        """The exact area and DeLong's variance, which needs two items of each class."""
        sides = ((self.positive, self.negative), (self.negative, self.positive))
        (area, first), (_, second) = (_placement_moments(own, other) for own, other in sides)
        if min(self.positive.total, self.negative.total) < 2:
            return area, None
        return area, first / (self.positive.total - 1) + second / (self.negative.total - 1)

    def average_precision(self) -> Fraction:
        total, gained = self.positive.total, np.diff(self.positive.below)
        caught = total - self.positive.below[:-1]
        alarms = caught + self.negative.at_least(self.positive.values)
        if len(gained) > _EXACT_STEPS:
            return Fraction(min(1.0, float(np.sum(gained * (caught / alarms))) / total))
        steps = zip(gained.tolist(), caught.tolist(), alarms.tolist(), strict=True)
        return sum((Fraction(gain * tp, raised) for gain, tp, raised in steps), Fraction(0)) / total

    def counts_at(self, thresholds: list[float]) -> list[Counts]:
        cuts = np.array(thresholds, dtype=np.float64)
        pairs = zip(self.positive.at_least(cuts).tolist(), self.negative.at_least(cuts).tolist(), strict=True)
        return [Counts(tp, fp, self.positive.total - tp, self.negative.total - fp) for tp, fp in pairs]

    def spread_thresholds(self, per_class: int) -> list[float]:
        """Observed scores, ascending, at even steps through each class."""
        both = np.concatenate((self.positive.quantiles(per_class), self.negative.quantiles(per_class)))
        return [float(score) + 0.0 for score in np.unique(both)]

    def cheapest_threshold(self, fp_cost: Fraction, fn_cost: Fraction) -> float:
        """The highest of the cheapest thresholds; infinity if raising no alarm is cheapest."""
        # Lowering the threshold past a negative's score never pays, so only the positives' scores are candidates.
        cuts = np.append(self.positive.values, math.inf)
        false_alarms, misses = self.negative.at_least(cuts), self.positive.below
        rough = false_alarms * float(fp_cost) + misses * float(fn_cost)
        close = np.flatnonzero(rough <= rough.min() * (1 + 1e-12)).tolist()
        best = min(reversed(close), key=lambda index: int(false_alarms[index]) * fp_cost + int(misses[index]) * fn_cost)
        return float(cuts[best]) + 0.0


def _placement_moments(own: Scores, other: Scores) -> tuple[Fraction, float]:
    """Mean and variance, over `own`'s items, of the share of `other` that an item beats. In blocks, to save memory."""
    scale = 2 * other.total
    ends = other.outranked_twice(own.values[[0, -1]])
    total, squares, centre = 0, 0.0, int(other.outranked_twice(own.quantiles(3))[min(1, len(own.values) - 1)])
    for start in range(0, len(own.values), _BLOCK):
        weights = np.diff(own.below[start : start + _BLOCK + 1])
        offsets = other.outranked_twice(own.values[start : start + _BLOCK]) - centre
        exact_type = np.int64 if scale * own.total < 2**63 else object
        total += int(np.sum(weights.astype(exact_type) * offsets.astype(exact_type)))
        squares += float(np.sum(weights * offsets.astype(np.float64) ** 2))
    mean = Fraction(total, own.total)
    variance = 0.0 if ends[0] == ends[1] else (squares / own.total - float(mean) ** 2) / scale**2
    return (mean + centre) / scale, variance


def paired_auc_variance(
    first: Floats, second: Floats, is_positive: NDArray[np.bool_], weights: Integers
) -> float | None:
    """DeLong's variance of the difference between two AUCs on the same items."""
    variance = 0.0
    for own in (is_positive, ~is_positive):
        size, others = int(weights[own].sum()), int(weights[~own].sum())
        if min(size, others) < 2:
            return None
        one, two = (Scores.of(scores[~own], weights[~own]).outranked_twice(scores[own]) for scores in (first, second))
        # Summed by distinct shift, so that neither row order nor grouping changes the last digit.
        shifts = Scores.of((one - two).astype(np.float64), weights[own])
        if len(shifts.values) > 1:
            share = np.diff(shifts.below) / size
            spread = np.sum(share * (shifts.values - np.sum(share * shifts.values)) ** 2)
            variance += float(spread) / (2 * others) ** 2 / (size - 1)
    return variance
