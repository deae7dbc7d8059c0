"""A table and charts for each slice column."""

from fractions import Fraction

from reportgen.analyses.classes.compute import zeroed_classes
from reportgen.analyses.requirements.keys import metrics_required_of_slices
from reportgen.analyses.slices.compute import Slices
from reportgen.document.blocks import Block, Cell, Columns, Figure, Heading, Section, Table
from reportgen.document.charts.intervals import interval_chart
from reportgen.document.context import PageContext
from reportgen.document.estimates import count_cell, estimate_cell, with_proportion
from reportgen.document.numbers import percent
from reportgen.document.words import Words
from reportgen.evaluation.evaluation import Evaluation, Finding
from reportgen.evaluation.wording import case_words
from reportgen.metrics.measures import Measures

_MOST_CHARTED = 30


def finding_text(words: Words, evaluation: Evaluation, finding: Finding) -> str:
    column, value, name = finding.subjects
    hits, total = evaluation[Slices].by_column[column][value].proportion(name) or (0, 1)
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


def slice_sections(context: PageContext, evaluation: Evaluation) -> list[Block]:
    words = case_words(context.words, evaluation)
    whole = evaluation.whole
    charted = ("recall", "specificity") if whole.counts else ("accuracy",)
    required = metrics_required_of_slices(evaluation.case)
    basic = (
        ("recall", "precision", "specificity", "f1", "roc_auc")
        if whole.counts
        else ("accuracy", "macro_recall", "macro_f1")
    )
    if whole.undecided and whole.undecided.total:
        required.append("undecided_rate")
    names = [name for name in dict.fromkeys([*basic, *required]) if name in whole.table]
    return [
        Section(
            words("slices.heading", column=column),
            [
                _table(words, evaluation, column, names),
                Columns([_figure(words, whole, slices, name) for name in charted]),
            ],
        )
        for column, slices in evaluation[Slices].by_column.items()
    ]


def _cell(words: Words, measures: Measures, name: str) -> Cell:
    return with_proportion(estimate_cell(words, measures, name), measures.proportion(name))


def _name_cell(words: Words, value: str, measures: Measures) -> Cell:
    zeroed = [] if measures.counts else [words.quote(label) for label in zeroed_classes(measures.confusion)]
    return Cell(value or words("empty_value"), words("slices.zeroed", names=words.series(zeroed, 5)) if zeroed else "")


def _table(words: Words, evaluation: Evaluation, column: str, names: list[str]) -> Table:
    rows = [
        [_name_cell(words, value, measures), count_cell(measures.n), *(_cell(words, measures, name) for name in names)]
        for value, measures in evaluation[Slices].by_column[column].items()
    ]
    headings = [Heading(column, False), Heading(words("items")), *(Heading(words.metric(name)) for name in names)]
    note = words("slices.note")
    if emptied := evaluation[Slices].emptied[column]:
        note = words.sentences(words("slices.emptied", names=words.series(list(map(words.quote, emptied)))), note)
    return Table(words("slices.heading", column=column), headings, rows, note, is_sortable=True)


def _figure(words: Words, whole: Measures, slices: dict[str, Measures], name: str) -> Figure:
    rows = [(value or words("empty_value"), measures.estimates[name]) for value, measures in slices.items()]
    caption = words("slices.caption", metric=words.metric(name))
    if len(rows) > _MOST_CHARTED:
        caption = words.sentences(caption, words("slices.cut", shown=_MOST_CHARTED, slices=len(rows)))
        rows = sorted(rows, key=lambda row: 2 if row[1].value is None else row[1].value)[:_MOST_CHARTED]
    description = words("slices.description", metric=words.metric(name))
    return Figure(interval_chart(words, name, rows, whole.estimates[name], description), caption)
