"""Scans fine grids of true rates, with the product's limits worked out once for each sample size.

Each scan yields (setting, false passes). These only choose settings: the search measures the chosen one again.
"""

import math
from itertools import product, starmap

import numpy as np
from false_passes import OPTIONS, FalsePasses
from scipy import stats
from settings_of_counts import NEGLIGIBLE, Paired, Rate, binomial

from reportgen.metrics.intervals import PROPORTION

SIZES = [(10, 10), (20, 20), (50, 50), (100, 100), (10, 100), (20, 300), (50, 500), (10, 2000), (2000, 2000)]
MOST_CELLS = 30_000


def rates(interval, sizes):
    """The chance of a false pass peaks where the true rate is just below a lower limit, so those are the rates."""
    for n in sizes:
        hits = np.arange(1, n + 1)
        lows = np.array([PROPORTION[interval](count, n, OPTIONS.confidence).low for count in hits.tolist()])
        truths = np.floor(lows * 10**6) / 10**6
        chances = stats.binom.sf(hits - 1, n, truths)
        for lowest in (0, 0.5, 0.9):
            best = np.argmax(chances * (truths >= lowest))
            yield Rate(n, float(truths[best]), interval), FalsePasses(chances[best], 0, 0, 0)


def true_rates(n, only_ends):
    """Dense near 0 and 1, where few hits or misses are expected."""
    low = np.geomspace(0.05 / n, min(0.1, 25 / n), 24)
    middle = [] if only_ends else np.arange(0.12, 0.89, 0.02)
    return [round(float(rate), 6) for rate in (*low, *middle, *(1 - low))]


def limits(estimates):
    return np.array([estimate.interval or (-math.inf, math.inf) for estimate in estimates]).T


def beyond(truth, chances, lows, highs, unflagged=True):
    sides = (lows > truth, highs < truth)
    return FalsePasses(*(chances @ (passing & counted) for counted in (True, unflagged) for passing in sides))


def two_rates(setting_of):
    for sizes in sorted({*SIZES, *(pair[::-1] for pair in SIZES)}):
        grids = [true_rates(n, only_ends=math.prod(sizes) > MOST_CELLS) for n in sizes]
        chances = [np.array([binomial(n, rate) for rate in grid]) for n, grid in zip(sizes, grids, strict=True)]
        hits = [np.flatnonzero(own.max(0) > NEGLIGIBLE).tolist() for own in chances]
        estimates, rough = zip(*starmap(setting_of(sizes, (0.5, 0.5)).judged, product(*hits)), strict=True)
        (lows, highs), unflagged = limits(estimates), ~np.array(rough)
        first, second = (
            zip(grid, own[:, used], strict=True) for grid, own, used in zip(grids, chances, hits, strict=True)
        )
        for (one, of_one), (two, of_two) in product(first, second):
            setting = setting_of(sizes, (one, two))
            yield setting, beyond(setting.truth, np.outer(of_one, of_two).ravel(), lows, highs, unflagged)


def paired():
    for n in (10, 15, 20, 30, 40, 50, 70, 100, 150, 300, 500, 1000, 2000):
        grid = [0, *true_rates(n, only_ends=n > 150)]
        hits = np.flatnonzero(np.max([binomial(n, rate) for rate in grid], axis=0) > NEGLIGIBLE).tolist()
        cells = [cell for cell in product(hits, hits) if sum(cell) <= n]
        lows, highs = limits(Paired(n, 0, 0).estimate(*cell) for cell in cells)
        tables = np.array([(*cell, n - sum(cell)) for cell in cells])
        log_ways = math.lgamma(n + 1) - np.vectorize(math.lgamma)(tables + 1).sum(1)
        for fixed, broken in product(grid, grid):
            if 0 < fixed + broken <= 1:
                logs = np.log(np.maximum([fixed, broken, 1 - fixed - broken], 1e-300))
                yield Paired(n, fixed, broken), beyond(fixed - broken, np.exp(log_ways + tables @ logs), lows, highs)
