"""What `verify` reports: lines for the log, JUnit XML and a Markdown summary."""

from collections.abc import Callable, Iterator, Sequence
from xml.etree import ElementTree

from reportgen.analyses.requirements.verdicts import RuleResult, RuleResults
from reportgen.analyses.requirements.view import (
    evidence_text,
    reason,
    requirements_table,
    rule_name,
    verdict_statement,
    verdict_tally,
)
from reportgen.analyses.rows.view import left_out_sentence
from reportgen.analyses.undecided.view import undecided_sentence
from reportgen.document.blocks import Block, Paragraph, Section
from reportgen.document.words import Words
from reportgen.evaluation.evaluation import Evaluation
from reportgen.evaluation.wording import case_words
from reportgen.output.theme import markdown_fragment
from reportgen.problems import printable


def _explanation(words: Words, evaluation: Evaluation, result: RuleResult) -> str:
    words = case_words(words, evaluation)
    return words(
        "gate.line", evidence=evidence_text(words, evaluation, result), reason=reason(words, evaluation, result)
    )


def _tally(words: Words, evaluations: Sequence[Evaluation]) -> str:
    verdicts = [result.verdict for evaluation in evaluations for result in evaluation[RuleResults].each]
    return words("verdict.checks", count=len(verdicts), tally=verdict_tally(words, verdicts))


def log_lines(words: Words, evaluations: Sequence[Evaluation]) -> Iterator[str]:
    for evaluation in evaluations:
        for result in evaluation[RuleResults].each:
            name = rule_name(words, result)
            explanation = _explanation(words, evaluation, result)
            yield printable(f"{result.verdict:<12}  {evaluation.case.id}: {name}: {explanation}")
        notes = (note(case_words(words, evaluation), evaluation) for note in (left_out_sentence, undecided_sentence))
        for text in filter(None, notes):
            yield printable(f"{'note':<12}  {evaluation.case.id}: {text}")
    yield _tally(words, evaluations)


def junit_xml(words: Words, evaluations: Sequence[Evaluation], blocks_release: Callable[[RuleResult], bool]) -> bytes:
    root = ElementTree.Element("testsuites", name="reportgen")
    for evaluation in evaluations:
        case_id = printable(evaluation.case.id)
        suite = ElementTree.SubElement(root, "testsuite", name=case_id)
        for result in evaluation[RuleResults].each:
            test = ElementTree.SubElement(
                suite, "testcase", classname=case_id, name=printable(rule_name(words, result))
            )
            message = printable(f"{result.verdict}: {_explanation(words, evaluation, result)}")
            if blocks_release(result):
                ElementTree.SubElement(test, "failure", type=result.verdict, message=message).text = message
            elif result.verdict == "inconclusive":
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
    title = words.pick(evaluation.case.title)
    case_id = evaluation.case.id
    return title if title == case_id else words("join.aside", text=title, aside=case_id)


def summary_markdown(words: Words, evaluations: Sequence[Evaluation]) -> str:
    sections: list[Block] = [
        Section(_heading(words, case), [verdict_statement(words, case), requirements_table(words, case)])
        for case in evaluations
    ]
    return markdown_fragment(
        words, Section(words("requirements.heading"), [Paragraph(_tally(words, evaluations)), *sections])
    )
