"""CSV and TSV, read a block at a time so that memory stays flat and every row keeps its line number."""

import csv
import gzip
import io
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TextIO

import polars as pl

from reportgen import limits
from reportgen.problems import InputError, Position, refusal
from reportgen.sources.tables.columns import Batch, Column, Row, find_header

_SEPARATORS = (",", ";", "\t")
_BLOCK_CHARACTERS = 8_000_000
_QUOTE_HINT = 'put the whole cell in quotes, with no space outside them, and double each quote inside it ("")'
_ENCODING_HINT = "set `encoding:` under predictions (cp932 for Shift_JIS, utf-16, cp1252), or save it as UTF-8"


def read_delimited(path: Path, columns: Collection[Column], encoding: str | None) -> Iterator[Batch]:
    try:
        with _open(path, encoding, "strict") as stream:
            yield from _batches(stream, str(path), columns)
    except UnicodeError as error:
        position = Position(str(path), _first_undecodable_line(path, encoding))
        raise refusal(position, f"is not in the encoding {encoding or 'utf-8'}; {_ENCODING_HINT}") from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise refusal(path, f"is not a whole gzip file ({error}); export it again") from error


def _open(path: Path, encoding: str | None, errors: str) -> TextIO:
    if path.suffix.lower() == ".gz":
        return gzip.open(path, "rt", encoding=encoding or "utf-8", errors=errors)
    return path.open(encoding=encoding or "utf-8", errors=errors)


def _first_undecodable_line(path: Path, encoding: str | None) -> int:
    with suppress(UnicodeError, EOFError, zlib.error), _open(path, encoding, "replace") as stream:
        lines = iter(partial(stream.readline, limits.ROW_CHARACTERS), "")
        return next((number for number, line in enumerate(lines, 1) if "\ufffd" in line), 1)
    return 1


def _batches(stream: TextIO, path: str, columns: Collection[Column]) -> Iterator[Batch]:
    block = (stream.read(_BLOCK_CHARACTERS) + _rest_of_line(stream, path, 1)).removeprefix("\ufeff")
    top = block.split("\n", limits.HEADER_ROWS)
    hint = f" It holds NUL characters: {_ENCODING_HINT}." if "\0" in top[0] else ""
    header, indexes = find_header(_candidates(top[: limits.HEADER_ROWS]), columns, path, hint)
    block, line = "\n".join(top[header.last_line :]), header.last_line + 1
    while block := block or stream.read(_BLOCK_CHARACTERS):
        block = _complete(block, stream, path, line)
        frame, line_count = _parse(block, header, path, line), block.count("\n")
        lines = pl.int_range(line, line + frame.height, eager=True)
        if frame.height != line_count:
            breaks = frame.select(pl.sum_horizontal(pl.all().str.count_matches("\n", literal=True))).to_series()
            lines += breaks.cum_sum() - breaks
        cells = frame.select(pl.nth(index).alias(key) for key, index in indexes.items())
        yield Batch(cells, lines, frame.clone, header.separator)
        block, line = "", line + line_count


def _candidates(lines: list[str]) -> Iterator[Row]:
    """Each line, split by each separator. A quoted name may run on over the next lines."""
    for index in range(len(lines)):
        for separator in _SEPARATORS:
            reader = csv.reader((f"{line}\n" for line in islice(lines, index, None)), delimiter=separator)
            with suppress(csv.Error):
                cells = next(reader)
                yield Row(index + 1, cells, separator, index + reader.line_num)


def _rest_of_line(stream: TextIO, path: str, line: int) -> str:
    rest = stream.readline(limits.ROW_CHARACTERS)
    if len(rest) == limits.ROW_CHARACTERS:
        raise refusal(
            Position(path, line), f"has a row of over {limits.ROW_CHARACTERS:,} characters; check that it is a table"
        )
    return rest


def _complete(block: str, stream: TextIO, path: str, line: int) -> str:
    """Extends a block to the end of a row, which is a line end outside quotes."""
    parts = [block] if block.endswith("\n") else [block, _rest_of_line(stream, path, line)]
    quotes, added = sum(part.count('"') for part in parts if '"' in part), 0
    while quotes % 2 and added < limits.ROW_CHARACTERS and (more := _rest_of_line(stream, path, line)):
        parts.append(more)
        quotes, added = quotes + more.count('"'), added + len(more)
    return "".join(parts if (parts[-1] or block).endswith("\n") else [*parts, "\n"])


def _parse(block: str, header: Row, path: str, line: int) -> pl.DataFrame:
    names = [f"c{index}" for index in range(len(header.cells))]
    content = b"".join((header.separator.join(names).encode(), b"\n", block.encode()))
    try:
        return pl.read_csv(content, separator=header.separator, schema=dict.fromkeys(names, pl.String))
    except pl.exceptions.PolarsError as error:
        raise _malformed(block, header, path, line) from error


def _malformed(block: str, header: Row, path: str, first_line: int) -> InputError:
    """polars says that a block is malformed, but not where."""
    reader = csv.reader(io.StringIO(block), delimiter=header.separator, strict=True)
    lines, line, too_long = block.split("\n"), 0, []
    with suppress(csv.Error):
        for cells in reader:
            if len(cells) > len(header.cells):
                too_long.append((line, len(cells)))
            elif "".join(lines[line : reader.line_num]).count('"') % 2:
                break
            line = reader.line_num
    if too_long:
        line, width = too_long[0]
        more = f" (as do at least {len(too_long) - 1:,} more rows)" if len(too_long) > 1 else ""
        fault = f"has {width} cells, but the header has {len(header.cells)}{more}; "
        return refusal(Position(path, first_line + line), fault + "put a cell that holds the separator in quotes")
    if line >= len(lines) - 1:
        line = next((index for index, text in enumerate(lines) if '"' in text), 0)
    return refusal(Position(path, first_line + line), f'has a stray or unclosed quote ("); {_QUOTE_HINT}')
