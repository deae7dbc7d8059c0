"""Applies the metric table to one sample."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from reportgen.metrics.confusion import POSITIVE, Confusion, Counts
from reportgen.metrics.formula import Exact, Formula, UndefinedError
from reportgen.metrics.interval_methods import PROPORTION
from reportgen.metrics.metric import Estimate, Metric, Options, Sample, hits_and_total
from reportgen.metrics.probability_estimators import top_two
from reportgen.metrics.table import AVERAGED, COUNTS, applicable

if TYPE_CHECKING:
    from reportgen.metrics.clusters import ClusterSums
    from reportgen.metrics.probabilities import ClassProbabilities, YesNoProbabilities
    from reportgen.metrics.ranking import Ranking


class Undecided(NamedTuple):
    """The items that have a usable truth but got no answer."""

    by_class: Mapping[int, int]
    are_counted: bool  # in the matrix, as positive or as negative

    @property
    def total(self) -> int:
        return sum(self.by_class.values())


@dataclass(frozen=True)
class Measures:
    """Every metric of one sample: a whole case, a slice, or one class against the rest."""

    confusion: Confusion
    counts: Counts | None  # None when reported per class
    table: dict[str, Metric]
    symbols: Mapping[str, Exact]
    estimates: dict[str, Estimate]
    undecided: Undecided | None = None
    clusters: int | None = None
    rough: frozenset[str] = frozenset()  # the metrics whose intervals may cover less than they claim

    @property
    def n(self) -> int:
        return self.confusion.n

    @property
    def left_out(self) -> int:
        """How many undecided items the figures do not cover."""
        return self.undecided.total if self.undecided and not self.undecided.are_counted else 0

    @property
    def majority_share(self) -> Fraction:
        return Fraction(max(self.confusion.actual_totals.values()), self.n)

    def estimate(self, name: str) -> Estimate:
        """Of a metric or of a cell."""
        return Estimate(Fraction(self.symbols[name])) if name in COUNTS else self.estimates[name]

    def proportion(self, name: str) -> tuple[int, int] | None:
        """(hits, total), if the metric is a plain proportion."""
        metric = self.table.get(name)
        if metric and metric.formula and metric.interval is PROPORTION:
            return hits_and_total(metric.formula, self.symbols)
        return None

    def variance_factor(self, *names: str) -> float:
        """By how much a test that assumes independent items must divide its counts: the design effect, from 1."""
        estimates = (self.estimates[name] for name in names)
        return max(1, *(own.cluster_size if own.design_effect is None else own.design_effect for own in estimates))

    def effective_proportion(self, name: str) -> tuple[float, float] | None:
        """The hits and total of independent items that would tell as much."""
        rate = self.proportion(name)
        factor = self.variance_factor(name) if rate else 1
        return rate if rate is None or factor == 1 else (rate[0] / factor, rate[1] / factor)

    def is_rough(self, name: str) -> bool:
        return name in self.rough


def point_estimate(formula: Formula, symbols: Mapping[str, Exact]) -> Estimate:
    try:
        return Estimate(Fraction(formula.evaluate(symbols)))
    except UndefinedError as error:
        return Estimate(None, undefined=error.reason)


def measure(
    confusion: Confusion,
    binary: bool,
    options: Options,
    *,
    ranking: "Ranking | None" = None,
    undecided: Undecided | None = None,
    clusters: "ClusterSums | None" = None,
    probabilities: "YesNoProbabilities | ClassProbabilities | None" = None,
) -> Measures:
    table = applicable(
        binary=binary,
        scores=ranking is not None,
        beta=options.beta is not None,
        undecided=undecided is not None,
        probabilities=probabilities is not None,
    )
    counts = confusion.against_rest(POSITIVE) if binary else None
    symbols = _binary_symbols(counts, options) if counts else _class_symbols(confusion)
    if undecided:
        symbols["undecided"] = undecided.total
        symbols["usable"] = confusion.n if undecided.are_counted else confusion.n + undecided.total
    sample = Sample(confusion, symbols, options, ranking, clusters, probabilities)
    if "top2_accuracy" in table:
        symbols["top_two"] = top_two(sample)
    estimates = {name: estimate_metric(metric, sample) for name, metric in table.items()}
    rough = rough_metrics(table, estimates, sample)
    cluster_count = clusters.clusters if clusters else None
    return Measures(confusion, counts, table, symbols, estimates, undecided, cluster_count, rough)


def measure_binary(counts: Counts, options: Options) -> Measures:
    return measure(counts.confusion(), True, options)


def estimate_metric(metric: Metric, sample: Sample) -> Estimate:
    try:
        value = Fraction(metric.estimator(sample))
    except UndefinedError as error:
        return Estimate(None, undefined=error.reason)
    if metric.interval is None or (sample.clusters and not metric.interval.allows_clusters):
        return Estimate(value)
    return metric.interval.apply(metric, value, sample)


def rough_metrics(table: Mapping[str, Metric], estimates: Mapping[str, Estimate], sample: Sample) -> frozenset[str]:
    return frozenset(
        name
        for name, own in estimates.items()
        if own.value is not None
        and own.interval
        and (method := table[name].interval)
        and method.is_rough(own.value, sample)
    )


def _binary_symbols(counts: Counts, options: Options) -> dict[str, Exact]:
    symbols: dict[str, Exact] = counts._asdict()
    if options.beta:
        symbols["beta"] = options.beta
    return symbols


def _class_symbols(confusion: Confusion) -> dict[str, Exact]:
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
    return symbols
