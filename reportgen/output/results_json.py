"""An evaluation as the JSON object that programs read. docs/results.md describes every key."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from reportgen.analyses.judges.compute import JudgeRanking
from reportgen.evaluation.evaluation import Evaluation
from reportgen.evaluation.results import (
    Breakdown,
    ByClass,
    BySlice,
    ByValue,
    EntryDetails,
    Estimates,
    Listing,
    Quantity,
    Result,
    Verdicts,
    Word,
)
from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate
from reportgen.project.references import References

Json = dict[str, Any]


def file_result(references: References) -> Json:
    """What `show --json` prints: one case, or the judges of a file with their ranking."""
    project, own_id = references.project, references.owner
    if own_id not in project.rankings:
        return case_result(project.cases[own_id])
    ranking = project.rankings[own_id]
    verdict = {"verdict": ranking.verdict} if ranking.verdict else {}
    judges = {name: case_result(ranking.evaluations[name]) for name in ranking.judges.cases}
    return {"id": ranking.judges.id, **verdict, "judges": judges, "ranking": ranking_result(ranking)}


def ranking_result(ranking: JudgeRanking) -> Json:
    result = {"by": ranking.judges.rank_by, "order": list(ranking.evaluations), "contenders": ranking.contenders}
    cochran = dict(zip(("cochran_q", "cochran_p"), ranking.cochran or (), strict=False))
    return {**result, **cochran, "p": ranking.p}


def case_result(evaluation: Evaluation) -> Json:
    findings = list(dict.fromkeys(finding.id for finding in evaluation.findings))
    document = {"id": evaluation.case.id, **_sample(evaluation.whole), "findings": findings}
    for result in evaluation.results():
        if isinstance(result, EntryDetails):
            pairs = zip(document[result.path], result.get(evaluation), strict=True)
            document[result.path] = [{**entry, **details} for entry, details in pairs]
        for path, value in _entries(evaluation, result):
            *parents, key = path.split(".")
            holder = document
            for parent in parents:
                holder = holder.setdefault(parent, {})
            holder[key] = value
    if sha256 := evaluation.case.sha256:
        document["sha256"] = sha256
    return document


def _entries(evaluation: Evaluation, result: Result) -> Iterator[tuple[str, object]]:
    match result:
        case Quantity():
            if result.in_json and (value := result.get(evaluation)) is not None:
                yield result.path, float(value) if isinstance(value, Fraction) else value
        case Breakdown():
            yield result.path, dict(result.get(evaluation))
        case Estimates():
            yield result.path, {name: _estimate(estimate) for name, estimate in result.get(evaluation).items()}
        case ByClass():
            yield result.path, {label: _figures(measures) for label, measures in result.get(evaluation).items()}
        case BySlice():
            columns = result.get(evaluation).items()
            yield result.path, {name: {value: _sample(own) for value, own in parts.items()} for name, parts in columns}
        case ByValue():
            yield result.path, {value: _sample(own) for value, own in result.get(evaluation).items()}
        case Word():
            yield result.path, result.get(evaluation)
        case Listing():
            yield result.path, list(result.get(evaluation))
        case Verdicts():
            yield result.path, list(result.get(evaluation))
            yield "verdict", evaluation.verdict


def _sample(measures: Measures) -> Json:
    return {"n": measures.n, **_figures(measures)}


def _figures(measures: Measures) -> Json:
    figures: Json = {"counts": measures.counts._asdict()} if measures.counts else {}
    return figures | {"metrics": {name: _estimate(estimate) for name, estimate in measures.estimates.items()}}


def _estimate(estimate: Estimate) -> Json:
    if estimate.value is None:
        return {"value": None, "undefined": estimate.undefined and estimate.undefined.value}
    if estimate.interval is None:
        return {"value": float(estimate.value)}
    entry = {"value": float(estimate.value), **estimate.interval._asdict(), "method": estimate.method}
    if estimate.variance is not None:
        entry["se"] = math.sqrt(estimate.variance)
    if estimate.design_effect is not None:
        entry["design_effect"] = estimate.design_effect
    return entry
