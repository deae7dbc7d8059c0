"""The verdict, and each requirement with its evidence and its reason."""

from collections import Counter
from collections.abc import Sequence

from reportgen.analyses.baseline.compute import Comparison
from reportgen.analyses.requirements.keys import Requirement, requirements_of
from reportgen.analyses.requirements.rules import Rule
from reportgen.analyses.requirements.verdicts import RuleResult, RuleResults
from reportgen.analyses.rows.compute import RowAccount
from reportgen.document.blocks import Bar, Block, Cell, Heading, Section, Statement, Table
from reportgen.document.context import PageContext
from reportgen.document.estimates import (
    bar,
    difference_cell,
    estimate_cell,
    in_points,
    margin_text,
    reason_text,
    with_proportion,
)
from reportgen.document.forms import Form
from reportgen.document.numbers import exactly, roughly
from reportgen.document.words import Words
from reportgen.evaluation.evaluation import VERDICTS, Evaluation, Verdict
from reportgen.evaluation.wording import case_words, form_of, name_with_subset, subset_text
from reportgen.sources.numbers import is_in_ppm

_MOST_NAMED = 5
# In a report that stands alone, and so may be printed.
_MOST_PRINTED = 40
# What each rate is a share of, if not of all items.
DENOMINATORS = {
    "recall": "positives",
    "fnr": "positives",
    "specificity": "negatives",
    "fpr": "negatives",
    "precision": "alarms",
    "npv": "passes",
}


def verdict_cell(words: Words, verdict: Verdict | None) -> Cell:
    if verdict is None:
        return Cell("")
    return Cell(words(f"verdict.{verdict}"), style=f"verdict {verdict}", sort=VERDICTS[::-1].index(verdict))


def verdict_tally(words: Words, verdicts: list[Verdict]) -> str:
    counts = Counter(verdicts)
    return words.series(
        [words(f"verdict.tally.{verdict}", count=counts[verdict]) for verdict in VERDICTS[::-1] if counts[verdict]]
    )


def verdict_statement(words: Words, evaluation: Evaluation) -> Statement:
    results, verdict, _ = evaluation[RuleResults]
    text = [
        words("verdict.checks", count=len(results), tally=verdict_tally(words, [result.verdict for result in results]))
    ]
    for kind in ("fail", "inconclusive"):
        if names := [rule_name(words, result) for result in results if result.verdict == kind]:
            text.append(words(f"verdict.named.{kind}", rules=words.series(names, _MOST_NAMED)))
    return Statement(
        words(f"verdict.headline.{verdict}"), words.sentences(*text), caveats(words, evaluation), f"verdict {verdict}"
    )


def caveats(words: Words, evaluation: Evaluation) -> list[str]:
    results = evaluation[RuleResults].each
    points = []
    if unproven := sum(result.verdict == "pass" and result.requirement.estimate_only for result in results):
        points.append(words("verdict.estimate_only", count=unproven))
    if (account := evaluation.get(RowAccount)) and account.without_truth:
        points.append(words("verdict.left_out", count=sum(account.without_truth.values())))
    undecided, predictions = evaluation.whole.undecided, evaluation.case.predictions
    if undecided and undecided.total and predictions and predictions.undecided_as == "left_out":
        points.append(words("verdict.undecided_left_out", count=undecided.total))
    return points


def rules_form(evaluation: Evaluation, name: str, form: Form) -> Form:
    """In ppm if a rule is, and with every figure on the side of its rule's limit on which it really lies."""
    results = [result for result in evaluation[RuleResults].each if _shares_form(result.requirement.rule, name)]
    if form.unit == "percent" and any(is_in_ppm(result.requirement.rule.text) for result in results):
        form = Form.usual("ppm")
    for result in results:
        rule = result.requirement.rule
        for estimate in filter(None, (result.estimate, result.worst)):
            if estimate.value is not None:
                form = form.on_their_side([estimate.value, *(estimate.interval or ())], rule.bound)
                form = form.fitted_to_difference(estimate) if rule.is_difference else form.fitted([estimate])
    return form


def _shares_form(rule: Rule, name: str) -> bool:
    return rule.metric.id == name and not rule.is_ratio


