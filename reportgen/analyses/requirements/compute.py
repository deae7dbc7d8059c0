"""Judges requirements, from exact values and unrounded limits."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING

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
from reportgen.analyses.requirements.against_best import check_against_best
from reportgen.analyses.requirements.keys import Requirement, needs_estimate, requirements_of
from reportgen.analyses.requirements.rules import Rule
from reportgen.analyses.requirements.sample_size import forecast_difference, forecast_metric, needed_size
from reportgen.analyses.requirements.verdicts import RuleResult, RuleResults, decide
from reportgen.evaluation.analysis import Inputs
from reportgen.evaluation.evaluation import VERDICTS, Evaluation
from reportgen.evaluation.subsets import Subset, dataset_in, measures_in
from reportgen.metrics.confusion import NEGATIVE, POSITIVE
from reportgen.metrics.formula import Reason
from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate
from reportgen.metrics.table import COUNTS, PROBABILITY_METRICS, SCORE_METRICS
from reportgen.problems import Problem, Problems, listed, quoted, refusal, suggestion, warning
from reportgen.sources.labels import natural_key

if TYPE_CHECKING:
    from reportgen.dataset.dataset import Dataset, Extreme

_FROM_SCORES = (*SCORE_METRICS, *PROBABILITY_METRICS)
# Only the items of one class bear on these.
_ONLY_CLASS = dict.fromkeys(("recall", "fnr", "tp", "fn"), POSITIVE) | dict.fromkeys(
    ("specificity", "fpr", "fp", "tn"), NEGATIVE
)


def compute(evaluation: Evaluation, inputs: Inputs) -> RuleResults | None:
    checker = _Checker(evaluation, inputs)
    problems = Problems()
    results: list[RuleResult] = []
    for requirement in requirements_of(evaluation.case):
        with problems.gathering():
            results += checker.check_all(requirement)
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

    def check_all(self, requirement: Requirement) -> list[RuleResult]:
        subsets = list(self.subsets(requirement))
        if requirement.rule.reference != "best":
            return [self.check(requirement, subset) for subset in subsets]
        groups = {subset.value or "": self._measures(subset) for subset in subsets}
        extremes = None
        if (dataset := self._with_open_undecided()) and requirement.rule.metric.id != "undecided_rate":
            present = [subset for subset in subsets if subset.value in dataset.columns[subset.column or ""].values]
            parts = {subset.value or "": dataset_in(dataset, subset) for subset in present}
            against, in_favour = (
                {value: part.assuming(extreme).measure(self.options) for value, part in parts.items()}
                for extreme in _extremes(requirement.rule)
            )
            extremes = (against, in_favour)
        return check_against_best(requirement, groups, extremes, self.options.confidence)

    def _measures(self, subset: Subset) -> Measures:
        """From the rows where the results do not tell enough: how a class clusters, or a slice without any answer."""
        measures, dataset = measures_in(self.evaluation, subset), self.inputs.dataset
        if not dataset or (subset.column and subset.value not in dataset.columns[subset.column].values):
            return measures
        if not measures.n or (measures.clusters is None and self.evaluation.whole.clusters):
            return dataset_in(dataset, subset).measure(self.options)
        return measures

    def _with_open_undecided(self) -> "Dataset | None":
        """The dataset, if it has items without an answer and the case does not say what happens to them."""
        dataset, predictions = self.inputs.dataset, self.evaluation.case.predictions
        is_open = dataset and predictions and not predictions.undecided_as and dataset.judges[0].left_out is not None
        return dataset if is_open else None

    def check(self, requirement: Requirement, subset: Subset) -> RuleResult:
        measures = self._measures(subset)
        if not measures.n and not (requirement.rule.metric.id == "undecided_rate" and measures.undecided):
            estimate = Estimate(None, undefined=Reason.NO_ITEMS)
            return RuleResult(requirement, subset.value, estimate, "inconclusive", "all_excluded")
        if requirement.rule.against_baseline:
            result = self._check_difference(requirement, subset)
        else:
            result = self._check_value(requirement, subset, measures)
        return self._allow_for_undecided(result)

    def _allow_for_undecided(self, result: RuleResult) -> RuleResult:
        """Unless the case says what happens to undecided items, a pass must hold even if they all go against it."""
        rule = result.requirement.rule
        dataset = self._with_open_undecided()
        if (
            not dataset
            or result.verdict != "pass"
            or result.ground == "same_judge"
            or rule.metric.id == "undecided_rate"
        ):
            return result
        own = dataset_in(dataset, result.subset)
        left_out = own.judges[0].left_out
        if left_out is not None and (side := _ONLY_CLASS.get(rule.metric.id)) is not None:
            left_out = left_out & (own.truth == side)
        undecided = 0 if left_out is None else own.count(left_out)
        if not undecided:
            return result
        extreme, _ = _extremes(rule)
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
            if comparison.pairing.likeness == "same_answers" and result.verdict != "pass" and name not in _FROM_SCORES:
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


def _extremes(rule: Rule) -> tuple["Extreme", "Extreme"]:
    """What to assume of the undecided items: against the rule, and in its favour."""
    if rule.metric.id == "selection_rate":
        return ("negative", "positive") if rule.at_least else ("positive", "negative")
    is_against_the_grain = rule.metric.better == ("lower" if rule.at_least else "higher")
    return ("best", "worst") if is_against_the_grain else ("worst", "best")


def _check_comparable(requirement: Requirement, comparison: Comparison) -> None:
    name = requirement.rule.metric.id
    column = requirement.each
    where = requirement.position
    if column and not comparison.pairing and same_column(comparison.baseline, column) is None:
        raise refusal(where, f"the baseline has no slice column {quoted(column)}; add it to its `slices:`")
    if name in _FROM_SCORES and name not in comparison.baseline.whole.estimates:
        key = "score" if name in SCORE_METRICS else "probability"
        raise refusal(where, f"the baseline has no scores to give {name}; add `{key}:` to its predictions")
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
