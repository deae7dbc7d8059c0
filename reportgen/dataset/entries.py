"""A table's entries as one case sees them: which are still in use, and what is wrong with them."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from reportgen.dataset.dataset import Mask, Scalar
from reportgen.problems import Position, Problems, counted, quoted
from reportgen.sources.case.case import Predictions
from reportgen.sources.tables.builder import DataTable
from reportgen.sources.tables.cells import Codes
from reportgen.sources.tables.columns import Column

_BLOCK = 1 << 16


class Coded(NamedTuple):
    """A column as indexes into its labels. Renaming may make two of them equal, and -1 stands for none."""

    labels: list[str]
    codes: Codes

    def mapped(self, by_code: NDArray[Scalar]) -> NDArray[Scalar]:
        """In blocks, as numpy first widens the codes to 64 bits."""
        result = np.empty(len(self.codes), dtype=by_code.dtype)
        for start in range(0, len(result), _BLOCK):
            block = slice(start, start + _BLOCK)
            by_code.take(self.codes[block], out=result[block], mode="wrap")
        return result

    def recoded(self, index: dict[str, int]) -> Codes:
        return self.mapped(np.array([*(index.get(label, -1) for label in self.labels), -1], dtype=np.int16))


class Entries:
    def __init__(self, predictions: Predictions, table: DataTable) -> None:
        self.predictions = predictions
        self.table = table
        self.problems = Problems()
        self.weights = table.arrays[Column("count", predictions.count).key] if predictions.count else table.rows
        self.has_items: Mask = np.ones(len(table), dtype=bool) if self.weights is None else self.weights > 0
        self.used = self.has_items.copy()
        self.unanswered: Mask = np.zeros(len(table), dtype=bool)
        self.excluded: Counter[str] = Counter()  # for their truth
        # The truth and then, unless a threshold decides, the judgement.
        self.label_columns = {name: self._renamed(name) for name in (predictions.actual, predictions.predicted) if name}

    def _renamed(self, name: str) -> Coded:
        labels, codes = self.column(Column("label", name).key)
        rename = self.predictions.rename or {}
        return Coded([rename.get(label, label) for label in labels], codes)

    def column(self, key: str) -> Coded:
        return Coded(self.table.labels[key], self.table.arrays[key])

    def kept(self, values: NDArray[Scalar]) -> NDArray[Scalar]:
        return values if self.used.all() else values[self.used]

    def items_in(self, where: Mask) -> int:
        return int(np.count_nonzero(where) if self.weights is None else self.weights[where].sum())

    def rows_in(self, where: Mask) -> int:
        return int(np.count_nonzero(where) if self.table.rows is None else self.table.rows[where].sum())

    def having(self, coded: Coded, *labels: str) -> Mask:
        """The entries in use that have one of these labels."""
        is_match = np.array([*(label in labels for label in coded.labels), False])
        return coded.mapped(is_match) & self.used if is_match.any() else np.zeros(len(self.used), dtype=bool)

    def present(self, coded: Coded) -> list[str]:
        """The labels of the entries in use."""
        is_whole = self.used.all() and not self.unanswered.any()
        seen = np.full(len(coded.labels) + 1, is_whole)  # the last is for the code -1
        if not is_whole:
            seen[coded.codes[self.used]] = True
        return list(dict.fromkeys(label for label, is_seen in zip(coded.labels, seen[:-1], strict=True) if is_seen))

    def keep_only(self, where: Mask) -> int:
        """As if the table had no other rows. Returns how many items those had."""
        others = self.items_in(self.has_items & ~where)
        self.has_items &= where
        self.used &= where
        return others

    def exclude(self, where: Mask, reason: str) -> None:
        self.excluded[reason] += self.items_in(where)
        self.used &= ~where

    def put_back(self, unanswered: Mask) -> None:
        """These rows are items after all, but their judgements and scores are none."""
        self.used |= unanswered
        self.unanswered = unanswered
        name = self.predictions.predicted
        if name and unanswered.any():
            labels, codes = self.label_columns[name]
            self.label_columns[name] = Coded(labels, np.where(unanswered, np.int16(-1), codes))

    def position(self, where: Mask) -> Position:
        return self.table.position(self.table.first(where) if where.any() else 0)

    def refuse(self, where: Mask, fault: str, hint: str) -> None:
        """One problem, at the first such row, for all of them."""
        if where.any():
            self.problems.add(self.position(where), f"{fault}{self._and_more(where)}; {hint}")

    def warn(self, where: Mask, doubt: str, hint: str) -> None:
        if where.any():
            self.problems.warn(self.position(where), f"{doubt}{self._and_more(where)}; {hint}")

    def _and_more(self, where: Mask) -> str:
        rows = self.rows_in(where)
        return f" (and in {counted(rows - 1, 'more row')})" if rows > 1 else ""


def undecided_advice(value: str) -> str:
    return f"add `undecided: [{quoted(value)}]` if the judge gave no answer (`exclude` is for rows that are no items)"
