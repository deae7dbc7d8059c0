"""The settings to try where outcomes are simulated, or are too few to need a scan."""

from itertools import product

from settings_of_clusters import ClusteredPaired, ClusteredRate, ClusteredUnpaired, Clusters, RareLargeClusters
from settings_of_counts import Count, Looks, Matrix, Rate
from settings_of_scores import PairedAuc, Scores, UnpairedAuc

ITEMS = (10, 20, 50, 100, 300, 2000)
CLASS_SIZES = ((10, 10), (10, 200), (20, 20), (20, 200), (50, 50), (50, 500), (100, 1000), (1000, 1000))


def yes_no(metric):
    recalls, specificities = (0.02, 0.2, 0.5, 0.8, 0.95, 0.995), (0.05, 0.5, 0.9, 0.99, 0.999)
    for n, share, *rates in product(ITEMS, (0.02, 0.1, 0.5), recalls, specificities):
        yield Matrix(metric, n, (share, 1 - share), tuple(rates))


def per_class(metric):
    mixes = ((1 / 3,) * 3, (0.2,) * 5, (0.6, 0.3, 0.1), (0.49, 0.49, 0.02))
    for n, shares, recall in product(ITEMS, mixes, (0.1, 0.6, 0.9, 0.99)):
        for last in sorted({recall, 0.5}):
            yield Matrix(metric, n, shares, (recall,) * (len(shares) - 1) + (last,))


def auc():
    for sizes, value, spread in product(CLASS_SIZES, (0.5, 0.7, 0.9, 0.97, 0.99, 0.999), (0.5, 1, 2)):
        yield Scores(*sizes, value, spread)
    for sizes, value, hidden in product(CLASS_SIZES, (0.9, 0.99, 0.999), (0.01, 0.05)):
        yield Scores(*sizes, value, hidden=hidden)


def paired_auc():
    pairs = ((0.7, 0.7), (0.9, 0.9), (0.88, 0.9), (0.97, 0.99), (0.99, 0.999), (0.8, 0.95), (0.99, 0.9))
    for sizes, (own, other), correlation in product(CLASS_SIZES[:-1], pairs, (0.5, 0.95)):
        yield PairedAuc(Scores(*sizes, own), other, correlation)


def unpaired_auc():
    pairs = ((0.7, 0.7), (0.9, 0.9), (0.99, 0.99), (0.97, 0.99), (0.8, 0.95))
    for sizes, (own, other) in product(CLASS_SIZES[:-1], pairs):
        for other_sizes in (sizes, (500, 500)):
            yield UnpairedAuc(Scores(*sizes, own), Scores(*other_sizes, other))


def clustered_auc():
    for count, value, likeness, mixed in product((5, 10, 50), (0.7, 0.9, 0.99), (0.2, 0.9), (False, True)):
        for negatives in (5 * count, 500):
            yield Scores(5 * count, negatives, value, size=5, likeness=likeness, mixed=mixed)


def clustered_paired_auc():
    for count, (own, other), likeness in product((5, 10, 50), ((0.9, 0.9), (0.88, 0.9), (0.97, 0.99)), (0.2, 0.9)):
        yield PairedAuc(Scores(5 * count, 250, own, size=5, likeness=likeness), other, 0.8)


def clustered_unpaired_auc():
    for count, value in product((5, 10, 50), (0.7, 0.9, 0.99)):
        yield UnpairedAuc(Scores(5 * count, 250, value, size=5, likeness=0.9), Scores(500, 500, value))


def clusters():
    for count, (size, uneven), likeness in product((10, 30, 100), ((2, False), (20, False), (10, True)), (0, 0.3, 1)):
        yield Clusters(count, size, likeness, uneven)


def clustered_rate(ignored=False):
    rates = (0.02, 0.2, 0.5, 0.68, 0.88, 0.96, 0.995)
    return (ClusteredRate(own, rate, ignored) for own, rate in product(clusters(), rates))


def rare_large_clusters():
    return (RareLargeClusters(*row) for row in product((30, 100), (5, 20), (0.01, 0.02, 0.05)))


def clustered_paired():
    changes = ((0, 0.005), (0, 0.04), (0, 0.12), (0, 0.5), (0.02, 0.05), (0.2, 0.3), (0.45, 0.5), (0.02, 0.9))
    return (ClusteredPaired(own, *change) for own, change in product(clusters(), changes))


def clustered_unpaired():
    for own, rates in product(clusters(), ((0.5, 0.5), (0.88, 0.9), (0.96, 0.99))):
        for other in (own, Clusters(400, 5, 0)):
            yield ClusteredUnpaired(ClusteredRate(own, rates[0]), ClusteredRate(other, rates[1]))


def estimates():
    return (Rate(n, rate - 1e-9, estimate_only=True) for n, rate in product(ITEMS, (0.5, 0.9, 0.95, 0.99, 0.999)))


def counts():
    return (Count(n, n - misses - 0.01) for n, misses in product(ITEMS, (0, 1, 5)))


def looks():
    return (Looks(*row) for row in product((10, 20, 35, 50, 100, 200, 400), (0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99)))
