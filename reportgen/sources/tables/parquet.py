"""A Parquet file, read a slice at a time. A row's "line" is its number, from 1."""

from collections.abc import Collection, Iterator
from pathlib import Path

import polars as pl

from reportgen.problems import quoted, refusal
from reportgen.sources.tables.columns import Batch, Column, Row, find_header

_BATCH_ROWS = 1_000_000


def read_parquet(path: Path, columns: Collection[Column]) -> Iterator[Batch]:
    try:
        scan = pl.scan_parquet(path.absolute(), glob=False, hive_partitioning=False)
        schema = scan.collect_schema()
        _, indexes = find_header([Row(1, schema.names())], columns, str(path))
        selection = [_cells(column, indexes[column.key], schema, path).alias(column.key) for column in columns]
        for start in range(0, scan.select(pl.len()).collect().item(), _BATCH_ROWS):
            rows = scan.slice(start, _BATCH_ROWS)
            frame = rows.select(selection).collect()
            yield Batch(frame, pl.int_range(start + 1, start + 1 + frame.height, eager=True), rows.collect)
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        reason = str(error).partition("\n")[0][:120]
        raise refusal(path, f"is not a readable Parquet file ({reason}); export it again") from error


def _cells(column: Column, index: int, schema: pl.Schema, path: Path) -> pl.Expr:
    """As the text that a CSV file would hold, so that the same rules apply. Only 64-bit scores stay numbers."""
    kind = schema.dtypes()[index]
    cells = pl.nth(index)
    if kind.is_nested():
        raise refusal(path, f"column {quoted(column.name)} holds lists or records; export one value a cell")
    if column.role == "score":
        # Through text, a 32-bit 0.7 is 0.7 and not 0.699999988, which a threshold of 0.7 would miss.
        return cells if kind == pl.Float64 else cells.cast(pl.String)
    if kind.is_float():
        return cells.fill_nan(None).cast(pl.String)
    if kind.is_decimal():
        return cells.cast(pl.String).str.replace(r"\.0+$|(\.[0-9]*[1-9])0+$", "${1}")
    if kind == pl.Datetime:
        return cells.cast(pl.String).str.replace(r"(?: 00:00:00)?\.0+$|\.0+([+-])", "${1}")
    if kind == pl.Duration:
        return cells.dt.to_string("polars")
    return cells.cast(pl.String)
