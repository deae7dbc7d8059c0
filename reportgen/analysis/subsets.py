"""The part of a case that a rule is about."""

from typing import NamedTuple

from reportgen.analysis.evaluation import Evaluation
from reportgen.metrics.confusion import Confusion
from reportgen.metrics.measures import Measures, measure, measure_binary


class Subset(NamedTuple):
    column: str | None = None
    value: str | None = None
    label: str | None = None


def measures_in(evaluation: Evaluation, scope: Subset) -> Measures:
    """A slice that the case does not have is empty, so its metrics are undefined."""
    case, measures = evaluation.case, evaluation.whole
    labels = measures.confusion.labels
    if scope.column is not None and scope.value is not None:
        found = evaluation.slices[scope.column].get(scope.value)
        measures = found or measure(Confusion(labels, {}), case.is_binary, case.options)
    if scope.label is None:
        return measures
    return measure_binary(measures.confusion.against_rest(labels.index(scope.label)), case.options)
