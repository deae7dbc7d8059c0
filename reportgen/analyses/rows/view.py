"""The section on the data, and the sentences about rows that were left out."""

from reportgen.analyses.rows.compute import RowAccount
from reportgen.document.blocks import Block, Cell, Facts, Section
from reportgen.document.context import PageContext
from reportgen.document.numbers import score
from reportgen.document.words import Words
from reportgen.evaluation.analysis import InputFile
from reportgen.evaluation.evaluation import Evaluation, Finding
from reportgen.sources.case.case import Predictions


def finding_text(words: Words, evaluation: Evaluation, finding: Finding) -> str:
    if finding.id == "rows_excluded":
        return left_out_sentence(words, evaluation)
    if finding.id == "threshold_differs":
        return words("finding.threshold_differs", count=evaluation[RowAccount].against_threshold)
    return words("finding.identical_files", names=words.series([words.quote(name) for name in finding.subjects]))


def left_out_sentence(words: Words, evaluation: Evaluation) -> str:
    rows = evaluation.get(RowAccount)
    if not rows or not rows.left_out:
        return ""
    unit = "items" if evaluation.case.predictions and evaluation.case.predictions.count else "rows"
    return words.sentences(
        words(f"finding.rows_excluded.{unit}", left_out=rows.left_out, read=rows.read - rows.filtered),
        words("finding.rows_excluded.positives", count=rows.excluded_positives) if rows.excluded_positives else "",
    )


def file_cell(words: Words, file: InputFile) -> Cell:
    columns = words.series([words.quote(name) for name in file.columns])
    name = words("data.in_memory", columns=columns) if file.columns else file.name
    return Cell(name, words("data.sha256", hash=file.sha256), "file")


def filter_text(words: Words, predictions: Predictions) -> str:
    conditions = [
        words("data.condition", column=column, values=words("join.or").join(map(words.quote, values)))
        for column, values in predictions.where
    ]
    return words("data.and").join(conditions)


def data_section(context: PageContext, evaluation: Evaluation) -> list[Block]:
    words = context.words
    rows = evaluation[RowAccount]
    predictions = evaluation.case.predictions
    assert predictions
    unit = "items" if predictions.count else "rows"
    entries = [(words(f"data.{unit}.read"), Cell(f"{rows.read:,}"))]
    if predictions.where:
        entries.append((words("data.where"), Cell(filter_text(words, predictions))))
        entries.append((words(f"data.{unit}.filtered"), Cell(f"{rows.filtered:,}")))
    reasons = [words("data.reason", label=words.quote(label), count=count) for label, count in rows.excluded.items()]
    entries.append((words(f"data.{unit}.excluded"), Cell(f"{rows.left_out:,}", "\n".join(reasons))))
    entries.append((words(f"data.{unit}.used"), Cell(f"{rows.used:,}")))
    for key in ("actual", "predicted", "score", "count", "sheet"):
        if column := getattr(predictions, key):
            entries.append((words(f"data.{key}"), Cell(column)))
    if predictions.threshold is not None:
        entries.append(
            (words("scores.threshold"), Cell(words("data.threshold", threshold=score(predictions.threshold))))
        )
    if predictions.rename:
        renames = [f"{words.quote(old)} → {words.quote(new)}" for old, new in predictions.rename.items()]
        entries.append((words("data.rename"), Cell(words.series(renames, 50))))
    entries += [(words("data.file"), file_cell(words, given)) for given in rows.files]
    return [Section(words("data.heading"), [Facts(entries)])]
