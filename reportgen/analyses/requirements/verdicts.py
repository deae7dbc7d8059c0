"""A rule's result, and the verdict that one estimate earns."""

from typing import Literal, NamedTuple

from reportgen.analyses.requirements.keys import Requirement
from reportgen.analyses.requirements.rules import Rule
from reportgen.evaluation.evaluation import Verdict
from reportgen.evaluation.subsets import Subset
from reportgen.metrics.metric import Estimate
from reportgen.problems import Problem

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
    "keeps_against_all",
    "breaks_against_best",
    "open_against_best",
    "open_against_rival",
    "undecided_against_best",
    "no_other_slice",
]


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
    best: str | None = None  # the slice that it is compared with
    rival: str | None = None  # another slice, against which the rule is not proven

    @property
    def subset(self) -> Subset:
        return Subset(self.requirement.each, self.slice, self.requirement.label)


class RuleResults(NamedTuple):
    each: tuple[RuleResult, ...]
    worst: Verdict
    warnings: list[Problem]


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
