"""Large samples take quicker ways, which must give what the plain ones do."""

import numpy as np
import pytest
from scipy.stats import rankdata

from reportgen.dataset.by_cluster import ClusterSummer
from reportgen.dataset.dataset import Dataset, Judge
from reportgen.metrics.confusion import BINARY_LABELS, POSITIVE
from reportgen.metrics.ranking import Ranking

ROWS = 100_000
DICE = np.random.default_rng(1)
TRUTH = DICE.integers(0, 2, ROWS).astype(np.int16)
SCORES = DICE.random(ROWS).round(4)


def dataset(truth=TRUTH, clusters=None):
    return Dataset(BINARY_LABELS, True, truth, (Judge(truth, SCORES),), clusters=clusters)


@pytest.mark.parametrize("truth", [TRUTH, np.zeros_like(TRUTH)])
def test_many_scores_are_ranked_as_few_are(truth):
    own, plain = dataset(truth).ranking, Ranking.of(SCORES, truth == POSITIVE, None)
    for one, other in ((own.positive, plain.positive), (own.negative, plain.negative)):
        assert np.array_equal(one.values, other.values)
        assert np.array_equal(one.below, other.below)


def test_placements_of_many_scores_are_their_midranks():
    shares = dataset(np.full_like(TRUTH, POSITIVE)).ranking.positive.share_beaten(SCORES)
    assert np.array_equal(shares, (rankdata(SCORES) - 0.5) / ROWS)


@pytest.mark.parametrize("rows", [100, ROWS // 2])
def test_a_slice_of_any_size_sums_its_own_clusters_in_order(rows):
    part = dataset(clusters=DICE.integers(0, ROWS, ROWS)).take(np.arange(rows))
    sizes = ClusterSummer(part)(np.ones(rows, dtype=bool))
    assert np.array_equal(sizes, np.unique(part.clusters, return_counts=True)[1])
