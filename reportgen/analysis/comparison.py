"""Compares a case with its baseline, and concludes no more than the evidence allows."""

from typing import TYPE_CHECKING

from reportgen.analysis.evaluation import Comparison, Contrast, Evaluation, Outcome, Pairing
from reportgen.analysis.scopes import Scope, measures_in
from reportgen.analysis.subtraction import independent_contrast
from reportgen.metrics.confusion import NEGATIVE, POSITIVE
from reportgen.metrics.table import COUNTS
from reportgen.problems import Position, listed, quoted, refusal
from reportgen.sources.case import Requirement, Side
from reportgen.sources.case_file import needs_estimate
from reportgen.sources.labels import folded

if TYPE_CHECKING:
    from reportgen.analysis.pairs import Pairs

# Unlike accuracy and precision, these do not move with the share of positives.
_WATCHED = ("recall", "specificity", "roc_auc")


def check_same_classes(this: Evaluation, baseline: Evaluation, where: Position) -> None:
    hint = "a baseline must judge the same classes; align `positive`, `labels` or `rename`"
    if this.case.is_binary != baseline.case.is_binary:
        raise refusal(where, f"one of this case and its baseline is yes/no and the other per class; {hint}")
    if not this.case.is_binary:
        if different := set(this.classes) ^ set(baseline.classes):
            raise refusal(where, f"only one of this case and its baseline has {listed(sorted(different))}; {hint}")
        return
    for index, key in ((POSITIVE, "positive"), (NEGATIVE, "negative")):
        own, other = (_names(getattr(side.case, key), side.whole.confusion.members[index]) for side in (this, baseline))
        # Positive labels must match whole. Names come in several languages, and a negative label may be rare.
        is_strict = index == POSITIVE and not this.case.has_counts and not baseline.case.has_counts
        if own and other and (own.keys() != other.keys() if is_strict else not own.keys() & other.keys()):
            raise refusal(
                where, f"{key} is {listed(own.values())} here but {listed(other.values())} in the baseline; {hint}"
            )


def _names(side: Side, labels: tuple[str, ...]) -> dict[str, str]:
    return {folded(name): name for name in (*side.name.values(), *labels)}


class Comparer:
    def __init__(self, this: Evaluation, baseline: Evaluation, pairs: "Pairs | None") -> None:
        self.this, self.baseline, self.pairs = this, baseline, pairs
        self.lacks_items = bool(pairs and pairs.only_baseline)
        self._contrasts: dict[Scope, Contrast] = {}

    def comparison(self) -> Comparison:
        whole, pairing = self._contrast(Scope()), self.pairs.pairing() if self.pairs else None
        gains, losses = (tuple(name for name in _WATCHED if _direction(whole, name) == sign) for sign in (1, -1))
        overall = self._overall_direction(whole, pairing)
        outcome: Outcome = "no_evidence"
        if overall:
            is_opposed = losses if overall > 0 else gains
            outcome = "mixed" if is_opposed else "better" if overall > 0 else "worse"
        elif gains and losses:
            outcome = "mixed"
        return Comparison(self.baseline, whole, pairing, outcome, gains, losses)

    def contrast_for(self, requirement: Requirement, scope: Scope) -> Contrast:
        name, where = requirement.rule.metric.id, requirement.position
        if scope.column and not self.pairs and self._baseline_column(scope.column) is None:
            raise refusal(where, f"the baseline has no slice column {quoted(scope.column)}; add it to its `slices:`")
        if name in ("roc_auc", "average_precision") and name not in self.baseline.whole.estimates:
            raise refusal(where, f"the baseline has no scores to give {name}; add `score:` to its predictions")
        if self.pairs and not requirement.estimate_only and name not in COUNTS and name != "roc_auc":
            from reportgen.analysis.pairs import PAIRED_RATES

            if name not in PAIRED_RATES:
                raise refusal(where, needs_estimate(f"a paired difference in {name}", requirement.rule.text))
        return self._contrast(scope)

    def _baseline_column(self, column: str) -> str | None:
        return next((name for name in self.baseline.slices if folded(name) == folded(column)), None)

    def _contrast(self, scope: Scope) -> Contrast:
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

    def _overall_direction(self, whole: Contrast, pairing: Pairing | None) -> int:
        """One test decides, on right and wrong: picking the best of several would crown winners on noise."""
        if pairing:
            is_clear = pairing.mcnemar_p < 1 - self.this.case.options.confidence
            return is_clear * (1 if pairing.fixed > pairing.broken else -1)
        direction = _direction(whole, "accuracy")
        # Between samples with different shares of positives, accuracy differs even for one and the same judge.
        if _direction(whole, "prevalence") and direction not in (_direction(whole, name) for name in _WATCHED[:2]):
            return 0
        return direction


def _direction(contrast: Contrast, name: str) -> int:
    interval = contrast.differences[name].interval if name in contrast.differences else None
    return (interval.low > 0) - (interval.high < 0) if interval else 0
