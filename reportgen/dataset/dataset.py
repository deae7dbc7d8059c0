"""A dataset: the truth, one or more judges' answers and scores, and named columns."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reportgen.dataset.counting import rows_by_code, tally
from reportgen.metrics.confusion import BINARY_LABELS, POSITIVE, Confusion
from reportgen.metrics.differences import Agreement
from reportgen.metrics.measures import Measures, measure
from reportgen.metrics.metric import Options
from reportgen.metrics.ranking import Floats, Integers, Ranking, SortedScores, paired_auc_variance
from reportgen.sources.tables.cells import Codes

Mask = NDArray[np.bool_]
Rows = Mask | NDArray[np.intp] | slice


class Judge(NamedTuple):
    answers: Codes
    scores: Floats | None = None

    def take(self, rows: Rows) -> "Judge":
        return Judge(self.answers[rows], None if self.scores is None else self.scores[rows])


class Grouping(NamedTuple):
    """A named column, as indexes into its values."""

    values: list[str]
    codes: Codes
    emptied: list[str]  # further values, whose rows were all excluded


@dataclass(frozen=True, eq=False)
class Dataset:
    """Classes are indexes into `labels`. Equal rows may share one entry, whose weight says how many there were.

    Sorting releases the interpreter's lock, so scores are ranked in two threads.
    """

    labels: tuple[str, ...]
    is_binary: bool
    truth: Codes
    judges: tuple[Judge, ...]  # the case's own comes first
    weights: Integers | None = None  # None: one item each
    columns: Mapping[str, Grouping] = field(default_factory=dict)
    members: tuple[tuple[str, ...], ...] = ((), ())  # in a yes/no case: the data's labels on each side

    def take(self, rows: Rows) -> "Dataset":
        return replace(
            self,
            truth=self.truth[rows],
            judges=tuple(judge.take(rows) for judge in self.judges),
            weights=None if self.weights is None else self.weights[rows],
            columns={name: column._replace(codes=column.codes[rows]) for name, column in self.columns.items()},
        )

    def where(self, column: str, value: str) -> "Dataset":
        grouping = self.columns[column]
        return self.take(grouping.codes == grouping.values.index(value))

    def against_rest(self, label: str) -> "Dataset":
        """One class as positive, and all others as negative."""
        index = self.labels.index(label)
        return replace(
            self,
            labels=BINARY_LABELS,
            is_binary=True,
            truth=(self.truth != index).astype(np.int16),
            judges=tuple(Judge((judge.answers != index).astype(np.int16)) for judge in self.judges),
        )

    def of_judge(self, index: int) -> "Dataset":
        return replace(self, judges=(self.judges[index],))

    def count(self, rows: Mask) -> int:
        return int(np.count_nonzero(rows) if self.weights is None else self.weights[rows].sum())

    def item_weights(self) -> Integers:
        return np.ones(len(self.truth), dtype=np.int64) if self.weights is None else self.weights

    @cached_property
    def ranking(self) -> Ranking | None:
        """Of the first judge's scores, if it has any."""
        scores = self.judges[0].scores
        if scores is None:
            return None

        def sort(rows: Mask) -> SortedScores:
            return SortedScores.of(scores[rows], None if self.weights is None else self.weights[rows])

        with ThreadPoolExecutor(2) as pool:
            return Ranking(*pool.map(sort, (self.truth == POSITIVE, self.truth != POSITIVE)))

    def measure(self, options: Options) -> Measures:
        """The first judge's metrics."""
        size = len(self.labels)
        cells = tally((self.truth, self.judges[0].answers), (size, size), self.weights)
        confusion = Confusion(self.labels, {(i, j): count for (i, j), count in cells.items()}, self.members)
        return measure(confusion, self.is_binary, options, self.ranking)

    def measure_by(self, column: str, options: Options) -> dict[str, Measures]:
        """The first judge's metrics for each value of a named column."""
        grouping, judge = self.columns[column], self.judges[0]
        size = len(self.labels)
        cells: dict[int, dict[tuple[int, int], int]] = defaultdict(dict)
        counted = tally((grouping.codes, self.truth, judge.answers), (len(grouping.values), size, size), self.weights)
        for (code, actual, predicted), count in counted.items():
            cells[code][actual, predicted] = count
        rows = [] if judge.scores is None else rows_by_code(grouping.codes, len(grouping.values))

        def measure_one(code: int) -> Measures:
            ranking = self._ranking_of(rows[code]) if rows else None
            return measure(Confusion(self.labels, cells[code]), self.is_binary, options, ranking)

        with ThreadPoolExecutor(2 if rows else 1) as pool:
            return dict(zip(grouping.values, pool.map(measure_one, range(len(grouping.values))), strict=True))

    def agreements(self) -> dict[int, Agreement]:
        """For each class that occurs: its items, by which of the first two judges got them right."""
        first, second = (judge.answers == self.truth for judge in self.judges[:2])
        right = Counter(tally((self.truth, first, second), (len(self.labels), 2, 2), self.weights))
        return {
            index: Agreement(right[index, 1, 1], right[index, 1, 0], right[index, 0, 1], right[index, 0, 0])
            for index in sorted({key[0] for key in right})
        }

    def auc_difference_variance(self) -> float | None:
        """Of the first judge's ROC AUC less the second's."""
        first, second = (judge.scores for judge in self.judges[:2])
        if first is None or second is None:
            return None
        return paired_auc_variance(first, second, self.truth == POSITIVE, self.item_weights())

    def _ranking_of(self, rows: Rows) -> Ranking | None:
        scores = self.judges[0].scores
        if scores is None:
            return None
        weights = None if self.weights is None else self.weights[rows]
        return Ranking.of(scores[rows], self.truth[rows] == POSITIVE, weights)