def result_form(evaluation: Evaluation, result: RuleResult) -> Form:
    rule = result.requirement.rule
    return ratio_form(evaluation, rule.metric.id) if rule.is_ratio else form_of(evaluation, rule.metric.id)


def ratio_form(evaluation: Evaluation, name: str) -> Form:
    """Of a metric as a share of the best slice's."""
    key = f"{name} of best"
    if key not in evaluation.forms:
        form = Form.usual("percent")
        for result in evaluation[RuleResults].each if evaluation.verdict else ():
            rule, estimate = result.requirement.rule, result.estimate
            if rule.is_ratio and rule.metric.id == name and estimate.value is not None:
                form = form.fitted([estimate]).on_their_side([estimate.value, *(estimate.interval or ())], rule.bound)
        evaluation.forms[key] = form
    return evaluation.forms[key]


def bound_text(words: Words, rule: Rule, form: Form) -> str:
    return margin_text(words, rule.bound, form.unit) if rule.is_difference else exactly(rule.bound, form.unit)


def rule_name(words: Words, result: RuleResult) -> str:
    return name_with_subset(words, result.requirement.rule.text, result.subset)


def evidence_cell(words: Words, result: RuleResult, form: Form) -> Cell:
    as_cell = difference_cell if result.requirement.rule.is_difference else estimate_cell
    cell = with_proportion(as_cell(words, result.estimate, form), result.proportion)._replace(bar=_bar(result))
    if result.best is None or result.estimate.value is None:
        return cell
    if result.best == result.slice:
        return Cell(words("best.itself"))
    key = "best.ratio" if result.requirement.rule.is_ratio else "best.gap"
    return cell._replace(text=words(key, value=cell.text, best=words.quote(result.best)))


def evidence_text(words: Words, evaluation: Evaluation, result: RuleResult) -> str:
    cell = evidence_cell(words, result, result_form(evaluation, result))
    return words("join.aside", text=cell.text, aside=cell.note.replace("\n", "; ")) if cell.note else cell.text


def _bar(result: RuleResult) -> Bar | None:
    """Zoomed to the interval and the threshold."""
    estimate, bound = result.estimate, result.requirement.rule.bound
    if estimate.interval is None:
        return None
    low = min(estimate.interval.low, float(bound))
    high = max(estimate.interval.high, float(bound))
    return bar(estimate, low - (high - low) / 10, high + (high - low) / 10, bound) if high > low else None


def words_for(words: Words, requirement: Requirement) -> Words:
    """In a rule on one class, that class is the positive one."""
    if requirement.label is None:
        return words
    label = words.quote(requirement.label)
    return words.having(positive=label, negative=words("needed.other_than", label=label))


def reason(words: Words, evaluation: Evaluation, result: RuleResult) -> str:
    rule = result.requirement.rule
    estimate = result.estimate
    form = result_form(evaluation, result)
    unit = form.unit
    side = "at_least" if rule.at_least else "at_most"
    bound = bound_text(words, rule, form)
    limit = ""
    if estimate.interval:
        end = estimate.interval.low if rule.at_least else estimate.interval.high
        limit = form.show(end)
        if rule.is_difference:
            limit = in_points(words, form.signed_limit(end, is_upper=not rule.at_least), unit)
    kind = "ratio" if rule.is_ratio else "gap" if rule.reference == "best" else "difference" if rule.reference else None
    subject = words(f"subject.{kind or ('count' if unit == 'count' else 'estimate')}")
    words = words_for(words, result.requirement)
    words = words.having(bound=bound, limit=limit, subject=subject, why=reason_text(words, estimate))
    words = words.having(rival=words.quote(result.rival or ""))
    if result.worst:
        words = words.having(
            count=result.undecided,
            worst=evidence_text(words, evaluation, result._replace(estimate=result.worst, proportion=None)),
        )
    is_sided = result.ground in ("estimate_keeps", "interval_keeps", "breaks", "straddles")
    sentences = [words(f"ground.{result.ground}.{side}" if is_sided else f"ground.{result.ground}")]
    if result.ground == "estimate_keeps" and result.requirement.estimate_only:
        sentences.append(words("ground.estimate_only"))
    if result.worst and result.verdict == "pass":
        sentences.append(words("ground.worst_case_too"))
    if result.ground == "undefined" and result.requirement.each and result.best is None:
        sentences.append(words("ground.except"))
    if result.has_same_answers:
        sentences.append(words("ground.same_answers"))
    elif result.ground == "straddles":
        sentences += [_needed(words, result), _plan(words, result)]
    comparison = evaluation.get(Comparison)
    if rule.against_baseline and comparison and comparison.pairing and comparison.pairing.only_this:
        sentences.append(words("ground.only_this", count=comparison.pairing.only_this))
    if totals := result.unequal_totals:
        sentences.append(words("ground.unequal_totals", own=totals[0], other=totals[1]))
    if result.is_rough and not result.requirement.estimate_only:
        sentences.append(words("ground.rough"))
    return words.sentences(*sentences)


