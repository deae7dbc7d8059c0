"""The page to sign: what was found, what follows, what it rests on, and the lines to sign."""

import math
from collections.abc import Iterable, Iterator

from reportgen.analyses.matrix.view import brief_matrix
from reportgen.analyses.record import signatures, statements
from reportgen.analyses.rows.compute import RowAccount
from reportgen.document.blocks import (
    Block,
    Bullets,
    Cell,
    Columns,
    Facts,
    Heading,
    Paragraph,
    Section,
    SummarySheet,
    Table,
    VerdictBox,
)
from reportgen.document.charts.placement import text_width
from reportgen.document.context import PageContext
from reportgen.document.estimates import ratio_text
from reportgen.document.words import Words
from reportgen.evaluation.evaluation import Evaluation
from reportgen.evaluation.wording import metric_interval, metric_value
from reportgen.pages.conclusion import conclusion, conclusion_words
from reportgen.resources import version

_MOST_POINTS = 6
_MOST_METRICS = 8
_MOST_FILES = 3
# What an A4 page holds below a title of two lines: so many lines, each this wide in the units of `text_width`.
_LINES = 49
_LINE_WIDTH = 940
_SCALES = (1, 0.92, 0.85, 0.78, 0.72)


def subtitle(words: Words, evaluation: Evaluation) -> str:
    words, whole = conclusion_words(words, evaluation), evaluation.whole
    size = (
        words("sheet.size", positives=whole.counts.positives)
        if whole.counts
        else words("sheet.size_of_classes", classes=len(whole.confusion.occurring))
    )
    if whole.left_out:
        size = words("sheet.size_with_undecided", size=size, count=whole.left_out)
    stated = (text for _, text in statements(words, evaluation, "subject", "date"))
    return " · ".join((*stated, size))


def summary_sheet(context: PageContext, evaluation: Evaluation, *, is_alone: bool) -> SummarySheet:
    words = conclusion_words(context.words, evaluation)
    views = filter(None, (analysis.sections.get("sheet") for analysis in evaluation.analyses))
    blocks = [block for view in views for block in view(context, evaluation)] or _without_rules(words, evaluation)
    beside: list[Block] = [Section(words("sheet.happened"), [brief_matrix(words, evaluation)])]
    if points := list(filter(None, _follows(words, evaluation)))[:_MOST_POINTS]:
        beside.append(Section(words("sheet.follows"), [Bullets(points)]))
    facts = Facts([(term, Cell(text, style="as-given")) for term, text in _basis(words, evaluation)])
    closing = words.sentences(words("sheet.alone" if is_alone else "sheet.appendix"), _files(words, evaluation))
    blocks += [Columns(beside), Section(words("sheet.basis"), [facts]), signatures(words, evaluation)]
    blocks.append(Paragraph(closing, "note"))
    scale = next((scale for scale in _SCALES if scale * _height(blocks, _LINE_WIDTH / scale) <= _LINES), _SCALES[-1])
    return SummarySheet(blocks, scale)


def _height(blocks: Iterable[Block], width: float) -> float:
    """Roughly, in lines."""

    def lines(text: str, share: float = 1) -> int:
        return sum(math.ceil(text_width(line) / (width * share)) for line in text.split("\n"))

    height = 0.0
    for block in blocks:
        match block:
            case VerdictBox():
                height += 3 + sum(lines(" ".join(line), 0.8) + 0.3 for line in block.lines)
            case Section():
                height += 1.6 + _height(block.blocks, width)
            case Columns():
                height += max(_height([column], width * 0.55) for column in block.blocks)
            case Table(style="signed"):
                height += 2 + sum(max(lines(row[1].text, 0.36), lines(row[2].note, 0.2)) + 0.4 for row in block.rows)
            case Table():
                height += 3 + 2.5 * len(block.rows)
            case Bullets():
                height += sum(lines(item) + 0.2 for item in block.items)
            case Facts():
                height += sum(lines(cell.text, 0.76) + 0.4 for _, cell in block.entries)
            case _:
                height += 3
    return height


def _without_rules(words: Words, evaluation: Evaluation) -> list[Block]:
    found = conclusion(words, evaluation)
    rows = []
    for name in evaluation.case.shown[:_MOST_METRICS]:
        proportion = evaluation.whole.proportion(name)
        value = Cell(metric_value(words, evaluation, name), ratio_text(proportion) if proportion else "", "result")
        question = Cell(words(f"metric.{name}.question"))
        rows.append([Cell(words.metric(name)), question, value, Cell(metric_interval(words, evaluation, name))])
    headings = [
        Heading(words(key), False) for key in ("metrics.metric", "metrics.question", "sheet.result", "metrics.interval")
    ]
    return [
        VerdictBox(words("sheet.no_rules"), [(found.headline, found.text)], "neutral"),
        Section(words("metrics.heading"), [Table(words("metrics.heading"), headings, rows, style="signed")]),
    ]


def _follows(words: Words, evaluation: Evaluation) -> Iterator[str]:
    for analysis in evaluation.analyses:
        if analysis.follows:
            yield from analysis.follows(words, evaluation)
        else:
            own = (finding for finding, source in evaluation.findings.items() if source is analysis)
            yield from (analysis.finding_text(words, evaluation, finding) for finding in own)


def _basis(words: Words, evaluation: Evaluation) -> Iterator[tuple[str, str]]:
    yield from statements(words, evaluation, "data", "truth")
    for analysis in evaluation.analyses:
        yield from analysis.basis(words, evaluation)
    yield from statements(words, evaluation, "limitations")
    yield words("sheet.chance"), words("sheet.about_intervals")


def _files(words: Words, evaluation: Evaluation) -> str:
    """Ties the signed page to its evidence."""
    account = evaluation.get(RowAccount)
    files = [
        (evaluation.case.path.name, evaluation.case.sha256),
        *(file[:2] for file in (account.files if account else ())),
    ]
    named = [f"{name} {sha256[:8]}" for name, sha256 in files if sha256]
    hashes = words("sheet.files", files=words.series(named, _MOST_FILES)) if named else ""
    return words.sentences(hashes, words("sheet.tool", version=version()))
