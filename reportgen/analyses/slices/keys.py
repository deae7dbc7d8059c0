"""The key `slices`, under `predictions`."""

from typing import NamedTuple

from reportgen.problems import Problems
from reportgen.sources.case.key_set import CaseDraft, KeySet
from reportgen.sources.case.keys import NAME
from reportgen.sources.labels import near_duplicate_labels
from reportgen.sources.yaml.shapes import Key, ListOf


class SliceColumns(NamedTuple):
    names: tuple[str, ...]


def _read(draft: CaseDraft, problems: Problems) -> SliceColumns | None:
    given = draft.fields.get("predictions")
    if not given or not given.get("slices"):
        return None
    if near_duplicate_labels(given["slices"]):
        problems.add(given.at("slices"), "slices lists a column twice, in different letter case; remove one")
    return SliceColumns(given["slices"])


KEYS = KeySet(
    in_predictions={"slices": Key(ListOf(NAME), "Columns to break the results down by.")},
    read=_read,
    groupings=lambda predictions: predictions.get("slices", ()),
)
