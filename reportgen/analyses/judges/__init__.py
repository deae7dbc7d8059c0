"""Several judges of the same rows. Each is a case, and learns its standing once all of them are evaluated."""

from reportgen.analyses.judges.compute import Standing
from reportgen.analyses.judges.view import standing_section, standing_sentence
from reportgen.evaluation.analysis import Analysis
from reportgen.evaluation.evaluation import Evaluation
from reportgen.evaluation.results import Quantity, Word


def _place(evaluation: Evaluation) -> int:
    ranking, name = evaluation[Standing]
    return ranking.place(name)


def _is_contender(evaluation: Evaluation) -> bool:
    ranking, name = evaluation[Standing]
    return name in ranking.contenders


ANALYSIS = Analysis(
    compute=lambda evaluation, inputs: None,
    results=(Quantity("rank", "count", _place), Word("contender", _is_contender)),
    sections={"summary": standing_section},
    follows=lambda words, evaluation: [standing_sentence(words, evaluation)],
)


def add_standing(evaluation: Evaluation, standing: Standing) -> None:
    if evaluation.get(Standing) is None:
        evaluation.analyses.append(ANALYSIS)
    evaluation.add(standing)
