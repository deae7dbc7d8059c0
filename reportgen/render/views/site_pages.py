"""The pages that are not a case's: overviews, study pages and the glossary."""

import posixpath

from reportgen.analysis.references import References
from reportgen.metrics.table import BINARY, CELLS, EVERY_METRIC, PER_CLASS, Metric, counterpart
from reportgen.render.blocks import Block, Cell, Facts, Formula, Link, Links, Page, Paragraph, Section
from reportgen.render.numbers import show
from reportgen.render.vantage import Vantage, general_words
from reportgen.render.views.case_page import case_page
from reportgen.render.views.embeds import general_formula
from reportgen.render.views.metrics import equation
from reportgen.render.views.requirements import verdict_tally
from reportgen.render.views.side_by_side import case_bubbles, cases_in_rows
from reportgen.render.views.writing import has_explorer, plain_text, writing
from reportgen.render.words import Words


def page_view(vantage: Vantage) -> Page:
    page_id, project = vantage.page_id, vantage.project
    if page_id in project.cases:
        return case_page(vantage, project.cases[page_id])
    if page_id == "glossary":
        return _glossary(vantage)
    is_overview = posixpath.basename(page_id) == "index"
    page = Page(page_title(vantage, page_id), [])
    if page_id in project.pages:
        source = project.page(page_id, vantage.language)
        is_repeat = source.heading and (not source.title or source.heading.typed_text().strip() == page.title)
        heading = source.heading if is_repeat else None
        references = References(project, page_id, is_case=False)
        page.blocks = [writing(vantage, references, source.prose, top_level=2, title=heading, contents=not is_overview)]
        page.anchor, page.has_explorer = heading.attributes["id"] if heading else "", has_explorer(source.prose)
    if is_overview:
        page.blocks = [*page.blocks, *_overview(vantage, posixpath.dirname(page_id))]
    return page


def site_title(vantage: Vantage) -> str:
    return vantage.words.pick(vantage.project.settings.title) or vantage.words("site.title")


def page_title(vantage: Vantage, page_id: str) -> str:
    project, (folder, name) = vantage.project, posixpath.split(page_id)
    if page_id in project.cases:
        return vantage.title(project.cases[page_id])
    if page_id == "glossary":
        return vantage.words("glossary.title")
    if page_id in project.pages:
        source = project.page(page_id, vantage.language)
        heading = source.heading and plain_text(vantage, References(project, page_id, is_case=False), source.heading)
        if title := vantage.words.pick(source.title) or " ".join((heading or "").split()):
            return title
    return name if name != "index" else posixpath.basename(folder) or site_title(vantage)


def _overview(vantage: Vantage, path: str) -> list[Block]:
    project, words = vantage.project, vantage.words
    folder, blocks = project.folders[path], list[Block]()
    links = [Link(page_title(vantage, page_id), vantage.page(page_id)) for page_id in folder.pages]
    for child in folder.folders:
        index, count = f"{child}/index", sum(1 for _ in project.cases_under(child))
        links.append(
            Link(page_title(vantage, index), vantage.page(index), words("overview.count", count=count) if count else "")
        )
    if links:
        blocks.append(Section(words("overview.contents"), [Links(links)]))
    evaluations = project.evaluations_under(path)
    if not evaluations:
        return blocks
    names = [
        name for name in project.settings.metrics if any(counterpart(name, case.whole.table) for case in evaluations)
    ]
    chart = case_bubbles(vantage, evaluations, key_below=False)
    verdicts = [evaluation.verdict for evaluation in evaluations if evaluation.verdict]
    tally = (
        [Paragraph(words("overview.verdicts", count=len(verdicts), tally=verdict_tally(words, verdicts)))]
        if verdicts
        else []
    )
    table = Section(words("overview.cases"), [*tally, cases_in_rows(vantage, evaluations, names, chart.is_numbered)])
    bubbles = Section(words("bubbles.alone"), [chart.figure])
    # Below a long table, nobody would find the chart.
    blocks += [table, bubbles] if len(evaluations) <= 20 else [bubbles, table]
    downloads = [Link(name, vantage.file(name), words(f"overview.{name}")) for name in ("results.csv", "results.json")]
    return [*blocks, Section(words("overview.downloads"), [Links(downloads)])] if not path else blocks


def _glossary(vantage: Vantage) -> Page:
    words = general_words(vantage.words)
    cells = Facts(
        [
            (words(f"glossary.term.{cell}"), Cell(words(f"glossary.meaning.{cell}")))
            for cell in (*CELLS, "interval", "undefined")
        ]
    )
    binary = [_entry(vantage, words, metric) for metric in BINARY.values()]
    per_class = [_entry(vantage, words, metric) for name, metric in EVERY_METRIC.items() if name not in BINARY]
    return Page(
        words("glossary.title"),
        [
            Paragraph(words("glossary.lead")),
            Section(words("glossary.terms"), [cells]),
            Section(words("glossary.binary"), binary),
            Section(words("glossary.per_class"), [Paragraph(words("metrics.symbols")), *per_class]),
        ],
    )


def _entry(vantage: Vantage, words: Words, metric: Metric) -> Section:
    name = metric.id
    blocks = [
        Paragraph(words.sentences(words(f"metric.{name}.question"), words(f"metric.{name}.about"))),
        general_formula(vantage, name),
    ]
    if name in BINARY and name in PER_CLASS and (general := PER_CLASS[name].formula):
        blocks.append(Formula(equation(words("glossary.with_classes"), general)))
    low = show(metric.lowest, metric.unit, 0)
    span = (
        words("glossary.from", low=low)
        if metric.highest is None
        else words("range", low=low, high=show(metric.highest, metric.unit, 0))
    )
    facts = words(
        "glossary.facts",
        id=name,
        range=span,
        better=words(f"glossary.better.{metric.better}"),
        interval=words(f"glossary.interval.{metric.interval or 'none'}"),
    )
    return Section(words.metric(name), [*blocks, Paragraph(facts, "note")], name)
