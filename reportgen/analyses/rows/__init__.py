"""The account of the data: which files were read, and what became of their rows."""

from reportgen.analyses.rows.compute import RowAccount, compute, findings
from reportgen.analyses.rows.view import data_section, finding_text
from reportgen.evaluation.analysis import Analysis
from reportgen.evaluation.evaluation import Evaluation
from reportgen.evaluation.results import Breakdown, Listing, Quantity


def _inputs(evaluation: Evaluation) -> list[dict[str, str]]:
    return [{"file": name, "sha256": sha256} for name, sha256 in evaluation[RowAccount].files]


ANALYSIS = Analysis(
    compute=compute,
    results=(
        Quantity("rows.read", "count", lambda evaluation: evaluation[RowAccount].read, is_derived=True),
        Quantity("rows.used", "count", lambda evaluation: evaluation[RowAccount].used, is_derived=True),
        Breakdown("rows.excluded", lambda evaluation: evaluation[RowAccount].excluded, label="excluded"),
        Listing("inputs", _inputs),
    ),
    findings=findings,
    sections={"data": data_section},
    finding_text=finding_text,
)
