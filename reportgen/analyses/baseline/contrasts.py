"""The differences between a case's metrics and its baseline's, on independent samples or on the same items."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from reportgen.evaluation.evaluation import Evaluation
from reportgen.evaluation.subsets import Subset, measures_in
from reportgen.metrics import differences, intervals
from reportgen.metrics.confusion import NEGATIVE, POSITIVE
from reportgen.metrics.differences import Agreement
from reportgen.metrics.formula import Reason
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
    if not paired:
        column = subset.column and same_column(baseline, subset.column)
        other = measures_in(baseline, subset._replace(column=column))
        return _independent(measures_in(this, subset), other, this.case.options)
    dataset = paired.dataset
    if subset.column is not None and subset.value is not None:
        dataset = dataset.where(subset.column, subset.value)
    if subset.label is not None:
        dataset = dataset.against_rest(subset.label)
    return _paired(dataset, this.case.options)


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


def _auc_difference(
    difference: Estimate, variance: float | None, confidence: Fraction
) -> tuple[Estimate, float | None]:
    """With DeLong's interval and p-value."""
    if difference.value is None or not variance:
        return difference, None
    interval = intervals.normal(float(difference.value), variance, confidence, lowest=-1.0)
    return Estimate(difference.value, interval, "delong"), differences.normal_p(float(difference.value), variance)


def _independent(this: Measures, baseline: Measures, options: Options) -> Contrast:
    found = _subtract(this, baseline)
    p = None
    for name, difference in found.items():
        if difference.value is not None and (first := this.proportion(name)) and (second := baseline.proportion(name)):
            interval = differences.unpaired(first, second, options.confidence)
            found[name] = Estimate(difference.value, interval, "newcombe")
    own, other = (side.estimates.get("roc_auc", Estimate(None)).variance for side in (this, baseline))
    if own is not None and other is not None:
        variance = own + other
        found["roc_auc"], p = _auc_difference(found["roc_auc"], variance, options.confidence)
    return Contrast(this, baseline, found, p)


def _paired(dataset: "Dataset", options: Options) -> Contrast:
    this, baseline = (dataset.of_judge(index).measure(options) for index in (0, 1))
    found = _subtract(this, baseline)
    by_class = dataset.agreements()
    agreements = {}
    for name, (side, counts_errors) in PAIRED_RATES.items():
        if name in found and found[name].value is not None:
            agreement = Agreement(*map(sum, zip(*by_class.values(), strict=True))) if side is None else by_class[side]
            agreements[name] = Agreement(*reversed(agreement)) if counts_errors else agreement
            interval = differences.paired(agreements[name], options.confidence)
            found[name] = found[name]._replace(interval=interval, method="newcombe_paired")
    p = None
    if "roc_auc" in found:
        found["roc_auc"], p = _auc_difference(found["roc_auc"], dataset.auc_difference_variance(), options.confidence)
    return Contrast(this, baseline, found, p, agreements)
