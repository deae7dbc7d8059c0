"""Reads a `results.json`, or what `show --json` printed, for `diff`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from types import UnionType
from typing import Any, NamedTuple

from reportgen.problems import Position, file_errors, quoted, refusal

RESULTS_FORMAT = 1
_VERDICTS = ("pass", "fail", "inconclusive")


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


class _MalformedError(Exception):
    """The text says which entry is wrong, and how."""


class _Entry(NamedTuple):
    """A value in the file and the keys that lead to it."""

    value: Any
    path: str

    def of_kind(self, kind: type | UnionType, noun: str) -> Any:
        if not isinstance(self.value, kind) or isinstance(self.value, bool):
            raise self.fault(noun)
        return self.value

    def fault(self, noun: str) -> _MalformedError:
        return _MalformedError(f"{self.path or 'the top level'} is {json.dumps(self.value)[:60]}, not {noun}")

    def has(self, key: str) -> bool:
        return key in self.of_kind(dict, "an object")

    def at(self, key: str) -> "_Entry":
        path = f"{self.path}.{key}".removeprefix(".")
        if not self.has(key):
            raise _MalformedError(f"{path} is missing")
        return _Entry(self.value[key], path)

    def members(self, key: str) -> Iterator[tuple[str, "_Entry"]]:
        """Of the object under a key that may be absent."""
        if self.has(key):
            holder = self.at(key)
            yield from ((name, holder.at(name)) for name in holder.of_kind(dict, "an object"))

    def elements(self, key: str) -> Iterator["_Entry"]:
        """Of the list under a key that may be absent."""
        if self.has(key):
            holder = self.at(key)
            for index, value in enumerate(holder.of_kind(list, "a list")):
                yield _Entry(value, f"{holder.path}[{index}]")

    def text(self) -> str:
        return str(self.of_kind(str, "text"))

    def number(self) -> float:
        if not abs(self.of_kind(int | float, "a number")) <= sys.float_info.max:
            raise self.fault("a finite number")
        return float(self.value)

    def figure(self) -> float | None:
        return None if self.value is None else self.number()

    def verdict(self) -> str:
        if self.text() not in _VERDICTS:
            raise self.fault("pass, fail or inconclusive")
        return self.text()


def read_results(path: Path) -> dict[str, CaseResults]:
    with file_errors(path, "read"):
        content = path.read_bytes()
    hint = "give a results.json that `reportgen build` wrote, unedited"
    try:
        document = _Entry(json.loads(content), "")
    except (ValueError, RecursionError) as error:
        position = Position(str(path), getattr(error, "lineno", 1), getattr(error, "colno", 1))
        fault = f"is not JSON ({getattr(error, 'msg', error)})" if content.strip() else "is empty"
        raise refusal(position, f"{fault}; {hint}") from error
    try:
        if document.has("format") and document.at("format").number() != RESULTS_FORMAT:
            raise refusal(path, f"is not in format {RESULTS_FORMAT}; upgrade reportgen to read it")
        return _cases(document)
    except _MalformedError as error:
        raise refusal(path, f"does not hold reportgen's results ({error}); {hint}") from error


def _cases(document: _Entry) -> dict[str, CaseResults]:
    if not document.has("id") and not document.has("cases"):
        raise _MalformedError("cases is missing")
    cases: dict[str, CaseResults] = {}
    for case in [document] if document.has("id") else document.elements("cases"):
        if (case_id := case.at("id").text()) in cases:
            raise _MalformedError(f"two cases have the id {quoted(case_id)}")
        cases[case_id] = _case(case)
    return cases


def _case(case: _Entry) -> CaseResults:
    figures = dict(_figures(case, Place(""), ends=("low", "high")))
    for label, sample in case.members("classes"):
        figures |= _figures(sample, Place("", label))
    for column, _ in case.members("slices"):
        for value, sample in case.at("slices").members(column):
            figures |= _figures(sample, Place("", None, column, value))
    if case.has("rows"):
        figures[Place("excluded")] = sum((count.number() for _, count in case.at("rows").members("excluded")), 0.0)
    if case.has("cost"):
        figures[Place("cost")] = case.at("cost").at("total").figure()
    for name, estimate in case.members("field"):
        figures[Place(f"field.{name}")] = estimate.at("value").figure()
    requirements = {}
    for entry in case.elements("requirements"):
        scope = (entry.at(key).text() if entry.has(key) else None for key in ("class", "each", "slice"))
        rule = " ".join(entry.at("rule").text().split())
        requirements[Place(rule, *scope), entry.has("judge")] = entry.at("verdict").verdict()
    findings = [finding.text() for finding in case.elements("findings")]
    if case.has("comparison") and case.at("comparison").has("outcome"):
        findings.append(f"baseline: {case.at('comparison').at('outcome').text()}")
    return CaseResults(figures, case.at("verdict").verdict() if case.has("verdict") else None, requirements, findings)


def _figures(sample: _Entry, place: Place, ends: tuple[str, ...] = ()) -> Iterator[tuple[Place, float | None]]:
    if sample.has("n"):
        yield place._replace(name="n"), sample.at("n").number()
    for name, count in sample.members("counts"):
        yield place._replace(name=name), count.number()
    metrics = sample.at("metrics")
    for name in metrics.of_kind(dict, "an object"):
        metric = metrics.at(name)
        yield place._replace(name=name), metric.at("value").figure()
        for end in filter(metric.has, ends):
            yield place._replace(name=f"{name}.{end}"), metric.at(end).figure()
