"""The kinds of result that an analysis can name. JSON, CSV, placeholders, rules and `diff` all walk these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Literal

from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate, Metric

if TYPE_CHECKING:
    from reportgen.evaluation.evaluation import Evaluation

# "points" and "change" are differences of percentages and of decimals; "level" is a rate that the user typed.
ResultUnit = Literal["percent", "decimal", "count", "amount", "points", "change", "p", "level", "score"]


@dataclass(frozen=True)
class _Named:
    path: str  # in the JSON, with dots between keys
    _: KW_ONLY
    when: Callable[["Evaluation"], bool] = lambda evaluation: True


@dataclass(frozen=True)
class Quantity(_Named):
    """One number. If it is None, the JSON leaves it out and its placeholder says "undefined"."""

    unit: ResultUnit
    get: Callable[["Evaluation"], Fraction | float | int | None]
    _: KW_ONLY
    in_json: bool = True
    is_derived: bool = False  # it follows from other results, so `diff` passes over it
    label: str = ""  # in `diff`, instead of the path


@dataclass(frozen=True)
class Breakdown(_Named):
    """A count for each of some labels. Its placeholder and `diff` give their sum."""

    get: Callable[["Evaluation"], Mapping[str, int]]
    label: str = ""


@dataclass(frozen=True)
class Estimates(_Named):
    """By metric."""

    get: Callable[["Evaluation"], Mapping[str, Estimate]]
    label: str = ""  # in placeholders and in `diff`, instead of the path
    kind: Literal["value", "difference", "ratio"] = "value"

    def unit(self, metric: Metric) -> ResultUnit:
        if self.kind != "difference":
            return "percent" if self.kind == "ratio" else metric.unit
        return "points" if metric.unit == "percent" else "change"


@dataclass(frozen=True)
class ByClass(_Named):
    get: Callable[["Evaluation"], Mapping[str, Measures]]


@dataclass(frozen=True)
class BySlice(_Named):
    """By column, then by value."""

    get: Callable[["Evaluation"], Mapping[str, Mapping[str, Measures]]]


@dataclass(frozen=True)
class ByValue(_Named):
    """By the value of the one column that `column` names. Rules and the CSV take it as a slice column."""

    column: Callable[["Evaluation"], str]
    get: Callable[["Evaluation"], Mapping[str, Measures]]


@dataclass(frozen=True)
class Word(_Named):
    """A name, an outcome or a yes or no."""

    get: Callable[["Evaluation"], str | bool]
    finding_label: str = ""  # `diff` lists it among the findings, after this


@dataclass(frozen=True)
class Listing(_Named):
    """A list that only the JSON gives."""

    get: Callable[["Evaluation"], Sequence[object]]


@dataclass(frozen=True)
class Verdicts(_Named):
    """Entries with a `rule` and a `verdict`, and perhaps `class`, `each`, `slice` and `judge`."""

    get: Callable[["Evaluation"], Sequence[Mapping[str, object]]]


@dataclass(frozen=True)
class EntryDetails(_Named):
    """Further keys for each entry of another analysis's list at this path."""

    get: Callable[["Evaluation"], Sequence[Mapping[str, object]]]


Result = Quantity | Breakdown | Estimates | ByClass | BySlice | ByValue | Word | Listing | Verdicts | EntryDetails
