"""A text file in blocks of whole lines, so that memory stays flat and every row keeps its line number."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TextIO

import numpy as np

from reportgen import limits
from reportgen.problems import Position, refusal

ENCODING_HINT = "set `encoding:` under predictions (cp932 for Shift_JIS, utf-16, cp1252), or save it as UTF-8"
_BLOCK_BYTES = 4_000_000
# Decoded in pieces that fit the processor's cache, a file costs half the time that it does in whole blocks.
_PIECE_CHARACTERS = 32_000
_SIGNATURES = {
    b"PK\x03\x04": ".xlsx (or unpack it)",
    b"\xd0\xcf\x11\xe0": ".xls",
    b"PAR1": ".parquet",
    b"\x1f\x8b": ".gz",
}


@contextmanager
def open_text(path: Path, encoding: str | None) -> Iterator[TextIO]:
    try:
        with _open(path, encoding, "strict") as stream:
            yield stream
    except UnicodeError as error:
        with path.open("rb") as raw:
            start = raw.read(4)
        for signature, ending in _SIGNATURES.items():
            if start.startswith(signature) and path.suffix.lower() != ending:
                raise refusal(path, f"is not a text file; end its name in {ending}") from error
        position = Position(str(path), _first_undecodable_line(path, encoding))
        raise refusal(position, f"is not in the encoding {encoding or 'utf-8'}; {ENCODING_HINT}") from error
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


def rest_of_line(stream: TextIO, position: Position) -> str:
    """With its line end, even the last of a file. Empty after that."""
    rest = stream.readline(limits.ROW_CHARACTERS)
    if len(rest) == limits.ROW_CHARACTERS:
        raise refusal(position, f"has a row of over {limits.ROW_CHARACTERS:,} characters; check that it is a table")
    return rest.removesuffix("\n") + "\n" if rest else ""


def read_block(heading: str, text: str, stream: TextIO, start: Position) -> tuple[bytes, int]:
    """As UTF-8, the heading, the text and more, up to a line end. Then the number of lines below the heading."""
    pieces = [heading.encode()]
    size = len(pieces[0])
    lines = 0
    while text:
        pieces.append(piece := text.encode())
        size += len(piece)
        lines += count_of(piece, "\n")
        more = stream.read(_PIECE_CHARACTERS) if size < _BLOCK_BYTES else ""
        if not more and not text.endswith("\n"):
            more = rest_of_line(stream, start._replace(line=start.line + lines)) or "\n"
        text = more
    return b"".join(pieces), lines


def count_of(content: bytes, character: str) -> int:
    """Three times as fast as bytes.count."""
    return int(np.count_nonzero(np.frombuffer(content, np.uint8) == ord(character)))
