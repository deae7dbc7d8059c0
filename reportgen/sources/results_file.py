"""Reads a `results.json`, or what `show --json` printed, for `diff`."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from reportgen.problems import Position, file_errors, refusal

RESULTS_FORMAT = 1


class Place(NamedTuple):
    """Where in a case a figure stands."""

    name: str
    label: str | None = None
    column: str | None = None
    value: str | None = None


class CaseResults(NamedTuple):
    figures: dict[Place, float | None]  # None: undefined
    verdict: str | None
    requirements: dict[tuple[Place, bool], str]  # by rule and scope, and whether only the estimate is judged
    findings: list[str]


def read_results(path: Path) -> dict[str, CaseResults]:
    with file_errors(path, "read"):
        content = path.read_bytes()
    hint = "give a results.json that `reportgen build` wrote"
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        position = Position(str(path), getattr(error, "lineno", 1), getattr(error, "colno", 1))
        raise refusal(position, f"is not JSON; {hint}") from error
    try:
        if document.get("format", RESULTS_FORMAT) != RESULTS_FORMAT:
            raise refusal(path, f"is not in format {RESULTS_FORMAT}; upgrade reportgen to read it")
        return {str(case["id"]): _case(case) for case in ([document] if "id" in document else document["cases"])}
    except (AttributeError, KeyError, TypeError, ValueError, OverflowError) as error:
        raise refusal(path, f"does not hold reportgen's results; {hint}") from error


def _case(case: Any) -> CaseResults:
    figures = dict(_figures(case, Place("")))
    for label, sample in case.get("classes", {}).items():
        figures |= _figures(sample, Place("", label))
    for column, slices in case.get("slices", {}).items():
        for value, sample in slices.items():
            figures |= _figures(sample, Place("", None, column, value))
    if "rows" in case:
        figures[Place("excluded")] = _number(sum(case["rows"]["excluded"].values()))
    if "cost" in case:
        figures[Place("cost")] = _number(case["cost"]["total"])
    for name, estimate in case.get("field", {}).items():
        figures[Place(f"field.{name}")] = _number(estimate["value"])
    requirements = {
        (
            Place(str(entry["rule"]), *(_text(entry.get(key)) for key in ("class", "each", "slice"))),
            "judge" in entry,
        ): str(entry["verdict"])
        for entry in case.get("requirements", ())
    }
    return CaseResults(figures, _text(case.get("verdict")), requirements, list(map(str, case.get("findings", ()))))


def _figures(sample: Any, place: Place) -> Iterator[tuple[Place, float | None]]:
    counts = ({"n": sample["n"]} if "n" in sample else {}) | sample.get("counts", {})
    for name, value in (*counts.items(), *((name, metric["value"]) for name, metric in sample["metrics"].items())):
        yield place._replace(name=name), _number(value)


def _text(value: Any) -> str | None:
    return None if value is None else str(value)


def _number(value: Any) -> float | None:
    if value is not None and not math.isfinite(value):
        raise ValueError(value)
    return None if value is None else float(value)
