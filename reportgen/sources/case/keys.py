"""The keys of a case file. The reader and `reportgen schema` both come from this description."""

import codecs
import io
from fractions import Fraction
from typing import Any

from reportgen import limits
from reportgen.metrics.table import CELLS
from reportgen.problems import Problems, quoted
from reportgen.sources.labels import clean_label
from reportgen.sources.numbers import read_count, read_number, read_open_rate
from reportgen.sources.rules import read_rule
from reportgen.sources.settings import DEFAULTS, OPEN_RATE
from reportgen.sources.yaml.nodes import Node
from reportgen.sources.yaml.shapes import (
    LINE_OF_TEXT,
    Choice,
    Either,
    Key,
    ListOf,
    Placed,
    Record,
    Schema,
    Translated,
    Value,
    having_key,
)

EVIDENCE_KEYS = ("counts", "matrix", "predictions")
RECORD_KEYS = ("subject", "date", "data", "truth", "limitations", "prepared_by", "approved_by")
_NUMERIC = ("string", "number")


def _read_beta(text: str) -> Fraction:
    if (beta := read_number(text)) <= 0:
        raise ValueError(f"{quoted(text)} is not above 0; write 2 to weigh recall twice as much as precision")
    return beta


def _read_cost(text: str) -> Fraction:
    if (cost := read_number(text)) < 0:
        raise ValueError(f"{quoted(text)} is negative; write what one such error costs")
    return cost


def _read_encoding(text: str) -> str:
    try:
        name = codecs.lookup(text.strip()).name
        io.TextIOWrapper(io.BytesIO(), name)
    except (LookupError, ValueError) as error:
        raise ValueError(f"{quoted(text)} is not a known encoding; try utf-8, cp932, utf-16 or cp1252") from error
    # What Windows saves as Shift_JIS is its superset, with ①, ㈱ and 髙.
    return "cp932" if name == "shift_jis" else name


def _read_file_name(text: str) -> str:
    if "\0" in text:
        raise ValueError(f"{quoted(text)} is not a file name; remove the NUL character")
    return text.strip().replace("\\", "/")


class _Renames:
    def read(self, node: Node, name: str, problems: Problems) -> Any:
        if node.kind != "map":
            problems.add(node.position, f'{name} takes pairs of labels; write {{"1": NG, "0": OK}}')
            return None
        renames: dict[str, str] = {}
        for key, value in node.pairs():
            if problems.is_flooded:
                return None
            old = _LABEL_OR_EMPTY.read(key, name, problems)
            if old is not None and old in renames:
                problems.add(key.position, f"{name} gives {quoted(old)} twice; keep one")
            if node.is_inline and value.is_empty and not value.is_quoted:
                problems.add(
                    key.position, f"{quoted(key.text)} has no new name; put a label that holds a comma in quotes"
                )
            renames[old] = _LABEL_OR_EMPTY.read(value, name, problems)
        return None if None in renames or None in renames.values() else renames

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": _LABEL_OR_EMPTY.schema()}


_COUNT = Value(read_count, _NUMERIC, bounds={"minimum": 0, "maximum": limits.COUNT, "multipleOf": 1})
_LABEL, _LABEL_OR_EMPTY = Value(clean_label), Value(clean_label, may_be_empty=True)
_NAME = Value()
_FILE = Value(_read_file_name, ("string",))
_CLASS = Either(LINE_OF_TEXT, ListOf(_NAME))
_RULE = Value(read_rule, ("string",))
_CELL_MEANINGS = ("positives caught", "false alarms", "positives missed", "negatives passed")

