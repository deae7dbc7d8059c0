"""Joins a case's items with its baseline's, into one dataset with two judges."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reportgen.dataset.dataset import Dataset
from reportgen.dataset.selection import Selection
from reportgen.problems import Position, quoted, refusal

Indexes = NDArray[np.intp]


@dataclass(frozen=True)
class PairedItems:
    dataset: Dataset  # the items that both have; the baseline is the second judge
    only_this: int  # items that only this case judged
    only_baseline: int
    missing: int = 0  # of the latter, those that this case does not even have as undecided
    own: Indexes | None = None  # where the entries are in this case's dataset


def pair_by_row(this: Selection, baseline: Selection, where: Position) -> PairedItems:
    """For items from one table."""
    if this.first_rows is not None:
        return _join(this, baseline, *_with_same_ids(this, baseline), where)
    own = np.flatnonzero(baseline.used[this.used])
    other = np.flatnonzero(this.used[baseline.used])
    return _join(this, baseline, own, other, where)


def pair_by_id(this: Selection, baseline: Selection, where: Position) -> PairedItems | None:
    own, other = _with_same_ids(this, baseline)
    return _join(this, baseline, own, other, where) if len(own) else None


def _with_same_ids(this: Selection, baseline: Selection) -> tuple[Indexes, Indexes]:
    own, other = (pl.DataFrame({"id": side.ids}).with_row_index() for side in (this, baseline))
    shared = own.join(other, on="id", maintain_order="left")
    return shared["index"].to_numpy().astype(np.intp), shared["index_right"].to_numpy().astype(np.intp)


def _join(this: Selection, baseline: Selection, own: Indexes, other: Indexes, where: Position) -> PairedItems:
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
            item = "one unit" if this.first_rows is not None else "one row"
            if this.ids is not None and this.first_rows is None:
                item = f"id {quoted(this.ids[int(own[index])])}"
            more = f", as do {conflicts.sum() - 1:,} more" if conflicts.sum() > 1 else ""
            raise refusal(where, f"{item} has two {subject}, at {here} and {there}{more}; make them agree")
    first, second = new.judges[0], old.judges[0]
    if first.scores is None or second.scores is None:
        first, second = first._replace(scores=None), second._replace(scores=None)
    if second.probabilities is not None:
        second = second._replace(probabilities=second.probabilities[:, np.argsort(in_own_order)])
    judges = (first, second._replace(answers=in_own_order[second.answers]))
    # If either case says that these items are not independent, they are not.
    both = replace(new, judges=judges, clusters=old.clusters if new.clusters is None else new.clusters)
    shared = both.judged().count()
    if not shared:
        raise refusal(where, "this case and its baseline judged no item in common; check what each excludes")
    judged_by_baseline = baseline.dataset.judged().count()
    return PairedItems(
        both,
        only_this=this.dataset.judged().count() - shared,
        only_baseline=judged_by_baseline - shared,
        missing=judged_by_baseline - old.judged().count(),
        own=own,
    )
