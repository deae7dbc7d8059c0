"""Turns a batch's cells into codes, scores and counts."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen import limits
from reportgen.problems import InputError, Position, Problem, Problems, quoted, refusal
from reportgen.sources.labels import clean_label
from reportgen.sources.numbers import ambiguous_mark, read_count
from reportgen.sources.tables.columns import Column

Codes = NDArray[np.int16]
Locate = Callable[[int], Position]  # a row's position, by its index

# A column's different faulty cells are named one by one up to this many, and summed up beyond it.
NAMED_CELLS = 10
# Reading stops once a column has this many values beyond its limit: room for those that a case excludes.
_SLACK = 200
# Up to this many, comparing every cell with each spelling is quicker than hashing it.
_FEW_SPELLINGS = 5


def too_many_values(column: Column, example: str, position: Position) -> InputError:
    what, advice = {
        "label": (f"more than {limits.CLASSES:,} classes", "is it an id or a score column, given as the label?"),
        "slice": (f"more than {limits.SLICE_VALUES:,} values", "is it an id or a time? Slice by a coarser column"),
    }.get(column.role, ("cells that are no numbers", f"is it the right column? If so, {score_advice(example)}"))
    return refusal(position, f"column {quoted(column.name)} has {what}, such as {quoted(example)}; {advice}")


def score_advice(text: str) -> str:
    return "write decimals with a point, and no thousands separators" if "," in text else "correct it"


@dataclass
class Vocabulary:
    """Numbers the labels of a column. Each distinct spelling is cleaned once, however many rows have it."""

    column: Column
    labels: dict[str, int] = field(default_factory=dict)
    spellings: dict[str, int] = field(default_factory=dict)

    def encode(self, cells: pl.Series, locate: Locate) -> Codes:
        cells = cells.fill_null("") if cells.has_nulls() else cells
        codes = self._look_up(cells)
        if codes.min() >= 0:
            return codes
        limit = limits.SLICE_VALUES if self.column.role == "slice" else limits.CLASSES
        for spelling in cells.filter(codes < 0).unique(maintain_order=True):
            self.spellings[spelling] = self.labels.setdefault(clean_label(spelling), len(self.labels))
            if len(self.labels) > limit + _SLACK:
                raise too_many_values(self.column, spelling, locate(cells.index_of(spelling) or 0))
        return self._look_up(cells)

    def _look_up(self, cells: pl.Series) -> Codes:
        """-1 for a spelling not seen before."""
        if len(self.spellings) > _FEW_SPELLINGS:
            known = cells.cast(pl.Enum(list(self.spellings)), strict=False).to_physical().cast(pl.Int32).fill_null(-1)
            return np.array([*self.spellings.values(), -1], dtype=np.int16).take(known.to_numpy())
        codes = np.full(len(cells), -1, dtype=np.int16)
        for spelling, code in self.spellings.items():
            codes += (cells == spelling).to_numpy() * np.int16(code + 1)
        return codes


@dataclass
class ScoreReader:
    """Reads one file's scores. A cell that holds no finite number gives NaN; the case may yet exclude it."""

    column: Column
    marks: set[str] = field(default_factory=set)
    ambiguous: dict[str, tuple[str, Position]] = field(default_factory=dict)

    def read(self, cells: pl.Series, separator: str, locate: Locate) -> NDArray[np.float64]:
        scores = cells.cast(pl.Float64, strict=False)
        if cells.dtype == pl.String:
            if scores.null_count() > cells.null_count():
                cells = cells.str.replace_all("[²³¹⁰-⁹]", "^").str.normalize("NFKC").str.strip_chars()
                tidy = cells.str.replace("−", "-", literal=True).str.replace(r" ?%$", "e-2")
                scores = (tidy if separator == "," else tidy.str.replace(",", ".")).cast(pl.Float64, strict=False)
            if separator != ",":
                self._check_marks(cells.set(scores.is_null(), None), locate)
        values: NDArray[np.float64] = scores.to_numpy() + 0.0  # -0.0 is 0.0
        values[np.isinf(values)] = np.nan
        return values

    def _check_marks(self, cells: pl.Series, locate: Locate) -> None:
        """1,234 is a decimal unless other cells use a point; then it may as well be thousands."""
        for mark in ",.":
            if cells.str.contains(mark, literal=True).any():
                self.marks.add(mark)
                index = cells.str.contains(rf"^[+-]?[1-9][0-9]{{0,2}}[{mark}][0-9]{{3}}$").index_of(True)
                if index is not None:
                    self.ambiguous.setdefault(mark, (cells[index], locate(index)))
        if len(self.marks) == 2 and self.ambiguous:
            text, position = next(iter(self.ambiguous.values()))
            raise refusal(
                position,
                f"{quoted(text)} could be thousands or decimals, as column {quoted(self.column.name)} has both "
                "commas and points; save it without thousands separators",
            )


def read_counts(column: Column, cells: pl.Series, separator: str, locate: Locate) -> pl.Series:
    counts = cells.cast(pl.Int64, strict=False)
    doubtful = ~counts.is_between(0, limits.COUNT).fill_null(False)
    if not doubtful.any():
        return counts
    cells = cells.fill_null("")
    problems = Problems()
    meant = {}
    for text in cells.filter(doubtful).unique(maintain_order=True):
        try:
            if separator == ";" and ambiguous_mark(text):
                raise ValueError(f"{quoted(text)} could be thousands or decimals; write the count in digits alone")
            meant[text] = read_count(text if ambiguous_mark(text) else clean_label(text))
        except ValueError as error:
            problems.add(locate(cells.index_of(text) or 0), f"column {quoted(column.name)}: {error}")
            if len(problems.found) > NAMED_CELLS:
                fault = f"column {quoted(column.name)} has many cells that are no counts; is it the right column?"
                raise InputError([Problem(problems.found[0].position, fault), problems.found[0]]) from error
    problems.raise_any()
    return cells.replace_strict(meant, default=counts, return_dtype=pl.Int64)


def read_ids(cells: pl.Series) -> pl.Series:
    """Trimmed and NFC-normalised, with 7.0 as 7. Most columns need neither of the slow steps."""
    ids = cells.fill_null("").str.strip_chars()
    if (ids.str.len_bytes() != ids.str.len_chars()).any():
        ids = ids.str.normalize("NFC")
    return ids.str.replace(r"^([0-9]+)\.0+$", "${1}") if ids.str.contains(".0", literal=True).any() else ids
