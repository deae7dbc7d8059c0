"""Sums a dataset's items by cluster."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from reportgen.metrics.clusters import AucTerms, ClusterSums
from reportgen.metrics.confusion import POSITIVE
from reportgen.metrics.probabilities import BIN_EDGES, BINS, ClassProbabilities
from reportgen.metrics.ranking import Floats

if TYPE_CHECKING:
    from reportgen.dataset.dataset import Dataset

# With this many cluster numbers for each row, sorting the rows is quicker than marking the numbers.
_SPARSE = 20


def _without_gaps(clusters: NDArray[np.intp]) -> tuple[NDArray[np.intp], int]:
    """Numbered anew in the same order, and how many there are."""
    size = int(clusters.max(initial=-1)) + 1
    # Each of many small slices should not pay for all the clusters of the whole.
    if size > _SPARSE * len(clusters):
        distinct, numbers = np.unique(clusters, return_inverse=True)
        return numbers, len(distinct)
    occurs = np.zeros(size, dtype=bool)
    occurs[clusters] = True
    return clusters if occurs.all() else (np.cumsum(occurs) - 1)[clusters], int(np.count_nonzero(occurs))


class ClusterSummer:
    def __init__(self, dataset: "Dataset") -> None:
        assert dataset.clusters is not None
        self.numbers, self.count = _without_gaps(dataset.clusters)
        self.weights = dataset.weights

    def __call__(self, rows: NDArray[np.bool_], values: Floats | None = None) -> Floats:
        """In each cluster: the items among these rows, or the sum of their values."""
        if self.weights is not None:
            values = self.weights.astype(np.float64) if values is None else values * self.weights
        sums = np.bincount(self.numbers[rows], None if values is None else values[rows], self.count)
        return sums.astype(np.float64, copy=False)


def cluster_sums(dataset: "Dataset") -> ClusterSums:
    judged = dataset.judged()
    sums = ClusterSummer(judged)
    is_right = judged.judges[0].answers == judged.truth
    if dataset.is_binary:
        is_positive = judged.truth == POSITIVE
        cells = {"tp": is_positive & is_right, "fn": is_positive & ~is_right}
        cells |= {"tn": ~is_positive & is_right, "fp": ~is_positive & ~is_right}
    else:
        cells = {"right": is_right, "n": np.ones_like(is_right)}
        if isinstance(dataset.probabilities, ClassProbabilities):
            cells["top_two"] = dataset.probabilities.in_top_two
    tables = [{name: sums(rows) for name, rows in cells.items()}]
    if (undecided := dataset.judges[0].undecided) is not None:
        of_all = ClusterSummer(dataset)
        tables.append({"undecided": of_all(undecided), "usable": of_all(np.ones_like(undecided))})
    return ClusterSums(sums.count, tables, auc_terms(dataset, sums))


def auc_terms(dataset: "Dataset", sums: ClusterSummer | None = None) -> AucTerms | None:
    """`sums`: of the judged items, if the caller has it already."""
    judged = dataset.judged()
    scores = judged.judges[0].scores
    is_positive = judged.truth == POSITIVE
    if not dataset.ranking or scores is None or is_positive.all() or not is_positive.any():
        return None
    sums = sums or ClusterSummer(judged)
    deviations = dataset.ranking.deviations(scores, is_positive)
    return AucTerms(
        of_positives=sums(is_positive, deviations),
        of_negatives=sums(~is_positive, deviations),
        with_positives=int(np.count_nonzero(sums(is_positive))),
        with_negatives=int(np.count_nonzero(sums(~is_positive))),
    )


def bins_by_cluster(judged: "Dataset") -> list[tuple[Floats, Floats]]:
    """For each bin of probabilities: its positives, and its items."""
    sums, scores = ClusterSummer(judged), judged.judges[0].scores
    assert scores is not None
    cells = np.searchsorted(BIN_EDGES, scores) * sums.count + sums.numbers
    weights = judged.item_weights()
    positives, items = (
        np.bincount(cells, own, BINS * sums.count).astype(np.float64, copy=False).reshape(BINS, -1)
        for own in (weights * (judged.truth == POSITIVE), weights)
    )
    return list(zip(positives, items, strict=True))


def changes_by_cluster(judged: "Dataset", truth: int | None) -> tuple[Floats, Floats, Floats]:
    sums = ClusterSummer(judged)
    first, second = (judge.answers == judged.truth for judge in judged.judges[:2])
    among = np.ones(len(first), dtype=bool) if truth is None else judged.truth == truth
    return sums(among & first & ~second), sums(among & second & ~first), sums(among)
