"""Connects the table's metrics of probabilities to their arithmetic, which needs numpy and is imported late."""

from fractions import Fraction
from typing import TYPE_CHECKING

from reportgen.metrics.formula import Reason, UndefinedError
from reportgen.metrics.metric import Sample

if TYPE_CHECKING:
    from reportgen.metrics.probabilities import ClassProbabilities, YesNoProbabilities


def _of_some_items(sample: Sample) -> "YesNoProbabilities | ClassProbabilities":
    assert sample.probabilities
    if not sample.confusion.n:
        raise UndefinedError(Reason.NO_ITEMS)
    return sample.probabilities


def _of_classes(sample: Sample) -> "ClassProbabilities":
    from reportgen.metrics.probabilities import ClassProbabilities

    probabilities = _of_some_items(sample)
    assert isinstance(probabilities, ClassProbabilities)
    return probabilities


def brier(sample: Sample) -> Fraction:
    return _of_some_items(sample).brier()


def log_loss(sample: Sample) -> Fraction:
    return _of_some_items(sample).log_loss()


def coefficient(name: str, sample: Sample) -> tuple[Fraction, float]:
    """The slope or the intercept, and its variance."""
    from reportgen.metrics.probabilities import YesNoProbabilities

    probabilities = _of_some_items(sample)
    assert isinstance(probabilities, YesNoProbabilities)
    return probabilities.coefficient(name)


def macro_roc_auc(sample: Sample) -> Fraction:
    return _of_classes(sample).mean_aucs[0]


def hand_till_auc(sample: Sample) -> Fraction:
    return _of_classes(sample).mean_aucs[1]


def top_two(sample: Sample) -> int:
    return _of_classes(sample).top_two() if sample.confusion.n else 0
