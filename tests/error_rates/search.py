"""Finds the worst setting for a row of the table."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from false_passes import false_passes

FINALISTS = 8
# Samples and seed of each round. The last has a seed of its own, since the largest of noisy figures is too large.
SCAN, SHORT_LIST, FINAL = (300, 1), (1500, 2), (10_000, 3)

measured = cache(false_passes)


class Row(NamedTuple):
    rule: str
    method: str
    includes: Callable[[object], bool] = lambda setting: True
    signs: tuple[str, ...] = (">=", "<=")
    unflagged: bool = False  # counts only passes that are not flagged as rough

    def chance(self, passes, sign):
        if self.unflagged:
            return passes.unflagged_at_least if sign == ">=" else passes.unflagged_at_most
        return passes.at_least if sign == ">=" else passes.at_most


def scan(settings):
    return ((setting, measured(setting, *SCAN)) for setting in settings)


def worst(row, scanned):
    """The chance, the setting and the rule's sign."""
    found = [
        (row.chance(passes, sign), own, sign) for own, passes in scanned if row.includes(own) for sign in row.signs
    ]
    finalists = sorted(found, key=lambda entry: -entry[0])[:FINALISTS]
    _, setting, sign = max(finalists, key=lambda entry: row.chance(measured(entry[1], *SHORT_LIST), entry[2]))
    return row.chance(measured(setting, *FINAL), sign), setting, sign
