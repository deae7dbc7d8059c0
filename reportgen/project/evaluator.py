"""Evaluates cases, reading each data file once and each baseline before the cases that lean on it."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen import limits
from reportgen.analysis.comparison import Comparer, check_same_classes
from reportgen.analysis.consequences import cost_of, in_field
from reportgen.analysis.evaluation import Evaluation
from reportgen.analysis.findings import find
from reportgen.analysis.verdicts import judge_all
from reportgen.metrics.confusion import Confusion
from reportgen.metrics.measures import measure, measure_binary
from reportgen.problems import Position, Problems
from reportgen.project.preview_cache import PreviewCache
from reportgen.sources.case.case import Case, Predictions
from reportgen.sources.labels import folded
from reportgen.sources.tables.files import DataFiles, DataFinder

if TYPE_CHECKING:
    from reportgen.analysis.pairs import Pairs
    from reportgen.sources.tables.items import Items
    from reportgen.sources.tables.store import TableStore


class Evaluator:
    """For one run. `open_baseline` gives None for a file whose problems it has reported."""

    def __init__(
        self, open_baseline: Callable[[Path, Position], Case | None], cache: PreviewCache, problems: Problems
    ) -> None:
        self._open_baseline, self._cache, self._problems = open_baseline, cache, problems
        self._finder = DataFinder()
        self._baselines: dict[Case, Case | None] = {}
        self._files: dict[Case, DataFiles] = {}
        self._done: dict[Case, Evaluation | None] = {}

    def plan(self, cases: Iterable[Case]) -> list[Case]:
        """Finds the cases' baselines and data. Returns the cases in an order that keeps those of one file together."""
        ordered = list(cases)
        waiting = list(ordered)
        while waiting:
            case = waiting.pop()
            if case in self._baselines:
                continue
            self._baselines[case] = baseline = self._open_baseline(*case.baseline) if case.baseline else None
            waiting += [baseline] if baseline else []
            if case.predictions:
                with self._problems.gathering():
                    self._files[case] = self._finder.find(case.predictions)
        return sorted(ordered, key=lambda case: self._files[case].paths if case in self._files else ())

    def evaluate(self, case: Case) -> Evaluation | None:
        """None if a problem prevents it."""
        chain: list[Case] = []
        link: Case | None = case
        while link and link not in self._done:
            if link in chain or len(chain) > limits.BASELINE_CHAIN:
                self._refuse_chain(chain, link)
                return None
            chain.append(link)
            link = self._baselines[link]
        for member in reversed(chain):
            self._done[member] = None
            with self._problems.gathering():
                self._done[member] = self._evaluate_after_baseline(member)
        return self._done[case]

    def _refuse_chain(self, chain: list[Case], link: Case) -> None:
        self._done |= dict.fromkeys(chain)
        fault = f"more than {limits.BASELINE_CHAIN} baselines lean on each other"
        if link in chain:
            fault = "the baselines form a circle: " + " → ".join(
                c.path.name for c in [*chain[chain.index(link) :], link]
            )
        assert chain[-1].baseline
        self._problems.add(chain[-1].baseline[1], f"{fault}; remove `baseline:` from the oldest")

    def _evaluate_after_baseline(self, case: Case) -> Evaluation | None:
        if case.predictions and case not in self._files:
            return None
        baseline = self._done[other] if (other := self._baselines[case]) else None
        if case.baseline and not baseline:
            self._measure(case)  # for the problems of its own data
            return None
        key: Hashable = (case, self._files.get(case), baseline)
        return self._cache.get(key, lambda: self._conclude(self._measure(case), baseline))

    def _measure(self, case: Case) -> Evaluation:
        if isinstance(case.evidence, Confusion):
            evaluation = Evaluation(case, measure(case.evidence, case.is_binary, case.options))
        else:
            from reportgen.analysis.tally import evaluate_items

            evaluation = evaluate_items(case, case.evidence, self._files[case], self._items(case)[0])
        if case.is_binary:
            return evaluation
        confusion = evaluation.whole.confusion
        classes = {
            label: measure_binary(confusion.against_rest(i), case.options) for i, label in enumerate(confusion.labels)
        }
        return replace(evaluation, classes=classes)

    def _conclude(self, evaluation: Evaluation, baseline: Evaluation | None) -> Evaluation:
        case, counts, comparer = evaluation.case, evaluation.whole.counts, None
        if baseline and case.baseline:
            check_same_classes(evaluation, baseline, case.baseline[1])
            comparer = Comparer(evaluation, baseline, self._pair(case, baseline.case, case.baseline[1]))
        return replace(
            evaluation,
            findings=find(evaluation),
            comparison=comparer.comparison() if comparer else None,
            judgements=judge_all(evaluation, comparer),
            cost=cost_of(counts, case.costs) if counts and case.costs else None,
            in_field=in_field(evaluation.whole, case.field_prevalence) if case.field_prevalence else None,
        )

    @cached_property
    def _store(self) -> "TableStore":
        from reportgen.sources.tables.store import TableStore

        return TableStore((files, case.predictions) for case, files in self._files.items() if case.predictions)

    def _items(self, *cases: Case) -> list["Items"]:
        """Of cases that read the same files, from one table."""
        from reportgen.sources.tables.items import select_items

        users = {case: case.evidence for case in cases if isinstance(case.evidence, Predictions)}
        table = self._store.table(self._files[cases[0]], *users.values())
        return [select_items(case, predictions, table) for case, predictions in users.items()]

    def _pair(self, case: Case, baseline: Case, where: Position) -> "Pairs | None":
        own, other = case.predictions, baseline.predictions
        if not own or not other:
            return None
        from reportgen.analysis.pairs import pair_by_id, pair_by_row

        if self._files[case].is_same_table(self._files[baseline]) and _columns(own) == _columns(other):
            this, old = self._items(case, baseline)
            return pair_by_row(this, old, case.is_binary, where)
        if own.id and other.id:
            # In this order, the case's table is the one kept: it may be the next case's baseline.
            old, this = (self._items(member)[0] for member in (baseline, case))
            return pair_by_id(this, old, case.is_binary, where)
        return None


def _columns(predictions: Predictions) -> tuple[str, str]:
    return folded(predictions.actual), folded(predictions.count or "")
