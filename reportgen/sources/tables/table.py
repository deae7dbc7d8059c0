"""Reads the wanted columns of a file, or of a glob's parts, into compact arrays."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen import limits
from reportgen.problems import Position, Problems, file_errors, quoted, refusal
from reportgen.sources.tables.cells import Locate, ScoreReader, Vocabulary, read_counts, read_ids
from reportgen.sources.tables.columns import Batch, Column
from reportgen.sources.tables.delimited import read_delimited
from reportgen.sources.tables.files import WORKBOOK_SUFFIXES, DataFiles
from reportgen.sources.tables.parquet import read_parquet

_PLACE = "place"
_ROWS = "rows"
_LINE_BITS = 40
_REGROUP_AFTER = 64


@dataclass(frozen=True, eq=False)
class DataTable:
    """One entry for each row, or, when no column needs rows apart (scores, ids), for each group of equal rows."""

    paths: tuple[Path, ...]
    arrays: dict[str, NDArray[Any]]  # by column key: codes, scores or counts
    labels: dict[str, list[str]]  # by column key: what the codes mean
    ids: dict[str, pl.Series]

    def __len__(self) -> int:
        return len(self.arrays[_PLACE])

    @property
    def rows(self) -> NDArray[np.int64] | None:
        """How many rows each entry stands for, if they were grouped."""
        return self.arrays.get(_ROWS)

    def first(self, where: NDArray[np.bool_]) -> int:
        """The entry that comes first in the files."""
        indexes = np.flatnonzero(where)
        return int(indexes[np.argmin(self.arrays[_PLACE][indexes])])

    def position(self, index: int) -> Position:
        return _position(self.paths, int(self.arrays[_PLACE][index]))


def non_numbers_key(column: Column) -> str:
    """Of the codes for a score column's text, which only its cells without a number have."""
    return f"text of {column.key}"


def _position(paths: tuple[Path, ...], place: int) -> Position:
    return Position(str(paths[place >> _LINE_BITS]), place & ((1 << _LINE_BITS) - 1))


def read_table(files: DataFiles, columns: Collection[Column]) -> DataTable:
    builder = _TableBuilder(files.paths, columns)
    problems = Problems()
    for part, path in enumerate(files.paths):
        with problems.gathering(), file_errors(path, "read"):
            scores = {column.key: ScoreReader(column) for column in columns if column.role == "score"}
            for batch in _read_ahead(_batches(path, files, columns)):
                builder.add(part, batch, scores)
        if problems.is_flooded:
            break
    problems.raise_any()
    return builder.finish()


def _read_ahead(batches: Iterator[Batch]) -> Iterator[Batch]:
    """Reads the next batch on another core while this one is reduced."""
    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(next, batches, None)
        while (batch := coming.result()) is not None:
            coming = reader.submit(next, batches, None)
            yield batch


def _batches(path: Path, files: DataFiles, columns: Collection[Column]) -> Iterator[Batch]:
    name = path.name.lower()
    if name.removesuffix(".gz").endswith((".csv", ".tsv", ".txt")):
        return read_delimited(path, columns, files.encoding)
    if name.endswith(".parquet"):
        return read_parquet(path, columns)
    if name.endswith(WORKBOOK_SUFFIXES):
        from reportgen.sources.tables.workbook import read_workbook

        return read_workbook(path, columns, files.sheet)
    raise refusal(path, "is not a kind of table that can be read; save it as .csv, .tsv, .csv.gz, .xlsx or .parquet")


class _Arrays:
    """Arrays that grow in place. Joining their parts at the end would take twice the memory."""

    def __init__(self) -> None:
        self._contents: dict[tuple[str, np.dtype[Any]], bytearray] = defaultdict(bytearray)

    def extend(self, key: str, values: NDArray[Any]) -> None:
        self._contents[key, values.dtype] += np.ascontiguousarray(values).data

    def take(self) -> dict[str, NDArray[Any]]:
        contents = self._contents
        self._contents = defaultdict(bytearray)
        return {key: np.frombuffer(content, kind) for (key, kind), content in contents.items()}


