"""The site held in memory for `serve`: reloaded on each save, and rendered a page at a time."""

import os
import secrets
import threading
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path

from reportgen.analysis.evaluation import Evaluation
from reportgen.analysis.memo import Memo
from reportgen.problems import InputError
from reportgen.publish.site import Site
from reportgen.render.output.fonts import JAPANESE_FONT, MATH_FONT
from reportgen.render.output.theme import asset_text
from reportgen.sources.settings import SETTINGS_FILE


class Preview:
    def __init__(self, source: Path, report: Callable[[str], None]) -> None:
        self.source, self._report = source, report
        self.version = ""
        self._memo, self._lock = Memo(), threading.Lock()
        self._site: Site | None = None
        self._problems: InputError | None = None

    def reload(self) -> None:
        with self._lock:
            try:
                self._site, self._problems = Site(self.source, ("html",), self._memo), None
            except InputError as error:
                self._problems = error
                self._report(str(error))
            self.version = secrets.token_hex(8)

    def file(self, path: str) -> bytes | None:
        """Only what a build would write. Nothing is looked up on disk, so no path can lead elsewhere."""
        with self._lock:
            try:
                return self._page(path.removesuffix(".html")) if path.endswith(".html") else self._other(path)
            except InputError as error:
                self._report(str(error))
                return self._notice(str(error))

    def not_found(self, path: str) -> bytes:
        return self._notice(f"There is no {path} in the site.")

    def watched_outside(self) -> Iterator[Path]:
        """Inputs that may lie outside the source folder: settings above it, baselines and data."""
        above = Path(os.path.abspath(self.source)).parents
        yield from (folder / SETTINGS_FILE for folder in above)
        for evaluation in self._site.project.cases.values() if self._site else ():
            yield from _inputs(evaluation)

    def _page(self, address: str) -> bytes | None:
        if self._problems:
            return self._notice(str(self._problems))
        if not self._site or address not in self._site.pages:
            return None
        return self._with_reloading(self._site.page(address)[f"{address}.html"])

    def _other(self, path: str) -> bytes | None:
        if not (site := self._site):
            return None
        if path in site.texts:
            return site.texts[path]().encode()
        # Whole fonts: a subset would need every page.
        styles = site.styles({font: font.path.read_bytes() for font in (MATH_FONT, JAPANESE_FONT)})
        return (site.project.images | styles | site.theme.files).get(path)

    def _notice(self, text: str) -> bytes:
        return self._with_reloading(asset_text("notice.html").replace("TEXT", escape(text)))

    def _with_reloading(self, html: str) -> bytes:
        before, end, after = html.rpartition("</body>")
        return f'{before}<script data-version="{self.version}">{asset_text("reload.js")}</script>{end}{after}'.encode()


def _inputs(evaluation: Evaluation) -> Iterator[Path]:
    case = evaluation.case
    for name, _ in evaluation.accounting.inputs if evaluation.accounting else ():
        yield from (case.path.parent / name, (case.path.parent / name).parent)
    if evaluation.comparison:
        yield evaluation.comparison.baseline.case.path
        yield from _inputs(evaluation.comparison.baseline)
