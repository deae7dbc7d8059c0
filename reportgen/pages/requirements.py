"""The verdict, and each requirement with its evidence and its reason."""

from collections import Counter

from reportgen.analysis.evaluation import VERDICTS, Evaluation, RuleResult, Verdict
from reportgen.analysis.subsets import Subset
from reportgen.document.blocks import Bar, Cell, Heading, Statement, Table
from reportgen.document.context import case_words
from reportgen.document.estimates import (
    bar,
    difference_cell,
    interval_text,
    reason_text,
    value_text,
    verdict_digits,
    with_proportion,
)
from reportgen.document.numbers import exactly, roughly, show, signed
from reportgen.document.words import Words

_MOST_NAMED = 5


def verdict_cell(words: Words, verdict: Verdict | None) -> Cell:
    if verdict is None:
        return Cell("")
    return Cell(words(f"verdict.{verdict}"), style=f"verdict {verdict}", sort=VERDICTS.index(verdict))


def verdict_tally(words: Words, verdicts: list[Verdict]) -> str:
    counts = Counter(verdicts)
    return words.series(
        [words(f"verdict.tally.{verdict}", count=counts[verdict]) for verdict in VERDICTS[::-1] if counts[verdict]]
    )


def verdict_statement(words: Words, evaluation: Evaluation) -> Statement:
    judgements, verdict = evaluation.judgements, evaluation.verdict
    text = [words("verdict.checks", count=len(judgements), tally=verdict_tally(words, [j.verdict for j in judgements]))]
    for kind in ("fail", "inconclusive"):
        if names := [rule_name(words, judgement) for judgement in judgements if judgement.verdict == kind]:
            text.append(words(f"verdict.named.{kind}", rules=words.series(names, _MOST_NAMED)))
    points = []
    if unproven := sum(j.verdict == "pass" and j.requirement.estimate_only for j in judgements):
        points.append(words("verdict.estimate_only", count=unproven))
    if evaluation.accounting and evaluation.accounting.left_out:
        points.append(words("verdict.left_out", count=evaluation.accounting.left_out))
    return Statement(words(f"verdict.headline.{verdict}"), words.sentences(*text), points, f"verdict {verdict}")


def _scope_text(words: Words, scope: Subset) -> str:
    parts = []
    if scope.column:
        parts.append(words("requirements.slice", column=scope.column, value=words.quote(scope.value or "")))
    if scope.label is not None:
        parts.append(words("requirements.class", label=words.quote(scope.label)))
    return words("join.items").join(parts)


def scoped_name(words: Words, name: str, scope: Subset) -> str:
    """With the slice and the class that it is about."""
    text = _scope_text(words, scope)
    return words("join.aside", text=name, aside=text) if text else name


def _scope(judgement: RuleResult) -> Subset:
    return Subset(judgement.requirement.each, judgement.slice, judgement.requirement.label)


def rule_name(words: Words, judgement: RuleResult) -> str:
    return scoped_name(words, judgement.requirement.rule.text, _scope(judgement))


def evidence_cell(words: Words, judgement: RuleResult) -> Cell:
    rule, estimate, digits = judgement.requirement.rule, judgement.estimate, verdict_digits(judgement)
    if rule.against_baseline:
        cell = difference_cell(words, estimate, rule.metric, digits)
    else:
        cell = Cell(
            value_text(words, estimate, rule.metric, digits), interval_text(words, estimate, rule.metric, digits)
        )
    return with_proportion(cell, judgement.proportion)._replace(bar=_bar(judgement))


def _bar(judgement: RuleResult) -> Bar | None:
    """Zoomed to the interval and the threshold."""
    estimate, bound = judgement.estimate, judgement.requirement.rule.bound
    if estimate.interval is None:
        return None
    low, high = min(estimate.interval.low, float(bound)), max(estimate.interval.high, float(bound))
    return bar(estimate, low - (high - low) / 10, high + (high - low) / 10, bound) if high > low else None


def reason(words: Words, judgement: RuleResult) -> str:
    rule, estimate, digits = judgement.requirement.rule, judgement.estimate, verdict_digits(judgement)
    unit, side = rule.metric.unit, "at_least" if rule.at_least else "at_most"
    bound, limit = exactly(rule.bound, unit), ""
    if estimate.interval:
        end = estimate.interval.low if rule.at_least else estimate.interval.high
        limit = signed(end, unit, digits) if rule.against_baseline else show(end, unit, digits)
    if rule.against_baseline:
        bound = "+" * (rule.bound > 0) + bound.removesuffix("%")
        if unit == "percent":
            bound = words("point" if abs(rule.bound) * 100 == 1 else "points", value=bound)
            limit = words("points", value=limit)
    subject = words(
        "subject." + ("difference" if rule.against_baseline else "count" if unit == "count" else "estimate")
    )
    if judgement.requirement.label is not None:
        label = words.quote(judgement.requirement.label)
        words = words.having(positive=label, negative=words("needed.other_than", label=label))
    words = words.having(bound=bound, limit=limit, subject=subject, why=reason_text(words, estimate))
    is_sided = judgement.ground in ("estimate_keeps", "interval_keeps", "breaks", "straddles")
    sentences = [words(f"ground.{judgement.ground}" + f".{side}" * is_sided)]
    if judgement.ground == "estimate_keeps" and judgement.requirement.estimate_only:
        sentences.append(words("ground.estimate_only"))
    if judgement.ground == "straddles":
        sentences.append(_needed(words, judgement))
    if totals := judgement.unequal_totals:
        sentences.append(words("ground.unequal_totals", own=totals[0], other=totals[1]))
    if judgement.is_rough and not judgement.requirement.estimate_only:
        sentences.append(words("ground.rough"))
    return words.sentences(*sentences)


def _needed(words: Words, judgement: RuleResult) -> str:
    if judgement.needed_overall is None:
        return words("needed.never")
    overall = roughly(judgement.needed_overall)
    words = words.having(within=words("needed.in_slice" if judgement.requirement.each else "needed.in_all"))
    if judgement.needed is None or judgement.proportion is None:
        in_step = words("needed.baseline_too") if judgement.requirement.rule.against_baseline else ""
        return words.sentences(words("needed.scaled", overall=overall), in_step)
    words = words.having(needed=judgement.needed, now=judgement.proportion[1], overall=overall)
    name = judgement.requirement.rule.metric.id
    among = {
        "recall": "positives",
        "fnr": "positives",
        "specificity": "negatives",
        "fpr": "negatives",
        "precision": "alarms",
        "npv": "passes",
    }
    return words("needed.among", items=words(f"needed.{among[name]}")) if name in among else words("needed.items")


def requirements_table(words: Words, evaluation: Evaluation) -> Table:
    words = case_words(words, evaluation)
    rows = []
    for judgement in evaluation.judgements:
        rule = judgement.requirement.rule
        name = words(f"count.{rule.metric.id}") if rule.metric.unit == "count" else words.metric(rule.metric.id)
        about = "\n".join(
            filter(None, (name * (name.lower() != rule.metric.id), _scope_text(words, _scope(judgement))))
        )
        rows.append(
            [
                Cell(rule.text, about, "rule"),
                verdict_cell(words, judgement.verdict),
                evidence_cell(words, judgement),
                Cell(reason(words, judgement)),
            ]
        )
    headings = [Heading(words(f"requirements.{key}"), False) for key in ("rule", "verdict", "evidence", "reason")]
    legend = words("requirements.bars") if any(cell.bar for row in rows for cell in row) else ""
    note = words("requirements.note")
    return Table(words("requirements.heading"), headings, rows, note, "requirements", legend=legend)