class _TableBuilder:
    def __init__(self, paths: tuple[Path, ...], columns: Collection[Column]) -> None:
        self.paths = paths
        self.columns = columns
        self.coded = [column.key for column in columns if column.role in ("label", "slice")]
        self.is_grouped = not any(column.role in ("score", "id") for column in columns)
        self.vocabularies = {column.key: Vocabulary(column) for column in columns if column.key in self.coded}
        self.vocabularies |= {
            non_numbers_key(column): Vocabulary(column) for column in columns if column.role == "score"
        }
        self.arrays = _Arrays()
        self.batches = 0
        self.ids: dict[str, list[pl.Series]] = defaultdict(list)
        self.totals: dict[str, float] = defaultdict(float)

    def add(self, part: int, batch: Batch, scores: dict[str, ScoreReader]) -> None:
        frame = batch.cells.with_columns((batch.lines + (part << _LINE_BITS)).alias(_PLACE))
        frame = self._without_empty_rows(frame, batch)
        if frame.is_empty():
            return
        locate = self._locator(frame)
        for column in self.columns:
            cells = frame[column.key]
            if column.role == "count":
                frame = frame.with_columns(self._counts(column, cells, batch.separator, locate))
            elif column.role == "id":
                self.ids[column.key].append(read_ids(cells))
            elif column.role == "score":
                self._add_scores(column, cells, scores[column.key].read(cells, batch.separator, locate), locate)
        if self.is_grouped:
            frame = self._grouped(frame.with_columns(pl.lit(1, pl.Int64).alias(_ROWS)))
        for key in frame.columns:
            if key in self.coded:
                self.arrays.extend(key, self.vocabularies[key].encode(frame[key], self._locator(frame)))
            elif key in (_PLACE, _ROWS) or key.startswith("count:"):
                self.arrays.extend(key, frame[key].to_numpy())
        self.batches += 1
        if self.is_grouped and self.batches % _REGROUP_AFTER == 0:
            for merged in self._grouped(pl.DataFrame(self.arrays.take())):
                self.arrays.extend(merged.name, merged.to_numpy())

    def finish(self) -> DataTable:
        if not (arrays := self.arrays.take()):
            raise refusal(self.paths[0], "has no rows below its header; export it again")
        labels = {key: list(vocabulary.labels) for key, vocabulary in self.vocabularies.items()}
        return DataTable(self.paths, arrays, labels, {key: pl.concat(parts) for key, parts in self.ids.items()})

    def _locator(self, frame: pl.DataFrame) -> Locate:
        return lambda index: _position(self.paths, frame[_PLACE][index])

    def _without_empty_rows(self, frame: pl.DataFrame, batch: Batch) -> pl.DataFrame:
        # The other columns are only looked at if some row lacks its first label.
        if not frame.select(_is_blank(pl.col(self.coded[0])).any()).item():
            return frame
        whole = batch.all_columns()
        blank = (
            _is_blank(pl.nth(index)) if kind == pl.String else pl.nth(index).is_null()
            for index, kind in enumerate(whole.dtypes)
        )
        return frame.filter(~whole.select(pl.all_horizontal(blank)).to_series())

    def _counts(self, column: Column, cells: pl.Series, separator: str, locate: Locate) -> pl.Series:
        counts = read_counts(column, cells, separator, locate)
        self.totals[column.key] += float(counts.cast(pl.Float64).sum())
        if self.totals[column.key] > limits.COUNT:
            raise refusal(
                locate(0), f"column {quoted(column.name)} adds up to more than {limits.COUNT:,}; is it an id column?"
            )
        return counts.alias(column.key)

    def _add_scores(self, column: Column, cells: pl.Series, scores: NDArray[np.float64], locate: Locate) -> None:
        texts = np.full(len(scores), -1, dtype=np.int16)
        key = non_numbers_key(column)
        if len(odd := np.flatnonzero(np.isnan(scores))):
            texts[odd] = self.vocabularies[key].encode(cells.gather(odd).cast(pl.String), lambda i: locate(int(odd[i])))
        self.arrays.extend(column.key, scores)
        self.arrays.extend(key, texts)

    def _grouped(self, frame: pl.DataFrame) -> pl.DataFrame:
        sums = (pl.col(name).sum() for name in frame.columns if name not in (*self.coded, _PLACE))
        return frame.group_by(self.coded).agg(pl.col(_PLACE).min(), *sums).sort(_PLACE)


def _is_blank(cells: pl.Expr) -> pl.Expr:
    return cells.str.strip_chars().fill_null("") == ""
