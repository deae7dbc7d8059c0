"""Tells rows without a usable truth from rows that got no answer."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from reportgen.dataset.dataset import Mask
from reportgen.dataset.entries import Entries
from reportgen.dataset.scores import ScoreColumn
from reportgen.metrics.confusion import NEGATIVE, POSITIVE
from reportgen.problems import quoted
from reportgen.sources.case.case import Case
from reportgen.sources.spellings import look_alike_groups
from reportgen.sources.tables.cells import Codes
from reportgen.sources.totals import may_be_total


class Unanswered(NamedTuple):
    rows: Mask
    by_value: Counter[str]  # items


def set_aside_unanswered(entries: Entries, scores: Sequence[ScoreColumn], case: Case) -> Unanswered:
    """Excludes the rows without a usable truth. Those without an answer are set aside, to be put back by the caller."""
    predictions = entries.predictions
    truth, *judged = entries.label_columns.values()
    for label in predictions.exclude:
        entries.exclude(entries.having(truth, label), label)
    for label in set(predictions.undecided) - {""}:
        fault = f"column {quoted(predictions.actual)} holds {quoted(label)}, which is listed as undecided"
        entries.refuse(
            where := entries.having(truth, label), fault, "list it in `exclude` too, as it is no usable truth"
        )
        entries.used &= ~where

    found: list[tuple[str, Mask]] = []
    keys = dict.fromkeys(predictions.exclude, "exclude") | dict.fromkeys(predictions.undecided, "undecided")

    def set_aside(label: str, where: Mask) -> None:
        if where.any():
            found.append((label, where))
            entries.used &= ~where

    for coded in judged:
        for label in keys:
            set_aside(label, entries.having(coded, label))
    for column in scores:
        for label, key in keys.items():
            set_aside(label, column.having(label, key))
    unanswered = Unanswered(np.zeros(len(entries.used), dtype=bool), Counter())
    is_no_class = _has_no_class(entries, case, [where for label, where in found if keys[label] == "exclude"])
    for label, where in found:
        entries.excluded[label] += entries.items_in(where & is_no_class)
        unanswered.by_value[label] += entries.items_in(where & ~is_no_class)
        unanswered.rows[where & ~is_no_class] = True
    return unanswered


def _has_no_class(entries: Entries, case: Case, excluded: list[Mask]) -> Mask:
    """`exclude: [""]` also takes out notes and totals, whose text stands where a truth would."""
    if not excluded:
        return np.zeros(len(entries.used), dtype=bool)
    where = np.logical_or.reduce(excluded)
    truth = next(iter(entries.label_columns.values()))
    known = {label for coded in entries.label_columns.values() for label in entries.present(coded)}
    known |= {*entries.predictions.labels, *case.positive.labels, *case.negative.labels}
    unknown = {truth.labels[code] for code in np.unique(truth.codes[where])} - known
    misspelt = {label for group in look_alike_groups([*known, *unknown]) if known & set(group) for label in group}
    lacks_negative = case.is_binary and known <= set(case.positive.labels)
    may_add_class = lacks_negative or not (case.is_binary or entries.predictions.labels)

    def is_class(label: str) -> bool:
        if not label or may_be_total(label):
            return False
        rows = truth.mapped(np.array([own == label for own in truth.labels])) & where
        return label in misspelt or (may_add_class and entries.items_in(rows) > 1)

    no_class = {label for label in unknown if not is_class(label)}
    result: Mask = truth.mapped(np.array([label in no_class for label in truth.labels])) & where
    return result


def refuse_overruled(entries: Entries, recorded: Codes) -> None:
    """A row that lacks only its score is undecided, but `undecided_as` must not reverse the judgement that it has."""
    handling = entries.predictions.undecided_as
    if handling in ("positive", "negative"):
        opposite = NEGATIVE if handling == "positive" else POSITIVE
        fault = f"this row has a judgement and no score, and `undecided_as: {handling}` would reverse that judgement"
        entries.refuse(
            entries.unanswered & entries.used & (recorded == opposite), fault, "remove `score`, or fill it in"
        )
        entries.problems.raise_any()
