"""The pages that are not a case's: overviews, study pages and the glossary."""

import posixpath
import re
from collections.abc import Sequence

from reportgen.analyses.matrix.metrics_view import equation
from reportgen.document.blocks import Block, Cell, Facts, FormulaBlock, Link, Links, Page, Paragraph, Section
from reportgen.document.context import general_words
from reportgen.document.numbers import show
from reportgen.document.words import Words
from reportgen.metrics.metric import Metric
from reportgen.metrics.table import BINARY, CELLS, EVERY_METRIC, PER_CLASS
from reportgen.pages.case_page import case_page
from reportgen.pages.context import ProjectContext
from reportgen.pages.embeds import general_formula
from reportgen.pages.overview import case_sections, verdict_summary
from reportgen.pages.prose import has_explorer, plain_text, prose_block
from reportgen.pages.ranking_page import ranking_page
from reportgen.project.references import References
from reportgen.sources.markdown.tree import Element


def page_view(context: ProjectContext) -> Page:
    page_id, project = context.page_id, context.project
    if page_id in project.cases:
        return case_page(context, project.cases[page_id])
    if page_id in project.rankings:
        return ranking_page(context, project.rankings[page_id])
    if page_id == "glossary":
        return _glossary(context)
    page = Page(page_title(context, page_id), [])
    if page_id in project.pages:
        source = project.page(page_id, context.language)
        is_repeat = source.heading and (not source.title or _title_text(context, page_id, source.heading) == page.title)
        heading = source.heading if is_repeat else None
        references = References(project, page_id, is_case=False)
        page.blocks = [
            prose_block(
                context, references, source.prose, top_level=2, title=heading, contents=not is_overview(page_id)
            )
        ]
        page.anchor = heading.attributes["id"] if heading else ""
        page.has_explorer = has_explorer(source.prose)
    if is_overview(page_id):
        page.blocks = _overview(context, posixpath.dirname(page_id), page.blocks)
    return page


def is_overview(page_id: str) -> bool:
    return posixpath.basename(page_id) == "index"


def site_title(context: ProjectContext) -> str:
    return context.words.pick(context.project.settings.title) or context.words("site.title")


def page_title(context: ProjectContext, page_id: str) -> str:
    project = context.project
    (folder, name) = posixpath.split(page_id)
    if page_id in project.cases:
        return context.title(project.cases[page_id].case)
    if page_id in project.rankings:
        return context.words.pick(project.rankings[page_id].judges.title)
    if page_id == "glossary":
        return context.words("glossary.title")
    if page_id in project.pages:
        source = project.page(page_id, context.language)
        titles = {language: _title_text(context, page_id, title) for language, title in source.title.items()}
        if title := context.words.pick(titles) or (source.heading and _title_text(context, page_id, source.heading)):
            return title
    return name if name != "index" else posixpath.basename(folder) or site_title(context)


def _title_text(context: ProjectContext, page_id: str, title: Element) -> str:
    text = plain_text(context, References(context.project, page_id, is_case=False), title)
    return re.sub(" +", " ", text).strip()


def _overview(context: ProjectContext, path: str, opening: Sequence[Block]) -> list[Block]:
    project, words = context.project, context.words
    folder = project.folders[path]
    evaluations = project.evaluations_under(path)
    blocks = [*verdict_summary(context, evaluations), *opening]
    links = [Link(page_title(context, page_id), context.page(page_id)) for page_id in folder.pages]
    for child in folder.folders:
        index = project.opening_page(child)
        count = sum(1 for _ in project.cases_under(child))
        links.append(
            Link(page_title(context, index), context.page(index), words("overview.count", count=count) if count else "")
        )
    if links:
        blocks.append(Section(words("overview.contents"), [Links(links)]))
    if not evaluations:
        return blocks
    blocks += case_sections(context, evaluations)
    downloads = [Link(name, context.file(name), words(f"overview.{name}")) for name in ("results.csv", "results.json")]
    return [*blocks, Section(words("overview.downloads"), [Links(downloads)])] if not path else blocks


def _glossary(context: ProjectContext) -> Page:
    words = general_words(context.words)
    cells = Facts(
        [
            (words(f"glossary.term.{cell}"), Cell(words(f"glossary.meaning.{cell}")))
            for cell in (*CELLS, "interval", "undefined")
        ]
    )
    binary = [_entry(context, words, metric) for metric in BINARY.values()]
    per_class = [_entry(context, words, metric) for name, metric in EVERY_METRIC.items() if name not in BINARY]
    return Page(
        words("glossary.title"),
        [
            Paragraph(words("glossary.lead")),
            Section(words("glossary.terms"), [cells]),
            Section(words("glossary.binary"), binary),
            Section(words("glossary.per_class"), [Paragraph(words("metrics.symbols")), *per_class]),
        ],
    )


def _range_text(words: Words, metric: Metric) -> str:
    if metric.lowest is None:
        return words("glossary.unbounded")
    low = show(metric.lowest, metric.unit, 0)
    if metric.highest is None:
        return words("glossary.from", low=low)
    return words("range", low=low, high=show(metric.highest, metric.unit, 0))


def _entry(context: ProjectContext, words: Words, metric: Metric) -> Section:
    name = metric.id
    blocks = [
        Paragraph(words.sentences(words(f"metric.{name}.question"), words(f"metric.{name}.about"))),
        general_formula(context, name),
    ]
    if name in BINARY and name in PER_CLASS and (general := PER_CLASS[name].formula):
        blocks.append(FormulaBlock(equation(words("glossary.with_classes"), general)))
    facts = words(
        "glossary.facts",
        id=name,
        range=_range_text(words, metric),
        better=words(f"glossary.better.{metric.better}"),
        interval=words(f"glossary.interval.{metric.interval.id if metric.interval else 'none'}"),
    )
    return Section(words.metric(name), [*blocks, Paragraph(facts, "note")], name)
