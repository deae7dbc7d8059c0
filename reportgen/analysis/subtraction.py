"""The differences between two samples' metrics."""

from fractions import Fraction

from reportgen.analysis.evaluation import Contrast
from reportgen.metrics import differences, intervals
from reportgen.metrics.formula import Reason
from reportgen.metrics.measures import Measures, point_estimate
from reportgen.metrics.metric import Estimate, Options
from reportgen.metrics.table import CELLS


def subtract(this: Measures, baseline: Measures) -> dict[str, Estimate]:
    """Without intervals. Cells are included, for rules on counts."""
    found = {}
    for name in (*this.estimates, *(CELLS if this.counts else ())):
        first, second = this.estimate(name), counterpart_estimate(name, this, baseline)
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


def auc_difference(difference: Estimate, variance: float | None, confidence: Fraction) -> tuple[Estimate, float | None]:
    """With DeLong's interval and p-value."""
    if difference.value is None or not variance:
        return difference, None
    interval = intervals.normal(float(difference.value), variance, confidence, lowest=-1.0)
    return Estimate(difference.value, interval, "delong"), differences.normal_p(float(difference.value), variance)


def independent_contrast(this: Measures, baseline: Measures, options: Options) -> Contrast:
    found, p = subtract(this, baseline), None
    for name, difference in found.items():
        if difference.value is not None and (first := this.proportion(name)) and (second := baseline.proportion(name)):
            interval = differences.unpaired(first, second, options.confidence)
            found[name] = Estimate(difference.value, interval, "newcombe")
    own, other = (side.estimates.get("roc_auc", Estimate(None)).variance for side in (this, baseline))
    if own is not None and other is not None:
        variance = own + other
        found["roc_auc"], p = auc_difference(found["roc_auc"], variance, options.confidence)
    return Contrast(this, baseline, found, p)
