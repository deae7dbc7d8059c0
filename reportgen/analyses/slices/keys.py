"""The key `slices`, under `predictions`."""

from collections import Counter
from typing import NamedTuple

from reportgen.problems import Problems, quoted
from reportgen.sources.case.case import grouping_name
from reportgen.sources.case.key_set import CaseDraft, KeySet
from reportgen.sources.case.keys import NAME
from reportgen.sources.labels import folded
from reportgen.sources.yaml.shapes import Key, ListOf


class SliceColumns(NamedTuple):
    names: tuple[str, ...]


def _read(draft: CaseDraft, problems: Problems) -> SliceColumns | None:
    given = draft.fields.get("predictions")
    if not given or not given.get("slices"):
        return None
    names = tuple(map(grouping_name, given["slices"]))
    uses = Counter(map(folded, names))
    if repeated := next((name for name in names if uses[folded(name)] > 1), None):
        problems.add(given.at("slices"), f"slices lists {quoted(repeated)} twice, in any letter case; remove one")
    return SliceColumns(names)


_SLICES = Key(
    ListOf(ListOf(NAME), unique=False), "Columns to break the results down by. A list inside crosses columns."
)
KEYS = KeySet(
    in_predictions={"slices": _SLICES}, read=_read, groupings=lambda predictions: predictions.get("slices", ())
)
