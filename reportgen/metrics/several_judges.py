"""Tests among several judges of the same items."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

Key = TypeVar("Key")


def cochran_q(right_by_judge: Sequence[int], squares_by_item: int) -> tuple[float, float] | None:
    """Cochran's Q (1950) and its p-value. None if the judges agree on every item.

    `squares_by_item` sums, over the items, the square of the number of judges that got each right.
    """
    from scipy.special import chdtrc

    judges, total = len(right_by_judge), sum(right_by_judge)
    if judges * total == squares_by_item:
        return None
    q = (
        (judges - 1)
        * (judges * sum(right**2 for right in right_by_judge) - total**2)
        / (judges * total - squares_by_item)
    )
    return q, float(chdtrc(judges - 1, q))


def holm(p_values: Mapping[Key, float]) -> dict[Key, float]:
    """Holm's step-down adjustment (1979)."""
    adjusted = {}
    highest = 0.0
    for rank, key in enumerate(sorted(p_values, key=p_values.__getitem__)):
        highest = max(highest, min(1.0, (len(p_values) - rank) * p_values[key]))
        adjusted[key] = highest
    return adjusted
