"""Every analysis, in the order of their results and sections. Each may use the results of those before it."""

from reportgen.analyses import (
    baseline,
    classes,
    clusters,
    costs,
    field,
    matrix,
    record,
    requirements,
    rows,
    scores,
    slices,
    undecided,
)
from reportgen.sources.case.reader import CaseReader

ANALYSES = (
    matrix.ANALYSIS,
    classes.ANALYSIS,
    rows.ANALYSIS,
    undecided.ANALYSIS,
    clusters.ANALYSIS,
    slices.ANALYSIS,
    requirements.ANALYSIS,
    baseline.ANALYSIS,
    costs.ANALYSIS,
    field.ANALYSIS,
    scores.ANALYSIS,
    record.ANALYSIS,
)
CASE_READER = CaseReader([analysis.keys for analysis in ANALYSES])
# For a case whose data is in memory.
FILELESS_CASE_READER = CaseReader([analysis.keys for analysis in ANALYSES], needs_file=False)
