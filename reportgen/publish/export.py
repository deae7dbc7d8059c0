"""One case as a single file to hand over: HTML that loads nothing, or a PDF printed from it."""

import base64
import os
import re
from pathlib import Path

from reportgen.document.context import PageContext
from reportgen.output.fonts import UsedCharacters, font_face
from reportgen.output.theme import Theme
from reportgen.pages.case_page import case_page
from reportgen.problems import Problems, refusal
from reportgen.project.loading import load_case
from reportgen.publish.browser import print_to_pdf
from reportgen.publish.writer import write_file
from reportgen.sources.overrides import OVERRIDES_FOLDER, read_overrides
from reportgen.sources.settings import Settings


def export_case(source: Path, out: Path, language: str | None) -> None:
    if out.suffix.lower() not in (".html", ".htm", ".pdf"):
        raise refusal(out, "is neither HTML nor PDF; end its name in .html or .pdf")
    html = _standalone_html(source, language)
    write_file(out, print_to_pdf(html, out) if out.suffix.lower() == ".pdf" else html.encode())


def _themed_folder(case: Path, settings: Settings) -> Path:
    """The source folder, whose theme a build uses. It may lie below `_site.yaml`, or have none."""
    folders = list(Path(os.path.abspath(case)).parents)
    if settings.folder:
        folders = folders[folders.index(Path(os.path.abspath(settings.folder))) :: -1]
    # Other tools have a `_templates` too.
    themed = (
        folder
        for folder in folders
        for name in ("page.html", "style.css")
        if os.path.isfile(folder / OVERRIDES_FOLDER / name)
    )
    found = next(themed, settings.folder or case.parent)
    return found if case.is_absolute() else Path(os.path.relpath(found))


def _standalone_html(source: Path, language: str | None) -> str:
    references, evaluation = load_case(source)
    project, problems = references.project, Problems()
    theme = Theme(read_overrides(_themed_folder(source, project.settings), problems), problems)
    problems.raise_any()
    context = PageContext(project, language or project.settings.languages[0], references.owner)
    page = case_page(context, evaluation)
    characters = UsedCharacters.of(theme.html(context, page, inline_style=""))
    faces = (
        font_face(font, f"data:font/woff2;base64,{base64.b64encode(content).decode()}")
        for font, content in characters.subsets().items()
    )
    # Ties each printed sheet to the case file that the last one signs for.
    footer = f'@page {{ @bottom-left {{ content: "SHA-256 {evaluation.case.sha256[:16]}"; }} }}'
    style = re.sub(r"\n\s+", "\n", "".join((*faces, theme.stylesheet(inline=True), footer)))
    return theme.html(context, page, inline_style=style)
