"""Reads from a PDF what the browser made of a document. It knows only how Chromium writes, and else finds nothing."""

import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

_STREAM = re.compile(rb"\bstream\n(.*?)\nendstream", re.DOTALL)
# Glyphs that are shown, after the text that they stand for where the font does not say that.
_SHOWN = re.compile(rb"(?:/ActualText <FEFF(\w+)>[^<]*)?<(\w+)> Tj")
_MAPPINGS = re.compile(rb"beginbf(?:char|range)\n(.*?)endbf", re.DOTALL)
_PAGE = re.compile(rb"(\d+) 0 obj\n<</Type /Page\n")
_DESTINATION = re.compile(rb"/(\S+) \[(\d+) 0 R /XYZ ")


def sheet_numbers(pdf: bytes) -> dict[str, int]:
    """The sheet, from 1, of each anchor that a link leads to."""
    objects = _STREAM.sub(b"", pdf)
    sheets = {page: number for number, page in enumerate(_PAGE.findall(objects), 1)}
    # A PDF's names escape with # where an address does with %.
    return {
        unquote(unquote(name.decode("latin-1").replace("#", "%"))): sheets[page]
        for name, page in _DESTINATION.findall(objects)
        if page in sheets
    }


def characters_as_boxes(pdf: bytes, text: str) -> set[str]:
    """Those of the document's text that were drawn with glyph 0, which is every font's sign for "missing"."""
    boxes: set[str] = set()
    drawn: set[str] = set()
    has_unnamed_box = False
    for stream in _streams(pdf):
        for meant, glyphs in _SHOWN.findall(stream):
            if any(not glyphs[start : start + 4].strip(b"0") for start in range(0, len(glyphs), 4)):
                boxes.update(_decoded(meant))
                has_unnamed_box = has_unnamed_box or not meant
            else:
                drawn.update(_decoded(meant))
        drawn.update(_mapped_characters(stream))
    # A character that stands alone is not named, but then no font in the file has it.
    return boxes | (set(text) - drawn) if has_unnamed_box else boxes


def _streams(pdf: bytes) -> Iterator[bytes]:
    """Those that are text: what the sheets draw, and the fonts' tables of characters."""
    for stream in _STREAM.findall(pdf):
        with suppress(zlib.error):
            if (content := zlib.decompress(stream)).isascii():
                yield content


def _mapped_characters(stream: bytes) -> Iterator[str]:
    for line in b"".join(_MAPPINGS.findall(stream)).splitlines():
        *glyphs, code = re.findall(rb"\w+", line)
        text = _decoded(code)
        yield from text
        yield from (chr(ord(text[-1]) + step) for step in range(int(glyphs[-1], 16) - int(glyphs[0], 16) + 1))


def _decoded(code: bytes) -> str:
    return bytes.fromhex(code.decode()).decode("utf-16-be", errors="replace")
