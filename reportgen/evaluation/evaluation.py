"""Everything that is known about one case."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from reportgen.by_type import ByType
from reportgen.document.forms import Form
from reportgen.evaluation.results import ByClass, BySlice, ByValue, Result
from reportgen.metrics.measures import Measures
from reportgen.sources.case.case import Case

if TYPE_CHECKING:
    from reportgen.evaluation.analysis import Analysis

Verdict = Literal["pass", "inconclusive", "fail"]
VERDICTS: tuple[Verdict, ...] = ("pass", "inconclusive", "fail")  # from best to worst


class Finding(NamedTuple):
    """What a careful reviewer would say about the numbers. docs/methods.md states the rule of each."""

    id: str
    subjects: tuple[str, ...] = ()  # the labels, slice or metric that it is about
    topic: Literal["whole", "part", "data"] = "whole"  # a conclusion takes them in this order
    is_warning: bool = False


class Evaluation(ByType):
    """Holds each analysis's result under its type, as in `evaluation[Comparison]`."""

    def __init__(self, case: Case, baseline: "Evaluation | None") -> None:
        super().__init__()
        self.case = case
        self.baseline = baseline
        self.analyses: list[Analysis] = []  # those that apply
        self.findings: dict[Finding, Analysis] = {}
        self.forms: dict[str, Form] = {}  # by metric, as views ask for them

    @cached_property
    def whole(self) -> Measures:
        return self[Measures]

    @property
    def verdict(self) -> Verdict | None:
        verdicts = (analysis.verdict(self) for analysis in self.analyses if analysis.verdict)
        return max(verdicts, key=VERDICTS.index, default=None)

    def results(self) -> Iterator[Result]:
        for analysis in self.analyses:
            yield from (result for result in analysis.results if result.when(self))

    @property
    def classes(self) -> Mapping[str, Measures]:
        """Each class against the rest; empty in a yes/no case."""
        return next((result.get(self) for result in self.results() if isinstance(result, ByClass)), {})

    @property
    def slices(self) -> dict[str, Mapping[str, Measures]]:
        """By column, then by value."""
        found: dict[str, Mapping[str, Measures]] = {}
        for result in self.results():
            if isinstance(result, BySlice):
                found |= result.get(self)
            elif isinstance(result, ByValue):
                found[result.column(self)] = result.get(self)
        return found
