"""What `verify` reports: lines for the log, JUnit XML and a Markdown summary."""

from collections.abc import Callable, Iterator, Sequence
from xml.etree import ElementTree

from reportgen.analysis.evaluation import Evaluation, RuleResult
from reportgen.document.blocks import Block, Paragraph, Section
from reportgen.document.context import case_words
from reportgen.document.words import Words
from reportgen.output.theme import markdown_fragment
from reportgen.pages.conclusion import left_out_sentence
from reportgen.pages.requirements import (
    evidence_cell,
    reason,
    requirements_table,
    rule_name,
    verdict_statement,
    verdict_tally,
)
from reportgen.problems import printable


def _explanation(words: Words, evaluation: Evaluation, judgement: RuleResult) -> str:
    words = case_words(words, evaluation)
    evidence = evidence_cell(words, judgement)
    figure = (
        words("join.aside", text=evidence.text, aside=evidence.note.replace("\n", "; "))
        if evidence.note
        else evidence.text
    )
    return words("gate.line", evidence=figure, reason=reason(words, judgement))


def _tally(words: Words, evaluations: Sequence[Evaluation]) -> str:
    verdicts = [judgement.verdict for evaluation in evaluations for judgement in evaluation.judgements]
    return words("verdict.checks", count=len(verdicts), tally=verdict_tally(words, verdicts))


def log_lines(words: Words, evaluations: Sequence[Evaluation]) -> Iterator[str]:
    for evaluation in evaluations:
        for judgement in evaluation.judgements:
            name, explanation = rule_name(words, judgement), _explanation(words, evaluation, judgement)
            yield printable(f"{judgement.verdict:<12}  {evaluation.case.id}: {name}: {explanation}")
        if left_out := left_out_sentence(case_words(words, evaluation), evaluation):
            yield printable(f"{'note':<12}  {evaluation.case.id}: {left_out}")
    yield _tally(words, evaluations)


def junit_xml(words: Words, evaluations: Sequence[Evaluation], blocks_release: Callable[[RuleResult], bool]) -> bytes:
    root = ElementTree.Element("testsuites", name="reportgen")
    for evaluation in evaluations:
        case_id = printable(evaluation.case.id)
        suite = ElementTree.SubElement(root, "testsuite", name=case_id)
        for judgement in evaluation.judgements:
            test = ElementTree.SubElement(
                suite, "testcase", classname=case_id, name=printable(rule_name(words, judgement))
            )
            message = printable(f"{judgement.verdict}: {_explanation(words, evaluation, judgement)}")
            if blocks_release(judgement):
                ElementTree.SubElement(test, "failure", type=judgement.verdict, message=message).text = message
            elif judgement.verdict == "inconclusive":
                ElementTree.SubElement(test, "skipped", message=message)
            else:
                ElementTree.SubElement(test, "system-out").text = message
    for holder in (root, *root):
        for attribute, tag in (
            ("tests", "testcase"),
            ("failures", "failure"),
            ("errors", "error"),
            ("skipped", "skipped"),
        ):
            holder.set(attribute, str(len(holder.findall(f".//{tag}"))))
    ElementTree.indent(root)
    content: bytes = ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)
    return content + b"\n"


def _heading(words: Words, evaluation: Evaluation) -> str:
    """With the id, as two cases may share a title."""
    title, case_id = words.pick(evaluation.case.title), evaluation.case.id
    return title if title == case_id else words("join.aside", text=title, aside=case_id)


def summary_markdown(words: Words, evaluations: Sequence[Evaluation]) -> str:
    sections: list[Block] = [
        Section(_heading(words, case), [verdict_statement(words, case), requirements_table(words, case)])
        for case in evaluations
    ]
    return markdown_fragment(
        words, Section(words("requirements.heading"), [Paragraph(_tally(words, evaluations)), *sections])
    )
