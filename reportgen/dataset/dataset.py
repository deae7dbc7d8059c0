"""A dataset: the truth, one or more judges' answers and scores, and named columns."""

from collections import Counter
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen.dataset.by_cluster import auc_terms, changes_by_cluster, cluster_sums
from reportgen.dataset.counting import rows_by_code, tally
from reportgen.metrics.confusion import BINARY_LABELS, NEGATIVE, POSITIVE, Confusion
from reportgen.metrics.differences import Agreement
from reportgen.metrics.measures import Measures, Undecided, measure
from reportgen.metrics.metric import Options
from reportgen.metrics.probabilities import ClassProbabilities, YesNoProbabilities
from reportgen.metrics.ranking import Floats, Integers, Ranking, SortedScores, paired_auc_variance
from reportgen.sources.tables.cells import Codes

Mask = NDArray[np.bool_]
Rows = Mask | NDArray[np.intp]
Extreme = Literal["worst", "best", "positive", "negative"]
Scalar = TypeVar("Scalar", bound=np.generic)

# With fewer, handing work to other threads costs more than it saves.
_MANY_ROWS = 20_000


def _some(values: NDArray[Scalar] | None, rows: Rows) -> NDArray[Scalar] | None:
    return None if values is None else values[rows]


class Judge(NamedTuple):
    answers: Codes
    scores: Floats | None = None
    undecided: Mask | None = None  # None: the case has no way for an item to be
    counts_undecided: bool = False  # their answers and scores then say as what; otherwise those mean nothing
    is_probability: bool = False  # of its scores
    probabilities: Floats | None = None  # of a case reported per class: a column for each class

    def take(self, rows: Rows) -> "Judge":
        return self._replace(
            answers=self.answers[rows],
            scores=_some(self.scores, rows),
            undecided=_some(self.undecided, rows),
            probabilities=_some(self.probabilities, rows),
        )

    @property
    def left_out(self) -> Mask | None:
        return None if self.counts_undecided or self.undecided is None or not self.undecided.any() else self.undecided


class Grouping(NamedTuple):
    """A named column, as indexes into its values."""

    values: list[str]
    codes: Codes
    emptied: list[str]  # further values, whose rows were all excluded


