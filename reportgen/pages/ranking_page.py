"""The page of a file with several judges: which is best, and how sure that is."""

from dataclasses import replace

from reportgen.analyses.judges.compute import JudgeRanking
from reportgen.analyses.judges.view import (
    curve_sections,
    interval_figure,
    ranking_statement,
    ranking_words,
    standing_text,
    tests_section,
)
from reportgen.document.blocks import Block, Page, Section
from reportgen.pages.context import ProjectContext
from reportgen.pages.prose import has_explorer, prose_block
from reportgen.pages.side_by_side import cases_in_rows
from reportgen.project.references import References
from reportgen.sources.case.case import commentary_in

_ALSO_SHOWN = ("roc_auc", "log_loss")
_MOST_COLUMNS = 6


def ranking_page(context: ProjectContext, ranking: JudgeRanking) -> Page:
    evaluations = list(ranking.evaluations.values())
    context = replace(context, terms=evaluations[0].case.terms)
    words = ranking_words(context.words, ranking)
    found = ranking_statement(words, ranking)
    also = [name for name in _ALSO_SHOWN if any(name in own.whole.table for own in evaluations)]
    first = list(dict.fromkeys([ranking.judges.rank_by, *evaluations[0].case.shown]))
    names = list(dict.fromkeys([*first[: max(1, _MOST_COLUMNS - len(also))], *also]))
    table = cases_in_rows(context, evaluations, names)
    rows = [
        [title._replace(note=standing_text(words, ranking, name)), *cells]
        for name, (title, *cells) in zip(ranking.evaluations, table.rows, strict=True)
    ]
    blocks: list[Block] = [
        found,
        Section(words("judges.heading"), [interval_figure(words, ranking), replace(table, rows=rows)]),
    ]
    prose = commentary_in(ranking.judges.commentary, context.language)
    if prose:
        references = References(context.project, context.page_id, is_case=False)
        blocks.append(Section(words("commentary"), [prose_block(context, references, prose, top_level=3)]))
    return Page(
        words.pick(ranking.judges.title),
        [*blocks, *curve_sections(words, ranking), tests_section(words, ranking)],
        description=words.sentences(found.headline, found.text),
        has_explorer=bool(prose and has_explorer(prose)),
    )
