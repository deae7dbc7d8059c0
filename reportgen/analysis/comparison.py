"""Compares a case with its baseline, and concludes no more than the evidence allows."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING

from reportgen.analysis.evaluation import Comparison, Contrast, Evaluation, Outcome, Pairing
from reportgen.analysis.subsets import Subset, measures_in
from reportgen.analysis.subtraction import independent_contrast
from reportgen.metrics import differences
from reportgen.metrics.confusion import NEGATIVE, POSITIVE, Counts
from reportgen.metrics.intervals import Interval, z_score
from reportgen.metrics.metric import Estimate
from reportgen.metrics.table import COUNTS, SCORE_METRICS
from reportgen.problems import Position, listed, quoted, refusal
from reportgen.sources.case.case import Requirement
from reportgen.sources.case.reader import needs_estimate
from reportgen.sources.labels import folded

if TYPE_CHECKING:
    from reportgen.analysis.pairs import Pairs

# Unlike accuracy and precision, these do not move with the share of positives.
_WATCHED = ("recall", "specificity", "roc_auc")
_OUTCOMES: dict[int, Outcome] = {1: "better", 0: "no_evidence", -1: "worse"}


def check_same_classes(this: Evaluation, baseline: Evaluation, where: Position) -> None:
    hint = "a baseline must judge the same classes; align `positive`, `labels` or `rename`"
    if this.case.is_binary != baseline.case.is_binary:
        raise refusal(where, f"one of this case and its baseline is yes/no and the other per class; {hint}")
    if not this.case.is_binary:
        if different := set(this.classes) ^ set(baseline.classes):
            raise refusal(where, f"only one of this case and its baseline has {listed(sorted(different))}; {hint}")
        return
    ours, theirs = _sides(this), _sides(baseline)
    for key, opposite in (("positive", "negative"), ("negative", "positive")):
        own, other = ours[key], theirs[key]
        # Positive labels must match whole. Names come in several languages, and a negative label may be rare.
        is_strict = key == "positive" and not this.case.has_counts and not baseline.case.has_counts
        if own and other and (own.keys() != other.keys() if is_strict else not own.keys() & other.keys()):
            raise refusal(
                where, f"{key} is {listed(own.values())} here but {listed(other.values())} in the baseline; {hint}"
            )
        if not other and own.keys() & theirs[opposite].keys():
            raise refusal(where, f"{listed(own.values())} is {key} here but {opposite} in the baseline; {hint}")


def _sides(evaluation: Evaluation) -> dict[str, dict[str, str]]:
    """All that the positive and the negative class are called, by folded spelling."""
    case, members = evaluation.case, evaluation.whole.confusion.members
    return {
        key: {folded(name): name for name in (*side.name.values(), *members[index])}
        for key, side, index in (("positive", case.positive, POSITIVE), ("negative", case.negative, NEGATIVE))
    }


class Comparer:
    def __init__(self, this: Evaluation, baseline: Evaluation, pairs: "Pairs | None") -> None:
        self.this, self.baseline, self.pairs = this, baseline, pairs
        self.lacks_items = bool(pairs and pairs.only_baseline)
        self._contrasts: dict[Subset, Contrast] = {}

    def comparison(self) -> Comparison:
        whole, pairing = self._contrast(Subset()), self.pairs.pairing() if self.pairs else None
        gains, losses = (tuple(name for name in _WATCHED if _direction(whole, name) == sign) for sign in (1, -1))
        mix_differs = not pairing and _mix_differs(whole, self.this.case.options.confidence)
        overall = self._overall_direction(whole, pairing, mix_differs)
        recalls, gained, lost = ({}, (), ()) if self.this.case.is_binary else self._class_changes(whole)
        rose, fell = bool(gains or gained) or overall > 0, bool(losses or lost) or overall < 0
        outcome: Outcome = "mixed" if rose and fell else _OUTCOMES[overall]
        return Comparison(self.baseline, whole, pairing, outcome, gains, losses, recalls, gained, lost, mix_differs)

    def _class_changes(self, whole: Contrast) -> tuple[dict[str, Estimate], tuple[str, ...], tuple[str, ...]]:
        """Each class's difference in recall, and the classes where it clearly rose and fell."""
        confidence, limits = self.this.case.options.confidence, dict[str, Callable[[Fraction], Interval]]()
        agreements, values = self.pairs.class_agreements() if self.pairs else {}, {}
        for label, (own, other) in zip(whole.this.confusion.labels, _by_class(whole), strict=True):
            if own.positives and other.positives:
                values[label] = Fraction(own.tp, own.positives) - Fraction(other.tp, other.positives)
                limits[label] = (
                    partial(differences.paired, agreements[label])
                    if self.pairs
                    else partial(differences.unpaired, (own.tp, own.positives), (other.tp, other.positives))
                )
        strict = {label: at(1 - (1 - confidence) / len(limits)) for label, at in limits.items()}
        return (
            {label: Estimate(values[label], at(confidence)) for label, at in limits.items()},
            tuple(label for label, interval in strict.items() if interval.low > 0),
            tuple(label for label, interval in strict.items() if interval.high < 0),
        )

    def contrast_for(self, requirement: Requirement, scope: Subset) -> Contrast:
        name, where = requirement.rule.metric.id, requirement.position
        if scope.column and not self.pairs and self._baseline_column(scope.column) is None:
            raise refusal(where, f"the baseline has no slice column {quoted(scope.column)}; add it to its `slices:`")
        if name in SCORE_METRICS and name not in self.baseline.whole.estimates:
            raise refusal(where, f"the baseline has no scores to give {name}; add `score:` to its predictions")
        if self.pairs and not requirement.estimate_only and name not in COUNTS and name != "roc_auc":
            from reportgen.analysis.pairs import PAIRED_RATES

            if name not in PAIRED_RATES:
                raise refusal(where, needs_estimate(f"a paired difference in {name}", requirement.rule.text))
        return self._contrast(scope)

    def _baseline_column(self, column: str) -> str | None:
        return next((name for name in self.baseline.slices if folded(name) == folded(column)), None)

    def _contrast(self, scope: Subset) -> Contrast:
        if scope not in self._contrasts:
            options = self.this.case.options
            if self.pairs:
                self._contrasts[scope] = self.pairs.contrast(scope, options)
            else:
                other = measures_in(
                    self.baseline, scope._replace(column=scope.column and self._baseline_column(scope.column))
                )
                self._contrasts[scope] = independent_contrast(measures_in(self.this, scope), other, options)
        return self._contrasts[scope]

    def _overall_direction(self, whole: Contrast, pairing: Pairing | None, mix_differs: bool) -> int:
        """One test decides, on right and wrong: picking the best of several would crown winners on noise."""
        confidence = self.this.case.options.confidence
        if pairing:
            return (pairing.mcnemar_p < 1 - confidence) * (1 if pairing.fixed > pairing.broken else -1)
        # Another mix of classes moves accuracy even for one and the same judge, so compare class by class.
        z = differences.stratified_z(((a.tp, a.positives), (b.tp, b.positives)) for a, b in _by_class(whole))
        direction = (z > z_score(confidence)) - (z < -z_score(confidence))
        # Where the mix looks alike, readers go by the difference in accuracy, so that must bear the result out.
        return direction if mix_differs or direction == _direction(whole, "accuracy") else 0


def _by_class(whole: Contrast) -> list[tuple[Counts, Counts]]:
    """Each class against the rest, in this sample and in the baseline's."""
    own, other = whole.this.confusion, whole.baseline.confusion
    places = {label: index for index, label in enumerate(other.labels)}
    return [(own.against_rest(index), other.against_rest(places[label])) for index, label in enumerate(own.labels)]


def _mix_differs(whole: Contrast, confidence: Fraction) -> bool:
    classes = _by_class(whole)
    # Two classes have one share between them; more have one each, and one of many can stand out by chance.
    level = confidence if len(classes) == 2 else 1 - (1 - confidence) / len(classes)
    shares = (((a.positives, whole.this.n), (b.positives, whole.baseline.n)) for a, b in classes)
    return any(low > 0 or high < 0 for low, high in (differences.unpaired(*pair, level) for pair in shares))


def _direction(contrast: Contrast, name: str) -> int:
    interval = contrast.differences[name].interval if name in contrast.differences else None
    return (interval.low > 0) - (interval.high < 0) if interval else 0
