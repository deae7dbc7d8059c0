"""`verify`: judges every requirement, for CI."""

import os
from functools import partial
from pathlib import Path
from typing import NamedTuple

from reportgen.analysis.evaluation import RuleResult
from reportgen.document.words import Words
from reportgen.output.verify_report import junit_xml, log_lines, summary_markdown
from reportgen.problems import refusal
from reportgen.project.loading import load_case, load_site
from reportgen.publish.writer import write_file
from reportgen.sources.case.reader import CASE_SUFFIXES


class Verification(NamedTuple):
    lines: list[str]
    is_passed: bool
    has_unexcused: bool  # an inconclusive that blocks although inconclusives are allowed


def blocks_release(judgement: RuleResult, allow_inconclusive: bool) -> bool:
    if judgement.verdict == "inconclusive":
        return not allow_inconclusive or judgement.estimate.value is None
    return judgement.verdict == "fail"


def verify_source(source: Path, junit: Path | None, summary: Path | None, allow_inconclusive: bool) -> Verification:
    for report in filter(None, (junit, summary)):
        # `verify --junit cases/v2.yaml`, with the option's own file forgotten
        if report.suffix.lower() in CASE_SUFFIXES:
            raise refusal(report, "is named like a case file, so no report is written to it; name a .xml or .md file")
    if os.path.isfile(source) or (source.suffix.lower() in CASE_SUFFIXES and not os.path.isdir(source)):
        references, evaluation = load_case(source)
        project, evaluations = references.project, [evaluation]
    else:
        project = load_site(source)
        evaluations = project.evaluations_under()
    evaluations = [evaluation for evaluation in evaluations if evaluation.judgements]
    if not evaluations:
        raise refusal(source, "has no requirement to verify; add one to a case, such as `require: [recall >= 95%]`")
    words, blocks = Words(project.settings.languages[0]), partial(blocks_release, allow_inconclusive=allow_inconclusive)
    if junit:
        write_file(junit, junit_xml(words, evaluations, blocks))
    if summary:
        write_file(summary, f"\n{summary_markdown(words, evaluations)}".encode(), append=True)
    blocking = {j.verdict for evaluation in evaluations for j in evaluation.judgements if blocks(j)}
    return Verification(
        list(log_lines(words, evaluations)), not blocking, allow_inconclusive and "inconclusive" in blocking
    )
