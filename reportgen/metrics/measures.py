"""Applies the metric table to one sample."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from reportgen.metrics import intervals
from reportgen.metrics.confusion import POSITIVE, Confusion, Counts
from reportgen.metrics.formula import Exact, Formula, Reason, UndefinedError
from reportgen.metrics.intervals import Interval
from reportgen.metrics.table import AVERAGED, COUNTS, PER_CLASS, Metric, applicable

if TYPE_CHECKING:
    from reportgen.metrics.ranking import Ranking

# These cover less than they claim in small samples.
_ROUGH_METHODS, ROUGH_BELOW = {"fisher_z", "fleiss", "takahashi"}, 100


class Options(NamedTuple):
    confidence: Fraction = Fraction(95, 100)
    interval: str = "wilson"
    beta: Fraction | None = None


class Estimate(NamedTuple):
    value: Fraction | None
    interval: Interval | None = None
    method: str | None = None
    undefined: Reason | None = None


@dataclass(frozen=True)
class Measures:
    """Every metric of one sample: a whole case, a slice, or one class against the rest."""

    confusion: Confusion
    counts: Counts | None  # None when reported per class
    table: dict[str, Metric]
    symbols: Mapping[str, Exact]
    estimates: dict[str, Estimate]
    auc_variance: float | None = None

    @property
    def n(self) -> int:
        return self.confusion.n

    def estimate(self, name: str) -> Estimate:
        """Of a metric or of a cell."""
        return Estimate(Fraction(self.symbols[name])) if name in COUNTS else self.estimates[name]

    def proportion(self, name: str) -> tuple[int, int] | None:
        """(hits, total), if the metric is a plain proportion."""
        metric = self.table.get(name)
        if metric and metric.formula and metric.interval == "proportion":
            return _proportion(metric.formula, self.symbols)
        return None

    def is_rough(self, name: str) -> bool:
        return self.n < ROUGH_BELOW and self.estimates[name].method in _ROUGH_METHODS


def point_estimate(formula: Formula, symbols: Mapping[str, Exact]) -> Estimate:
    try:
        return Estimate(Fraction(formula.evaluate(symbols)))
    except UndefinedError as error:
        return Estimate(None, undefined=error.reason)


def measure_binary(counts: Counts, options: Options, ranking: "Ranking | None" = None) -> Measures:
    table = applicable(binary=True, scores=ranking is not None, beta=options.beta is not None)
    symbols: dict[str, Exact] = counts._asdict() | ({"beta": options.beta} if options.beta else {})
    confusion = counts.confusion()
    estimates = _estimates(table, symbols, confusion, options)
    if ranking is None:
        return Measures(confusion, counts, table, symbols, estimates)
    variance = None
    if not counts.positives or not counts.negatives:
        estimates["roc_auc"] = Estimate(
            None, undefined=Reason.NO_NEGATIVES if counts.positives else Reason.NO_POSITIVES
        )
    else:
        area, variance = ranking.roc_auc()
        interval = intervals.normal(float(area), variance or 0.0, options.confidence)
        estimates["roc_auc"] = Estimate(area, interval, "delong" if interval else None)
    estimates["average_precision"] = (
        Estimate(ranking.average_precision()) if counts.positives else Estimate(None, undefined=Reason.NO_POSITIVES)
    )
    return Measures(confusion, counts, table, symbols, estimates, variance)


def measure_classes(confusion: Confusion, options: Options) -> Measures:
    actual, predicted = confusion.actual_totals, confusion.predicted_totals
    symbols: dict[str, Exact] = {
        "n": confusion.n,
        "right": confusion.right,
        "wrong": confusion.n - confusion.right,
        "classes": len(confusion.occurring),
        "actual_classes": len(actual),
        "chance": sum(count * predicted[index] for index, count in actual.items()),
        "actual_squares": sum(count**2 for count in actual.values()),
        "predicted_squares": sum(count**2 for count in predicted.values()),
    }
    cells = {index: confusion.against_rest(index)._asdict() for index in confusion.occurring}
    for name, formula in AVERAGED.items():
        # As in scikit-learn, an average counts an undefined value as 0.
        values = {index: point_estimate(formula, counts).value or 0 for index, counts in cells.items()}
        symbols[f"sum_{name}"] = sum(values.values())
        symbols[f"weighted_sum_{name}"] = sum(value * actual[index] for index, value in values.items())
    return Measures(confusion, None, PER_CLASS, symbols, _estimates(PER_CLASS, symbols, confusion, options))


def measure(confusion: Confusion, binary: bool, options: Options, ranking: "Ranking | None" = None) -> Measures:
    if binary:
        # The given matrix also knows which of the data's labels make up each side.
        return replace(measure_binary(confusion.against_rest(POSITIVE), options, ranking), confusion=confusion)
    return measure_classes(confusion, options)


def _estimates(
    table: dict[str, Metric], symbols: Mapping[str, Exact], confusion: Confusion, options: Options
) -> dict[str, Estimate]:
    estimates = {}
    for name, metric in table.items():
        if metric.formula is None:
            continue
        estimate = point_estimate(metric.formula, symbols)
        if estimate.value is not None and (
            interval := _interval(metric, metric.formula, estimate.value, symbols, confusion, options)
        ):
            method = options.interval if metric.interval in ("proportion", "f1") else metric.interval
            estimate = Estimate(estimate.value, interval, method)
        estimates[name] = estimate
    return estimates


def _interval(
    metric: Metric,
    formula: Formula,
    value: Fraction,
    symbols: Mapping[str, Exact],
    confusion: Confusion,
    options: Options,
) -> Interval | None:
    confidence = options.confidence
    match metric.interval:
        case "proportion":
            return intervals.PROPORTION[options.interval](*_proportion(formula, symbols), confidence)
        case "f1":
            return intervals.f1(confusion.against_rest(POSITIVE), options.interval, confidence)
        case "newcombe":
            return intervals.balanced_accuracy(confusion.against_rest(POSITIVE), confidence)
        case "fisher_z":
            return intervals.mcc(value, confusion.against_rest(POSITIVE), confidence)
        case "fleiss":
            return intervals.kappa(value, confusion, confidence)
        case "log":
            top, bottom = (_proportion(rate, symbols)[0] for rate in formula.operands)
            return intervals.likelihood_ratio(value, top, bottom, confusion.against_rest(POSITIVE), confidence)
        case "takahashi":
            return intervals.macro_f1(value, confusion, confidence)
        case _:
            return None


def _proportion(formula: Formula, symbols: Mapping[str, Exact]) -> tuple[int, int]:
    hits, total = formula.operands
    return int(hits.evaluate(symbols)), int(total.evaluate(symbols))
