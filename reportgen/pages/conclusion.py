"""The conclusion: a case's findings, in its own numbers and class names."""

from fractions import Fraction

from reportgen.analysis.evaluation import Evaluation, Finding
from reportgen.analysis.findings import majority_share
from reportgen.document.blocks import Statement
from reportgen.document.context import case_words
from reportgen.document.estimates import digits_for, interval_text, value_text
from reportgen.document.numbers import digits_apart, percent, show
from reportgen.document.words import Words
from reportgen.metrics.confusion import POSITIVE, Counts
from reportgen.metrics.measures import Measures

# The first of these that holds gives the headline.
_HEADLINES = ("finds_nothing", "hasty", "absent_minded", "no_errors", "balanced")
_WARNINGS = (
    "finds_nothing",
    "hasty",
    "absent_minded",
    "accuracy_trap",
    "rows_excluded",
    "reversed_scores",
    "identical_files",
)


def _main_finding(evaluation: Evaluation) -> str | None:
    found = {finding.id for finding in evaluation.findings}
    return next((name for name in _HEADLINES if name in found), None)


def finding_tags(words: Words, evaluation: Evaluation) -> str:
    """The findings in a word or two each, for tables."""
    main = _main_finding(evaluation)
    names = dict.fromkeys([*filter(None, [main]), *(finding.id for finding in evaluation.findings)])
    return words("join.tags").join(words(f"tag.{name}") for name in names)


def conclusion(words: Words, evaluation: Evaluation) -> Statement:
    whole, main = evaluation.whole, _main_finding(evaluation)
    right = whole.confusion.right
    words = case_words(words, evaluation).having(n=whole.n, right=right, wrong=whole.n - right)
    words = words.having(accuracy=_shown(words, evaluation, "accuracy"))
    lead = _binary_lead(words, whole.counts, main) if whole.counts else [_class_lead(words, evaluation)]
    points: list[str] = []
    for finding in sorted(evaluation.findings, key=lambda finding: finding.id != main):
        if sentence := _sentence(words, evaluation, finding):
            (lead if finding.id in ("accuracy_trap", "balanced", "no_errors") else points).append(sentence)
    tone = "warning" if any(finding.id in _WARNINGS for finding in evaluation.findings) else "neutral"
    return Statement(words(f"headline.{main or 'plain'}"), words.sentences(*lead), points, tone)


def _shown(words: Words, evaluation: Evaluation, name: str) -> str:
    whole = evaluation.whole
    return value_text(words, whole.estimates[name], whole.table[name], digits_for(evaluation, name))


def _binary_lead(words: Words, counts: Counts, main: str | None) -> list[str]:
    words = words.having(
        **counts._asdict(), positives=counts.positives, negatives=counts.negatives, alarms=counts.alarms
    )
    if not counts.positives:
        return [words("lead.only_negatives" if counts.fp else "lead.only_negatives_quiet")]
    if not counts.tp:
        return [words("lead.catches_none"), words("lead.only_false_alarms" if counts.fp else "lead.no_alarms")]
    if main == "hasty":
        return [words("lead.hasty")]
    catches = words("lead.misses" if main == "absent_minded" else "lead.catches" if counts.fn else "lead.catches_all")
    return [catches, words("lead.some_false" if counts.fp else "lead.none_false") if counts.negatives else ""]


def _class_lead(words: Words, evaluation: Evaluation) -> str:
    whole = evaluation.whole
    interval = interval_text(
        words, whole.estimates["accuracy"], whole.table["accuracy"], digits_for(evaluation, "accuracy")
    )
    return words(
        "lead.classes",
        classes=len(whole.confusion.occurring),
        interval=interval,
        f1=_shown(words, evaluation, "macro_f1"),
    )


