"""An evaluation as the JSON object that programs read. docs/results.md describes every key."""

from typing import Any

from reportgen.analysis.evaluation import Comparison, Evaluation, RuleResult
from reportgen.metrics.measures import Measures
from reportgen.metrics.metric import Estimate
from reportgen.metrics.table import COUNTS

Json = dict[str, Any]


def case_result(evaluation: Evaluation) -> Json:
    whole = evaluation.whole
    result = {
        "id": evaluation.case.id,
        **_sample(whole),
        "findings": list(dict.fromkeys(f.id for f in evaluation.findings)),
    }
    if evaluation.classes:
        result["matrix"] = {"labels": list(whole.confusion.labels), "counts": whole.confusion.rows()}
        result["classes"] = {label: _sample(measures, with_n=False) for label, measures in evaluation.classes.items()}
    if rows := evaluation.accounting:
        result["rows"] = {"read": rows.used + rows.left_out, "used": rows.used, "excluded": dict(rows.excluded)}
        result["inputs"] = [{"file": name, "sha256": sha256} for name, sha256 in rows.inputs]
    if evaluation.slices:
        result["slices"] = {
            column: {value: _sample(measures) for value, measures in values.items()}
            for column, values in evaluation.slices.items()
        }
    if evaluation.judgements:
        result["requirements"] = [_judgement(judgement) for judgement in evaluation.judgements]
        result["verdict"] = evaluation.verdict
    if evaluation.comparison:
        result["comparison"] = _comparison(evaluation.comparison)
    if cost := evaluation.cost:
        result["cost"] = {"total": float(cost.total), "per_item": float(cost.total / whole.n)}
    if field := evaluation.in_field:
        result["field"] = {name: _estimate(estimate) for name, estimate in field.estimates.items()}
    return result


def _sample(measures: Measures, with_n: bool = True) -> Json:
    result: Json = {"n": measures.n} if with_n else {}
    if measures.counts:
        result["counts"] = measures.counts._asdict()
    return result | {"metrics": {name: _estimate(estimate) for name, estimate in measures.estimates.items()}}


def _estimate(estimate: Estimate) -> Json:
    if estimate.value is None:
        return {"value": None, "undefined": estimate.undefined and estimate.undefined.value}
    if estimate.interval is None:
        return {"value": float(estimate.value)}
    return {"value": float(estimate.value), **estimate.interval._asdict(), "method": estimate.method}


def _judgement(judgement: RuleResult) -> Json:
    requirement = judgement.requirement
    result = {
        "rule": requirement.rule.text,
        "each": requirement.each,
        "slice": judgement.slice,
        "class": requirement.label,
        "judge": "estimate" if requirement.estimate_only else None,
        "verdict": judgement.verdict,
        "needed": judgement.needed,
    }
    return {key: value for key, value in result.items() if value is not None}


def _comparison(comparison: Comparison) -> Json:
    whole, pairing = comparison.whole, comparison.pairing
    result: Json = {"baseline": comparison.baseline.case.id, "paired": bool(pairing), "outcome": comparison.outcome}
    if pairing:
        result |= {"n": whole.this.n, **pairing._asdict()}
    if whole.delong_p is not None:
        result["delong_p"] = whole.delong_p
    differences = {name: _estimate(found) for name, found in whole.differences.items() if name not in COUNTS}
    return result | {"differences": differences}
