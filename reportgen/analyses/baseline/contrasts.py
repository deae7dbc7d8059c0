"""The differences between a case's metrics and its baseline's, on independent samples or on the same items."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from reportgen.evaluation.evaluation import Evaluation
from reportgen.evaluation.subsets import Subset, dataset_in, measures_in
from reportgen.metrics import differences, intervals
from reportgen.metrics.confusion import NEGATIVE, POSITIVE
from reportgen.metrics.differences import Agreement
from reportgen.metrics.formula import Reason
from reportgen.metrics.intervals import Interval
from reportgen.metrics.measures import Measures, point_estimate
from reportgen.metrics.metric import Estimate, Options
from reportgen.metrics.table import CELLS
from reportgen.sources.labels import folded

if TYPE_CHECKING:
    from reportgen.dataset.dataset import Dataset
    from reportgen.dataset.pairing import PairedItems

# For each metric with a paired interval: the class of its denominator (None: every item), and whether it counts errors.
PAIRED_RATES = {
    "accuracy": (None, False),
    "top2_accuracy": (None, False),
    "recall": (POSITIVE, False),
    "specificity": (NEGATIVE, False),
    "fnr": (POSITIVE, True),
    "fpr": (NEGATIVE, True),
}


class Contrast(NamedTuple):
    """One subset of a case against the same subset of its baseline."""

    this: Measures
    baseline: Measures
    differences: dict[str, Estimate]
    delong_p: float | None = None
    agreements: Mapping[str, Agreement] | None = None  # when paired: what each rate's interval rests on


def contrast_in(this: Evaluation, baseline: Evaluation, paired: "PairedItems | None", subset: Subset) -> Contrast:
    if paired:
        return paired_contrast(dataset_in(paired.dataset, subset), this.case.options)
    return independent_contrast(measures_in(this, subset), baseline_measures(baseline, subset), this.case.options)


def baseline_measures(baseline: Evaluation, subset: Subset) -> Measures:
    return measures_in(baseline, subset._replace(column=subset.column and same_column(baseline, subset.column)))


def same_column(baseline: Evaluation, column: str) -> str | None:
    """The baseline's spelling of a slice column."""
    return next((name for name in baseline.slices if folded(name) == folded(column)), None)


def _subtract(this: Measures, baseline: Measures) -> dict[str, Estimate]:
    """Without intervals. Cells are included, for rules on counts."""
    found = {}
    for name in (*this.estimates, *(CELLS if this.counts else ())):
        first = this.estimate(name)
        second = counterpart_estimate(name, this, baseline)
        if second is None:
            continue
        if first.value is None or second.value is None:
            found[name] = Estimate(None, undefined=first.undefined or second.undefined)
        else:
            found[name] = Estimate(first.value - second.value)
    return found


def counterpart_estimate(name: str, this: Measures, baseline: Measures) -> Estimate | None:
    """The baseline's value of one of this case's metrics. None if it has no scores to give one."""
    if not baseline.n:
        return Estimate(None, undefined=Reason.NO_ITEMS)
    if name == "fbeta" and (formula := this.table[name].formula):
        # At this case's beta, whatever the baseline's own.
        return point_estimate(formula, {**baseline.symbols, "beta": this.symbols["beta"]})
    return baseline.estimate(name) if name in baseline.estimates or name in CELLS else None


def _auc_p(difference: Fraction, variance: float, clusters: int | None) -> float:
    if clusters is None:
        return differences.normal_p(float(difference), variance)
    from reportgen.metrics.clusters import t_test_p

    return t_test_p(float(difference), variance, clusters)


def _paired_auc(
    difference: Estimate, variance: float | None, confidence: Fraction, clusters: int | None
) -> tuple[Estimate, float | None]:
    """With its Wald interval and p-value."""
    if difference.value is None or not variance:
        return difference, None
    value, p = float(difference.value), _auc_p(difference.value, variance, clusters)
    if clusters is None:
        interval = intervals.normal(value, variance, confidence, lowest=-1.0)
        return Estimate(difference.value, interval, "delong", variance=variance), p
    from reportgen.metrics.clusters import t_score

    half = t_score(confidence, clusters) * math.sqrt(variance)
    interval = Interval(max(-1.0, value - half), min(1.0, value + half))
    return Estimate(difference.value, interval, "obuchowski", variance=variance), p


