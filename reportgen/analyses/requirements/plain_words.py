"""Rules and their results in words, for someone who signs and does not write rules."""

from reportgen.analyses.requirements.rules import Rule
from reportgen.analyses.requirements.verdicts import RuleResult
from reportgen.analyses.requirements.view import DENOMINATORS, bound_text, evidence_cell, reason, result_form, words_for
from reportgen.document.estimates import gap_text, margin_text
from reportgen.document.numbers import exactly, roughly
from reportgen.document.words import Words, capitalised
from reportgen.evaluation.evaluation import Evaluation
from reportgen.evaluation.subsets import measures_in
from reportgen.evaluation.wording import form_of, subset_text

# The one kind of error that moves each of these.
_ERRORS = dict.fromkeys(("recall", "fnr", "npv", "fn"), "fn") | dict.fromkeys(
    ("specificity", "fpr", "precision", "fp"), "fp"
)


def _subject(words: Words, rule: Rule) -> str:
    name = rule.metric.id
    return words(f"plain.number_of.{name}") if rule.metric.unit == "count" else words.metric_in_sentence(name)


def _demand(words: Words, evaluation: Evaluation, rule: Rule) -> str:
    """Such as "at least 95%", or "at most 2 points below the baseline"."""
    form = form_of(evaluation, rule.metric.id)
    side = "at_least" if rule.at_least else "at_most"
    if rule.is_ratio:
        return words(f"plain.{side}.share_of_best", bound=exactly(rule.bound, "percent"))
    if rule.reference == "best":
        return words(f"plain.{side}.best", margin=margin_text(words, abs(rule.bound), form.unit).removeprefix("+"))
    if not rule.reference:
        return words(f"plain.{side}.value", bound=bound_text(words, rule, form))
    relation = "above" if rule.bound > 0 else "below" if rule.bound < 0 else "same"
    return words(f"plain.{side}.{relation}", margin=margin_text(words, abs(rule.bound), form.unit).removeprefix("+"))


def rule_in_words(words: Words, evaluation: Evaluation, rule: Rule, where: str = "") -> str:
    text = words("plain.rule", subject=_subject(words, rule), demand=_demand(words, evaluation, rule))
    return capitalised(words("plain.rule_in", rule=text, where=where) if where else text)


def _about(words: Words, evaluation: Evaluation, result: RuleResult) -> Words:
    """With `subject`, `value` and `demand`."""
    rule = result.requirement.rule
    subject = _subject(words, rule)
    if where := subset_text(words, result.subset):
        subject = words("plain.subject_in", subject=subject, where=where)
    value = evidence_cell(words, result, result_form(evaluation, result)).text
    if rule.against_baseline:
        value = words("plain.against_baseline", value=value)
    if result.proportion:
        share = words("plain.share", hits=result.proportion[0], total=result.proportion[1])
        value = words("join.aside", text=value, aside=share)
    words = words_for(words, result.requirement)
    return words.having(subject=subject, value=value, demand=_demand(words, evaluation, rule))


def failure(words: Words, evaluation: Evaluation, result: RuleResult) -> str:
    """What failed, with its value and its shortfall."""
    rule = result.requirement.rule
    if result.estimate.value is None:
        return _with_reason(words, evaluation, result)
    form = result_form(evaluation, result)
    gap = gap_text(words, result.estimate.value - rule.bound, form)
    key = "plain.short_of" if rule.at_least else "plain.beyond"
    return _about(words, evaluation, result)(key, gap=gap, bound=bound_text(words, rule, form))


def share_of_errors(words: Words, evaluation: Evaluation, result: RuleResult) -> str:
    """If a failing slice has most of the errors of its kind."""
    cell = _ERRORS.get(result.requirement.rule.metric.id)
    if not cell or result.slice is None or result.requirement.rule.reference or not evaluation.whole.counts:
        return ""
    own, everywhere = (int(side.symbols[cell]) for side in (measures_in(evaluation, result.subset), evaluation.whole))
    if everywhere < 2 or 2 * own <= everywhere:
        return ""
    key = "plain.all_errors" if own == everywhere else "plain.most_errors"
    return words(key, own=own, all=everywhere, errors=words(f"plain.errors.{cell}"))


def doubt(words: Words, evaluation: Evaluation, result: RuleResult) -> str:
    """Why a rule is not proven."""
    rule = result.requirement.rule
    about = _about(words, evaluation, result)
    if result.ground == "undecided" and result.worst:
        cell = evidence_cell(
            words, result._replace(estimate=result.worst, proportion=None), result_form(evaluation, result)
        )
        worst = words("plain.within", value=cell.text, interval=cell.note) if cell.note else cell.text
        return about("plain.undecided", count=result.undecided, worst=worst)
    if result.ground == "open_against_best" and result.estimate.value is not None:
        return about("plain.open")
    if result.rival is not None:
        return about("plain.open_against_rival", rival=words.quote(result.rival))
    if result.ground != "straddles" or result.has_same_answers:
        return _with_reason(words, evaluation, result)
    if result.is_clustered:
        return about("plain.too_few_clusters", column=_cluster_column(words, evaluation))
    if result.proportion is None:
        return about("plain.too_small")
    return about("plain.too_few", items=_items(about, rule))


def _with_reason(words: Words, evaluation: Evaluation, result: RuleResult) -> str:
    name = rule_in_words(words, evaluation, result.requirement.rule, subset_text(words, result.subset))
    return words("plain.because", rule=name, reason=reason(words, evaluation, result))


def _cluster_column(words: Words, evaluation: Evaluation) -> str:
    cases = (own.case for own in (evaluation, evaluation.baseline) if own)
    return words.quote(next(filter(None, (case.predictions.cluster for case in cases if case.predictions)), ""))


def _items(words: Words, rule: Rule) -> str:
    return words(f"needed.{DENOMINATORS.get(rule.metric.id, 'any')}")


def next_step(words: Words, evaluation: Evaluation, result: RuleResult) -> str:
    """What would settle a rule that is not proven."""
    about = _about(words, evaluation, result)
    if result.ground in ("undecided", "undecided_against_best"):
        return words("plain.next.undecided")
    if result.ground == "straddles" and result.is_clustered:
        return words("plain.next.clusters", column=_cluster_column(words, evaluation))
    if result.needed:
        return about("plain.next.sample", count=roughly(result.needed), items=_items(about, result.requirement.rule))
    if result.needed_overall:
        return about("plain.next.sample", count=roughly(result.needed_overall), items=words("needed.any"))
    return ""
