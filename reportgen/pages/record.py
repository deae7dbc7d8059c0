"""What a report rests on: its data, its methods, and the record that is signed."""

from reportgen.analysis.evaluation import Evaluation
from reportgen.document.blocks import Block, Bullets, Cell, Facts, Section, Signatures
from reportgen.document.context import case_words
from reportgen.document.numbers import exactly, score
from reportgen.document.words import Words
from reportgen.metrics.measures import ROUGH_BELOW
from reportgen.metrics.table import AVERAGED
from reportgen.pages.requirements import verdict_cell
from reportgen.resources import version
from reportgen.sources.case.keys import RECORD_KEYS

_SIGNERS = ("prepared_by", "approved_by")


def _file(words: Words, name: str, sha256: str) -> Cell:
    return Cell(name, words("data.sha256", hash=sha256), "file")


def data_section(words: Words, evaluation: Evaluation) -> list[Block]:
    rows, predictions = evaluation.accounting, evaluation.case.predictions
    if not rows or not predictions:
        return []
    unit = "items" if predictions.count else "rows"
    entries = [(words(f"data.{unit}.read"), Cell(f"{rows.used + rows.left_out:,}"))]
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
    entries += [(words("data.file"), _file(words, *given)) for given in rows.inputs]
    return [Section(words("data.heading"), [Facts(entries)])]


def methods_section(words: Words, evaluation: Evaluation) -> Section:
    words, whole, comparison = case_words(words, evaluation), evaluation.whole, evaluation.comparison
    shown_per_class = {*AVERAGED, *(rule.rule.metric.id for rule in evaluation.case.requirements)}
    estimates = list(whole.estimates.items())
    for own in evaluation.classes.values():
        estimates += [(name, estimate) for name, estimate in own.estimates.items() if name in shown_per_class]
    users: dict[str, dict[str, None]] = {}
    for name, estimate in estimates:
        if estimate.method:
            users.setdefault("f1" if name == "f1" else estimate.method, {})[name] = None
    items = [words("methods.general")]
    for method, names in users.items():
        metrics = words.series([words.metric_in_sentence(name) for name in names])
        items.append(words(f"methods.{method}", metrics=metrics))
    if any(map(whole.is_rough, whole.estimates)):
        items.append(words("methods.rough", below=ROUGH_BELOW))
    if evaluation.case.options.beta:
        items.append(words("methods.beta", beta=exactly(evaluation.case.options.beta)))
    if evaluation.classes:
        items.append(words("methods.averages"))
    if evaluation.slices:
        items.append(words("methods.slices"))
    if comparison:
        items.append(words("methods.paired" if comparison.pairing else "methods.independent"))
    if evaluation.judgements:
        items.append(words("methods.verdicts"))
    return Section(words("methods.heading"), [Bullets([*items, words("methods.rounding")])])


def record_section(words: Words, evaluation: Evaluation) -> Section:
    case, record = evaluation.case, evaluation.case.record or {}
    entries = [
        (words(f"record.{key}"), Cell(words.pick(record[key]), style="as-given"))
        for key in RECORD_KEYS
        if record.get(key) and key not in _SIGNERS
    ]
    if evaluation.verdict:
        # The last sheet is the one that is signed, so it says what was found.
        entries.append((words("requirements.verdict"), verdict_cell(words, evaluation.verdict)))
    sources = {"own": evaluation} | ({"baseline": evaluation.comparison.baseline} if evaluation.comparison else {})
    for key, source in sources.items():
        entries.append((words(f"record.{key}.case"), _file(words, source.case.path.name, source.case.sha256)))
        for given in source.accounting.inputs if source.accounting else ():
            entries.append((words(f"record.{key}.data"), _file(words, *given)))
    entries.append((words("record.tool"), Cell(f"reportgen {version()}")))
    blocks: list[Block] = [Facts(entries)]
    if case.record is not None or case.requirements:
        blocks.append(Signatures([(words(f"record.{key}"), words.pick(record.get(key, {}))) for key in _SIGNERS]))
    return Section(words("record.heading"), blocks)
