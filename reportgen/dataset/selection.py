"""Applies a case's rules to its table: renames, exclusions and classes. Every row is used, excluded or an error."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen import limits
from reportgen.dataset.dataset import Dataset, Grouping, Judge, Mask
from reportgen.metrics.confusion import BINARY_LABELS, NEGATIVE, POSITIVE
from reportgen.problems import Position, Problems, counted, listed, quoted, refusal
from reportgen.sources.case.case import Case, Predictions
from reportgen.sources.case.evidence import assign_sides, members
from reportgen.sources.labels import folded, natural_key, near_duplicate_labels
from reportgen.sources.numbers import read_number
from reportgen.sources.tables.cells import NAMED_CELLS, Codes, score_advice, too_many_values
from reportgen.sources.tables.columns import Column, column_name
from reportgen.sources.tables.table import DataTable, non_numbers_key


class Coded(NamedTuple):
    labels: list[str]
    codes: Codes


@dataclass(frozen=True)
class Selection:
    """A case's dataset, and where in the table it came from."""

    dataset: Dataset
    table: DataTable
    used: Mask  # over the table's entries
    ids: pl.Series | None
    excluded: dict[str, int]
    excluded_positives: int

    def position(self, index: int) -> Position:
        """Of an entry of the dataset."""
        return self.table.position(int(np.flatnonzero(self.used)[index]))


def select_items(case: Case, predictions: Predictions, table: DataTable) -> Selection:
    return _Selector(case, predictions, table).select()


