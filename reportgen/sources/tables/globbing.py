"""Expands a glob or a folder into data files, passing over what Spark and Arrow do."""

import glob
import os
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path, PurePath


def matching_files(folder: Path, pattern: str, passed_over: list[Path] | None = None) -> list[Path]:
    """`passed_over` is told of the files and folders that a wildcard would match but for their names."""
    if os.path.isfile(folder / pattern):
        return [folder / pattern]
    steps = PurePath(pattern).parts
    if os.path.isdir(folder / pattern):
        folder, steps = folder / pattern, ("**", "*")
    elif steps[-1:] == ("**",):
        steps += ("*",)
    return list(_Walk([] if passed_over is None else passed_over).matches(folder, steps))


class _Walk:
    """`glob` follows links in a circle without end."""

    def __init__(self, passed_over: list[Path]) -> None:
        self.passed_over = passed_over
        self.visited: set[tuple[str, int]] = set()

    def matches(self, path: Path, steps: tuple[str, ...]) -> Iterator[Path]:
        if not steps:
            if os.path.isfile(path):
                yield path
        elif not glob.has_magic(steps[0]):
            yield from self.matches(path / steps[0], steps[1:])
        elif (visit := (os.path.realpath(path), len(steps))) not in self.visited:
            self.visited.add(visit)
            if steps[0] == "**":
                yield from self.matches(path, steps[1:])
                for child in filter(os.path.isdir, self._children(path, "*")):
                    yield from self.matches(child, steps)
            else:
                for child in self._children(path, steps[0]):
                    yield from self.matches(child, steps[1:])

    def _children(self, folder: Path, pattern: str) -> Iterator[Path]:
        names = []
        with suppress(FileNotFoundError, NotADirectoryError):
            names = os.listdir(folder)
        # A link comes last, so that a file that it also leads to keeps its own name.
        for name in sorted(names, key=lambda name: (os.path.islink(folder / name), name)):
            if not fnmatchcase(os.path.normcase(name), os.path.normcase(pattern)):
                continue
            # Work in progress, checksums, and Excel's lock files. A partition may be called _day=1.
            is_hidden = name.startswith((".", "~$")) or (name.startswith("_") and "=" not in name)
            if is_hidden and name[0] != pattern[0]:
                self.passed_over.append(folder / name)
            else:
                yield folder / name
