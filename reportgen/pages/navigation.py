"""What surrounds a page: the menu, breadcrumbs and language switch; and the index that search reads."""

import json
import posixpath
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportgen.document.blocks import Href, Link
from reportgen.document.context import general_words
from reportgen.document.words import Words
from reportgen.metrics.table import EVERY_METRIC
from reportgen.pages.conclusion import conclusion
from reportgen.pages.context import ProjectContext
from reportgen.pages.prose import plain_text
from reportgen.pages.site_pages import page_title, site_title
from reportgen.project.project import Project
from reportgen.project.references import References

_MOST_MENU_PAGES = 3
_MENU_TITLE_LENGTH = 28


class Navigation(NamedTuple):
    site_title: str
    home: Href | None = None
    menu: Sequence[Link] = ()
    breadcrumbs: Sequence[Link] = ()
    languages: Sequence[Link] = ()


def page_ids(project: Project) -> list[str]:
    overviews = (posixpath.join(path, "index") for path in project.folders)
    return list(dict.fromkeys([*overviews, *project.pages, *project.cases, "glossary"]))


def navigation(context: ProjectContext) -> Navigation:
    project = context.project
    here = context.page_id
    words = context.words
    if not project.is_site:
        return Navigation(words.pick(project.settings.title))
    titles = {"index": words("site.overview")}
    for page_id in project.folders[""].pages[:_MOST_MENU_PAGES]:
        title = page_title(context, page_id)
        titles[page_id] = title if len(title) <= _MENU_TITLE_LENGTH else f"{title[: _MENU_TITLE_LENGTH - 1]}…"
    titles["glossary"] = words("glossary.title")
    steps = here.split("/")[:-1]
    above = [posixpath.join(*steps[:depth], "index") for depth in range(len(steps) + 1)]
    return Navigation(
        site_title(context),
        context.page("index"),
        [Link(title, context.page(page_id), is_current=page_id == here) for page_id, title in titles.items()],
        [
            Link(titles.get(page_id) or page_title(context, page_id), context.page(page_id))
            for page_id in above
            if page_id != here
        ],
        [
            Link(Words(language)("language"), context.page(here, language=language), language=language)
            for language in project.settings.languages
            if language != context.language
        ],
    )


def search_index(project: Project, language: str) -> str:
    """A script, as a page opened from disk may not fetch JSON. Paths are from the site's root."""
    entries = [[title, address, " ".join(text.split())] for title, address, text in _search_entries(project, language)]
    lines = ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in entries)
    return f"window.reportgenSearch = [\n{lines}\n];\n"


def _search_entries(project: Project, language: str) -> Iterator[tuple[str, list[str], str]]:
    for page_id in page_ids(project):
        context = ProjectContext(project, language, page_id)
        parts = []
        prose = project.page(page_id, language).prose if page_id in project.pages else None
        if evaluation := project.cases.get(page_id):
            found = conclusion(context.words, evaluation)
            words = context.words
            parts += [words(f"verdict.headline.{evaluation.verdict}")] if evaluation.verdict else []
            parts += [found.headline, found.text, *found.points, page_id]
            for analysis in evaluation.analyses:
                parts += analysis.search_text(words, evaluation)
            prose = evaluation.case.commentary_in(language)
        if prose:
            parts.append(plain_text(context, References(project, page_id, is_case=bool(evaluation)), prose.root))
        yield page_title(context, page_id), [context.address, ""], " ".join(parts)
    glossary = ProjectContext(project, language, "glossary")
    words = general_words(glossary.words)
    for name in EVERY_METRIC:
        text = words.sentences(words(f"metric.{name}.question"), words(f"metric.{name}.about"))
        yield words.metric(name), [glossary.address, name], f"{text} {name}"
