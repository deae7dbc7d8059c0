"""`reportgen` blocks in prose, made of the same views as a case's page."""

from reportgen.analysis.evaluation import Evaluation
from reportgen.analysis.references import References
from reportgen.metrics.table import EVERY_METRIC, counterpart
from reportgen.render.blocks import Block, Columns, Formula, Group, Link, Paragraph
from reportgen.render.vantage import Vantage, case_words, general_words
from reportgen.render.views.conclusion import conclusion
from reportgen.render.views.estimates import digits_for, reason_text, value_text
from reportgen.render.views.explorer import explorer_block
from reportgen.render.views.matrix import matrix_block
from reportgen.render.views.metrics import defined_text, equation, metrics_block
from reportgen.render.views.requirements import verdict_statement
from reportgen.render.views.side_by_side import case_bubbles, cases_side_by_side
from reportgen.sources.prose import BlockRequest


def embedded_block(vantage: Vantage, references: References, request: BlockRequest) -> Block:
    evaluations, names = references.block_cases(request), [name for name, _ in request.metrics]
    if request.show == "bubbles":
        return case_bubbles(vantage, evaluations, evaluations[0] if len(evaluations) == 1 else None).figure
    if request.show == "comparison":
        return cases_side_by_side(vantage, evaluations, names or vantage.project.settings.metrics)
    if not evaluations:
        return Group([general_formula(vantage, name) for name in names])
    blocks = [_for_case(vantage, request.show, evaluation, names) for evaluation in evaluations]
    if len(blocks) == 1:
        return blocks[0]
    titled = [
        Group([_title(vantage, evaluation), block]) for evaluation, block in zip(evaluations, blocks, strict=True)
    ]
    return (
        Columns(titled)
        if request.show == "matrix" and all(case.whole.counts for case in evaluations)
        else Group(titled)
    )


def general_formula(vantage: Vantage, name: str) -> Block:
    words, formula = general_words(vantage.words), EVERY_METRIC[name].formula
    return Formula(equation(words.metric(name), formula)) if formula else Paragraph(words(f"metric.{name}.definition"))


def _title(vantage: Vantage, evaluation: Evaluation) -> Paragraph:
    title, link = vantage.title(evaluation), vantage.case_link(evaluation)
    return Paragraph("", "case-title", Link(title, link)) if link else Paragraph(title, "case-title")


def _for_case(vantage: Vantage, show: str, evaluation: Evaluation, asked: list[str]) -> Block:
    names = [counterpart(name, evaluation.whole.table) or name for name in asked] or list(evaluation.case.shown)
    match show:
        case "matrix":
            return matrix_block(vantage, evaluation)
        case "metrics":
            return metrics_block(vantage, evaluation, names)
        case "formula":
            return Group([_case_formula(vantage, evaluation, name) for name in names])
        case "explorer":
            return explorer_block(vantage, evaluation, names)
    verdict = [verdict_statement(vantage.words, evaluation)] if evaluation.verdict else []
    return Group([*verdict, conclusion(vantage.words, evaluation)])


def _case_formula(vantage: Vantage, evaluation: Evaluation, name: str) -> Block:
    words, whole, digits = case_words(vantage.words, evaluation), evaluation.whole, digits_for(evaluation, name)
    metric, estimate = whole.table[name], whole.estimates[name]
    if metric.formula is None:
        value = f"{words.metric(name)} = {value_text(words, estimate, metric, digits)}"
        return Paragraph(words("join.aside", text=value, aside=words(f"metric.{name}.definition")))
    note = words("metrics.undefined_because", why=reason_text(words, estimate)) if estimate.value is None else ""
    return Formula(
        equation(words.metric(name), metric.formula, whole.symbols, defined_text(words, estimate, metric, digits)), note
    )
