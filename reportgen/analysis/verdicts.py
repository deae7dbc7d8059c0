"""Judges requirements, from exact values and unrounded limits."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction

from reportgen import limits
from reportgen.analysis.comparison import Comparer
from reportgen.analysis.evaluation import Evaluation, Ground, Judgement, Verdict
from reportgen.analysis.scopes import Scope, measures_in
from reportgen.metrics.intervals import PROPORTION, Interval
from reportgen.metrics.measures import Estimate, Options
from reportgen.metrics.table import COUNTS
from reportgen.problems import Problems, quoted, refusal, suggestion
from reportgen.sources.case import Requirement
from reportgen.sources.rules import Rule


def judge_all(evaluation: Evaluation, comparer: Comparer | None) -> tuple[Judgement, ...]:
    problems, judgements = Problems(), list[Judgement]()
    for requirement in evaluation.case.requirements:
        with problems.gathering():
            judgements += (
                _judge(requirement, scope, evaluation, comparer) for scope in _scopes(requirement, evaluation)
            )
    problems.raise_any()
    return tuple(judgements)


def _scopes(requirement: Requirement, evaluation: Evaluation) -> Iterator[Scope]:
    label, column = requirement.label, requirement.each
    if label is not None and label not in evaluation.classes:
        raise refusal(
            requirement.position, f"there is no class {quoted(label)}; {suggestion(label, evaluation.classes)}"
        )
    for value in evaluation.slices[column] if column else (None,):
        yield Scope(column, value, label)


def _judge(requirement: Requirement, scope: Scope, evaluation: Evaluation, comparer: Comparer | None) -> Judgement:
    rule, name = requirement.rule, requirement.rule.metric.id
    measures = measures_in(evaluation, scope)
    size, lacks_items = measures.n, False
    if rule.against_baseline and comparer:
        contrast = comparer.contrast_for(requirement, scope)
        estimate, size, lacks_items = contrast.differences[name], contrast.this.n, comparer.lacks_items
    else:
        estimate = measures.estimate(name)
    verdict, ground = decide(rule, estimate, estimate_only=requirement.estimate_only or name in COUNTS)
    if verdict == "pass" and lacks_items:
        verdict, ground = "inconclusive", "items_lacking"
    proportion = None if rule.against_baseline else measures.proportion(name)
    is_rough = not rule.against_baseline and name not in COUNTS and measures.is_rough(name)
    judgement = Judgement(requirement, scope.value, estimate, verdict, ground, proportion, is_rough=is_rough)
    if ground != "straddles" or estimate.value is None or estimate.interval is None or estimate.value == rule.bound:
        return judgement
    if proportion is None:
        return judgement._replace(needed_overall=_needed_by_scaling(rule, estimate.value, estimate.interval, size))
    needed = _needed_for_rate(rule, proportion, evaluation.case.options)
    overall = needed and math.ceil(Fraction(needed * size, proportion[1]))
    return judgement._replace(needed=needed, needed_overall=overall)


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


def _needed_for_rate(rule: Rule, proportion: tuple[int, int], options: Options) -> int | None:
    """The smallest denominator at which the same rate would pass."""
    hits, total = proportion

    def passes(size: int) -> bool:
        interval = PROPORTION[options.interval](hits * size / total, size, options.confidence)
        return all(map(rule.is_kept_by, interval))

    sizes = range(total + 1, limits.COUNT + 1)
    index = bisect_left(sizes, True, key=passes)
    return sizes[index] if index < len(sizes) else None


def _needed_by_scaling(rule: Rule, value: Fraction, interval: Interval, size: int) -> int | None:
    """An interval narrows with the square root of the sample."""
    reach = Fraction(interval.low if rule.at_least else interval.high) - value
    needed = max(size + 1, math.ceil(size * (reach / (rule.bound - value)) ** 2))
    return needed if needed <= limits.COUNT else None
