"""Joins a case's items with its baseline's, into one dataset with two judges."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen.dataset.dataset import Dataset, Judge
from reportgen.dataset.selection import Selection
from reportgen.problems import Position, quoted, refusal

Indexes = NDArray[np.intp]


class PairedItems(NamedTuple):
    dataset: Dataset  # the items that both judged; the baseline is the second judge
    only_this: int
    only_baseline: int


def pair_by_row(this: Selection, baseline: Selection, where: Position) -> PairedItems:
    """For items from one table."""
    own = np.flatnonzero(baseline.used[this.used])
    other = np.flatnonzero(this.used[baseline.used])
    if not len(own):
        raise refusal(where, "this case and its baseline judged no item in common; check what each excludes")
    return _join(this, own, baseline, other, where)


def pair_by_id(this: Selection, baseline: Selection, where: Position) -> PairedItems | None:
    own, other = (pl.DataFrame({"id": side.ids}).with_row_index() for side in (this, baseline))
    shared = own.join(other, on="id", maintain_order="left")
    if shared.is_empty():
        return None
    own_rows, other_rows = (shared[name].to_numpy().astype(np.intp) for name in ("index", "index_right"))
    return _join(this, own_rows, baseline, other_rows, where)


def _join(this: Selection, own: Indexes, baseline: Selection, other: Indexes, where: Position) -> PairedItems:
    new = this.dataset.take(own)
    old = baseline.dataset.take(other)
    order = {label: index for index, label in enumerate(new.labels)}
    in_own_order = np.array([order[label] for label in old.labels], dtype=np.int16)
    for subject, conflicts in (
        ("truths", new.truth != in_own_order[old.truth]),
        ("counts", new.item_weights() != old.item_weights()),
    ):
        if conflicts.any():
            index = int(np.argmax(conflicts))
            here = this.position(own[index])
            there = baseline.position(other[index])
            item = "one row" if this.ids is None else f"id {quoted(this.ids[int(own[index])])}"
            more = f", as do {conflicts.sum() - 1:,} more" if conflicts.sum() > 1 else ""
            raise refusal(where, f"{item} has two {subject}, at {here} and {there}{more}; make them agree")
    first, second = new.judges[0], old.judges[0]
    if first.scores is None or second.scores is None:
        first, second = Judge(first.answers), Judge(second.answers)
    judges = (first, Judge(in_own_order[second.answers], second.scores))
    shared = int(new.item_weights().sum())
    return PairedItems(
        replace(new, judges=judges),
        only_this=int(this.dataset.item_weights().sum()) - shared,
        only_baseline=int(baseline.dataset.item_weights().sum()) - shared,
    )