def _sentence(words: Words, evaluation: Evaluation, finding: Finding) -> str:
    whole, key = evaluation.whole, f"finding.{finding.id}"
    match finding.id:
        case "accuracy_trap":
            return _accuracy_trap(words, whole)
        case "balanced":
            return words(
                key, precision=_shown(words, evaluation, "precision"), recall=_shown(words, evaluation, "recall")
            )
        case "no_errors":
            return _what_could_hide(words, whole)
        case "one_class":
            return words(
                f"{key}.{'classes' if not whole.counts else 'positives' if whole.counts.positives else 'negatives'}"
            )
        case "few_positives":
            interval = interval_text(
                words, whole.estimates["recall"], whole.table["recall"], digits_for(evaluation, "recall")
            )
            return words(key, positives=whole.confusion.actual_totals[POSITIVE], interval=interval)
        case "confused_pair":
            actual, predicted = finding.subjects
            count = whole.confusion.confusions()[0][2]
            return words(key, actual=words.quote(actual), predicted=words.quote(predicted), count=count)
        case "classes_never_found" | "undefined_as_zero" | "identical_files":
            return words(key, names=words.series([words.quote(label) for label in finding.subjects]))
        case "reversed_scores":
            return words(key, auc=_shown(words, evaluation, "roc_auc"))
        case "weakest_slice":
            return _weakest_slice(words, evaluation, *finding.subjects)
        case "rows_excluded":
            return left_out_sentence(words, evaluation)
        case "threshold_differs":
            return words(key, count=evaluation.accounting.against_threshold if evaluation.accounting else 0)
    return ""


def _what_could_hide(words: Words, whole: Measures) -> str:
    accuracy, recall = whole.estimates["accuracy"].interval, whole.estimates.get("recall")
    sentences = [words("finding.no_errors", hidden=percent(1 - accuracy.low))] if accuracy else []
    # With few positives, a low overall rate can still hide many misses.
    if recall and recall.interval and whole.counts and whole.counts.negatives:
        sentences.append(words("finding.no_misses", low=percent(recall.interval.low)))
    return words.sentences(*sentences)


def _accuracy_trap(words: Words, whole: Measures) -> str:
    share, accuracy = majority_share(whole), whole.estimates["accuracy"]
    assert accuracy.value is not None and accuracy.interval is not None
    totals = whole.confusion.actual_totals
    largest = max(sorted(totals, reverse=bool(whole.counts)), key=totals.__getitem__)
    label = whole.confusion.labels[largest]
    name = str(words.bound[label]) if whole.counts else words.quote(label)
    # Two different rates must not look alike in a sentence that contrasts them.
    digits = digits_apart(share, accuracy.value, "percent")
    return words(
        "finding.accuracy_trap." + ("below" if accuracy.value <= share else "within"),
        name=name,
        share=show(share, "percent", digits),
        accuracy=show(accuracy.value, "percent", digits) if digits else words.bound["accuracy"],
        low=show(accuracy.interval.low, "percent", digits),
    )


def _weakest_slice(words: Words, evaluation: Evaluation, column: str, value: str, name: str) -> str:
    hits, total = evaluation.slices[column][value].proportion(name) or (0, 1)
    all_hits, all_total = evaluation.whole.proportion(name) or (0, 1)
    return words(
        "finding.weakest_slice",
        column=column,
        value=words.quote(value),
        metric=words.metric_in_sentence(name),
        rate=percent(Fraction(hits, total)),
        hits=hits,
        total=total,
        rest=percent(Fraction(all_hits - hits, all_total - total)),
    )


def left_out_sentence(words: Words, evaluation: Evaluation) -> str:
    rows = evaluation.accounting
    if not rows or not rows.left_out:
        return ""
    unit = "items" if evaluation.case.predictions and evaluation.case.predictions.count else "rows"
    return words.sentences(
        words(f"finding.rows_excluded.{unit}", left_out=rows.left_out, read=rows.used + rows.left_out),
        words("finding.rows_excluded.positives", count=rows.excluded_positives) if rows.excluded_positives else "",
    )
