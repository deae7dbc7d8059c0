"""The columns that a case wants, and how the header row that holds them is found."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

import polars as pl

from reportgen import limits
from reportgen.problems import InputError, Position, Problem, Problems, listed, nearest, quoted
from reportgen.sources.case.case import Predictions
from reportgen.sources.labels import clean_label, folded

Role = Literal["label", "slice", "score", "count", "id"]


class Column(NamedTuple):
    role: Role
    name: str

    @property
    def key(self) -> str:
        return f"{self.role}:{column_name(self.name)}"


class Row(NamedTuple):
    """A row near the top of a file, which may be the header."""

    line: int
    cells: Sequence[str]
    separator: str = ""
    last_line: int = 0


class Batch(NamedTuple):
    """Some rows of a file."""

    cells: pl.DataFrame  # the wanted columns, by key
    lines: pl.Series
    all_columns: Callable[[], pl.DataFrame]
    separator: str = ""


def column_name(text: str) -> str:
    return folded(clean_label(text))


def wanted_columns(predictions: Predictions) -> list[Column]:
    named: list[tuple[Role, str | None]] = [
        ("label", predictions.actual),
        ("label", predictions.predicted),
        ("score", predictions.score),
        ("count", predictions.count),
        ("id", predictions.id),
    ]
    return [Column(role, name) for role, name in named if name] + [
        Column("slice", name) for name in predictions.groupings
    ]


def find_header(
    rows: Iterable[Row], columns: Collection[Column], path: str, hint: str = ""
) -> tuple[Row, dict[str, int]]:
    """The first row that holds every column, and each column's index in it, by key."""
    wanted = {column_name(column.name) for column in columns}
    closest = Row(1, ())
    closeness = (0, 0)
    for row in rows:
        names = [column_name(cell) for cell in row.cells]
        if wanted <= set(names):
            return row, _indexes(row, names, columns, path)
        if (score := (len(wanted & set(names)), sum(map(bool, names)))) > closeness:
            closest, closeness = row, score
    raise InputError(Problem(Position(path, closest.line), fault + hint) for fault in _faults(closest, columns))


def _faults(closest: Row, columns: Collection[Column]) -> Iterator[str]:
    found = [cell.strip() for cell in closest.cells if column_name(cell)]
    if not found:
        yield f"is empty, or has no header in its first {limits.HEADER_ROWS} rows; export it again."
        return
    for column in columns:
        if column_name(column.name) not in map(column_name, found):
            close = nearest(column.name, found)
            advice = f"did you mean {quoted(close)}?" if close else "correct the name in the case file."
            yield f"has no column {quoted(column.name)}; the columns found are {listed(found, 40)}; {advice}"


def _indexes(row: Row, names: list[str], columns: Collection[Column], path: str) -> dict[str, int]:
    problems = Problems()
    repeats = Counter(names)
    for column in columns:
        if repeats[column_name(column.name)] > 1:
            problems.add(Position(path, row.line), f"has more than one column {quoted(column.name)}; rename the others")
    problems.raise_any()
    return {column.key: names.index(column_name(column.name)) for column in columns}
