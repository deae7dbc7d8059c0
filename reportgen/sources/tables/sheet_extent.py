"""Refuses a sheet whose cells lie too far apart. The reader would allocate every cell between them, and abort."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial, reduce
from pathlib import Path
from typing import IO
from xml.etree import ElementTree

from reportgen import limits
from reportgen.problems import Position, quoted, refusal

_PIECE_BYTES = 1_000_000
_DIMENSION = re.compile(rb'dimension ref="(?:[A-Z0-9]+:)?([A-Z]{1,3})([0-9]{1,7})"')
_FILLED_CELL = re.compile(rb'c r="([A-Z]{1,3})([0-9]{1,7})"[^<>]*(?<!/)>\s*<(?!/)')


def check_extent(path: Path, name: str) -> None:
    # What is wrong with a broken workbook is for its reader to say.
    broken = (zipfile.BadZipFile, zlib.error, ElementTree.ParseError, LookupError, ValueError, RuntimeError, EOFError)
    with suppress(*broken), zipfile.ZipFile(path) as archive, archive.open(_member(archive, name)) as sheet:
        stated = _DIMENSION.search(sheet.read(_PIECE_BYTES))
        if not stated or _column_number(stated[1]) * int(stated[2]) <= limits.SHEET_CELLS:
            return
        # The stated extent also takes in cells that have only a format, which cost nothing.
        sheet.seek(0)
        last_column, width = "", 0
        for letters, row in _filled_cells(sheet):
            if (number := _column_number(letters)) > width:
                last_column = letters.decode()
                width = number
            if width * int(row) > limits.SHEET_CELLS:
                raise refusal(
                    Position(str(path), int(row)),
                    f"sheet {quoted(name)} reaches column {last_column} and row {int(row)}, "
                    f"over {limits.SHEET_CELLS:,} cells; delete the stray cells outside the table, or save it as .csv",
                )


def _member(archive: zipfile.ZipFile, name: str) -> str:
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    links = {sheet.get("name"): link for sheet in sheets for key, link in sheet.items() if key.endswith("}id")}
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = {relation.get("Id"): relation.attrib["Target"] for relation in relations}[links[name]]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _filled_cells(sheet: IO[bytes]) -> Iterator[tuple[bytes, bytes]]:
    overlap = b""
    for piece in iter(partial(sheet.read, _PIECE_BYTES), b""):
        yield from _FILLED_CELL.findall(overlap + piece)
        overlap = piece[-200:]


def _column_number(letters: bytes) -> int:
    return reduce(lambda number, letter: number * 26 + letter - ord("A") + 1, letters, 0)
