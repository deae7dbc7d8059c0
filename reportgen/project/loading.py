"""Reads and evaluates a source folder or a single case. Every problem is found here, before anything is rendered."""

import os
import posixpath
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from reportgen.analyses import CASE_READER, FILELESS_CASE_READER
from reportgen.evaluation.evaluation import Evaluation
from reportgen.problems import Position, Problems, WarningHandler, issue_warnings, quoted, refusal
from reportgen.project.evaluator import Evaluator, InMemory
from reportgen.project.named_cases import cases_named, root_of
from reportgen.project.preview_cache import PreviewCache
from reportgen.project.project import Project
from reportgen.project.prose_check import check_prose
from reportgen.project.references import References
from reportgen.sources.case.case import Case
from reportgen.sources.case.reader import CaseFile, CaseReader
from reportgen.sources.files import read_source
from reportgen.sources.folder import Addresses, list_sources
from reportgen.sources.pages import PageFile, parse_page
from reportgen.sources.settings import SETTINGS_FILE, Settings, nearest_settings
from reportgen.sources.yaml.shapes import ANY_LANGUAGE

T = TypeVar("T")
_File = TypeVar("_File", CaseFile, PageFile)


class Progress(Protocol):
    def __call__(self, steps: Sequence[T], stage: str) -> Iterable[T]: ...


def no_progress(steps: Sequence[T], stage: str) -> Iterable[T]:
    return steps


def load_site(
    root: Path,
    cache: PreviewCache | None = None,
    progress: Progress = no_progress,
    warn: WarningHandler = issue_warnings,
) -> Project:
    loader = Loader(cache or PreviewCache())
    problems = loader.problems
    settings = loader.settings_for(root)
    project = Project(root, settings, is_site=True)
    addresses = Addresses(settings.languages, problems)
    listing = list_sources(root, addresses, problems)
    if not listing.cases and not listing.pages and not problems.found:
        raise refusal(root, "holds no case file (.yaml) or page (.md); `reportgen init` makes some to start from")
    files = {
        case_id: loader.case_file(case_id, listing.cases[case_id], settings)
        for case_id in progress(list(listing.cases), "Reading")
    }
    for page_id, paths in listing.pages.items():
        project.pages[page_id] = {language: loader.page_file(path) for language, path in paths.items()}
        if ANY_LANGUAGE in paths and all(language in paths for language in settings.languages):
            problems.add(
                paths[ANY_LANGUAGE], f"has the same address in the site as {paths[settings.languages[0]]}; remove one"
            )
    loader.evaluate(project, files, progress)
    for case_id, file in files.items():
        for prose in file.commentary.values():
            check_prose(prose, References(project, case_id, is_case=True), addresses, problems)
    for page_id, versions in project.pages.items():
        for page in versions.values():
            check_prose(page.prose, References(project, page_id, is_case=False), addresses, problems)
    loader.finish(project, warn)
    return project


def load_case(
    source: Path | Mapping[str, Any], data: object = None, warn: WarningHandler = issue_warnings
) -> tuple[References, Evaluation]:
    """One case, with the cases that its commentary names."""
    loader = Loader(PreviewCache(), CASE_READER if data is None else FILELESS_CASE_READER)
    if isinstance(source, Path):
        settings = loader.settings_for(source.parent)
        root, folder = root_of(source.parent, settings)
        own_id = posixpath.join(folder, unicodedata.normalize("NFC", source.stem))
        file = loader.case_file(posixpath.basename(own_id), source, settings)
    else:
        settings = Settings()
        root = Path()
        own_id = "case"
        file = loader.reader.parse_mapping(source)
        loader.problems.include(file.problems)
    project = Project(root, settings, is_site=False)
    files = {own_id: file}
    named = cases_named(file.commentary.values(), root, posixpath.dirname(own_id), settings, loader.problems)
    for case_id, path in named:
        files.setdefault(case_id, loader.case_file(path.stem, path, settings))
    in_memory = None
    if data is not None and file.case:
        if not file.case.predictions:
            raise refusal(file.case.path, "has no `predictions` to say which columns of the data to read; add them")
        in_memory = InMemory(data, file.case.predictions)
    loader.evaluate(project, files, no_progress, in_memory)
    references = References(project, own_id, is_case=True)
    for prose in file.commentary.values():
        check_prose(prose, references, Addresses((), loader.problems), loader.problems)
    loader.finish(project, warn)
    return references, project.cases[own_id]


class Loader:
    """Reads each file once in a run, and gathers the problems."""

    def __init__(self, cache: PreviewCache, reader: CaseReader = CASE_READER) -> None:
        cache.start_run()
        self.cache = cache
        self.problems = Problems()
        self.reader = reader
        self._inputs: set[Path] = set()
        self._files: dict[str, CaseFile] = {}

    def settings_for(self, folder: Path) -> Settings:
        settings = nearest_settings(folder, self.problems)
        if settings.folder:
            self._inputs.add(settings.folder / SETTINGS_FILE)
        return settings

    def case_file(self, case_id: str, path: Path, settings: Settings) -> CaseFile:
        key = os.path.abspath(path)
        if key not in self._files:
            parse = partial(self.reader.parse_file, case_id, path, settings=settings)
            file = self._parsed(path, (case_id, settings.options, settings.metrics), parse)
            self._files[key] = file or CaseFile(None, {}, Problems())
        return self._files[key]

    def page_file(self, path: Path) -> PageFile:
        return self._parsed(path, (), partial(parse_page, path)) or parse_page(path, b"")

    def evaluate(
        self, project: Project, files: Mapping[str, CaseFile], progress: Progress, in_memory: InMemory | None = None
    ) -> None:
        evaluator = Evaluator(self._open_baseline, self.cache, self.problems, in_memory)
        cases = evaluator.plan(file.case for file in files.values() if file.case)
        self._inputs |= evaluator.data_paths
        evaluations = {case: evaluator.evaluate(case) for case in progress(cases, "Evaluating")}
        for case_id, file in files.items():
            if file.case and (evaluation := evaluations[file.case]):
                project.cases[case_id] = evaluation
            else:
                project.broken.add(case_id)

    def finish(self, project: Project, warn: WarningHandler) -> None:
        # Warnings come out beside errors too: a name that # cut short explains why its file is missing.
        with self.problems.gathering():
            warn(sorted(set(self.problems.warnings)))
        self.problems.raise_any()
        project.inputs |= self._inputs

    def _parsed(self, path: Path, context: tuple[object, ...], parse: Callable[[bytes], _File]) -> _File | None:
        with self.problems.gathering():
            content = read_source(path)
            self._inputs.add(path)
            file = self.cache.get((path, content, context), lambda: parse(content))
            self.problems.include(file.problems)
            return file
        return None

    def _open_baseline(self, path: Path, where: Position) -> Case | None:
        if not os.path.isfile(path):
            self.problems.add(
                where, f"the baseline {quoted(str(path))} is missing; give its path from this file's folder"
            )
            return None
        known = self._files.get(os.path.abspath(path))
        return (known or self.case_file(path.stem, path, self.settings_for(path.parent))).case
