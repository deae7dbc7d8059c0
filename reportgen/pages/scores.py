"""What the scores show: the curves, and what other thresholds would give."""

from reportgen.analysis.consequences import total_cost
from reportgen.analysis.evaluation import Curves, Evaluation
from reportgen.document.blocks import Block, Cell, Columns, Figure, Heading, Paragraph, Section, Table
from reportgen.document.charts.curves import precision_recall_chart, roc_chart, threshold_chart
from reportgen.document.context import PageContext, case_words
from reportgen.document.estimates import count_cell, value_text
from reportgen.document.numbers import amount, score
from reportgen.document.words import Words
from reportgen.metrics.measures import point_estimate
from reportgen.metrics.table import BINARY, SCORE_METRICS
from reportgen.pages.metrics import metrics_block

_COLUMNS = ("precision", "recall", "specificity", "f1")


def score_sections(context: PageContext, evaluation: Evaluation) -> list[Block]:
    curves, counts, predictions = evaluation.curves, evaluation.whole.counts, evaluation.case.predictions
    if not curves or not counts or not predictions:
        return []
    words = case_words(context.words, evaluation)
    names = [name for name in SCORE_METRICS if name not in evaluation.case.shown]
    blocks: list[Block] = [metrics_block(context, evaluation, names, with_key=False)] if names else []
    if counts.positives and counts.negatives:
        roc = Figure(roc_chart(words, curves, counts), words("scores.roc_caption"))
        blocks.append(
            Columns(
                [roc, Figure(precision_recall_chart(words, curves, counts), words("scores.precision_recall_caption"))]
            )
        )
    else:
        blocks.append(Paragraph(words("scores.no_curves")))
    others: list[Block] = [_threshold_table(words, evaluation, curves, predictions.threshold)]
    if chart := threshold_chart(words, curves, predictions.threshold):
        marker = "" if predictions.threshold is None else words("scores.marker")
        others.append(Figure(chart, words.sentences(words("scores.threshold_caption"), marker)))
    return [Section(words("scores.heading"), [*blocks, Section(words("scores.other_thresholds"), others)])]


def _threshold_table(words: Words, evaluation: Evaluation, curves: Curves, in_use: float | None) -> Table:
    costs, rows = evaluation.case.costs, []
    for point in curves.listed:
        tags = [words("scores.in_use")] * (point.threshold == in_use) + [words("scores.cheapest")] * (
            point == curves.cheapest
        )
        row = [Cell(score(point.threshold), words("join.tags").join(tags), "marked" * bool(tags))]
        row += [count_cell(count) for count in (point.counts.tp, point.counts.fn, point.counts.fp)]
        for metric in (BINARY[name] for name in _COLUMNS):
            assert metric.formula
            row.append(Cell(value_text(words, point_estimate(metric.formula, point.counts._asdict()), metric)))
        rows.append([*row, *([Cell(amount(total_cost(point.counts, costs)))] if costs else [])])
    titles = [*(words(f"count.{cell}") for cell in ("tp", "fn", "fp")), *map(words.metric, _COLUMNS)]
    titles += [words("costs.cost")] if costs else []
    headings = [Heading(words("scores.threshold"), False), *map(Heading, titles)]
    return Table(words("scores.other_thresholds"), headings, rows, words("scores.table_note"))
