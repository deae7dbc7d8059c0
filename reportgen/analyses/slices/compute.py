"""Measures each slice, and finds those that are clearly worse than the rest."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from reportgen.analyses.slices.keys import SliceColumns
from reportgen.evaluation.analysis import Inputs
from reportgen.evaluation.evaluation import Evaluation, Finding
from reportgen.metrics import differences
from reportgen.metrics.measures import Measures


class Slices(NamedTuple):
    by_column: dict[str, dict[str, Measures]]
    emptied: dict[str, list[str]]  # by column: the values whose rows were all excluded


def compute(evaluation: Evaluation, inputs: Inputs) -> Slices | None:
    columns = evaluation.case.settings.get(SliceColumns)
    dataset = inputs.dataset
    if not columns or not dataset:
        return None
    return Slices(
        by_column={name: dataset.measure_by(name, evaluation.case.options) for name in columns.names},
        emptied={name: dataset.columns[name].emptied for name in columns.names},
    )


def findings(evaluation: Evaluation) -> Iterator[Finding]:
    """For each column, the slice that is furthest below the rest, if it is significant with Bonferroni's correction."""
    by_column = evaluation[Slices].by_column
    names = ("recall", "specificity") if evaluation.whole.counts else ("accuracy",)
    tests = len(names) * sum(map(len, by_column.values()))
    confidence = 1 - (1 - evaluation.case.options.confidence) / tests
    for column, slices in by_column.items():
        weak = [
            (gap, value, name)
            for value, measures in slices.items()
            for name in names
            if (gap := _proven_gap(measures.proportion(name), evaluation.whole.proportion(name), confidence))
        ]
        if weak:
            _, value, name = max(weak, key=lambda entry: entry[0])
            yield Finding("weakest_slice", (column, value, name), topic="part")


def _proven_gap(part: tuple[int, int] | None, whole: tuple[int, int] | None, confidence: Fraction) -> float:
    if not part or not whole or not 0 < part[1] < whole[1]:
        return 0.0
    rest = (whole[0] - part[0], whole[1] - part[1])
    # Wilson's limits screen quickly, but are too narrow for a slice of a few items, so exact ones confirm.
    if all(differences.unpaired(part, rest, confidence, method).high < 0 for method in ("wilson", "exact")):
        return rest[0] / rest[1] - part[0] / part[1]
    return 0.0
