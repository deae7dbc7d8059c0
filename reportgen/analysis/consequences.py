"""What the errors cost, and what the judge would do where positives are as rare as in the field."""

from fractions import Fraction

from reportgen.analysis.evaluation import Cost, Field
from reportgen.metrics.confusion import Counts
from reportgen.metrics.measures import Measures, point_estimate
from reportgen.metrics.table import FIELD, FIELD_RATES
from reportgen.sources.case.case import Costs


def total_cost(counts: Counts, costs: Costs) -> Fraction:
    return counts.fp * costs.fp + counts.fn * costs.fn


def cost_of(counts: Counts, costs: Costs) -> Cost:
    return Cost(total_cost(counts, costs), never=counts.positives * costs.fn, always=counts.negatives * costs.fp)


def in_field(whole: Measures, share: Fraction) -> Field:
    symbols = {**whole.symbols, "share": share}
    estimates = {name: point_estimate(metric.formula, symbols) for name, metric in FIELD.items() if metric.formula}
    rates = {cell: point_estimate(formula, symbols) for cell, formula in FIELD_RATES.items()}
    recall, specificity = (whole.estimates[name].interval for name in ("recall", "specificity"))
    cautious = None
    if recall and specificity and (precision := FIELD["precision"].formula):
        tp, tn = Fraction(recall.low), Fraction(specificity.low)
        cautious = point_estimate(precision, {"tp": tp, "fn": 1 - tp, "tn": tn, "fp": 1 - tn, "share": share}).value
    return Field(estimates, rates, cautious)
