"""Applies a case's keys to its table. Every row is used, filtered, excluded or an error."""

import re
from dataclasses import dataclass

import numpy as np
import polars as pl

from reportgen.dataset.classes import read_classes
from reportgen.dataset.dataset import Dataset, Judge, Mask
from reportgen.dataset.entries import Entries
from reportgen.dataset.groupings import read_groupings
from reportgen.dataset.non_items import refuse_non_items
from reportgen.dataset.scores import ScoreColumn
from reportgen.metrics.confusion import BINARY_LABELS, NEGATIVE, POSITIVE
from reportgen.problems import Position, Problem, listed, quoted, refusal, warning
from reportgen.sources.case.case import Case, Predictions
from reportgen.sources.case.evidence import assign_sides, members
from reportgen.sources.tables.builder import DataTable
from reportgen.sources.tables.columns import Column

_ERROR_VALUE = re.compile(r"#(?:N/A|[A-Z][A-Z/0_]+[!?])")


@dataclass(frozen=True)
class Selection:
    """A case's dataset, and where in the table it came from."""

    dataset: Dataset
    table: DataTable
    used: Mask  # over the table's entries
    ids: pl.Series | None
    filtered: int
    excluded: dict[str, int]
    excluded_positives: int
    warnings: list[Problem]

    def position(self, index: int) -> Position:
        """Of an entry of the dataset."""
        return self.table.position(int(np.flatnonzero(self.used)[index]))


def select_items(case: Case, predictions: Predictions, table: DataTable) -> Selection:
    warnings = _check_filters(predictions, table)
    entries = Entries(predictions, table)
    problems = entries.problems
    score_column = ScoreColumn(entries, predictions.score) if predictions.score else None
    _exclude(entries, score_column)
    declared = {*predictions.labels, *case.positive.labels, *case.negative.labels}
    refuse_non_items(entries, declared)
    if score_column:
        score_column.refuse_non_numbers()
    _refuse_missing_labels(entries, declared)
    ids = _ids(entries, Column("id", predictions.id)) if predictions.id else None
    if not entries.used.any():
        problems.raise_any()
        raise refusal(table.position(0), "no item is left to judge; check `exclude` and the counts")
    groupings = read_groupings(entries)
    labels = read_classes(entries, case)
    sides = assign_sides(labels, (case.positive, case.negative), problems) if labels and case.is_binary else None
    problems.raise_any()

    index = dict(zip(labels, sides or range(len(labels)), strict=True))
    truth, *judged = (coded.recoded(index) for coded in entries.label_columns.values())
    scores = score_column.kept(predictions.threshold) if score_column else None
    if judged:
        answers = entries.kept(judged[0])
    else:
        assert scores is not None and predictions.threshold is not None
        answers = np.where(scores >= predictions.threshold, np.int16(POSITIVE), np.int16(NEGATIVE))
    dataset = Dataset(
        labels=BINARY_LABELS if sides else tuple(labels),
        is_binary=case.is_binary,
        truth=entries.kept(truth),
        judges=(Judge(answers, scores),),
        weights=None if entries.weights is None else entries.kept(entries.weights),
        columns=groupings,
        members=members(labels, sides) if sides else ((), ()),
    )
    is_left_out = entries.has_items & ~entries.used
    return Selection(
        dataset=dataset,
        table=table,
        used=entries.used,
        ids=None if ids is None else ids.filter(entries.used),
        filtered=table.filtered.get(Column("count", predictions.count).key if predictions.count else None, 0),
        excluded={label: entries.excluded[label] for label in predictions.exclude if entries.excluded[label]},
        excluded_positives=entries.items_in(is_left_out & (truth == POSITIVE)) if sides else 0,
        warnings=warnings + problems.warnings,
    )


def _check_filters(predictions: Predictions, table: DataTable) -> list[Problem]:
    """Returns a warning for each value that no row has. No row at all is an error."""
    doubts = [
        f"no row has {listed(own.unmatched)} in column {quoted(own.column.name)}"
        + (f", which has {listed(own.examples)}" if own.examples else "")
        for own in table.filters
        if own.unmatched and (len(table) or own.examples)
    ]
    if not len(table):
        raise refusal(predictions.positions["where"], f"`where` matches no row: {'; '.join(doubts)}; correct it")
    return [warning(predictions.positions["where"], f"{doubt}; correct `where`") for doubt in doubts]


def _exclude(entries: Entries, scores: ScoreColumn | None) -> None:
    for coded in entries.label_columns.values():
        for label in entries.predictions.exclude:
            entries.exclude(entries.having(coded, label), label)
    if scores:
        for label in entries.predictions.exclude:
            entries.exclude(scores.having(label, "exclude"), label)


def _refuse_missing_labels(entries: Entries, declared: set[str]) -> None:
    """Empty cells, and a spreadsheet's error values."""
    missing = {
        (name, label): entries.having(coded, label)
        for name, coded in entries.label_columns.items()
        for label in coded.labels
        if not label or (_ERROR_VALUE.fullmatch(label) and label not in declared)
    }
    edges = entries.table.at(entries.table.first_places + entries.table.last_places)
    for (name, label), where in missing.items():
        fault = f"holds the error value {quoted(label)}" if label else "is empty"
        hint = f"{'correct it' if label else 'fill it in'}, or add `exclude: [{quoted(label)}]`"
        if not label and entries.rows_in(where) == 1 and where[edges].any():
            hint = f"if this is a row of units, totals or notes, remove it; else {hint}"
        entries.refuse(where, f"column {quoted(name)} {fault} here", hint)
        entries.used &= ~where


def _ids(entries: Entries, column: Column) -> pl.Series:
    table = entries.table
    ids = table.ids[column.key]
    empty = (ids == "").to_numpy()
    entries.refuse(empty & entries.used, f"column {quoted(column.name)} has no id here", "give every row its own")
    if _may_repeat(ids) and (repeated := ~ids.is_first_distinct().to_numpy() & ~empty & entries.has_items).any():
        example = ids[table.first(repeated)]
        first = table.position(ids.index_of(example) or 0)
        entries.refuse(repeated, f"id {quoted(example)} of {first} is used again here", "give every row its own")
    return ids


def _may_repeat(ids: pl.Series) -> bool:
    """Sorting their hashes takes a fraction of the time and memory of comparing the ids."""
    hashes = np.sort(ids.hash().to_numpy())
    return bool((hashes[1:] == hashes[:-1]).any())
