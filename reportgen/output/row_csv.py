"""Rows of a user's data as CSV: a file for a spreadsheet, or lines for a terminal."""

import codecs
from collections.abc import Callable, Iterator, Sequence

import polars as pl

from reportgen.output.escaping import without_controls
from reportgen.problems import printable

_ROWS_AT_ONCE = 20_000
# Excel's limit, in UTF-16 units. It would spill the rest of a longer cell into rows of its own.
_CELL_UNITS = 32_767
_MAY_BE_UNPRINTABLE = r"[\p{Cc}\u2028-\u202e\u2066-\u2069\ufffe\uffff]"
_STARTS_A_FORMULA = r"^\s*[-+=@＝＋－＠]"
_NEGATIVE_NUMBER = r"^-(?:[0-9]+(?:[.,][0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?%?$"
_MONTH = "(?:jan|feb|mar|march|apr|april|may|june?|july?|aug|sept?|oct|nov|dec)"
# Names that a spreadsheet would turn into numbers or dates, past getting them back.
_MISTAKEN_NAMES = (
    r"-?0[0-9]+",  # 00123
    r"[0-9]+e[0-9]+",  # 1E5
    r"-?[0-9]{12,}",  # shown as 1.23E+11, and rounded past 15 digits
    r"[0-9]{1,4}[-/][0-9]{1,4}|[0-9]{1,2}-[0-9]{1,2}-[0-9]{1,2}",  # 3-4, 1-2-3
    rf"{_MONTH}-?[0-9]{{1,4}}|[0-9]{{1,2}}-?{_MONTH}",  # SEPT2
    r"[0-9]*[０-９][0-9０-９]*",
)
_MISTAKEN_NAME = rf"(?i)^\s*(?:{'|'.join(_MISTAKEN_NAMES)})\s*$"


def spreadsheet_csv(names: Sequence[str], columns: Sequence[pl.Series]) -> Iterator[bytes]:
    """Without the byte-order mark, Excel reads it in the system's code page.

    Every cell is in quotes, as LibreOffice may also split at semicolons and tabs.
    """
    yield codecs.BOM_UTF8
    for rows in _pieces(names, columns, _for_spreadsheet):
        yield rows.write_csv(include_header=False, quote_style="always", line_terminator="\r\n").encode()


def terminal_csv(names: Sequence[str], columns: Sequence[pl.Series]) -> Iterator[str]:
    """Some lines at a time, a row to a line. Formulas are marked here too, as this may be sent to a file."""
    for rows in _pieces(names, columns, _for_terminal):
        yield rows.select(pl.all().replace("", None)).write_csv(include_header=False).removesuffix("\n")


def _pieces(
    names: Sequence[str], columns: Sequence[pl.Series], convert: Callable[[pl.Series], pl.Series]
) -> Iterator[pl.DataFrame]:
    yield convert(pl.Series(names)).to_frame().transpose()
    for start in range(0, len(columns[0]), _ROWS_AT_ONCE):
        yield pl.DataFrame({str(key): convert(cells.slice(start, _ROWS_AT_ONCE)) for key, cells in enumerate(columns)})


def _for_spreadsheet(cells: pl.Series) -> pl.Series:
    cells = _changed(cells, cells.str.contains(_MAY_BE_UNPRINTABLE), _with_plain_line_ends)
    cells = _marked(cells, _is_formula(cells) | cells.str.contains(_MISTAKEN_NAME))
    return _changed(cells, cells.str.len_bytes() > _CELL_UNITS, _fitting_a_cell)


def _for_terminal(cells: pl.Series) -> pl.Series:
    cells = _changed(cells, cells.str.contains(_MAY_BE_UNPRINTABLE), printable)
    return _marked(cells, _is_formula(cells))


def _is_formula(cells: pl.Series) -> pl.Series:
    return cells.str.contains(_STARTS_A_FORMULA) & ~cells.str.contains(_NEGATIVE_NUMBER)


def _marked(cells: pl.Series, where: pl.Series) -> pl.Series:
    """After an apostrophe, a spreadsheet takes anything as text."""
    return ("'" + cells).zip_with(where, cells) if where.any() else cells


def _changed(cells: pl.Series, where: pl.Series, change: Callable[[str], str]) -> pl.Series:
    if not where.any():
        return cells
    return cells.clone().scatter(where.arg_true(), [change(text) for text in cells.filter(where)])


def _with_plain_line_ends(text: str) -> str:
    return without_controls(text.replace("\r\n", "\n").replace("\r", "\n"))


def _fitting_a_cell(text: str) -> str:
    units = text.encode("utf-16-le")
    if len(units) <= 2 * _CELL_UNITS:
        return text
    return units[: 2 * (_CELL_UNITS - 1)].decode("utf-16-le", errors="ignore") + "…"
