"""Each kind of rule: how its settings are scanned, and its rows in the table."""

from functools import partial

import enumerated
import grids
from search import Row, scan
from settings_of_counts import TwoRates, Unpaired

AT_LEAST, AT_MOST = (">=",), ("<=",)


def from_half(setting):
    return min(setting.rates) >= 0.5


def is_usual(matrix):
    """Every class is mostly judged rightly, and is expected ten times."""
    return min(matrix.recalls) >= 0.5 and matrix.n * min(matrix.shares) >= 10


def allows_a_small_loss(paired):
    return paired.fixed + paired.broken <= 0.1 and paired.truth <= 0


def two_rates(metric, method, sign, can_be_rough=True):
    rows = [Row(f"`{metric}`", method), Row(f"`{metric} {sign}`, both rates from 50%", method, from_half, (sign,))]
    if can_be_rough:
        rows.append(Row(f"`{metric}`, not rough", method, unflagged=True))
        rows.append(Row(f"`{metric} {sign}`, both rates from 50%, not rough", method, from_half, (sign,), True))
    return partial(enumerated.two_rates, partial(TwoRates, metric)), rows


def matrix(grid, metric, method, note="", can_be_rough=True):
    rows = [Row(f"`{metric}`{note}", method)]
    if can_be_rough:
        rows.append(Row(f"`{metric}`{note}, not rough", method, unflagged=True))
    else:
        rows.append(Row(f"`{metric} >=`{note}, usual", method, is_usual, AT_LEAST))
    return lambda: scan(grid(metric)), rows


def scanning(grid, *rows):
    return lambda: scan(grid()), rows


def all_and_unflagged(grid, rule, method):
    return scanning(grid, Row(rule, method), Row(f"{rule}, not rough", method, unflagged=True))


# A rate's `<=` mirrors its `>=`, as does a difference's when the two judges change places.
KINDS = {
    "wilson": (
        partial(enumerated.rates, "wilson", range(10, 2001)),
        [
            Row("Rate `>=` 90% to 99.99%", "wilson", lambda own: own.truth >= 0.9, AT_LEAST),
            Row("Rate `>=` 50% or more", "wilson", lambda own: own.truth >= 0.5, AT_LEAST),
            Row("Rate, any threshold", "wilson", signs=AT_LEAST),
        ],
    ),
    "exact": (
        partial(enumerated.rates, "exact", [*range(10, 101), 200, 368, 500, 1000, 2000]),
        [Row("Rate, any threshold", "exact", signs=AT_LEAST)],
    ),
    "f1": matrix(grids.yes_no, "f1", "wilson", can_be_rough=False),
    "balanced_accuracy": two_rates("balanced_accuracy", "newcombe", ">=", can_be_rough=False),
    "mcc": matrix(grids.yes_no, "mcc", "fisher_z"),
    "kappa": matrix(grids.yes_no, "kappa", "fleiss"),
    "class_kappa": matrix(grids.per_class, "kappa", "fleiss", " per class"),
    "macro_f1": matrix(grids.per_class, "macro_f1", "takahashi"),
    "lr_plus": two_rates("lr_plus", "log", ">="),
    "lr_minus": two_rates("lr_minus", "log", "<="),
    "auc": all_and_unflagged(grids.auc, "`roc_auc`", "delong"),
    "paired": (
        enumerated.paired,
        [
            Row("Paired rate", "tango", signs=AT_LEAST),
            Row("Paired rate, margin up to 10 points", "tango", lambda own: -0.1 <= own.truth <= 0, AT_LEAST),
            Row("Paired rate, up to 10% change", "tango", lambda own: own.fixed + own.broken <= 0.1, AT_LEAST),
            Row("Paired rate, up to 10% change, no gain asked", "tango", allows_a_small_loss, AT_LEAST),
        ],
    ),
    "unpaired": (
        partial(enumerated.two_rates, partial(Unpaired, "recall")),
        [
            Row("Unpaired rate", "newcombe", signs=AT_LEAST),
            Row("Unpaired rate, margin up to 5 points", "newcombe", lambda own: -0.05 <= own.truth <= 0, AT_LEAST),
        ],
    ),
    "paired_auc": all_and_unflagged(grids.paired_auc, "Paired AUC", "delong"),
    "unpaired_auc": all_and_unflagged(grids.unpaired_auc, "Unpaired AUC", "delong"),
    "clustered": scanning(grids.clustered_rate, Row("Clustered rate", "clustered")),
    "large_clusters": scanning(grids.rare_large_clusters, Row("Clustered rate, rare large clusters", "clustered")),
    "ignored": scanning(partial(grids.clustered_rate, ignored=True), Row("Rate, clusters ignored", "wilson")),
    "clustered_paired": scanning(
        grids.clustered_paired,
        Row("Clustered paired rate", "clustered"),
        Row("Clustered paired rate, up to 10% change, no gain asked", "clustered", allows_a_small_loss, AT_LEAST),
    ),
    "clustered_unpaired": scanning(grids.clustered_unpaired, Row("Clustered unpaired rate", "newcombe")),
    "clustered_auc": all_and_unflagged(grids.clustered_auc, "Clustered AUC", "obuchowski"),
    "clustered_paired_auc": all_and_unflagged(grids.clustered_paired_auc, "Clustered paired AUC", "obuchowski"),
    "clustered_unpaired_auc": all_and_unflagged(grids.clustered_unpaired_auc, "Clustered unpaired AUC", "obuchowski"),
    "estimate": scanning(grids.estimates, Row("`judge: estimate`", "", signs=AT_LEAST)),
    "count": scanning(grids.counts, Row("A count", "", signs=AT_LEAST)),
    "looks": scanning(grids.looks, Row("Rate `>=` 50% or more, five looks", "wilson", signs=AT_LEAST)),
}
