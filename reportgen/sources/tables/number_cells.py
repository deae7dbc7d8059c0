"""Turns a batch's cells into scores and counts."""

import re

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen import limits
from reportgen.problems import InputError, Position, Problem, Problems, quoted, refusal
from reportgen.sources.labels import clean_label
from reportgen.sources.numbers import ambiguous_mark, plain, read_count
from reportgen.sources.tables.cells import NAMED_CELLS, Locate
from reportgen.sources.tables.columns import Column
from reportgen.sources.tables.typed_cells import float_texts

_OTHER_MARK = {",": ".", ".": ","}
_DECIMAL_HINT = 'set `decimal: "."` or `decimal: ","` to say which mark is for decimals'


def _grouped(decimal: str) -> str:
    """The pattern of a number with thousands separators."""
    return rf"^[+-]?[1-9][0-9]{{0,2}}(?:[{_OTHER_MARK[decimal]} '’][0-9]{{3}})+(?:[{decimal}][0-9]+)?$"


class ScoreReader:
    """Reads one column's scores. A cell that holds no finite number gives NaN; the case may yet exclude it."""

    def __init__(self, column: Column, decimal: str | None) -> None:
        self.column = column
        self.decimal = decimal
        self.narrow_types: set[type[np.floating]] = set()
        self._decimal_marks: set[str] = set()  # those that some cell can only mean as decimals, as in 0,875
        self._doubtful: dict[str, tuple[str, Position]] = {}  # by mark: the first cell such as 1,250
        self._point_may_group = False

    def read(self, cells: pl.Series, separator: str, locate: Locate) -> NDArray[np.float64]:
        if cells.dtype in (pl.Float32, pl.Float16):
            self.narrow_types.add(np.float32 if cells.dtype == pl.Float32 else np.float16)
            scores = float_texts(cells).cast(pl.Float64)
        elif cells.dtype == pl.String:
            scores = self._from_text(cells, separator, locate)
        else:
            scores = cells
        values: NDArray[np.float64] = scores.to_numpy() + 0.0  # -0.0 is 0.0
        values[np.isinf(values)] = np.nan
        return values

    def _from_text(self, cells: pl.Series, separator: str, locate: Locate) -> pl.Series:
        scores = cells.cast(pl.Float64, strict=False)
        if scores.null_count() > cells.null_count() or self.decimal == ",":
            cells = cells.str.replace_all("[²³¹⁰-⁹]", "^").str.normalize("NFKC").str.strip_chars()
            tidy = cells = cells.str.replace("−", "-", literal=True)
            if self.decimal:
                ungrouped = tidy.str.replace_all(f"[{_OTHER_MARK[self.decimal]} '’]", "")
                tidy = ungrouped.zip_with(tidy.str.contains(_grouped(self.decimal)).fill_null(False), tidy)
            if self.decimal == "," or (self.decimal is None and separator != ","):
                tidy = tidy.str.replace(",", ".")
            scores = tidy.str.replace(r" ?%$", "e-2").cast(pl.Float64, strict=False)
        if self.decimal is None and separator != ",":
            self._note_marks(cells.set(scores.is_null(), None), separator, locate)
        return scores

    def _note_marks(self, cells: pl.Series, separator: str, locate: Locate) -> None:
        for mark in ",.":
            has_mark = cells.str.contains(mark, literal=True)
            if not has_mark.any() or (mark in self._decimal_marks and mark in self._doubtful):
                continue
            is_doubtful = cells.str.contains(rf"^[+-]?[1-9][0-9]{{0,2}}[{mark}][0-9]{{3}}$")
            if (index := is_doubtful.index_of(True)) is not None:
                self._doubtful.setdefault(mark, (cells[index], locate(index)))
            if mark not in self._decimal_marks and (has_mark & ~is_doubtful & ~cells.str.ends_with("e0")).any():
                self._decimal_marks.add(mark)
        if "." not in self._decimal_marks:
            # A program that writes three decimals writes them for whole numbers too.
            self._point_may_group |= separator == ";" or bool(cells.str.contains("^[+-]?[1-9][0-9]*(?:e0)?$").any())

    def check_marks(self) -> None:
        """Once every cell has been seen: 1,250 is a decimal only if other cells show that a comma marks decimals."""
        marks = self._decimal_marks | self._doubtful.keys()
        for mark, (text, position) in self._doubtful.items():
            is_decimal = mark in self._decimal_marks or (mark == "." and not self._point_may_group)
            if len(marks) == 2 or not is_decimal:
                fault = f"{quoted(text)} could be thousands or decimals in column {quoted(self.column.name)}"
                raise refusal(position, f"{fault}; {_DECIMAL_HINT}")


def read_counts(column: Column, cells: pl.Series, separator: str, decimal: str | None, locate: Locate) -> pl.Series:
    counts = cells.cast(pl.Int64, strict=False)
    doubtful = ~counts.is_between(0, limits.COUNT).fill_null(False)
    if not doubtful.any():
        return counts
    cells = cells.fill_null("")
    problems = Problems()
    meant = {}
    for text in cells.filter(doubtful).unique(maintain_order=True):
        try:
            meant[text] = count_in_cell(text, separator, decimal)
        except ValueError as error:
            problems.add(locate(cells.index_of(text) or 0), f"column {quoted(column.name)}: {error}")
            if len(problems.found) > NAMED_CELLS:
                fault = f"column {quoted(column.name)} has many cells that are no counts; is it the right column?"
                raise InputError([Problem(problems.found[0].position, fault), problems.found[0]]) from error
    problems.raise_any()
    return cells.replace_strict(meant, default=counts, return_dtype=pl.Int64)


def count_in_cell(text: str, separator: str, decimal: str | None) -> int:
    """Raises ValueError with a message for the user."""
    if decimal:
        digits = plain(text)
        if re.match(_grouped(decimal), digits):
            digits = re.sub(f"[{_OTHER_MARK[decimal]} '’]", "", digits)
        whole, _, part = digits.replace(",", ".").partition(".")
        if part.isdigit() and int(part):
            raise ValueError(f"{quoted(text)} is not a count; write the number of items, a whole number from 0")
        return read_count(whole if part.isdigit() else digits)
    if (mark := ambiguous_mark(text)) and (mark == "." or separator == ";"):
        raise ValueError(f"{quoted(text)} could be thousands or decimals; {_DECIMAL_HINT}")
    return read_count(text if mark else clean_label(text))
