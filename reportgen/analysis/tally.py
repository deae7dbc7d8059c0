"""Reduces a case's items to confusion matrices, rankings and curves."""

import math
import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from decimal import ROUND_FLOOR, Context, Decimal
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportgen.analysis.evaluation import Accounting, Curves, Evaluation, OperatingPoint
from reportgen.metrics.confusion import POSITIVE, Confusion
from reportgen.metrics.measures import Measures, measure
from reportgen.metrics.ranking import Integers, Ranking
from reportgen.sources.case.case import Case, Predictions
from reportgen.sources.tables.files import DataFiles
from reportgen.sources.tables.items import Coded, Items

_DENSE_CELLS = 5_000_000
_DRAWN_PER_CLASS, _LISTED_ROWS = 120, 11


def tally(
    columns: Sequence[NDArray[Any]], sizes: Sequence[int], weights: Integers | None
) -> dict[tuple[int, ...], int]:
    """How many items have each combination of codes. Weights add up to at most 10¹⁵, which floats hold exactly."""
    keys = np.zeros(len(columns[0]), dtype=np.min_scalar_type(-math.prod(sizes) - 1))
    for codes, size in zip(columns, sizes, strict=True):
        keys *= size
        keys += codes
    if math.prod(sizes) <= _DENSE_CELLS:
        sums = np.bincount(keys, weights)
        distinct = np.flatnonzero(sums)
        sums = sums[distinct]
    else:
        distinct, keys = np.unique(keys, return_inverse=True)
        sums = np.bincount(keys, weights)
    cells = zip(*(axis.tolist() for axis in np.unravel_index(distinct, sizes)), strict=True)
    return dict(zip(cells, sums.astype(np.int64).tolist(), strict=True))


def rows_by_code(coded: Coded) -> list[NDArray[np.intp]]:
    order = np.argsort(coded.codes, kind="stable")
    return np.split(order, np.searchsorted(coded.codes, np.arange(1, len(coded.labels), dtype=np.int16), sorter=order))


def _ranking(items: Items, rows: slice | NDArray[np.intp]) -> Ranking | None:
    if items.scores is None:
        return None
    weights = None if items.weights is None else items.weights[rows]
    return Ranking.of(items.scores[rows], items.actual[rows] == POSITIVE, weights)


def evaluate_items(case: Case, predictions: Predictions, files: DataFiles, items: Items) -> Evaluation:
    size = len(items.labels)
    cells = tally((items.actual, items.predicted), (size, size), items.weights)
    confusion = Confusion(items.labels, {(i, j): count for (i, j), count in cells.items()}, items.members)
    with ThreadPoolExecutor(1) as other_core:
        slices = other_core.submit(lambda: {name: _slices(case, items, coded) for name, coded in items.slices.items()})
        ranking = _ranking(items, slice(None))
        whole = measure(confusion, case.is_binary, case.options, ranking)
    names = (Path(os.path.relpath(path, predictions.folder)).as_posix() for path in files.paths)
    accounting = Accounting(
        tuple(zip(names, files.hashes, strict=True)),
        confusion.n,
        items.excluded,
        items.excluded_positives,
        items.emptied_slices,
        _against_threshold(predictions, items),
    )
    return Evaluation(
        case,
        whole,
        slices=slices.result(),
        accounting=accounting,
        curves=_curves(case, predictions, ranking) if ranking else None,
    )


def _slices(case: Case, items: Items, coded: Coded) -> dict[str, Measures]:
    size = len(items.labels)
    cells: dict[int, dict[tuple[int, int], int]] = defaultdict(dict)
    columns, sizes = (coded.codes, items.actual, items.predicted), (len(coded.labels), size, size)
    for (value, actual, predicted), count in tally(columns, sizes, items.weights).items():
        cells[value][actual, predicted] = count
    rankings = (_ranking(items, rows) for rows in rows_by_code(coded)) if items.scores is not None else iter(())
    return {
        value: measure(Confusion(items.labels, cells[code]), case.is_binary, case.options, next(rankings, None))
        for code, value in enumerate(coded.labels)
    }


def _against_threshold(predictions: Predictions, items: Items) -> int:
    if items.scores is None or predictions.threshold is None or not predictions.predicted:
        return 0
    differs = (items.scores >= predictions.threshold) != (items.predicted == POSITIVE)
    return int(differs.sum() if items.weights is None else items.weights[differs].sum())


def _curves(case: Case, predictions: Predictions, ranking: Ranking) -> Curves:
    def points(thresholds: Sequence[float]) -> list[OperatingPoint]:
        distinct = sorted(set(thresholds))
        return list(map(OperatingPoint, distinct, ranking.counts_at(distinct)))

    drawn = ranking.quantile_thresholds(_DRAWN_PER_CLASS)
    own = [] if predictions.threshold is None else [predictions.threshold]
    cheapest = [_shortest(ranking, ranking.cheapest_threshold(*case.costs))] if case.costs else []
    listed = drawn if len(drawn) <= _LISTED_ROWS else _round_thresholds(drawn)
    listed = [*listed, *own, *filter(math.isfinite, cheapest)]
    return Curves(points(drawn + own), points(listed), next(iter(points(cheapest)), None))


def _shortest(ranking: Ranking, threshold: float) -> float:
    """The threshold with the fewest digits that judges every item as this one does."""
    if not math.isfinite(threshold):
        return threshold
    contexts = (Context(prec=digits, rounding=ROUND_FLOOR) for digits in range(1, 18))
    candidates = [*(float(context.plus(Decimal(repr(threshold)))) for context in contexts), threshold]
    outcomes = ranking.counts_at(candidates)
    return candidates[outcomes.index(outcomes[-1])]


def _round_thresholds(spread: list[float]) -> list[float]:
    """Round values at even steps through the scores, with as few digits as keep most of them apart."""
    picks = [spread[(len(spread) - 1) * step // (_LISTED_ROWS - 1)] for step in range(1, _LISTED_ROWS - 1)]
    rounded = ([float(f"{pick:.{digits}g}") for pick in picks] for digits in range(2, 18))
    return next(values for values in rounded if len(set(values)) >= len(picks) - 1)
