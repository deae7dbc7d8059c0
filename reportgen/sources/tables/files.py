"""Finds and hashes the data files that a case names."""

import glob
import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from reportgen.problems import file_errors, quoted, refusal
from reportgen.sources.case.case import Predictions
from reportgen.sources.labels import folded

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")


class DataFiles(NamedTuple):
    paths: tuple[Path, ...]
    hashes: tuple[str, ...]
    encoding: str | None
    sheet: str | None

    def is_same_table(self, other: "DataFiles") -> bool:
        if list(map(os.path.realpath, self.paths)) != list(map(os.path.realpath, other.paths)):
            return False
        if self.sheet == other.sheet or not self.paths[0].name.lower().endswith(WORKBOOK_SUFFIXES):
            return True
        from reportgen.sources.tables.workbook import first_sheet

        return all((self.sheet or first) == (other.sheet or first) for first in map(first_sheet, self.paths))


def _tidied(path: Path) -> Path:
    """Without its ".." steps, unless one leads out of a linked folder, where dropping it would name another file."""
    short = os.path.normpath(path)
    real = os.path.realpath(path)
    return Path(short) if os.path.realpath(short) == real else path


class DataFinder:
    """For one run, in which each file is hashed once."""

    def __init__(self) -> None:
        self._hashes: dict[Path, str] = {}

    def find(self, predictions: Predictions) -> DataFiles:
        folder, pattern = predictions.folder, predictions.file
        names = [pattern] if os.path.isfile(folder / pattern) else glob.glob(pattern, root_dir=folder, recursive=True)
        paths = sorted({_tidied(folder / name) for name in names if os.path.isfile(folder / name)})
        if glob.has_magic(pattern) and names != [pattern]:
            # Spark's _SUCCESS and Excel's ~$ lock files lie among the parts.
            paths = [path for path in paths if not path.name.startswith(("_SUCCESS", "_committed", "_started", "~$"))]
        if not paths:
            raise refusal(
                predictions.positions["file"],
                f"no file matches {quoted(pattern)}; give a path or a glob from the case file's folder",
            )
        # One file under two names would be counted twice.
        paths = sorted({os.path.realpath(path): path for path in reversed(paths)}.values())
        sheet = predictions.sheet and folded(predictions.sheet)
        return DataFiles(tuple(paths), tuple(map(self._hash, paths)), predictions.encoding, sheet)

    def _hash(self, path: Path) -> str:
        if path not in self._hashes:
            with file_errors(path, "read"), path.open("rb") as stream:
                self._hashes[path] = hashlib.file_digest(stream, "sha256").hexdigest()
        return self._hashes[path]
