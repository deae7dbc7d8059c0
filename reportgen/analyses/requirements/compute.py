"""Judges requirements, from exact values and unrounded limits."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from reportgen.analyses.baseline.compute import Comparison
from reportgen.analyses.baseline.contrasts import (
    PAIRED_RATES,
    Contrast,
    baseline_measures,
    contrast_in,
    independent_contrast,
    paired_contrast,
    same_column,
)
from reportgen.analyses.requirements.keys import Requirement, needs_estimate, requirements_of
from reportgen.analyses.requirements.rules import Rule
from reportgen.analyses.requirements.sample_size import forecast_difference, forecast_metric, needed_size
from reportgen.evaluation.analysis import Inputs
from reportgen.evaluation.evaluation import VERDICTS, Evaluation, Verdict
from reportgen.evaluation.subsets import Subset, dataset_in, measures_in
from reportgen.metrics.confusion import NEGATIVE, POSITIVE
from reportgen.metrics.formula import Reason
from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate
from reportgen.metrics.table import COUNTS, SCORE_METRICS
from reportgen.problems import Problem, Problems, listed, quoted, refusal, suggestion, warning
from reportgen.sources.labels import natural_key

Ground = Literal[
    "estimate_keeps",
    "interval_keeps",
    "breaks",
    "straddles",
    "undefined",
    "no_interval",
    "items_lacking",
    "all_excluded",
    "undecided",
    "same_judge",
]
# Only the items of one class bear on these.
_ONLY_CLASS = dict.fromkeys(("recall", "fnr", "tp", "fn"), POSITIVE) | dict.fromkeys(
    ("specificity", "fpr", "fp", "tn"), NEGATIVE
)


class RuleResult(NamedTuple):
    requirement: Requirement
    slice: str | None
    estimate: Estimate  # for a baseline rule, of the difference
    verdict: Verdict
    ground: Ground
    proportion: tuple[int, int] | None = None
    needed: int | None = None  # items in the proportion's denominator
    needed_overall: int | None = None  # items in the whole sample, or slice
    is_rough: bool = False
    unequal_totals: tuple[int, int] | None = None  # what two counts are out of, here and in the baseline
    worst: Estimate | None = None  # with every undecided item against the rule, if the verdict had to allow for that
    undecided: int = 0
    is_clustered: bool = False
    has_same_answers: bool = False  # as the baseline, which is not shown to be the same judge

    @property
    def subset(self) -> Subset:
        return Subset(self.requirement.each, self.slice, self.requirement.label)


class RuleResults(NamedTuple):
    each: tuple[RuleResult, ...]
    worst: Verdict
    warnings: list[Problem]


def compute(evaluation: Evaluation, inputs: Inputs) -> RuleResults | None:
    checker = _Checker(evaluation, inputs)
    problems = Problems()
    results: list[RuleResult] = []
    for requirement in requirements_of(evaluation.case):
        with problems.gathering():
            results += (checker.check(requirement, subset) for subset in checker.subsets(requirement))
    problems.raise_any()
    if not results:
        return None
    return RuleResults(
        tuple(results), max((result.verdict for result in results), key=VERDICTS.index), checker.warnings
    )


class _Checker:
    def __init__(self, evaluation: Evaluation, inputs: Inputs) -> None:
        self.evaluation = evaluation
        self.inputs = inputs
        self.options = evaluation.case.options
        self.warnings: list[Problem] = []
        self._contrasts: dict[Subset, Contrast] = {}

    def subsets(self, requirement: Requirement) -> Iterator[Subset]:
        label, column = requirement.label, requirement.each
        classes = self.evaluation.classes
        if label is not None and label not in classes:
            raise refusal(requirement.position, f"there is no class {quoted(label)}; {suggestion(label, classes)}")
        if column is None:
            yield Subset(label=label)
            return
        assert self.inputs.dataset
        grouping = self.inputs.dataset.columns[column]
        values = sorted([*grouping.values, *grouping.emptied], key=natural_key)
        if absent := [value for value in requirement.exceptions if value not in values]:
            doubt = f"`except` lists {listed(absent)}, which {quoted(column)} does not have"
            self.warnings.append(warning(requirement.position, f"{doubt}; {suggestion(absent[0], values)}"))
        if set(values) <= set(requirement.exceptions):
            raise refusal(requirement.position, f"`except` leaves no value of {quoted(column)} to judge; shorten it")
        yield from (Subset(column, value, label) for value in values if value not in requirement.exceptions)

    def check(self, requirement: Requirement, subset: Subset) -> RuleResult:
        measures = measures_in(self.evaluation, subset)
        dataset, name = self.inputs.dataset, requirement.rule.metric.id
        has_rows = dataset and subset.column and subset.value in dataset.columns[subset.column].values
        if dataset and has_rows and name == "undecided_rate" and not measures.n:
            return self._check_value(requirement, subset, dataset_in(dataset, subset).measure(self.options))
        if not measures.n:
            estimate = Estimate(None, undefined=Reason.NO_ITEMS)
            return RuleResult(requirement, subset.value, estimate, "inconclusive", "all_excluded")
        if measures.clusters is None and self.evaluation.whole.clusters and dataset:
            measures = dataset_in(dataset, subset).measure(self.options)
        if requirement.rule.against_baseline:
            result = self._check_difference(requirement, subset)
        else:
            result = self._check_value(requirement, subset, measures)
        return self._allow_for_undecided(result)

    def _allow_for_undecided(self, result: RuleResult) -> RuleResult:
        """Unless the case says what happens to undecided items, a pass must hold even if they all go against it."""
        rule = result.requirement.rule
        dataset, predictions = self.inputs.dataset, self.evaluation.case.predictions
        if not dataset or not predictions or predictions.undecided_as or dataset.judges[0].left_out is None:
            return result
        if result.verdict != "pass" or result.ground == "same_judge" or rule.metric.id == "undecided_rate":
            return result
        own = dataset_in(dataset, result.subset)
        left_out = own.judges[0].left_out
        if left_out is not None and (side := _ONLY_CLASS.get(rule.metric.id)) is not None:
            left_out = left_out & (own.truth == side)
        undecided = 0 if left_out is None else own.count(left_out)
        if not undecided:
            return result
        against_the_grain = rule.metric.better == ("lower" if rule.at_least else "higher")
        extreme: Literal["worst", "best"] = "best" if against_the_grain else "worst"
        if not rule.against_baseline:
            estimate = own.assuming(extreme).measure(self.options).estimate(rule.metric.id)
        else:
            if paired := self.inputs.paired():
                contrast = paired_contrast(dataset_in(paired.dataset, result.subset).assuming(extreme), self.options)
            else:
                other = baseline_measures(self.evaluation[Comparison].baseline, result.subset)
                contrast = independent_contrast(own.assuming(extreme).measure(self.options), other, self.options)
            estimate = contrast.differences[rule.metric.id]
        result = result._replace(worst=estimate, undecided=undecided)
        if _decided(result.requirement, result.subset, estimate).verdict == "pass":
            return result
        return result._replace(verdict="inconclusive", ground="undecided")

    def _check_value(self, requirement: Requirement, subset: Subset, measures: Measures) -> RuleResult:
        name = requirement.rule.metric.id
        proportion = measures.proportion(name)
        result = _decided(requirement, subset, measures.estimate(name))
        result = result._replace(
            proportion=proportion,
            is_rough=name not in COUNTS and measures.is_rough(name),
            is_clustered=measures.clusters is not None,
        )
        if not _more_items_could_settle(result):
            return result
        forecast = forecast_metric(measures, name, self.options)
        if proportion is None:
            return result._replace(needed_overall=needed_size(requirement.rule, forecast, measures.n))
        needed = needed_size(requirement.rule, forecast, proportion[1])
        overall = needed and math.ceil(Fraction(needed * measures.n, proportion[1]))
        return result._replace(needed=needed, needed_overall=overall)

    def _check_difference(self, requirement: Requirement, subset: Subset) -> RuleResult:
        name = requirement.rule.metric.id
        comparison = self.evaluation[Comparison]
        _check_comparable(requirement, comparison)
        contrast = self._contrast(comparison, subset)
        result = _decided(requirement, subset, contrast.differences[name])
        sides = (contrast.this, contrast.baseline)
        result = result._replace(
            is_clustered=any(side.clusters for side in sides),
            is_rough=name == "roc_auc" and any(name in side.table and side.is_rough(name) for side in sides),
        )
        paired, predictions = self.inputs.paired(), self.evaluation.case.predictions
        # No worst case stands in for the items that are left out on purpose.
        sets_aside = predictions and predictions.undecided_as == "left_out"
        if result.verdict == "pass" and paired and (paired.only_baseline if sets_aside else paired.missing):
            result = result._replace(verdict="inconclusive", ground="items_lacking")
        if comparison.pairing and result.ground not in ("breaks", "undefined"):
            if comparison.pairing.likeness == "same_judge":
                return result._replace(verdict="pass", ground="same_judge")
            if comparison.pairing.likeness == "same_answers" and result.verdict != "pass" and name not in SCORE_METRICS:
                return result._replace(has_same_answers=True)
        if name in COUNTS:
            return result._replace(unequal_totals=_unequal_totals(contrast, name))
        if not _more_items_could_settle(result):
            return result
        forecast = forecast_difference(contrast, name, self.options.confidence)
        return result._replace(needed_overall=needed_size(requirement.rule, forecast, contrast.this.n))

    def _contrast(self, comparison: Comparison, subset: Subset) -> Contrast:
        if subset == Subset():
            return comparison.whole
        if subset not in self._contrasts:
            self._contrasts[subset] = contrast_in(self.evaluation, comparison.baseline, self.inputs.paired(), subset)
        return self._contrasts[subset]


def _check_comparable(requirement: Requirement, comparison: Comparison) -> None:
    name = requirement.rule.metric.id
    column = requirement.each
    where = requirement.position
    if column and not comparison.pairing and same_column(comparison.baseline, column) is None:
        raise refusal(where, f"the baseline has no slice column {quoted(column)}; add it to its `slices:`")
    if name in SCORE_METRICS and name not in comparison.baseline.whole.estimates:
        raise refusal(where, f"the baseline has no scores to give {name}; add `score:` to its predictions")
    if comparison.pairing and not requirement.estimate_only and name not in (*COUNTS, *PAIRED_RATES, "roc_auc"):
        raise refusal(where, needs_estimate(f"a paired difference in {name}", requirement.rule.text))


def _decided(requirement: Requirement, subset: Subset, estimate: Estimate) -> RuleResult:
    estimate_only = requirement.estimate_only or requirement.rule.metric.id in COUNTS
    verdict, ground = decide(requirement.rule, estimate, estimate_only=estimate_only)
    return RuleResult(requirement, subset.value, estimate, verdict, ground)


def _more_items_could_settle(result: RuleResult) -> bool:
    is_off_the_limit = result.estimate.value != result.requirement.rule.bound
    return result.ground == "straddles" and is_off_the_limit and not result.is_clustered


def _unequal_totals(contrast: Contrast, cell: str) -> tuple[int, int] | None:
    side = POSITIVE if cell in ("tp", "fn") else NEGATIVE
    own, other = (measures.confusion.actual_totals[side] for measures in (contrast.this, contrast.baseline))
    return None if own == other else (own, other)


def decide(rule: Rule, estimate: Estimate, *, estimate_only: bool) -> tuple[Verdict, Ground]:
    if estimate.value is None:
        return "inconclusive", "undefined"
    if not rule.is_kept_by(estimate.value):
        return "fail", "breaks"
    if estimate_only:
        return "pass", "estimate_keeps"
    if estimate.interval is None:
        return "inconclusive", "no_interval"
    if all(map(rule.is_kept_by, estimate.interval)):
        return "pass", "interval_keeps"
    return "inconclusive", "straddles"
