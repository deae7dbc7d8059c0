"""The parts of a case that have metrics of their own: the whole, a slice, a class, or a class within a slice."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from reportgen.evaluation.evaluation import Evaluation
from reportgen.metrics.confusion import Confusion
from reportgen.metrics.measures import Measures, measure, measure_binary
from reportgen.metrics.metric import Estimate

if TYPE_CHECKING:
    from reportgen.dataset.dataset import Dataset


class Subset(NamedTuple):
    column: str | None = None
    value: str | None = None
    label: str | None = None


def every_subset(evaluation: Evaluation) -> Iterator[tuple[Subset, Measures]]:
    yield Subset(), evaluation.whole
    for label, measures in evaluation.classes.items():
        yield Subset(label=label), measures
    for column, slices in evaluation.slices.items():
        for value, measures in slices.items():
            yield Subset(column, value), measures


def measures_in(evaluation: Evaluation, subset: Subset) -> Measures:
    """A slice that the case does not have is empty, so its metrics are undefined."""
    case, measures = evaluation.case, evaluation.whole
    labels = measures.confusion.labels
    if subset.column is not None and subset.value is not None:
        found = evaluation.slices[subset.column].get(subset.value)
        measures = found or measure(Confusion(labels, {}), case.is_binary, case.options)
    if subset.label is None:
        return measures
    if subset.column is None:
        return evaluation.classes[subset.label]
    own = measure_binary(measures.confusion.against_rest(labels.index(subset.label)), case.options)
    if measures.clusters is None:
        return own
    # The matrix no longer tells how these items cluster. `dataset_in` does, while the rows are at hand.
    return replace(
        own, estimates={name: Estimate(one.value, undefined=one.undefined) for name, one in own.estimates.items()}
    )


def dataset_in(dataset: "Dataset", subset: Subset) -> "Dataset":
    if subset.column is not None and subset.value is not None:
        dataset = dataset.where(subset.column, subset.value)
    return dataset if subset.label is None else dataset.against_rest(subset.label)
