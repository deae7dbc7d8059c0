"""Resolves what prose refers to: figures, cases, metrics, links and images."""

import posixpath
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple
from urllib.parse import unquote, urlsplit

from reportgen.analysis.evaluation import Evaluation
from reportgen.analysis.figures import FIRST_WORDS, Figure, UnresolvedError, longest_key, look_up
from reportgen.analysis.project import Project
from reportgen.metrics.table import EVERY_METRIC
from reportgen.problems import nearest, quoted, suggestion
from reportgen.sources.case_file import CASE_ANCHORS, CASE_SUFFIXES
from reportgen.sources.folder import PAGE_SUFFIXES, RESULT_FILES, split_language
from reportgen.sources.prose import BlockRequest

IMAGE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".avif": "image/avif",
}
_WEB_SCHEMES = ("http", "https", "mailto", "tel")


class Target(NamedTuple):
    kind: Literal["web", "page", "file", "image"]
    path: str  # of a page: its id
    anchor: str = ""


class BrokenCaseError(Exception):
    """The case referred to has problems of its own, which have been reported."""


@dataclass(frozen=True)
class References:
    """As seen from one page or case."""

    project: Project
    owner: str
    is_case: bool

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.owner)

    def case_id(self, name: str) -> str | None:
        for folder in (self.folder, ""):
            case_id = posixpath.normpath(posixpath.join(folder, unicodedata.normalize("NFC", name))).lstrip("/")
            if case_id in self.project.cases or case_id in self.project.broken:
                return case_id
        return None

    def case(self, name: str) -> Evaluation:
        if (case_id := self.case_id(name)) is None:
            raise UnresolvedError(f"there is no case {quoted(name)}; {suggestion(name, self._case_names())}")
        return self._evaluation(case_id)

    def block_cases(self, block: BlockRequest) -> list[Evaluation]:
        """Those named; else, in commentary, the case itself; else every case of the page's folder, where that suits."""
        if block.cases:
            return [self.case(name) for name, _ in block.cases]
        if self.is_case:
            return [self._evaluation(self.owner)]
        if block.show == "formula":
            return []
        if block.show in ("bubbles", "comparison"):
            return [self._evaluation(case_id) for case_id in self.project.cases_under(self.folder)]
        raise UnresolvedError(f"a {block.show} block needs a case; add `case:` with its id")

    def figure(self, name: str) -> tuple[Evaluation, Figure]:
        split = longest_key(name[:500], lambda head: self.case_id(head) is not None)
        if self.is_case and split is None:
            if self.owner in self.project.broken and (word := name.partition(".")[0].lower()) not in FIRST_WORDS:
                raise UnresolvedError(f"there is no figure {quoted(word)}; {suggestion(word, FIRST_WORDS)}")
            own = self._evaluation(self.owner)
            return own, look_up(own, name)
        if split is None:
            head = name.partition(".")[0]
            hint = (
                f"name the case first, as in case-1.{head}"
                if head in FIRST_WORDS
                else suggestion(head, self._case_names())
            )
            raise UnresolvedError(f"there is no case {quoted(head)}; {hint}")
        if self.is_case and self.owner in self.project.cases:
            # A case that happens to be called "recall" does not hide this case's own recall.
            with suppress(UnresolvedError):
                return self.project.cases[self.owner], look_up(self.project.cases[self.owner], name)
        evaluation = self.case(split[0])
        return evaluation, look_up(evaluation, split[1])

    def target(self, address: str) -> Target:
        try:
            parts = urlsplit(address.strip())
        except ValueError as error:
            raise UnresolvedError(f"{quoted(address)} is not a valid address; correct it") from error
        if parts.scheme in _WEB_SCHEMES:
            return Target("web", address.strip())
        if parts.scheme or parts.netloc:
            raise UnresolvedError(f"{quoted(address)} is not allowed; link to a page, or use https: or mailto:")
        typed, anchor = (unicodedata.normalize("NFC", unquote(part)) for part in (parts.path, parts.fragment))
        if not typed:
            return Target("page", self.owner, anchor)
        path = posixpath.normpath(typed.lstrip("/") if typed.startswith("/") else posixpath.join(self.folder, typed))
        stem, suffix = posixpath.splitext(path)
        if suffix.lower() in IMAGE_TYPES:
            return Target("image", path)
        if path in RESULT_FILES:
            return Target("file", path)
        if suffix.lower() in (*CASE_SUFFIXES, *PAGE_SUFFIXES, ".html"):
            names = (stem, split_language(stem)[0])
        else:
            names = (path, posixpath.normpath(posixpath.join(path, "index")))
        for name in names:
            if self._is_page(name) or not self.project.is_site:
                return Target("page", name, anchor)
        close = nearest(stem, [*self.project.pages, *self.project.cases])
        hint = f"did you mean {quoted(close)}?" if close else "link to a case or a page; data files are never published"
        raise UnresolvedError(f"the link to {quoted(address)} is dead; {hint}")

    def anchors(self, page_id: str, language: str | None = None) -> set[str]:
        """In the version shown in one language, or in any."""
        project = self.project
        if page_id == "glossary":
            return set(EVERY_METRIC)
        if page_id in project.pages:
            pages = [project.page(page_id, language)] if language else project.pages[page_id].values()
            return {anchor for page in pages for anchor in page.prose.anchors()}
        if page_id not in project.cases and page_id not in project.broken:
            return set()
        case = self._evaluation(page_id).case
        shown = [case.commentary_in(language)] if language else case.commentary.values()
        return {*CASE_ANCHORS, *(anchor for prose in shown if prose for anchor in prose.anchors())}

    def _is_page(self, name: str) -> bool:
        project, (folder, base) = self.project, posixpath.split(name)
        is_generated = name == "glossary" or (base == "index" and folder in project.folders)
        return is_generated or name in project.pages or name in project.cases or name in project.broken

    def _evaluation(self, case_id: str) -> Evaluation:
        if case_id in self.project.broken:
            raise BrokenCaseError
        return self.project.cases[case_id]

    def _case_names(self) -> list[str]:
        return [case_id.removeprefix(f"{self.folder}/") for case_id in self.project.cases]
