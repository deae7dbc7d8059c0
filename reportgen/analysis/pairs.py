"""Matches a case's items with its baseline's, and contrasts the two on the items that both judged."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen.analysis.evaluation import Contrast, Pairing
from reportgen.analysis.subsets import Subset
from reportgen.analysis.subtraction import auc_difference, subtract
from reportgen.analysis.tally import tally
from reportgen.metrics import differences
from reportgen.metrics.confusion import BINARY_LABELS, NEGATIVE, POSITIVE, Confusion
from reportgen.metrics.differences import Agreement
from reportgen.metrics.measures import measure
from reportgen.metrics.metric import Options
from reportgen.metrics.ranking import Floats, Integers, Ranking, paired_auc_variance
from reportgen.problems import Position, quoted, refusal
from reportgen.sources.tables.cells import Codes
from reportgen.sources.tables.items import Coded, Items

Indexes = NDArray[np.intp]

# For each metric with a paired interval: the class of its denominator (None: every item), and whether it counts errors.
PAIRED_RATES = {
    "accuracy": (None, False),
    "recall": (POSITIVE, False),
    "specificity": (NEGATIVE, False),
    "fnr": (POSITIVE, True),
    "fpr": (NEGATIVE, True),
}


@dataclass(frozen=True)
class Pairs:
    labels: tuple[str, ...]
    is_binary: bool
    actual: Codes
    this: Codes
    baseline: Codes
    weights: Integers
    scores: tuple[Floats, Floats] | None
    slices: dict[str, Coded]
    only_this: int
    only_baseline: int

    def pairing(self) -> Pairing:
        agreement = self._agreement(self.actual, self.this, self.baseline, self.weights, None)
        fixed, broken = agreement.only_first, agreement.only_second
        return Pairing(fixed, broken, differences.mcnemar_p(fixed, broken), self.only_this, self.only_baseline)

    def class_agreements(self) -> dict[str, Agreement]:
        """On the items of each class that occurs."""
        columns = (self.actual, self.this == self.actual, self.baseline == self.actual)
        right = Counter(tally(columns, (len(self.labels), 2, 2), self.weights))
        return {
            self.labels[k]: Agreement(right[k, 1, 1], right[k, 1, 0], right[k, 0, 1], right[k, 0, 0])
            for k in sorted({key[0] for key in right})
        }

    def contrast(self, scope: Subset, options: Options) -> Contrast:
        rows: slice | NDArray[np.bool_] = slice(None)
        if scope.column is not None and scope.value is not None:
            coded = self.slices[scope.column]
            rows = coded.codes == coded.labels.index(scope.value)
        labels, weights = self.labels, self.weights[rows]
        actual, this, baseline = (codes[rows] for codes in (self.actual, self.this, self.baseline))
        if scope.label is not None:
            index, labels = labels.index(scope.label), BINARY_LABELS
            actual, this, baseline = ((codes != index).astype(np.int16) for codes in (actual, this, baseline))
        scores = [side[rows] for side in self.scores or ()]
        rankings = [Ranking.of(side, actual == POSITIVE, weights) for side in scores] if scores else (None, None)
        first, second = (
            measure(
                _confusion(labels, actual, judged, weights), self.is_binary or scope.label is not None, options, ranking
            )
            for judged, ranking in zip((this, baseline), rankings, strict=True)
        )
        found, agreements, p = subtract(first, second), {}, None
        for name, (side, counts_errors) in PAIRED_RATES.items():
            if name in found and found[name].value is not None:
                agreement = self._agreement(actual, this, baseline, weights, side)
                agreements[name] = Agreement(*agreement[::-1]) if counts_errors else agreement
                interval = differences.paired(agreements[name], options.confidence)
                found[name] = found[name]._replace(interval=interval, method="newcombe_paired")
        if scores:
            variance = paired_auc_variance(scores[0], scores[1], actual == POSITIVE, weights)
            found["roc_auc"], p = auc_difference(found["roc_auc"], variance, options.confidence)
        return Contrast(first, second, found, p, agreements)

    @staticmethod
    def _agreement(actual: Codes, this: Codes, baseline: Codes, weights: Integers, side: int | None) -> Agreement:
        if side is not None:
            weights = weights * (actual == side)
        right = Counter(tally((this == actual, baseline == actual), (2, 2), weights))
        return Agreement(right[1, 1], right[1, 0], right[0, 1], right[0, 0])


def _confusion(labels: tuple[str, ...], actual: Codes, judged: Codes, weights: Integers) -> Confusion:
    cells = tally((actual, judged), (len(labels), len(labels)), weights)
    return Confusion(labels, {(i, j): count for (i, j), count in cells.items()})


def pair_by_row(this: Items, baseline: Items, is_binary: bool, where: Position) -> Pairs:
    """For items from one table."""
    own, other = np.flatnonzero(baseline.used[this.used]), np.flatnonzero(this.used[baseline.used])
    if not len(own):
        raise refusal(where, "this case and its baseline judged no item in common; check what each excludes")
    return _pairs(this, baseline, own, other, is_binary, where)


def pair_by_id(this: Items, baseline: Items, is_binary: bool, where: Position) -> Pairs | None:
    own, other = (pl.DataFrame({"id": items.ids}).with_row_index() for items in (this, baseline))
    shared = own.join(other, on="id", maintain_order="left")
    if shared.is_empty():
        return None
    own_rows, other_rows = (shared[name].to_numpy().astype(np.intp) for name in ("index", "index_right"))
    return _pairs(this, baseline, own_rows, other_rows, is_binary, where)


def _pairs(this: Items, baseline: Items, own: Indexes, other: Indexes, is_binary: bool, where: Position) -> Pairs:
    order = {label: index for index, label in enumerate(this.labels)}
    in_own_order = np.array([order[label] for label in baseline.labels], dtype=np.int16)
    weights, other_weights = (
        np.ones(len(items.actual), dtype=np.int64) if items.weights is None else items.weights
        for items in (this, baseline)
    )
    for subject, conflicts in (
        ("truths", this.actual[own] != in_own_order[baseline.actual[other]]),
        ("counts", weights[own] != other_weights[other]),
    ):
        if conflicts.any():
            index = int(np.argmax(conflicts))
            here, there = _place(this, own[index]), _place(baseline, other[index])
            item = "one row" if this.ids is None else f"id {quoted(this.ids[int(own[index])])}"
            more = f", as do {conflicts.sum() - 1:,} more" if conflicts.sum() > 1 else ""
            raise refusal(where, f"{item} has two {subject}, at {here} and {there}{more}; make them agree")
    shared = int(weights[own].sum())
    return Pairs(
        labels=this.labels,
        is_binary=is_binary,
        actual=this.actual[own],
        this=this.predicted[own],
        baseline=in_own_order[baseline.predicted[other]],
        weights=weights[own],
        scores=None if this.scores is None or baseline.scores is None else (this.scores[own], baseline.scores[other]),
        slices={name: Coded(coded.labels, coded.codes[own]) for name, coded in this.slices.items()},
        only_this=int(weights.sum()) - shared,
        only_baseline=int(other_weights.sum()) - shared,
    )


def _place(items: Items, index: int) -> Position:
    return items.table.position(int(np.flatnonzero(items.used)[index]))
