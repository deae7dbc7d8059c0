"""A case's page: the conclusion first, then the evidence for it."""

import posixpath

from reportgen.analyses.record import subtitle
from reportgen.document.blocks import Block, Columns, Page, Section
from reportgen.evaluation.analysis import Region
from reportgen.evaluation.evaluation import Evaluation
from reportgen.pages.conclusion import conclusion
from reportgen.pages.context import ProjectContext
from reportgen.pages.methods import methods_section
from reportgen.pages.prose import has_explorer, prose_block
from reportgen.pages.side_by_side import case_bubbles
from reportgen.project.references import References

# Showing every neighbour on every page would make a site grow with the square of its cases.
_MOST_NEIGHBOURS = 12


def case_page(context: ProjectContext, evaluation: Evaluation, *, brief: bool = False) -> Page:
    words, case = context.words, evaluation.case
    found = conclusion(words, evaluation)
    prose = case.commentary_in(context.language)

    def sections(*regions: Region) -> list[Block]:
        views = (analysis.sections.get(region) for region in regions for analysis in evaluation.analyses)
        return [block for view in views if view for block in view(context, evaluation)]

    blocks = [*sections("verdict"), found, *sections("summary", "rules")]
    if case.is_binary:
        blocks.append(Columns([*sections("matrix"), _bubble_section(context, evaluation)]))
    else:
        blocks += sections("matrix")
    blocks += sections("metrics")
    if prose:
        references = References(context.project, context.page_id, is_case=True)
        blocks.append(Section(words("commentary"), [prose_block(context, references, prose, top_level=3)]))
    blocks += sections("details", "breakdown", "further", "data")
    blocks.append(methods_section(words, evaluation))
    blocks += sections("end")
    return Page(
        context.title(case),
        blocks,
        subtitle=subtitle(words, evaluation),
        description=words.sentences(found.headline, found.text),
        has_explorer=bool(prose and has_explorer(prose)),
    )


def _bubble_section(context: ProjectContext, evaluation: Evaluation) -> Section:
    project = context.project
    ids = project.folders[posixpath.dirname(context.page_id)].cases if project.is_site else []
    shown = [project.cases[case_id] for case_id in ids] if 1 < len(ids) <= _MOST_NEIGHBOURS else [evaluation]
    heading = context.words("bubbles.beside" if len(shown) > 1 else "bubbles.alone")
    return Section(heading, [case_bubbles(context, shown, evaluation).figure])
