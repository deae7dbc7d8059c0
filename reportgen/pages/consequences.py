"""What the errors cost, and what to expect in the field."""

import math
from fractions import Fraction

from reportgen.analysis.consequences import total_cost
from reportgen.analysis.evaluation import Cost, Evaluation, Field
from reportgen.document.blocks import Block, Cell, FormulaBlock, Heading, Paragraph, Section, Table
from reportgen.document.context import PageContext, case_words
from reportgen.document.estimates import count_cell, reason_text, value_text
from reportgen.document.numbers import amount, exactly, percent, score, show
from reportgen.document.words import Words
from reportgen.metrics.confusion import Counts
from reportgen.metrics.table import FIELD
from reportgen.pages.metrics import defined_text, equation
from reportgen.sources.case.case import Costs

_PER = 10_000


def consequence_sections(context: PageContext, evaluation: Evaluation) -> list[Block]:
    words, case, counts = case_words(context.words, evaluation), evaluation.case, evaluation.whole.counts
    sections: list[Block] = []
    if counts and case.costs and evaluation.cost:
        sections.append(Section(words("costs.heading"), _costs(words, evaluation, counts, case.costs, evaluation.cost)))
    if case.field_prevalence and evaluation.in_field:
        words = words.having(share=exactly(case.field_prevalence, "percent"), per=_PER)
        sections.append(Section(words("field.heading"), _field(words, evaluation, evaluation.in_field)))
    return sections


def _costs(words: Words, evaluation: Evaluation, counts: Counts, costs: Costs, cost: Cost) -> list[Block]:
    n, (simplest, policy) = sum(counts), min((cost.never, "never"), (cost.always, "always"))
    sum_text = f"{counts.fp:,} × {exactly(costs.fp)} + {counts.fn:,} × {exactly(costs.fn)}"
    sentences = [
        words("costs.total", fp=exactly(costs.fp), fn=exactly(costs.fn), sum=sum_text, total=amount(cost.total)),
        words("costs.cheaper" if cost.total < simplest else f"costs.no_cheaper.{policy}", simplest=amount(simplest)),
    ]
    policies = {
        words("costs.this"): counts,
        words("costs.never"): Counts(0, 0, counts.positives, counts.negatives),
        words("costs.always"): Counts(counts.positives, counts.negatives, 0, 0),
    }
    if evaluation.curves and (cheapest := evaluation.curves.cheapest):
        least = total_cost(cheapest.counts, costs)
        if least >= cost.total:
            sentences.append(words("costs.no_better_threshold"))
        elif math.isfinite(cheapest.threshold):
            threshold = score(cheapest.threshold)
            policies[words("costs.at_threshold", threshold=threshold)] = cheapest.counts
            sentences.append(words("costs.cheapest", threshold=threshold, total=amount(least)))
        else:
            sentences.append(words("costs.no_threshold"))
    rows = [
        [
            Cell(name),
            count_cell(own.fp),
            count_cell(own.fn),
            *(Cell(amount(total_cost(own, costs) / per)) for per in (1, n)),
        ]
        for name, own in policies.items()
    ]
    titles = ("count.fp", "count.fn", "costs.cost", "costs.per_item")
    headings = [Heading(words("costs.policy"), False), *(Heading(words(key)) for key in titles)]
    return [Paragraph(words.sentences(*sentences)), Table(words("costs.heading"), headings, rows)]


def _expected(count: Fraction | int) -> str:
    """An expectation is not known to the hundredth of an item."""
    return (
        show(count, "count")
        if count >= 10
        else amount(count)
        if count < 1 or count == int(count)
        else show(count, "decimal", 1)
    )


def _field(words: Words, evaluation: Evaluation, field: Field) -> list[Block]:
    whole = evaluation.whole
    if undefined := next((rate for rate in field.rates.values() if rate.value is None), None):
        return [Paragraph(words("field.undefined", why=reason_text(words, undefined)))]
    per = {cell: (rate.value or 0) * _PER for cell, rate in field.rates.items()}
    prevalence = value_text(words, whole.estimates["prevalence"], whole.table["prevalence"])
    sentences = [
        words(
            "field.lead",
            prevalence=prevalence,
            alarms=_expected(per["tp"] + per["fp"]),
            false=_expected(per["fp"]),
            misses=_expected(per["fn"]),
        ),
        words("field.cautious", precision=percent(field.cautious_precision)) if field.cautious_precision else "",
        words("field.assumption"),
    ]
    rows = [
        [
            Cell(words.metric(name)),
            *(Cell(value_text(words, side[name], metric)) for side in (whole.estimates, field.estimates)),
        ]
        for name, metric in FIELD.items()
    ]
    headings = [
        Heading(words("metrics.metric"), False),
        Heading(words("field.in_sample")),
        Heading(words("field.in_field")),
    ]
    symbols = {**whole.symbols, "share": evaluation.case.field_prevalence or 0}
    formulas = [
        FormulaBlock(
            equation(words.metric(name), metric.formula, symbols, defined_text(words, field.estimates[name], metric))
        )
        for name, metric in FIELD.items()
        if metric.formula
    ]
    return [
        Paragraph(words.sentences(*sentences)),
        Table(words("field.heading"), headings, rows, style="narrow"),
        *formulas,
        Paragraph(words("field.symbol"), "note"),
    ]