def _plan(words: Words, result: RuleResult) -> str:
    rule = result.requirement.rule
    if result.proportion is None or result.is_clustered or not 0 < rule.bound < 1:
        return words("needed.anew")
    # On one line and in double quotes, which cmd, PowerShell and sh all read.
    return words("needed.plan", command=f'reportgen plan "{" ".join(rule.text.split())}"')


def _needed(words: Words, result: RuleResult) -> str:
    if result.is_clustered:
        return words("needed.clusters")
    if result.needed_overall is None:
        return words("needed.never")
    overall = roughly(result.needed_overall)
    words = words.having(within=words("needed.in_slice" if result.requirement.each else "needed.in_all"))
    if result.needed is None or result.proportion is None:
        in_step = words("needed.baseline_too") if result.requirement.rule.against_baseline else ""
        return words.sentences(words("needed.scaled", overall=overall), in_step)
    words = words.having(needed=result.needed, now=result.proportion[1], overall=overall)
    name = result.requirement.rule.metric.id
    return (
        words("needed.among", items=words(f"needed.{DENOMINATORS[name]}"))
        if name in DENOMINATORS
        else words("needed.items")
    )


def requirements_section(context: PageContext, evaluation: Evaluation) -> list[Block]:
    most = None if context.project.is_site else _MOST_PRINTED
    return [Section(context.words("requirements.heading"), [requirements_table(context.words, evaluation, most)])]


def _worst_of(results: Sequence[RuleResult], most: int) -> list[RuleResult]:
    """Every rule's worst result comes before the second worst of any."""
    places: Counter[Requirement] = Counter()
    ranked = []
    for result in sorted(results, key=lambda result: -VERDICTS.index(result.verdict)):
        places[result.requirement] += 1
        ranked.append((places[result.requirement], result))
    return [result for _, result in sorted(ranked, key=lambda entry: entry[0])[:most]]


def requirements_table(words: Words, evaluation: Evaluation, most: int | None = None) -> Table:
    words = case_words(words, evaluation)
    results = evaluation[RuleResults].each
    shown = results if most is None or len(results) <= most else _worst_of(results, most)
    cut = words("requirements.cut", shown=len(shown), results=len(results)) if len(shown) < len(results) else ""
    rows = []
    for result in shown:
        rule = result.requirement.rule
        name = words(f"count.{rule.metric.id}") if rule.metric.unit == "count" else words.metric(rule.metric.id)
        full_name = "" if rule.text.lower().startswith(name.lower()) else name
        about = "\n".join(filter(None, (full_name, subset_text(words, result.subset))))
        rows.append(
            [
                Cell(rule.text, about, "rule"),
                verdict_cell(words, result.verdict),
                evidence_cell(words, result, result_form(evaluation, result)),
                Cell(reason(words, evaluation, result)),
            ]
        )
    headings = [Heading(words(f"requirements.{key}"), False) for key in ("rule", "verdict", "evidence", "reason")]
    legend = words("requirements.bars") if any(cell.bar for row in rows for cell in row) else ""
    exceptions = [
        words(
            "requirements.except",
            rule=own.rule.text,
            column=own.each or "",
            values=words.series(list(map(words.quote, own.exceptions))),
        )
        for own in requirements_of(evaluation.case)
        if own.exceptions
    ]
    note = words.sentences(cut, *exceptions, words("requirements.note"))
    return Table(words("requirements.heading"), headings, rows, note, "requirements", legend=legend)
