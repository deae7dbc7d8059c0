"""Sets a judge's probabilities against what happened."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from reportgen.evaluation.analysis import Inputs
from reportgen.evaluation.evaluation import Evaluation, Finding
from reportgen.metrics.confusion import Counts
from reportgen.metrics.metric import Estimate

if TYPE_CHECKING:
    from reportgen.analyses.calibration.evidence import Departure

FINDINGS = {
    "overconfident": Finding("overconfident", is_warning=True),
    "underconfident": Finding("underconfident", is_warning=True),
    "too_high": Finding("probabilities_too_high", is_warning=True),
    "too_low": Finding("probabilities_too_low", is_warning=True),
    "off_in_range": Finding("probabilities_off_in_range", topic="part"),
    "off_for_class": Finding("probabilities_off_for_class", topic="part"),
}


class ProbabilityBin(NamedTuple):
    start: Fraction
    end: Fraction  # included
    items: int
    hits: int
    mean: Fraction | None  # of its probabilities
    observed: Estimate


class Reliability(NamedTuple):
    bins: list[ProbabilityBin]
    mean: Fraction
    ece: float
    spiegelhalter_z: float | None  # it assumes independent items

    @property
    def hits(self) -> int:
        return sum(own.hits for own in self.bins)

    @property
    def filled(self) -> list[ProbabilityBin]:
        return [own for own in self.bins if own.items]


class ClassCurves(NamedTuple):
    """One class against the rest."""

    reliability: Reliability
    auc: Estimate
    is_rough: bool
    roc: list[Counts]  # thinned, from the lowest threshold up


class Calibration(NamedTuple):
    reliability: Reliability  # with many classes: of each item's highest probability
    clipped: int
    departures: "list[Departure]"
    classes: dict[str, ClassCurves]


def compute(evaluation: Evaluation, inputs: Inputs) -> Calibration | None:
    if not inputs.dataset or not inputs.dataset.probabilities:
        return None
    from reportgen.analyses.calibration.reliability import calibration_of

    return calibration_of(inputs.dataset, evaluation.whole, evaluation.case.options)


def findings(evaluation: Evaluation) -> Iterator[Finding]:
    for departure in evaluation[Calibration].departures:
        if departure.strength == "clear":
            yield FINDINGS[departure.kind]
