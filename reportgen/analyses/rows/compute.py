"""Accounts for every row."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from reportgen.evaluation.analysis import InputFile, Inputs
from reportgen.evaluation.evaluation import Evaluation, Finding
from reportgen.metrics.confusion import POSITIVE
from reportgen.problems import Problem
from reportgen.sources.case.case import Predictions

if TYPE_CHECKING:
    from reportgen.dataset.dataset import Dataset


class RowAccount(NamedTuple):
    """With a count column, every figure counts items."""

    files: tuple[InputFile, ...]
    used: int
    filtered: int  # by `where`
    excluded: Mapping[str, int]
    excluded_positives: int
    against_threshold: int  # items whose given judgement is not what the given threshold says
    warnings: list[Problem]

    @property
    def left_out(self) -> int:
        return sum(self.excluded.values())

    @property
    def read(self) -> int:
        return self.used + self.left_out + self.filtered


def compute(evaluation: Evaluation, inputs: Inputs) -> RowAccount | None:
    selection, predictions = inputs.selection, evaluation.case.predictions
    if not selection or not predictions:
        return None
    return RowAccount(
        files=inputs.files,
        used=evaluation.whole.n,
        filtered=selection.filtered,
        excluded=selection.excluded,
        excluded_positives=selection.excluded_positives,
        against_threshold=_against_threshold(predictions, selection.dataset),
        warnings=selection.warnings,
    )


def _against_threshold(predictions: Predictions, dataset: "Dataset") -> int:
    judge = dataset.judges[0]
    if judge.scores is None or predictions.threshold is None or not predictions.predicted:
        return 0
    return dataset.count((judge.scores >= predictions.threshold) != (judge.answers == POSITIVE))


def findings(evaluation: Evaluation) -> Iterator[Finding]:
    account = evaluation[RowAccount]
    if account.left_out:
        yield Finding("rows_excluded", topic="data", is_warning=True)
    if account.against_threshold:
        yield Finding("threshold_differs", topic="data")
    # Parts of a glob with the same bytes may be honest, so they are named and not refused.
    uses = Counter(file.sha256 for file in account.files)
    if copies := tuple(file.name for file in account.files if uses[file.sha256] > 1):
        yield Finding("identical_files", copies, topic="data", is_warning=True)
