"""An analysis: its keys, computation, results, findings and view. docs/architecture.md shows how to add one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from reportgen.document.blocks import Block
from reportgen.document.context import PageContext
from reportgen.document.forms import Form
from reportgen.document.words import Words
from reportgen.evaluation.evaluation import Evaluation, Finding, Verdict
from reportgen.evaluation.results import Result
from reportgen.problems import Problem
from reportgen.sources.case.case import Case
from reportgen.sources.case.key_set import KeySet
from reportgen.sources.tables.files import DataSource

if TYPE_CHECKING:
    from reportgen.dataset.dataset import Dataset
    from reportgen.dataset.pairing import PairedItems
    from reportgen.dataset.selection import Selection

# The parts of a case's page, from top to bottom. Within a part, sections follow the list of analyses.
Region = Literal["sheet", "summary", "rules", "matrix", "metrics", "details", "breakdown", "further", "data", "end"]
View = Callable[[PageContext, Evaluation], Iterable[Block]]
_TOPICS = ("whole", "part", "data")


class InputFile(NamedTuple):
    name: str  # its path from the case file
    sha256: str
    columns: tuple[str, ...] = ()  # of data in memory: those that were used, and hashed


@dataclass(frozen=True)
class Inputs:
    """The rows of a case. They are let go once it is evaluated, so no result may keep them."""

    selection: "Selection | None" = None
    files: tuple[InputFile, ...] = ()
    source: DataSource | None = None
    paired: Callable[[], "PairedItems | None"] = lambda: None  # with the baseline's, if they can be

    @property
    def dataset(self) -> "Dataset | None":
        return self.selection.dataset if self.selection else None


@dataclass(frozen=True, eq=False)
class Analysis:
    """`compute` returns the analysis's own result, or None if it does not apply. The rest is used only if it does."""

    compute: Callable[[Evaluation, Inputs], object | None]
    keys: KeySet = field(default_factory=KeySet)
    runs_last: bool = False  # it looks at the results of all the others
    results: Sequence[Result] = ()
    findings: Callable[[Evaluation], Iterable[Finding]] = lambda evaluation: ()
    warnings: Callable[[Evaluation], Iterable[Problem]] = lambda evaluation: ()
    verdict: Callable[[Evaluation], Verdict] | None = None

    sections: Mapping[Region, View] = field(default_factory=dict)
    finding_text: Callable[[Words, Evaluation, Finding], str] = lambda words, evaluation, finding: ""
    methods: Callable[[Words, Evaluation], Iterable[str]] = lambda words, evaluation: ()
    # Adds the digits with which a metric must be shown everywhere on the page, for this analysis to make sense.
    form: Callable[[Evaluation, str, Form], Form] = lambda evaluation, name, form: form
    headline: Callable[[Words, Evaluation], str] = lambda words, evaluation: ""  # in place of one on the kinds of error
    # For the page to sign: what follows (by default the sentences of the findings), and what the result rests on.
    follows: Callable[[Words, Evaluation], Iterable[str]] | None = None
    basis: Callable[[Words, Evaluation], Iterable[tuple[str, str]]] = lambda words, evaluation: ()


def in_running_order(analyses: Iterable[Analysis]) -> list[Analysis]:
    return sorted(analyses, key=lambda analysis: analysis.runs_last)


def run_analyses(analyses: Sequence[Analysis], case: Case, baseline: Evaluation | None, inputs: Inputs) -> Evaluation:
    evaluation = Evaluation(case, baseline)
    for analysis in in_running_order(analyses):
        result = analysis.compute(evaluation, inputs)
        if result is not None:
            evaluation.add(result)
            evaluation.analyses.append(analysis)
    evaluation.analyses.sort(key=analyses.index)
    found = [(finding, analysis) for analysis in evaluation.analyses for finding in analysis.findings(evaluation)]
    evaluation.findings = dict(sorted(found, key=lambda entry: _TOPICS.index(entry[0].topic)))
    return evaluation
