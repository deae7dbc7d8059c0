"""A case's page: the conclusion first, then the evidence for it."""

import posixpath

from reportgen.analysis.evaluation import Evaluation
from reportgen.document.blocks import Block, Columns, Page, Section
from reportgen.document.context import PageContext
from reportgen.metrics.table import SCORE_METRICS
from reportgen.pages.classes import class_sections
from reportgen.pages.comparison import comparison_section, comparison_statement
from reportgen.pages.conclusion import conclusion
from reportgen.pages.consequences import consequence_sections
from reportgen.pages.matrix import matrix_block
from reportgen.pages.metrics import metrics_block
from reportgen.pages.prose import has_explorer, prose_block
from reportgen.pages.record import data_section, methods_section, record_section
from reportgen.pages.requirements import requirements_table, verdict_statement
from reportgen.pages.scores import score_sections
from reportgen.pages.side_by_side import case_bubbles
from reportgen.pages.slices import slice_sections
from reportgen.project.references import References

# Showing every neighbour on every page would make a site grow with the square of its cases.
_MOST_NEIGHBOURS = 12


def case_page(context: PageContext, evaluation: Evaluation) -> Page:
    words, case, comparison = context.words, evaluation.case, evaluation.comparison
    found = conclusion(words, evaluation)
    blocks: list[Block] = [verdict_statement(words, evaluation)] if evaluation.verdict else []
    blocks += [found, *([comparison_statement(context, evaluation, comparison)] if comparison else [])]
    if evaluation.verdict:
        blocks.append(Section(words("requirements.heading"), [requirements_table(words, evaluation)]))
    matrix = Section(words("matrix.heading"), [matrix_block(context, evaluation)], "matrix")
    blocks.append(Columns([matrix, _bubble_section(context, evaluation)]) if case.is_binary else matrix)
    blocks.append(Section(words("metrics.heading"), [metrics_block(context, evaluation, case.shown)], "metrics"))
    if prose := case.commentary_in(context.language):
        references = References(context.project, context.page_id, is_case=True)
        blocks.append(Section(words("commentary"), [prose_block(context, references, prose, top_level=3)]))
    blocks += [] if case.is_binary else class_sections(context, evaluation)
    blocks += [comparison_section(context, evaluation, comparison)] if comparison else []
    blocks += consequence_sections(context, evaluation)
    blocks += slice_sections(context, evaluation)
    blocks += score_sections(context, evaluation)
    if further := [name for name in case.table if name not in (*case.shown, *SCORE_METRICS)]:
        blocks.append(Section(words("metrics.further"), [metrics_block(context, evaluation, further, with_key=False)]))
    blocks += [*data_section(words, evaluation), methods_section(words, evaluation)]
    if case.record is not None or case.requirements or not context.project.is_site:
        blocks.append(record_section(words, evaluation))
    about = (words.pick((case.record or {}).get(key, {})) for key in ("subject", "date"))
    return Page(
        context.title(evaluation),
        blocks,
        subtitle=" · ".join(filter(None, about)),
        description=words.sentences(found.headline, found.text),
        has_explorer=bool(prose and has_explorer(prose)),
    )


def _bubble_section(context: PageContext, evaluation: Evaluation) -> Section:
    project = context.project
    ids = project.folders[posixpath.dirname(context.page_id)].cases if project.is_site else []
    shown = [project.cases[case_id] for case_id in ids] if 1 < len(ids) <= _MOST_NEIGHBOURS else [evaluation]
    heading = context.words("bubbles.beside" if len(shown) > 1 else "bubbles.alone")
    return Section(heading, [case_bubbles(context, shown, evaluation).figure])
