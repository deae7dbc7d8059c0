"""A case's page: the conclusion first, then the evidence for it."""

import posixpath

from reportgen.analysis.evaluation import Evaluation
from reportgen.analysis.references import References
from reportgen.metrics.table import SCORE_METRICS
from reportgen.render.blocks import Block, Columns, Page, Section
from reportgen.render.vantage import Vantage
from reportgen.render.views.classes import class_sections
from reportgen.render.views.comparison import comparison_section, comparison_statement
from reportgen.render.views.conclusion import conclusion
from reportgen.render.views.consequences import consequence_sections
from reportgen.render.views.matrix import matrix_block
from reportgen.render.views.metrics import metrics_block
from reportgen.render.views.record import data_section, methods_section, record_section
from reportgen.render.views.requirements import requirements_table, verdict_statement
from reportgen.render.views.scores import score_sections
from reportgen.render.views.side_by_side import case_bubbles
from reportgen.render.views.slices import slice_sections
from reportgen.render.views.writing import has_explorer, writing

# Showing every neighbour on every page would make a site grow with the square of its cases.
_MOST_NEIGHBOURS = 12


def case_page(vantage: Vantage, evaluation: Evaluation) -> Page:
    words, case, comparison = vantage.words, evaluation.case, evaluation.comparison
    found = conclusion(words, evaluation)
    blocks: list[Block] = [verdict_statement(words, evaluation)] if evaluation.verdict else []
    blocks += [found, *([comparison_statement(vantage, evaluation, comparison)] if comparison else [])]
    if evaluation.verdict:
        blocks.append(Section(words("requirements.heading"), [requirements_table(words, evaluation)]))
    matrix = Section(words("matrix.heading"), [matrix_block(vantage, evaluation)], "matrix")
    blocks.append(Columns([matrix, _bubble_section(vantage, evaluation)]) if case.is_binary else matrix)
    blocks.append(Section(words("metrics.heading"), [metrics_block(vantage, evaluation, case.shown)], "metrics"))
    if prose := case.commentary_in(vantage.language):
        references = References(vantage.project, vantage.page_id, is_case=True)
        blocks.append(Section(words("commentary"), [writing(vantage, references, prose, top_level=3)]))
    blocks += [] if case.is_binary else class_sections(vantage, evaluation)
    blocks += [comparison_section(vantage, evaluation, comparison)] if comparison else []
    blocks += consequence_sections(vantage, evaluation)
    blocks += slice_sections(vantage, evaluation)
    blocks += score_sections(vantage, evaluation)
    if further := [name for name in case.table if name not in (*case.shown, *SCORE_METRICS)]:
        blocks.append(Section(words("metrics.further"), [metrics_block(vantage, evaluation, further, with_key=False)]))
    blocks += [*data_section(words, evaluation), methods_section(words, evaluation)]
    if case.record is not None or case.requirements or not vantage.project.is_site:
        blocks.append(record_section(words, evaluation))
    about = (words.pick((case.record or {}).get(key, {})) for key in ("subject", "date"))
    return Page(
        vantage.title(evaluation),
        blocks,
        subtitle=" · ".join(filter(None, about)),
        description=words.sentences(found.headline, found.text),
        has_explorer=bool(prose and has_explorer(prose)),
    )


def _bubble_section(vantage: Vantage, evaluation: Evaluation) -> Section:
    project = vantage.project
    ids = project.folders[posixpath.dirname(vantage.page_id)].cases if project.is_site else []
    shown = [project.cases[case_id] for case_id in ids] if 1 < len(ids) <= _MOST_NEIGHBOURS else [evaluation]
    heading = vantage.words("bubbles.beside" if len(shown) > 1 else "bubbles.alone")
    return Section(heading, [case_bubbles(vantage, shown, evaluation).figure])