def _unpaired_auc(difference: Estimate, this: Measures, baseline: Measures) -> tuple[Estimate, float | None]:
    """With its p-value, and an interval if both sides have one.

    A Wald interval would take a small sample that happens to rank well as nearly certain.
    """
    own, other = this.estimates["roc_auc"], baseline.estimates.get("roc_auc", Estimate(None))
    if own.value is None or other.value is None or own.variance is None or other.variance is None:
        return difference, None
    value, variance = own.value - other.value, own.variance + other.variance
    clusters = min(filter(None, (this.clusters, baseline.clusters)), default=None)
    if own.interval and other.interval:
        interval = differences.square_and_add(float(own.value), own.interval, float(other.value), other.interval)
        difference = Estimate(value, interval, "delong" if clusters is None else "obuchowski", variance=variance)
    return difference, _auc_p(value, variance, clusters) if variance else None


def independent_contrast(this: Measures, baseline: Measures, options: Options) -> Contrast:
    found = _subtract(this, baseline)
    for name, difference in found.items():
        if difference.value is not None and (interval := unpaired_interval(this, baseline, name, options.confidence)):
            found[name] = Estimate(difference.value, interval, "newcombe")
    p = None
    if "roc_auc" in found:
        found["roc_auc"], p = _unpaired_auc(found["roc_auc"], this, baseline)
    return Contrast(this, baseline, found, p)


def unpaired_interval(this: Measures, baseline: Measures, name: str, confidence: Fraction) -> Interval | None:
    first, second = this.effective_proportion(name), baseline.effective_proportion(name)
    if not first or not second or not this.estimates[name].interval or not baseline.estimates[name].interval:
        return None
    if this.clusters is None and baseline.clusters is None:
        return differences.unpaired(first, second, confidence)
    # A few errors cannot show how errors cluster, so each side is also at least as wide as its own interval.
    parts = []
    for side, rate in ((this, first), (baseline, second)):
        low, high = intervals.wilson(*rate, confidence)
        own = side.estimates[name].interval if side.clusters else None
        parts.append(Interval(min(low, own.low), max(high, own.high)) if own else Interval(low, high))
    return differences.square_and_add(first[0] / first[1], parts[0], second[0] / second[1], parts[1])


def paired_contrast(dataset: "Dataset", options: Options) -> Contrast:
    this, baseline = (dataset.of_judge(index).measure(options) for index in (0, 1))
    found = _subtract(this, baseline)
    by_answer = dataset.agreements()
    agreements = {}
    method = "tango" if dataset.clusters is None else "clustered"
    for name, (side, counts_errors) in PAIRED_RATES.items():
        if name in found and found[name].value is not None:
            items = dataset.by_top_two() if name == "top2_accuracy" else dataset
            by_class = by_answer if items is dataset else items.agreements()
            agreement = Agreement(*map(sum, zip(*by_class.values(), strict=True))) if side is None else by_class[side]
            agreements[name] = Agreement(*reversed(agreement)) if counts_errors else agreement
            low, high = paired_interval(items, agreement, side, options.confidence)
            interval = Interval(-high, -low) if counts_errors else Interval(low, high)
            found[name] = found[name]._replace(interval=interval, method=method)
    p = None
    if "roc_auc" in found:
        variance = dataset.auc_difference_variance()
        found["roc_auc"], p = _paired_auc(found["roc_auc"], variance, options.confidence, this.clusters)
    return Contrast(this, baseline, found, p, agreements)


def paired_interval(dataset: "Dataset", agreement: Agreement, truth: int | None, confidence: Fraction) -> Interval:
    """Of the difference in the share judged rightly, among the items of one class or all."""
    if dataset.clusters is None:
        return differences.paired(agreement, confidence)
    from reportgen.metrics.clusters import clustered_pairs

    return clustered_pairs(*dataset.changes_by_cluster(truth), confidence)
