"""CSV and TSV, read a block at a time so that memory stays flat and every row keeps its line number."""

import gzip
import importlib.util
import io
import re
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from pathlib import Path
from types import ModuleType
from typing import TextIO

import numpy as np
import polars as pl

from reportgen import limits
from reportgen.problems import Position, Problems, refusal
from reportgen.sources.tables.columns import Batch, Column, Row, find_header

_SEPARATORS = (",", ";", "\t")
_BLOCK_BYTES = 4_000_000
# Decoded in pieces that fit the processor's cache, a file costs half the time that it does in whole blocks.
_PIECE_CHARACTERS = 32_000
_SEPARATOR_HINT = "put a cell that holds the separator in quotes"
_QUOTE_HINT = 'put the whole cell in quotes, with no space after them, and double each quote inside it ("")'
_ENCODING_HINT = "set `encoding:` under predictions (cp932 for Shift_JIS, utf-16, cp1252), or save it as UTF-8"


def _own_csv_module() -> ModuleType:
    """The `csv` module's limit on a cell's length holds for the whole program, so it is raised in a separate copy."""
    spec = importlib.util.find_spec("_csv")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.field_size_limit(limits.ROW_CHARACTERS)
    return module


csv = _own_csv_module()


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
    top = [_rest_of_line(stream, Position(path, line + 1)) for line in range(limits.HEADER_ROWS)]
    top[0] = top[0].removeprefix("\ufeff")
    hint = f" It holds NUL characters: {_ENCODING_HINT}." if "\0" in top[0] else ""
    header, indexes = find_header(_candidates(top), columns, path, hint)
    # Under a header of ours, polars holds even the first row to its width, and passes over no empty line.
    heading = header.separator.join(_schema(header)) + "\n"
    text = "".join(top[header.last_line :])
    line = header.last_line + 1
    while text := text or stream.read(1):
        start = Position(path, line)
        block, line_count = _block(heading, text, stream, start)
        if (frame := _plain_rows(block, header, line_count)) is not None:
            lines = pl.int_range(line, line + line_count, eager=True)
            line = line + line_count
        else:
            frame, (*starts, line) = _untidy_rows(block, stream, header, start, line_count)
            lines = pl.Series(starts)
        cells = pl.DataFrame({key: frame.to_series(index) for key, index in indexes.items()})
        yield Batch(cells, lines, frame.clone, header.separator)
        text = ""


def _candidates(lines: list[str]) -> Iterator[Row]:
    """Each line, split by each separator. A quoted name may run on over the next lines."""
    for index in range(len(lines)):
        for separator in _SEPARATORS:
            reader = csv.reader(islice(lines, index, None), delimiter=separator, skipinitialspace=True)
            with suppress(csv.Error):
                cells = next(reader)
                yield Row(index + 1, cells, separator, index + reader.line_num)


def _rest_of_line(stream: TextIO, position: Position) -> str:
    """With its line end, even the last of a file. Empty after that."""
    rest = stream.readline(limits.ROW_CHARACTERS)
    if len(rest) == limits.ROW_CHARACTERS:
        raise refusal(position, f"has a row of over {limits.ROW_CHARACTERS:,} characters; check that it is a table")
    return rest.removesuffix("\n") + "\n" if rest else ""


def _block(heading: str, text: str, stream: TextIO, start: Position) -> tuple[bytes, int]:
    """As UTF-8, the heading, the text and more, up to a line end. Then the number of lines below the heading."""
    block = io.BytesIO()
    lines = 0
    block.write(heading.encode())
    while text:
        block.write(piece := text.encode())
        lines += _count(piece, "\n")
        more = stream.read(_PIECE_CHARACTERS) if block.tell() < _BLOCK_BYTES else ""
        if not more and not text.endswith("\n"):
            more = _rest_of_line(stream, start._replace(line=start.line + lines)) or "\n"
        text = more
    return block.getvalue(), lines


def _count(content: bytes, character: str) -> int:
    """Three times as fast as bytes.count."""
    return int(np.count_nonzero(np.frombuffer(content, np.uint8) == ord(character)))


def _schema(header: Row) -> pl.Schema:
    return pl.Schema({f"c{index}": pl.String for index in range(len(header.cells))})


def _plain_rows(block: bytes, header: Row, line_count: int) -> pl.DataFrame | None:
    """The quick way, for a block with a row on each line. In others polars may join rows, and it names no line."""
    if b'"' in block:
        is_padded = b' "' in block and re.search(f'[\n{header.separator}] +"'.encode(), block)
        if is_padded or _count(block, '"') % 2:
            return None
    try:
        frame = pl.read_csv(block, separator=header.separator, schema=_schema(header))
    except pl.exceptions.PolarsError:
        return None
    return frame if frame.height == line_count else None


def _untidy_rows(
    block: bytes, stream: TextIO, header: Row, start: Position, line_count: int
) -> tuple[pl.DataFrame, list[int]]:
    """The rows, and the line where each starts and the next block does.

    A cell may span lines, even past the block's end, have a space before its quotes, or hold a bare quote (5" disc).
    """
    lines = chain(islice(io.StringIO(block.decode()), 1, None), iter(partial(_rest_of_line, stream, start), ""))
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True)
    width = len(header.cells)
    rows = []
    starts = [start.line]
    problems = Problems()
    try:
        while reader.line_num < line_count and not problems.is_flooded:
            cells = next(reader)
            if len(cells) > width:
                fault = f"has {len(cells)} cells, but the header has {width}; {_SEPARATOR_HINT}"
                problems.add(start._replace(line=starts[-1]), fault)
            rows.append(cells + [""] * (width - len(cells)))
            starts.append(start.line + reader.line_num)
    except csv.Error:
        problems.add(start._replace(line=starts[-1]), f'has a stray or unclosed quote ("); {_QUOTE_HINT}')
    problems.raise_any()
    return pl.DataFrame(rows, schema=_schema(header), orient="row"), starts
