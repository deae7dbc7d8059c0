"""`where`: keeps the rows whose cell in one column has one of the listed values."""

import polars as pl

from reportgen.problems import Position, listed, quoted, refusal
from reportgen.sources.case.case import Condition
from reportgen.sources.labels import clean_label
from reportgen.sources.spellings import how_they_differ, look_alike_keys, same_value
from reportgen.sources.tables.cells import Locate
from reportgen.sources.tables.columns import Column

_REMEMBERED = 100_000
_EXAMPLES = 10


class RowFilter:
    def __init__(self, condition: Condition) -> None:
        self.column = Column("filter", condition.column)
        self._wanted = {same_value(value): value for value in condition.values}
        self._alike = {key: value for value in condition.values for key in enumerate(look_alike_keys(value))}
        self._is_kept: dict[str, bool] = {}
        self.unmatched = list(condition.values)
        self.examples: dict[str, None] = {}  # of the column's other values
        self.not_filled_down: Position | None = None  # the first such row that it takes out

    def keeps(self, cells: pl.Series, locate: Locate) -> pl.Series:
        cells = cells.fill_null("")
        if len(self._is_kept) > _REMEMBERED:
            self._is_kept.clear()
        spellings = cells.unique(maintain_order=True).to_list()
        for spelling in spellings:
            if spelling not in self._is_kept:
                self._is_kept[spelling] = self._matches(spelling, cells, locate)
        is_kept = cells.is_in([spelling for spelling in spellings if self._is_kept[spelling]])
        if self._is_kept.get("") is False and not self.not_filled_down:
            self._look_for_blocks(cells, is_kept, locate)
        return is_kept

    def _look_for_blocks(self, cells: pl.Series, is_kept: pl.Series, locate: Locate) -> None:
        """A merged cell that is saved as text leaves its value in its first row alone, so that none repeats."""
        below_kept = is_kept.shift(1, fill_value=False) & (cells == "")
        if below_kept.any() and not ((cells == cells.shift(1)) & (cells != "")).any():
            self.not_filled_down = locate(below_kept.arg_true()[0])

    def _matches(self, spelling: str, cells: pl.Series, locate: Locate) -> bool:
        label = clean_label(spelling)
        if (value := self._wanted.get(same_value(label))) is not None:
            self.unmatched = [other for other in self.unmatched if other != value]
            return True
        for key in enumerate(look_alike_keys(label)):
            if key in self._alike:
                pair = [label, self._alike[key]]
                raise refusal(
                    locate(cells.index_of(spelling) or 0),
                    f"{listed(pair)} {how_they_differ(pair)}: the first is in column {quoted(self.column.name)} and "
                    "the second in `where`; spell them one way, or list both in `where`",
                )
        if len(self.examples) < _EXAMPLES:
            self.examples[label] = None
        return False