@dataclass(frozen=True, eq=False)
class Dataset:
    """Every item with a usable truth. Classes are indexes into `labels`.

    Equal rows may share one entry, whose weight says how many there were.
    """

    labels: tuple[str, ...]
    is_binary: bool
    truth: Codes
    judges: tuple[Judge, ...]  # the case's own comes first
    weights: Integers | None = None  # None: one item each
    columns: Mapping[str, Grouping] = field(default_factory=dict)
    members: tuple[tuple[str, ...], ...] = ((), ())  # in a yes/no case: the data's labels on each side
    clusters: NDArray[np.intp] | None = None  # numbered from 0, perhaps with gaps

    def take(self, rows: Rows) -> "Dataset":
        return replace(
            self,
            truth=self.truth[rows],
            judges=tuple(judge.take(rows) for judge in self.judges),
            weights=_some(self.weights, rows),
            columns={name: column._replace(codes=column.codes[rows]) for name, column in self.columns.items()},
            clusters=_some(self.clusters, rows),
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
            judges=tuple(
                judge._replace(answers=(judge.answers != index).astype(np.int16), probabilities=None)
                for judge in self.judges
            ),
        )

    def by_top_two(self) -> "Dataset":
        """The judged items, each answered rightly by the judges that have its class among their two likeliest."""
        judged = self.judged()
        wrong = (judged.truth == 0).astype(np.int16)
        judges = []
        for judge in judged.judges:
            assert judge.probabilities is not None
            is_right = ClassProbabilities(judge.probabilities, judged.truth, None).in_top_two
            judges.append(Judge(np.where(is_right, judged.truth, wrong)))
        return replace(judged, judges=tuple(judges))

    def of_judge(self, index: int) -> "Dataset":
        """Its answers alone, on the items that every judge answered."""
        judged = self.judged()
        return replace(judged, judges=(judged.judges[index]._replace(undecided=None, counts_undecided=False),))

    def judged(self) -> "Dataset":
        """Without the undecided items that some judge leaves out."""
        return self._without_undecided or self

    @cached_property
    def _without_undecided(self) -> "Dataset | None":
        masks = [mask for judge in self.judges if (mask := judge.left_out) is not None]
        return self.take(~np.logical_or.reduce(masks)) if masks else None

    def assuming(self, extreme: Extreme) -> "Dataset":
        """With the first judge's undecided items judged wrongly, rightly, positive or negative, with certainty."""
        judge = self.judges[0]
        if judge.undecided is None:
            return self
        # With many classes, a wrong answer is the commonest other class.
        first, second, *_ = np.argsort(-np.bincount(self.truth, self.weights, max(2, len(self.labels))), kind="stable")
        if extreme in ("positive", "negative"):
            guesses = np.full_like(self.truth, POSITIVE if extreme == "positive" else NEGATIVE)
        else:
            guesses = self.truth if extreme == "best" else np.where(self.truth == first, second, first).astype(np.int16)
        scores = judge.scores
        if scores is not None:
            scores = np.where(judge.undecided, np.where(guesses == POSITIVE, np.inf, -np.inf), scores)
        probabilities = judge.probabilities
        if probabilities is not None:
            probabilities = probabilities.copy()
            probabilities[judge.undecided] = np.eye(len(self.labels))[guesses[judge.undecided]]
        answers = np.where(judge.undecided, guesses, judge.answers)
        assumed = Judge(answers, scores, is_probability=judge.is_probability, probabilities=probabilities)
        labels = self.labels if len(self.labels) > 1 else (*self.labels, "")
        return replace(self, labels=labels, judges=(assumed, *self.judges[1:]))

    def count(self, rows: Mask | None = None) -> int:
        if rows is None:
            return len(self.truth) if self.weights is None else int(self.weights.sum())
        return int(np.count_nonzero(rows) if self.weights is None else self.weights[rows].sum())

    def item_weights(self) -> Integers:
        return np.ones(len(self.truth), dtype=np.int64) if self.weights is None else self.weights

    @cached_property
    def ranking(self) -> Ranking | None:
        """Of the first judge's scores, if it has any."""
        judged = self.judged()
        scores = judged.judges[0].scores
        if scores is None:
            return None

        is_positive = judged.truth == POSITIVE
        if judged.weights is not None or len(scores) < _MANY_ROWS:
            return Ranking.of(scores, is_positive, judged.weights)
        # polars sorts on every core, where numpy uses one.
        sides = (pl.Series(scores).filter(side).sort().to_numpy() for side in (is_positive, ~is_positive))
        return Ranking(*(SortedScores.of_ascending(side, None) for side in sides))

    @cached_property
    def probabilities(self) -> YesNoProbabilities | ClassProbabilities | None:
        """The first judge's, if it gives any."""
        judged = self.judged()
        judge = judged.judges[0]
        if judge.probabilities is not None:
            return ClassProbabilities(judge.probabilities, judged.truth, judged.weights)
        return YesNoProbabilities(self.ranking) if judge.is_probability and self.ranking else None

    def measure(self, options: Options) -> Measures:
        """The first judge's metrics."""
        judged, judge = self.judged(), self.judges[0]
        size = len(self.labels)
        cells = tally((judged.truth, judged.judges[0].answers), (size, size), judged.weights)
        confusion = Confusion(self.labels, {(i, j): count for (i, j), count in cells.items()}, self.members)
        undecided = None
        if judge.undecided is not None:
            by_class = tally((self.truth[judge.undecided],), (size,), _some(self.weights, judge.undecided))
            undecided = Undecided({index: count for (index,), count in by_class.items()}, judge.counts_undecided)
        return measure(
            confusion,
            self.is_binary,
            options,
            ranking=self.ranking,
            undecided=undecided,
            clusters=None if self.clusters is None else cluster_sums(self),
            probabilities=self.probabilities,
        )

    def measure_by(self, column: str, options: Options) -> dict[str, Measures]:
        """The first judge's metrics for each value of a named column."""
        grouping = self.columns[column]
        plain = replace(self, columns={})
        rows = rows_by_code(grouping.codes, len(grouping.values))
        # Sorting releases the interpreter's lock, so large groups with scores gain from a second thread.
        sorts_many = self.judges[0].scores is not None and len(self.truth) >= _MANY_ROWS * len(rows)
        with ThreadPoolExecutor(2 if sorts_many else 1) as pool:
            return dict(zip(grouping.values, pool.map(lambda own: plain.take(own).measure(options), rows), strict=True))

    def agreements(self) -> dict[int, Agreement]:
        """For each class that occurs: its items, by which of the first two judges got them right."""
        judged = self.judged()
        first, second = (judge.answers == judged.truth for judge in judged.judges[:2])
        right = Counter(tally((judged.truth, first, second), (len(self.labels), 2, 2), judged.weights))
        return {
            index: Agreement(right[index, 1, 1], right[index, 1, 0], right[index, 0, 1], right[index, 0, 0])
            for index in sorted({key[0] for key in right})
        }

    def changes_by_cluster(self, truth: int | None) -> tuple[Floats, Floats, Floats]:
        """Among the items of one class, or all: those that only the first or the second judge got right, and all."""
        return changes_by_cluster(self.judged(), truth)

    def auc_difference_variance(self) -> float | None:
        """Of the first judge's ROC AUC less the second's."""
        judged = self.judged()
        first, second = (judge.scores for judge in judged.judges[:2])
        if first is None or second is None:
            return None
        if self.clusters is None:
            return paired_auc_variance(first, second, judged.truth == POSITIVE, judged.item_weights())
        one, two = (auc_terms(self.of_judge(index)) for index in (0, 1))
        return one.less(two).variance() if one and two else None
