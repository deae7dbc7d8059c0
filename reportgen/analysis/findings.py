"""What a careful reviewer would say about the numbers. docs/methods.md states each rule."""

import math
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from reportgen.analysis.evaluation import Evaluation, Finding
from reportgen.metrics import differences
from reportgen.metrics.confusion import Confusion, Counts
from reportgen.metrics.intervals import z_score
from reportgen.metrics.measures import Measures

_CHI_SQUARED_95 = Fraction(384, 100)
_CLOSE = Fraction(1, 10)
_TOO_WIDE = 0.3


def find(evaluation: Evaluation) -> tuple[Finding, ...]:
    whole, accounting = evaluation.whole, evaluation.accounting
    found = list(_about_accuracy(whole))
    found += _about_errors(whole, whole.counts) if whole.counts else _about_classes(evaluation)
    if _ranks_backwards(whole, evaluation.case.options.confidence):
        found.append(Finding("reversed_scores"))
    found += _weakest_slices(evaluation)
    if accounting and accounting.left_out:
        found.append(Finding("rows_excluded"))
    if accounting and accounting.against_threshold:
        found.append(Finding("threshold_differs"))
    if accounting and (copies := _copies(accounting.inputs)):
        found.append(Finding("identical_files", copies))
    return tuple(found)


def _copies(inputs: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    """Parts of a glob with the same bytes as another. They may be honest, so they are named and not refused."""
    uses = Counter(sha256 for _, sha256 in inputs)
    return tuple(name for name, sha256 in inputs if uses[sha256] > 1)


def majority_share(measures: Measures) -> Fraction:
    return Fraction(max(measures.confusion.actual_totals.values()), measures.n)


def _about_accuracy(whole: Measures) -> Iterator[Finding]:
    confusion, accuracy = whole.confusion, whole.estimates["accuracy"].interval
    if len(confusion.actual_totals) == 1:
        yield Finding("one_class")
    elif confusion.right < confusion.n and accuracy and accuracy.low <= majority_share(whole):
        yield Finding("accuracy_trap")
    if confusion.right == confusion.n:
        yield Finding("no_errors")


def _about_errors(whole: Measures, counts: Counts) -> Iterator[Finding]:
    tp, fp, fn, _ = counts
    precision, recall = whole.estimates["precision"], whole.estimates["recall"]
    is_lopsided = (fp - fn) ** 2 > _CHI_SQUARED_95 * (fp + fn)
    if counts.positives and not tp:
        yield Finding("finds_nothing")
    elif is_lopsided and fp >= 2 * fn:
        yield Finding("hasty")
    elif is_lopsided and fn >= 2 * fp:
        yield Finding("absent_minded")
    elif fp + fn and precision.value and recall.value and abs(precision.value - recall.value) <= _CLOSE:
        yield Finding("balanced")
    if recall.interval and recall.interval.high - recall.interval.low > _TOO_WIDE:
        yield Finding("few_positives")


def _ranks_backwards(whole: Measures, confidence: Fraction) -> bool:
    auc, counts = whole.estimates.get("roc_auc"), whole.counts
    if not counts or not auc or auc.value is None or (auc.interval and auc.interval.high >= 0.5):
        return False
    # DeLong's interval is too narrow, or missing, for a few items, so the Mann–Whitney test must agree.
    spread_by_chance = math.sqrt((whole.n + 1) / (12 * counts.positives * counts.negatives))
    return 0.5 - auc.value > z_score(confidence) * spread_by_chance


def _about_classes(evaluation: Evaluation) -> Iterator[Finding]:
    confusion = evaluation.whole.confusion
    errors = confusion.confusions()
    # A tie for first place, or a single slip, singles out no pair.
    if errors and errors[0][2] > max(1, errors[1][2] if len(errors) > 1 else 0):
        yield Finding("confused_pair", (confusion.labels[errors[0][0]], confusion.labels[errors[0][1]]))
    occurring = {confusion.labels[index]: confusion.against_rest(index) for index in confusion.occurring}
    if never := tuple(label for label, counts in occurring.items() if counts.positives and not counts.tp):
        yield Finding("classes_never_found", never)
    if zeroed := zeroed_classes(confusion):
        yield Finding("undefined_as_zero", zeroed)


def zeroed_classes(confusion: Confusion) -> tuple[str, ...]:
    """Those whose undefined precision or recall the averages count as 0."""
    one_sided = confusion.actual_totals.keys() ^ confusion.predicted_totals.keys()
    return tuple(confusion.labels[index] for index in sorted(one_sided))


def _weakest_slices(evaluation: Evaluation) -> Iterator[Finding]:
    """For each column, a slice that is worse than the rest by more than chance would give among so many slices."""
    names = ("recall", "specificity") if evaluation.whole.counts else ("accuracy",)
    tests = len(names) * sum(map(len, evaluation.slices.values()))
    for column, slices in evaluation.slices.items():
        confidence = 1 - (1 - evaluation.case.options.confidence) / tests
        weak = [
            (gap, value, name)
            for value, measures in slices.items()
            for name in names
            if (gap := _proven_gap(measures.proportion(name), evaluation.whole.proportion(name), confidence))
        ]
        if weak:
            _, value, name = max(weak, key=lambda entry: entry[0])
            yield Finding("weakest_slice", (column, value, name))


def _proven_gap(part: tuple[int, int] | None, whole: tuple[int, int] | None, confidence: Fraction) -> float:
    if not part or not whole or not 0 < part[1] < whole[1]:
        return 0.0
    rest = (whole[0] - part[0], whole[1] - part[1])
    # Wilson's limits screen quickly, but are too bold for a slice of a few items, so exact ones confirm.
    if all(differences.unpaired(part, rest, confidence, method).high < 0 for method in ("wilson", "exact")):
        return rest[0] / rest[1] - part[0] / part[1]
    return 0.0
