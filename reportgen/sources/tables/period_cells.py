"""Turns a batch's dates into the names of their periods."""

from functools import lru_cache

import polars as pl

from reportgen.sources.periods import period_name
from reportgen.sources.tables.cells import NAMED_CELLS
from reportgen.sources.tables.columns import Column

# Starts the label of a cell that is no date. It is an error only if a case uses that row.
UNREADABLE = "?"
_TIME_OF_DAY = r"[ T]\d{1,2}:\d\d.*$"


class PeriodReader:
    def __init__(self, column: Column) -> None:
        by = column.by
        assert by
        self._has_time = bool(column.format and ("%H" in column.format or "%I" in column.format))
        self._name = lru_cache(maxsize=100_000)(lambda text: period_name(text, by, column.format))
        self._unreadable: dict[str, None] = {}

    def read(self, cells: pl.Series) -> pl.Series:
        """Each day is read once, however many rows and times of day it has."""
        days = cells.fill_null("")
        if not self._has_time and days.str.contains(":", literal=True).any():
            days = days.str.replace(_TIME_OF_DAY, "")
        distinct = days.unique(maintain_order=True).to_list()
        return days.replace_strict(distinct, [self._name(text) or self._mark(text) for text in distinct])

    def _mark(self, text: str) -> str:
        if len(self._unreadable) < NAMED_CELLS:
            self._unreadable[text] = None
        return UNREADABLE + (text if text in self._unreadable else "…")
