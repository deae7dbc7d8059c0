"""Judges requirements, from exact values and unrounded limits."""

import math
from collections.abc import Iterator
from fractions import Fraction

from reportgen.analysis.comparison import Comparer
from reportgen.analysis.evaluation import Contrast, Evaluation, Ground, RuleResult, Verdict
from reportgen.analysis.sample_size import forecast_difference, forecast_metric, needed_size
from reportgen.analysis.subsets import Subset, measures_in
from reportgen.metrics.confusion import NEGATIVE, POSITIVE
from reportgen.metrics.formula import Reason
from reportgen.metrics.metric import Estimate
from reportgen.metrics.table import COUNTS
from reportgen.problems import Problems, quoted, refusal, suggestion
from reportgen.sources.case.case import Requirement
from reportgen.sources.labels import natural_key
from reportgen.sources.rules import Rule


def judge_all(evaluation: Evaluation, comparer: Comparer | None) -> tuple[RuleResult, ...]:
    problems, judgements = Problems(), list[RuleResult]()
    for requirement in evaluation.case.requirements:
        with problems.gathering():
            judgements += (
                _judge(requirement, scope, evaluation, comparer) for scope in _scopes(requirement, evaluation)
            )
    problems.raise_any()
    return tuple(judgements)


def _scopes(requirement: Requirement, evaluation: Evaluation) -> Iterator[Subset]:
    label, column = requirement.label, requirement.each
    if label is not None and label not in evaluation.classes:
        raise refusal(
            requirement.position, f"there is no class {quoted(label)}; {suggestion(label, evaluation.classes)}"
        )
    if column is None:
        yield Subset(label=label)
        return
    emptied = evaluation.accounting.emptied_slices[column] if evaluation.accounting else []
    for value in sorted([*evaluation.slices[column], *emptied], key=natural_key):
        yield Subset(column, value, label)


def _judge(requirement: Requirement, scope: Subset, evaluation: Evaluation, comparer: Comparer | None) -> RuleResult:
    rule, name = requirement.rule, requirement.rule.metric.id
    measures, options = measures_in(evaluation, scope), evaluation.case.options
    if not measures.n:
        estimate = Estimate(None, undefined=Reason.NO_ITEMS)
        return RuleResult(requirement, scope.value, estimate, "inconclusive", "all_excluded")
    contrast = comparer.contrast_for(requirement, scope) if comparer and rule.against_baseline else None
    estimate = contrast.differences[name] if contrast else measures.estimate(name)
    verdict, ground = decide(rule, estimate, estimate_only=requirement.estimate_only or name in COUNTS)
    if verdict == "pass" and contrast and comparer and comparer.lacks_items:
        verdict, ground = "inconclusive", "items_lacking"
    proportion = None if contrast else measures.proportion(name)
    is_rough = not contrast and name not in COUNTS and measures.is_rough(name)
    judgement = RuleResult(requirement, scope.value, estimate, verdict, ground, proportion, is_rough=is_rough)
    if contrast and name in COUNTS:
        return judgement._replace(unequal_totals=_unequal_totals(contrast, name))
    if ground != "straddles" or estimate.value == rule.bound:
        return judgement
    if contrast:
        forecast = forecast_difference(contrast, name, options.confidence)
        return judgement._replace(needed_overall=needed_size(rule, forecast, contrast.this.n))
    forecast = forecast_metric(measures, name, options)
    if proportion is None:
        return judgement._replace(needed_overall=needed_size(rule, forecast, measures.n))
    needed = needed_size(rule, forecast, proportion[1])
    overall = needed and math.ceil(Fraction(needed * measures.n, proportion[1]))
    return judgement._replace(needed=needed, needed_overall=overall)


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
