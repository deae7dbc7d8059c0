"""The conclusion: the findings of all of a case's analyses, in its own numbers and class names."""

from reportgen.analyses.matrix.findings_view import IN_LEAD, lead_sentences, main_finding
from reportgen.document.blocks import Statement
from reportgen.document.words import Words
from reportgen.evaluation.evaluation import Evaluation
from reportgen.evaluation.wording import case_words, metric_value


def finding_tags(words: Words, evaluation: Evaluation) -> str:
    """The findings in a word or two each, for tables."""
    main = main_finding(evaluation)
    names = dict.fromkeys(finding.id for finding in evaluation.findings)
    return words("join.tags").join(words(f"tag.{name}") for name in sorted(names, key=lambda name: name != main))


def conclusion(words: Words, evaluation: Evaluation) -> Statement:
    whole = evaluation.whole
    right = whole.confusion.right
    words = case_words(words, evaluation).having(n=whole.n, right=right, wrong=whole.n - right)
    words = words.having(accuracy=metric_value(words, evaluation, "accuracy"))
    main = main_finding(evaluation)
    lead = lead_sentences(words, evaluation)
    points: list[str] = []
    for finding in sorted(evaluation.findings, key=lambda finding: finding.id != main):
        sentence = evaluation.findings[finding].finding_text(words, evaluation, finding)
        if finding.id in IN_LEAD:
            lead.append(sentence)
        elif sentence:
            points.append(sentence)
    tone = "warning" if any(finding.is_warning for finding in evaluation.findings) else "neutral"
    return Statement(words(f"headline.{main or 'plain'}"), words.sentences(*lead), points, tone)
