"""Reads a case file, and checks that its keys fit together."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from reportgen.metrics.interval_methods import DELONG, PROPORTION
from reportgen.metrics.metric import Metric
from reportgen.metrics.table import BINARY, CELLS, COUNTS, SCORE_METRICS, applicable, counterpart
from reportgen.problems import Position, Problem, Problems, listed, quoted, suggestion
from reportgen.sources.case.case import Case, Costs, Predictions, Requirement
from reportgen.sources.case.evidence import read_evidence, read_side
from reportgen.sources.case.keys import CASE, EVIDENCE_KEYS
from reportgen.sources.labels import folded
from reportgen.sources.markdown.reader import read_prose
from reportgen.sources.markdown.tree import Excerpt, Prose
from reportgen.sources.settings import Settings
from reportgen.sources.yaml.nodes import Node, node_from_python, parse_yaml
from reportgen.sources.yaml.shapes import ANY_LANGUAGE, Fields

CASE_SUFFIXES = (".yaml", ".yml")
CASE_ANCHORS = ("matrix", "metrics")
_WITHOUT_A_FILE = Path("<mapping>")


class CaseFile(NamedTuple):
    """What could be read. A case with sound evidence is kept despite other problems, to check its data too."""

    case: Case | None
    commentary: Mapping[str, Prose]
    problems: list[Problem]


def parse_case_file(case_id: str, path: Path, content: bytes, settings: Settings) -> CaseFile:
    problems = Problems()
    with problems.gathering():
        return _read_case(case_id, path, content, parse_yaml(content, Position(str(path))), settings)
    return CaseFile(None, {}, problems.found)


def parse_case_mapping(mapping: Mapping[str, Any]) -> CaseFile:
    node = node_from_python(mapping, Position(str(_WITHOUT_A_FILE)))
    return _read_case("case", _WITHOUT_A_FILE, b"", node, Settings())


def _read_case(case_id: str, path: Path, content: bytes, node: Node, settings: Settings) -> CaseFile:
    problems = Problems()
    fields = CASE.read(node, "a case file", problems)
    if fields is None:
        return CaseFile(None, {}, problems.found)
    commentary = {
        language: read_prose(Excerpt(text, position, content), problems, reserved_anchors=CASE_ANCHORS)
        for language, (text, position) in (fields.get("commentary") or {}).items()
    }
    kinds = [key for key in fields if key in EVIDENCE_KEYS]
    if len(kinds) != 1:
        if kinds:
            problems.add(fields.at(kinds[1]), f"{kinds[0]} and {kinds[1]} are both given; keep one")
        else:
            problems.add(
                node.position, "has no counts, matrix or predictions; add `counts: {tp: 8, fp: 6, fn: 5, tn: 81}`"
            )
        return CaseFile(None, commentary, problems.found)

    has_counts = kinds == ["counts"]
    is_binary = has_counts or "positive" in fields
    before = len(problems.found)
    positive, negative = (read_side(fields, key, has_counts, problems) for key in ("positive", "negative"))
    sides_are_sound = len(problems.found) == before and (has_counts or fields.get("positive", ()) is not None)
    evidence = read_evidence(fields, kinds[0], path.parent, (positive, negative) if sides_are_sound else None, problems)
    predictions: Mapping[str, Any] = fields.get("predictions") or {}
    table = applicable(binary=is_binary, scores="score" in predictions, beta="beta" in fields)
    _check_binary_only_keys(fields, is_binary, problems)
    shown = _shown_metrics(fields, table, settings, problems)
    requirements = _requirements(fields, table, is_binary, problems)
    if evidence is None or fields.get("beta", 1) is None:
        return CaseFile(None, commentary, problems.found)

    costs, record = fields.get("costs"), fields.get("record")
    options = {key: fields[key] for key in ("confidence", "interval", "beta") if fields.get(key)}
    baseline = fields.get("baseline")
    case = Case(
        id=case_id,
        path=path,
        sha256=hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest(),
        title=fields.get("title") or {ANY_LANGUAGE: case_id},
        evidence=evidence,
        is_binary=is_binary,
        has_counts=has_counts,
        positive=positive,
        negative=negative,
        options=settings.options._replace(**options),
        table=table,
        shown=shown,
        commentary=commentary,
        requirements=_with_slice_names(requirements, evidence, problems),
        baseline=(Path(os.path.normpath(path.parent / baseline)), fields.at("baseline")) if baseline else None,
        costs=Costs(**costs) if costs and costs.is_sound and is_binary else None,
        field_prevalence=fields.get("field_prevalence") if is_binary else None,
        record=record if record is not None and record.is_sound else None,
    )
    return CaseFile(case, commentary, problems.found)


def _check_binary_only_keys(fields: Fields, is_binary: bool, problems: Problems) -> None:
    for key in ("negative", "costs", "field_prevalence"):
        if key in fields and not is_binary:
            problems.add(fields.at(key), f"{key} applies to a yes/no case; add `positive:` with the label looked for")


def why_unavailable(name: str, table: Mapping[str, Metric]) -> str:
    """For a metric that exists, but not in this case."""
    is_binary = "recall" in table
    if name == "fbeta" and "f1" in table:
        return "fbeta needs beta; add `beta: 2`"
    if name in SCORE_METRICS:
        return f"{name} needs scores; give predictions with `score:` and `positive:`"
    if is_binary:
        return f"{name} applies to a case reported per class; in this yes/no case, {suggestion(name, table)}"
    average = f", or use macro_{name}" if f"macro_{name}" in table else ""
    return f"{name} needs a class, as this case is reported per class; name one, or add `positive:`{average}"


def _shown_metrics(fields: Fields, table: dict[str, Metric], settings: Settings, problems: Problems) -> tuple[str, ...]:
    own = fields.get("metrics") or ()
    for name in own:
        if not counterpart(name, table):
            problems.add(fields.at("metrics"), why_unavailable(name, table))
    shown = [other for name in own or settings.metrics if (other := counterpart(name, table))]
    if "fbeta" in table and not own:
        shown.append("fbeta")
    return tuple(dict.fromkeys(shown)) or ("accuracy",)


def _requirements(fields: Fields, table: dict[str, Metric], is_binary: bool, problems: Problems) -> list[Requirement]:
    requirements = []
    for entry, position in fields.get("require") or ():
        given: Mapping[str, Any] = entry if isinstance(entry, Fields) else {"rule": entry}
        requirement = Requirement(
            given["rule"], position, given.get("each"), given.get("class"), given.get("judge") == "estimate"
        )
        if fault := _requirement_fault(requirement, fields, table, is_binary):
            problems.add(position, fault)
        else:
            requirements.append(requirement)
    return requirements


def _requirement_fault(
    requirement: Requirement, fields: Fields, table: dict[str, Metric], is_binary: bool
) -> str | None:
    rule, name = requirement.rule, requirement.rule.metric.id
    if requirement.label is not None:
        if is_binary:
            return "class applies to a case reported per class; remove it, or remove `positive:`"
        if name in table and name not in BINARY:
            return f"{name} is of all classes together; remove `class`, or use {name.partition('_')[2]}"
        table = applicable(binary=True, scores=False, beta="beta" in fields)
    if name not in table and not (name in CELLS and "recall" in table):
        return why_unavailable(name, table)
    if rule.against_baseline and "baseline" not in fields:
        return f"{quoted(rule.text)} needs a baseline; add `baseline:` with the other case's file"
    if name in COUNTS or requirement.estimate_only:
        return None
    if rule.against_baseline and table[name].interval not in (PROPORTION, DELONG):
        return needs_estimate(f"a difference in {name}", rule.text)
    return None if table[name].interval else needs_estimate(name, rule.text)


def needs_estimate(subject: str, rule: str) -> str:
    return f"{subject} has no interval; to judge its estimate alone, write {{rule: {rule}, judge: estimate}}"


def _with_slice_names(requirements: list[Requirement], evidence: object, problems: Problems) -> tuple[Requirement, ...]:
    """Spells each `each` as `slices` does."""
    slices = {folded(name): name for name in evidence.slices} if isinstance(evidence, Predictions) else {}
    kept = []
    for requirement in requirements:
        if requirement.each is None:
            kept.append(requirement)
        elif folded(requirement.each) in slices:
            kept.append(requirement._replace(each=slices[folded(requirement.each)]))
        else:
            problems.add(
                requirement.position,
                f"{quoted(requirement.each)} is not a slice column (there are: {listed(slices.values())}); "
                "add it to `slices:` under predictions",
            )
    return tuple(kept)
