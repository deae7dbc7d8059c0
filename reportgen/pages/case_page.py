"""A case's page: the conclusion first, then the evidence for it."""

import posixpath
from dataclasses import replace
from functools import partial
from itertools import chain

from reportgen.analyses.record import is_signed
from reportgen.document.blocks import Block, Columns, Page, Section, Statement, VerdictBox
from reportgen.evaluation.analysis import Region
from reportgen.evaluation.evaluation import Evaluation
from reportgen.pages.conclusion import conclusion
from reportgen.pages.context import ProjectContext
from reportgen.pages.methods import methods_section
from reportgen.pages.prose import has_explorer, prose_block
from reportgen.pages.side_by_side import case_bubbles
from reportgen.pages.summary_sheet import subtitle, summary_sheet
from reportgen.project.references import References

# Showing every neighbour on every page would make a site grow with the square of its cases.
_MOST_NEIGHBOURS = 12


def case_page(context: ProjectContext, evaluation: Evaluation, *, brief: bool = False) -> Page:
    """`brief`: the page to sign alone."""
    context = replace(context, terms=evaluation.case.terms)
    words, title = context.words, context.title(evaluation.case)
    prose = None if brief else evaluation.case.commentary_in(context.language)
    page = Page(title, [], has_explorer=bool(prose and has_explorer(prose)))
    if brief or is_signed(evaluation):
        sheet = summary_sheet(context, evaluation, is_alone=brief)
        box = next(block for block in sheet.blocks if isinstance(block, VerdictBox))
        page.subtitle = subtitle(words, evaluation)
        page.description = words(
            "sheet.description", headline=box.headline, text=words.sentences(*chain(*box.lines[:1]))
        )
        page.blocks = (
            [sheet]
            if brief
            else [sheet, Section(words("sheet.appendix_heading"), _findings(context, evaluation), "appendix")]
        )
    else:
        page.blocks = _findings(context, evaluation)
        found = page.blocks[0]
        assert isinstance(found, Statement)
        page.description = words.sentences(found.headline, found.text)
    if not brief:
        page.blocks = [*page.blocks, *_evidence(context, evaluation)]
    return page


def _sections(context: ProjectContext, evaluation: Evaluation, *regions: Region) -> list[Block]:
    views = (analysis.sections.get(region) for region in regions for analysis in evaluation.analyses)
    return [block for view in views if view for block in view(context, evaluation)]


def _findings(context: ProjectContext, evaluation: Evaluation) -> list[Block]:
    return [conclusion(context.words, evaluation), *_sections(context, evaluation, "summary")]


def _evidence(context: ProjectContext, evaluation: Evaluation) -> list[Block]:
    sections = partial(_sections, context, evaluation)
    blocks = sections("rules")
    bubbles = _bubble_section(context, evaluation)
    blocks += [Columns([*sections("matrix"), bubbles])] if bubbles else sections("matrix")
    blocks += sections("metrics")
    if prose := evaluation.case.commentary_in(context.language):
        references = References(context.project, context.page_id, is_case=True)
        blocks.append(Section(context.words("commentary"), [prose_block(context, references, prose, top_level=3)]))
    blocks += sections("details", "breakdown", "further", "data")
    return [*blocks, methods_section(context.words, evaluation), *sections("end")]


def _bubble_section(context: ProjectContext, evaluation: Evaluation) -> Section | None:
    project = context.project
    ids = project.folders[posixpath.dirname(context.page_id)].cases if project.is_site else []
    shown = [project.cases[case_id] for case_id in ids] if 1 < len(ids) <= _MOST_NEIGHBOURS else [evaluation]
    # A lone bubble teaches where a judge lies, and tells someone who signs nothing.
    if not evaluation.case.is_binary or (len(shown) == 1 and is_signed(evaluation)):
        return None
    heading = context.words("bubbles.beside" if len(shown) > 1 else "bubbles.alone")
    return Section(heading, [case_bubbles(context, shown, evaluation).figure])