class _Selector:
    def __init__(self, case: Case, predictions: Predictions, table: DataTable) -> None:
        self.case = case
        self.spec = predictions
        self.table = table
        self.problems = Problems()
        self.weights = table.arrays[Column("count", predictions.count).key] if predictions.count else table.rows
        self.used: Mask = np.ones(len(table), dtype=bool) if self.weights is None else self.weights > 0
        self.excluded: Counter[str] = Counter()
        self.columns = {name: self._renamed(name) for name in (predictions.actual, predictions.predicted) if name}

    def select(self) -> Selection:
        spec = self.spec
        has_items = self.used.copy()
        self._exclude_labels()
        scores = self._scores(Column("score", spec.score)) if spec.score else None
        self._refuse_empty_labels()
        ids = self._ids(Column("id", spec.id), has_items) if spec.id else None
        slices = {name: self._slice(Column("slice", name)) for name in spec.groupings}
        if not self.used.any():
            self.problems.raise_any()
            raise refusal(self.table.position(0), "no item is left to judge; check `exclude` and the counts")
        labels = self._classes()
        sides = (
            assign_sides(labels, (self.case.positive, self.case.negative), self.problems)
            if labels and self.case.is_binary
            else None
        )
        self.problems.raise_any()

        index = dict(zip(labels, sides or range(len(labels)), strict=True))
        actual, *judged = (_recode(coded, index) for coded in self.columns.values())
        scores = None if scores is None else self._kept(scores)
        if judged:
            predicted = self._kept(judged[0])
        else:
            assert scores is not None and spec.threshold is not None
            predicted = np.where(scores >= spec.threshold, np.int16(POSITIVE), np.int16(NEGATIVE))
        dataset = Dataset(
            labels=BINARY_LABELS if sides else tuple(labels),
            is_binary=self.case.is_binary,
            truth=self._kept(actual),
            judges=(Judge(predicted, scores),),
            weights=None if self.weights is None else self._kept(self.weights),
            columns={
                name: Grouping(kept.labels, kept.codes, self._emptied(name, kept.labels, has_items))
                for name, kept in slices.items()
            },
            members=members(labels, sides) if sides else ((), ()),
        )
        return Selection(
            dataset=dataset,
            table=self.table,
            used=self.used,
            ids=None if ids is None else ids.filter(self.used),
            excluded={label: self.excluded[label] for label in spec.exclude if self.excluded[label]},
            excluded_positives=self._weigh(has_items & ~self.used & (actual == POSITIVE)) if sides else 0,
        )

    def _kept(self, values: NDArray[Any]) -> NDArray[Any]:
        return values if self.used.all() else values[self.used]

    def _weigh(self, where: Mask) -> int:
        return int(np.count_nonzero(where) if self.weights is None else self.weights[where].sum())

    def _renamed(self, name: str) -> Coded:
        key = Column("label", name).key
        rename = self.spec.rename or {}
        return Coded([rename.get(label, label) for label in self.table.labels[key]], self.table.arrays[key])

    def _where(self, coded: Coded, label: str) -> Mask:
        matches = [code for code, own in enumerate(coded.labels) if own == label]
        return np.isin(coded.codes, matches) & self.used if matches else np.zeros_like(self.used)

    def _take_out(self, where: Mask, reason: str) -> None:
        self.excluded[reason] += self._weigh(where)
        self.used &= ~where

    def _report(self, where: Mask, fault: str, hint: str) -> None:
        """One problem, at the first such row, for all of them."""
        if where.any():
            rows = int(np.count_nonzero(where) if self.table.rows is None else self.table.rows[where].sum())
            more = f" (and in {counted(rows - 1, 'more row')})" if rows > 1 else ""
            self.problems.add(self.table.position(self.table.first(where)), f"{fault}{more}; {hint}")

    def _exclude_labels(self) -> None:
        for coded in self.columns.values():
            for label in self.spec.exclude:
                self._take_out(self._where(coded, label), label)

    def _refuse_empty_labels(self) -> None:
        faulty = np.zeros_like(self.used)
        for name, coded in self.columns.items():
            faulty |= (empty := self._where(coded, ""))
            self._report(empty, f"column {quoted(name)} is empty here", 'fill it in, or add `exclude: [""]`')
        header = self.used.copy()
        for name, coded in self.columns.items():
            header &= self._where(Coded([column_name(label) for label in coded.labels], coded.codes), column_name(name))
        if len(self.columns) == 2 and not any(name in self.spec.labels for name in self.columns):
            self._report(header, "the header is repeated here", "remove it, or give the parts as a glob")
            faulty |= header
        self.used &= ~faulty

    def _scores(self, column: Column) -> NDArray[np.float64]:
        scores = self.table.arrays[column.key]
        key = non_numbers_key(column)
        texts = Coded([folded(text) for text in self.table.labels[key]], self.table.arrays[key])
        for label in self.spec.exclude:
            self._take_out(self._where(texts, folded(label)), label)
            with suppress(ValueError):
                self._take_out((scores == float(read_number(label))) & self.used, label)
        for text in self._present(Coded(self.table.labels[key], texts.codes))[:NAMED_CELLS]:
            fault = f"column {quoted(column.name)} holds {quoted(text) if text else 'nothing'}, not a finite number"
            where = self._where(texts, folded(text))
            self._report(where, fault, f"{score_advice(text)}, or add `exclude: [{quoted(text)}]`")
            self.used &= ~where
        rest = np.isnan(scores) & self.used
        self._report(rest, f"column {quoted(column.name)} holds no number here", "correct it, or `exclude` it")
        self.used &= ~rest
        return scores

    def _ids(self, column: Column, has_items: Mask) -> pl.Series:
        ids = self.table.ids[column.key]
        empty = (ids == "").to_numpy()
        self._report(empty & self.used, f"column {quoted(column.name)} has no id here", "give every row its own")
        if _may_repeat(ids) and (repeated := ~ids.is_first_distinct().to_numpy() & ~empty & has_items).any():
            example = ids[self.table.first(repeated)]
            first = self.table.position(ids.index_of(example) or 0)
            self._report(repeated, f"id {quoted(example)} of {first} is used again here", "give every row its own")
        return ids

    def _present(self, coded: Coded) -> list[str]:
        seen = np.full(len(coded.labels) + 1, is_whole := self.used.all())  # the last is for the code -1
        if not is_whole:
            seen[coded.codes[self.used]] = True
        return list(dict.fromkeys(label for label, is_seen in zip(coded.labels, seen[:-1], strict=True) if is_seen))

    def _slice(self, column: Column) -> Coded:
        coded = Coded(self.table.labels[column.key], self.table.arrays[column.key])
        values = self._present(coded)
        if len(values) > limits.SLICE_VALUES:
            raise too_many_values(column, values[0], self.table.position(0))
        for group in near_duplicate_labels(values):
            fault = f"{listed(group)} in column {quoted(column.name)} differ only in letter case, width or spacing"
            self._report(self._where(coded, group[-1]), fault, "spell them one way")
        values.sort(key=natural_key)
        return Coded(values, self._kept(_recode(coded, {value: index for index, value in enumerate(values)})))

    def _emptied(self, name: str, kept: list[str], has_items: Mask) -> list[str]:
        key = Column("slice", name).key
        known = set(map(folded, kept))
        values = (self.table.labels[key][code] for code in np.unique(self.table.arrays[key][has_items & ~self.used]))
        # An excluded row with no value here is a total or a note, not a slice.
        return sorted((value for value in values if value and folded(value) not in known), key=natural_key)

    def _first_use(self, label: str) -> Position | None:
        where = np.logical_or.reduce([self._where(coded, label) for coded in self.columns.values()])
        return self.table.position(self.table.first(where)) if where.any() else None

    def _refuse_unlisted(self, labels: list[str]) -> None:
        for group in [labels] if len(labels) > NAMED_CELLS else [[label] for label in labels]:
            subject = f"label {listed(group)} is" if len(group) == 1 else f"labels {listed(group, NAMED_CELLS)} are"
            self.problems.add(
                self._first_use(group[0]) or self.table.position(0),
                f"{subject} not in `labels`; correct the data, add to the list, or use `rename` or `exclude`",
            )

    def _classes(self) -> list[str]:
        """In order. Empty, after adding a problem, if the labels cannot be trusted."""
        spec = self.spec
        case = self.case
        before = len(self.problems.found)
        actual, *judged = (self._present(coded) for coded in self.columns.values())
        found = list(dict.fromkeys([*actual, *(judged[0] if judged else ())]))
        if len(found) > limits.CLASSES:
            name, own = max(zip(self.columns, (actual, *judged), strict=True), key=lambda pair: len(pair[1]))
            raise too_many_values(Column("label", name), own[0], self.table.position(0))
        named = [*case.positive.labels, *case.negative.labels]
        for group in near_duplicate_labels([*spec.labels, *named, *spec.exclude, *found], _without_full_stop):
            stray = [label for label in group if label in found and label not in spec.labels]
            if stray and not all(label in named or label in spec.exclude for label in group):
                self.problems.add(
                    self._first_use(stray[-1]) or self.table.position(0),
                    f"labels {listed(group)} differ only in letter case, width, spacing or a full stop; "
                    "spell them one way, use `rename`, or list both in `labels` if they are different classes",
                )
        if judged and not set(actual) & set(judged[0]) and not set(found) <= {*spec.labels, *named}:
            self.problems.add(
                spec.positions["predicted"],
                f"the predicted labels ({listed(judged[0], 6)}) and the actual ones ({listed(actual, 6)}) have none in "
                'common; map one to the other, as in `rename: {"1": NG, "0": OK}`',
            )
        if spec.labels and len(self.problems.found) == before:
            self._refuse_unlisted([label for label in found if label not in spec.labels])
        return [] if len(self.problems.found) > before else list(spec.labels) or sorted(found, key=natural_key)


def _without_full_stop(label: str) -> str:
    """Phones and language models end an answer with one."""
    return re.sub(r"(?<=\w)[.。]$", "", folded(label))


def _may_repeat(ids: pl.Series) -> bool:
    """Sorting their hashes takes a fraction of the time and memory of comparing the ids."""
    hashes = np.sort(ids.hash().to_numpy())
    return bool((hashes[1:] == hashes[:-1]).any())


def _recode(coded: Coded, index: dict[str, int]) -> Codes:
    codes: Codes = np.array([index.get(label, -1) for label in coded.labels], dtype=np.int16)[coded.codes]
    return codes