_COUNTS = Record(
    {
        cell: Key(_COUNT, f"The number of {meaning}.", f"add the number of {meaning}, even if it is 0")
        for cell, meaning in zip(CELLS, _CELL_MEANINGS, strict=True)
    }
)
_MATRIX = Record(
    {
        "labels": Key(ListOf(_LABEL), "The classes, in the order of the rows and columns.", "list the classes"),
        "rows": Key(
            Choice(("actual", "predicted")),
            "What the rows stand for.",
            "add `rows: actual` or `rows: predicted`, as the orientation is never guessed",
        ),
        "counts": Key(
            ListOf(Placed(ListOf(_COUNT, unique=False)), unique=False), "A list of rows.", "add a list of rows"
        ),
    }
)
_PREDICTIONS = Record(
    {
        "file": Key(_FILE, "A .csv, .tsv, .csv.gz, .xlsx or .parquet file, or a glob.", "name the data file"),
        "actual": Key(_NAME, "The column with the truth.", "name the column that holds the truth"),
        "predicted": Key(_NAME, "The column with the judgement."),
        "score": Key(_NAME, "The column with a score; higher means more positive."),
        "threshold": Key(Value(lambda text: float(read_number(text)), _NUMERIC), "Positive when score >= threshold."),
        "slices": Key(ListOf(_NAME), "Columns to break the results down by."),
        "id": Key(_NAME, "A column of unique ids, which pairs the rows with a baseline's."),
        "count": Key(_NAME, "The column that says how many items a row stands for."),
        "rename": Key(_Renames(), "Labels to replace in the actual and predicted columns."),
        "exclude": Key(ListOf(_LABEL_OR_EMPTY), "Actual, predicted or score cells that take a row out."),
        "labels": Key(ListOf(_LABEL), "The classes and their order; any other label is an error."),
        "encoding": Key(Value(_read_encoding, ("string",)), "Of a CSV file. Default: utf-8."),
        "sheet": Key(_NAME, "Of a workbook. Default: the first."),
    }
)
_REQUIREMENT = Record(
    {
        "rule": Key(_RULE, "Such as recall >= 95%.", "add one, such as `rule: recall >= 95%`"),
        "each": Key(_NAME, "A slice column: the rule must hold for each of its values."),
        "class": Key(_LABEL, "A class, judged against the rest."),
        "judge": Key(Choice(("interval", "estimate")), "Judge the whole interval (default) or the estimate alone."),
    }
)
_REQUIREMENTS = ListOf(Placed(Either(_REQUIREMENT, _RULE)), unique=False, keeps_sound_entries=True)
_COST = Value(_read_cost, _NUMERIC, bounds={"minimum": 0})
_COSTS = Record(
    {
        "fp": Key(_COST, "The cost of one false alarm.", "add the cost of one false alarm"),
        "fn": Key(_COST, "The cost of one miss.", "add the cost of one miss"),
    }
)

CASE = Record(
    {
        "title": Key(LINE_OF_TEXT, "Default: the case's id."),
        "positive": Key(_CLASS, "What is looked for: a name with counts, otherwise a label or a list of labels."),
        "negative": Key(_CLASS, "The other class."),
        "counts": Key(_COUNTS, "The four cells of a yes/no confusion matrix."),
        "matrix": Key(_MATRIX, "A confusion matrix of any number of classes."),
        "predictions": Key(_PREDICTIONS, "A table with a row for each item."),
        "commentary": Key(Translated(Placed(Value(str))), "Markdown, with placeholders such as {{ recall }}."),
        **DEFAULTS,
        "beta": Key(
            Value(_read_beta, _NUMERIC, bounds={"exclusiveMinimum": 0}),
            "Adds fbeta, which weighs recall beta times as much as precision.",
        ),
        "require": Key(_REQUIREMENTS, "Rules that the case must keep."),
        "baseline": Key(_FILE, "Another case file to compare with."),
        "costs": Key(_COSTS, "What one error of each kind costs."),
        "field_prevalence": Key(
            Value(read_open_rate, _NUMERIC, bounds=OPEN_RATE), "The real share of positives, such as 0.1%."
        ),
        "record": Key(Record({key: Key(Translated(Value())) for key in RECORD_KEYS}), "Printed as given, for signing."),
    }
)


def case_schema() -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "reportgen case file",
        **CASE.schema(),
        "oneOf": [having_key(key) for key in EVIDENCE_KEYS],
    }
