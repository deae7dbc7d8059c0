"""One case as a single file to hand over: HTML that loads nothing, or a PDF printed from it."""

import base64
import re
from pathlib import Path

from reportgen.document.charts.backdrop import Backdrops
from reportgen.evaluation.evaluation import Evaluation
from reportgen.output.fonts import UsedCharacters, font_face
from reportgen.output.theme import Theme
from reportgen.pages.case_page import case_page
from reportgen.pages.context import ProjectContext
from reportgen.problems import Problems, WarningHandler, refusal
from reportgen.project.loading import load_case
from reportgen.project.references import References
from reportgen.publish.browser import print_to_pdf
from reportgen.publish.single_file import check_not_a_source, write_file
from reportgen.sources.overrides import read_overrides, themed_folder


def export_case(source: Path, out: Path, language: str | None, warn: WarningHandler) -> None:
    if out.suffix.lower() not in (".html", ".htm", ".pdf"):
        raise refusal(out, "is neither HTML nor PDF; end its name in .html or .pdf")
    references, evaluation = load_case(source, warn=warn)
    check_not_a_source(out, references.project, source)
    html = _standalone_html(source, references, evaluation, language)
    write_file(out, print_to_pdf(html, out) if out.suffix.lower() == ".pdf" else html.encode())


def _standalone_html(source: Path, references: References, evaluation: Evaluation, language: str | None) -> str:
    project = references.project
    problems = Problems()
    folder = themed_folder(source.parent, project.settings, is_source=False)
    theme = Theme(read_overrides(folder, problems), problems)
    problems.raise_any()
    context = ProjectContext(project, language or project.settings.languages[0], references.owner)
    page = case_page(context, evaluation)
    backdrops = Backdrops()
    characters = UsedCharacters.of(theme.html(context, page, backdrops, inline_style="").text)
    faces = (
        font_face(font, f"data:font/woff2;base64,{base64.b64encode(content).decode()}")
        for font, content in characters.subsets().items()
    )
    # Ties each printed sheet to the case file that the last one signs for.
    footer = f'@page {{ @bottom-left {{ content: "SHA-256 {evaluation.case.sha256[:16]}"; }} }}'
    style = re.sub(r"\n\s+", "\n", "".join((*faces, theme.stylesheet(inline=True).text, footer)))
    return theme.html(context, page, backdrops, inline_style=style).text
