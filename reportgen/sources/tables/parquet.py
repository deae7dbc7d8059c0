"""A Parquet file, read a slice at a time. A row's "line" is its number, from 1."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

import numpy as np
import polars as pl
from arro3.core import ChunkedArray, RecordBatch, RecordBatchReader
from arro3.io import read_parquet as open_with_arrow

from reportgen.problems import InputError, Position, refusal
from reportgen.sources.tables.columns import Batch, Column, Wanted, blank_rows
from reportgen.sources.tables.header import Row, find_header
from reportgen.sources.tables.typed_cells import arrow_cells, column_errors, trips_polars, typed_cells

_BATCH_ROWS = 1_000_000
_BATCH_CELLS = 4_000_000
_ARROW_BATCH_ROWS = 65_536


def read_parquet(path: Path, wanted: Wanted) -> Iterator[Batch]:
    """polars decodes only the wanted columns, but cannot open a file that has one of some types, wanted or not."""
    try:
        with path.open("rb") as stream:
            is_known = _has_only_known_types(stream)
            reader = open_with_arrow(stream, batch_size=_ARROW_BATCH_ROWS)
            _, indexes = find_header([Row(1, reader.schema.names)], wanted, str(path))
            columns = {column: indexes[column.key] for column in wanted.columns if column.key in indexes}
            if is_known and not any(map(trips_polars, reader.schema.types)):
                yield from _by_polars(columns, path)
            else:
                yield from _by_arrow(reader, columns, path)
    except (InputError, PermissionError):
        raise
    except (Exception, pl.exceptions.PanicException) as error:  # arro3 raises plain exceptions
        reason = str(error).partition("\n")[0][:120]
        raise refusal(path, f"is not a readable Parquet file ({reason}); export it again") from error


def _has_only_known_types(stream: BinaryIO) -> bool:
    """Also raises for a damaged file, at which arro3 would panic."""
    try:
        pl.read_parquet_metadata(stream)
    except pl.exceptions.ComputeError as error:
        if "LogicalType" not in str(error):
            raise
        return False
    return True


def _by_polars(columns: dict[Column, int], path: Path) -> Iterator[Batch]:
    scan = pl.scan_parquet(path.absolute(), glob=False, hive_partitioning=False)
    total = scan.select(pl.len()).collect().item()
    step = min(_BATCH_ROWS, _BATCH_CELLS // max(1, len(columns)))
    for start in range(0, total, step):
        rows = scan.slice(start, step)
        frame = rows.select(pl.nth(index).alias(column.key) for column, index in columns.items()).collect()
        cells = {}
        for column in columns:
            with column_errors(column, Position(str(path))):
                cells[column.key] = typed_cells(column, frame[column.key])
        lines = pl.int_range(start + 1, min(start + step, total) + 1, eager=True)
        yield Batch(cells, lines, partial(_blank_in_scan, rows), partial(_texts_in_scan, rows))


def _texts_in_scan(rows: pl.LazyFrame, first: int) -> pl.DataFrame:
    return rows.slice(first).select(pl.col(pl.String)).collect()


def _blank_in_scan(rows: pl.LazyFrame) -> pl.Series:
    return blank_rows(rows.collect())


def _by_arrow(reader: RecordBatchReader, columns: dict[Column, int], path: Path) -> Iterator[Batch]:
    line = 1
    for rows in reader:
        cells = {}
        for column, index in columns.items():
            with column_errors(column, Position(str(path))):
                cells[column.key] = arrow_cells(column, ChunkedArray([rows.column(index)], rows.schema.field(index)))
        yield Batch(cells, pl.int_range(line, line + rows.num_rows, eager=True), partial(_blank_in_batch, rows))
        line += rows.num_rows


def _blank_in_batch(rows: RecordBatch) -> pl.Series:
    blank = np.ones(rows.num_rows, dtype=bool)
    for cells in rows.columns:
        if cells.null_count < len(cells):
            blank &= [not cells[row].is_valid for row in range(len(cells))] if cells.null_count else False
    return pl.Series(blank)
