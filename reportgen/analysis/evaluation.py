"""Everything that is known about one case."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, NamedTuple

from reportgen.metrics.confusion import Counts
from reportgen.metrics.differences import Agreement
from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate
from reportgen.sources.case.case import Case, Requirement

Verdict = Literal["pass", "inconclusive", "fail"]
VERDICTS: tuple[Verdict, ...] = ("pass", "inconclusive", "fail")  # from best to worst
Ground = Literal[
    "estimate_keeps",
    "interval_keeps",
    "breaks",
    "straddles",
    "undefined",
    "no_interval",
    "items_lacking",
    "all_excluded",
]
Outcome = Literal["better", "worse", "mixed", "no_evidence"]


class Finding(NamedTuple):
    id: str
    subjects: tuple[str, ...] = ()  # the labels, slice or metric that it is about


class Accounting(NamedTuple):
    """What became of the rows. With a count column, every figure counts items."""

    inputs: tuple[tuple[str, str], ...]  # file, SHA-256
    used: int
    excluded: Mapping[str, int]
    excluded_positives: int
    emptied_slices: Mapping[str, list[str]]  # by column: the values whose rows were all excluded
    against_threshold: int  # items whose given judgement is not what the given threshold says

    @property
    def left_out(self) -> int:
        return sum(self.excluded.values())


class OperatingPoint(NamedTuple):
    threshold: float
    counts: Counts


class Curves(NamedTuple):
    drawn: list[OperatingPoint]  # thinned, from the lowest threshold up
    listed: list[OperatingPoint]
    cheapest: OperatingPoint | None


class Contrast(NamedTuple):
    """One sample against the baseline's: the whole, a slice or a class."""

    this: Measures
    baseline: Measures
    differences: dict[str, Estimate]
    delong_p: float | None = None
    agreements: Mapping[str, Agreement] | None = None  # when paired: what each rate's interval rests on


class Pairing(NamedTuple):
    fixed: int
    broken: int
    mcnemar_p: float
    only_this: int
    only_baseline: int


class Comparison(NamedTuple):
    baseline: "Evaluation"
    whole: Contrast
    pairing: Pairing | None
    outcome: Outcome
    gains: tuple[str, ...]  # metrics whose interval lies wholly on the better side
    losses: tuple[str, ...]
    class_recalls: Mapping[str, Estimate]  # per class: the difference in each class's recall
    classes_gained: tuple[str, ...]  # those whose recall moved by more than chance gives among so many
    classes_lost: tuple[str, ...]
    mix_differs: bool  # independent samples hold the classes in different shares, so accuracy did not decide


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


class Cost(NamedTuple):
    total: Fraction
    never: Fraction
    always: Fraction


class Field(NamedTuple):
    estimates: dict[str, Estimate]
    rates: dict[str, Estimate]  # each cell's share of the items
    cautious_precision: Fraction | None  # with recall and specificity at their lower limits


@dataclass(frozen=True, eq=False)
class Evaluation:
    case: Case
    whole: Measures
    classes: dict[str, Measures] = field(default_factory=dict)
    slices: dict[str, dict[str, Measures]] = field(default_factory=dict)
    accounting: Accounting | None = None
    curves: Curves | None = None
    findings: tuple[Finding, ...] = ()
    comparison: Comparison | None = None
    judgements: tuple[RuleResult, ...] = ()
    cost: Cost | None = None
    in_field: Field | None = None

    @property
    def verdict(self) -> Verdict | None:
        return max((judgement.verdict for judgement in self.judgements), key=VERDICTS.index, default=None)
