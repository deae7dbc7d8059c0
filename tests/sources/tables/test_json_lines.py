"""JSON Lines, with nested keys."""

import gzip
import json

import pytest
from table_files import cells, judge, refused

KEYS = {"positive": "true", "actual": "human.unsafe", "predicted": "judge.unsafe"}


def row(truth, judged, **more):
    return json.dumps({"human": {"unsafe": truth}, "judge": {"unsafe": judged}, **more})


ROWS = [row(True, True), row(True, False), row(False, False)]
FORMS = {
    "plain": ROWS,
    "empty lines": ["", ROWS[0], " ", *ROWS[1:], ""],
    "byte-order mark": ["\ufeff" + ROWS[0], *ROWS[1:]],
    "keys in capitals": [ROWS[0], ROWS[1].replace("human", "Human"), ROWS[2]],
    "flat keys with dots": ['{"human.unsafe": true, "judge.unsafe": true}', *ROWS[1:]],
    "text for a truth value": [ROWS[0], row("TRUE", "false"), ROWS[2]],
    "other keys of changing types": [row(True, True, x=1), row(True, False, x=[{}]), row(False, False, x=float("nan"))],
    "half a character elsewhere": [row(True, True, x="\ud83d"), *ROWS[1:]],
    "a line separator inside text": [ROWS[0][:-1] + ', "x": "a\u2028b"}', *ROWS[1:]],
}


@pytest.mark.parametrize("lines", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize("name", ["p.jsonl", "p.ndjson", "part-0.json", "p.jsonl.gz"])
def test_each_form_reads_alike(write, name, lines):
    content = "\r\n".join(lines).encode()
    assert cells(judge(write(name, gzip.compress(content) if name.endswith("gz") else content), **KEYS)) == (1, 0, 1, 1)


@pytest.mark.parametrize(
    "line", [row(True, None), '{"human": {"unsafe": true}}', '{"human": {"unsafe": true}, "judge": "timeout"}']
)
@pytest.mark.parametrize("place", [0, 3])
def test_null_or_a_missing_key_is_the_empty_cell(write, line, place):
    write("p.jsonl", "\n".join([*ROWS[:place], line, *ROWS[place:]]))
    assert f'p.jsonl:{place + 1}:1: column "judge.unsafe" is empty' in refused("p.jsonl", **KEYS)
    assert judge("p.jsonl", **KEYS, exclude=[""])["rows"]["read"] == 4


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        (ROWS[0][:-5], "is not one whole JSON object"),
        (ROWS[0] + ROWS[1], "is not one whole JSON object"),
        ("[1, 2]", "is not a JSON object"),
        (row(True, [True]), '"judge.unsafe" holds a list or an object'),
    ],
)
def test_a_bad_line_is_named(write, line, fault):
    write("p.jsonl", "\n".join([*ROWS, line, ROWS[0]]))
    assert f"p.jsonl:4:1: {fault}" in refused("p.jsonl", **KEYS)


def test_a_key_that_no_row_has_is_no_empty_column(write):
    write("p.jsonl", "\n".join(ROWS))
    message = refused("p.jsonl", **KEYS, slices=["judge.model"])
    assert 'has no column "judge.model"' in message and '"human.unsafe"' in message


def test_numbers_keep_every_digit(write):
    scores = [0.30000000000000004, 0.3, 1, 1e-300]
    write("p.jsonl", "\n".join(json.dumps({"truth": 1.0, "s": s, "n": 10**18 + i}) for i, s in enumerate(scores)))
    assert cells(judge("p.jsonl", 1, predicted=None, score="s", threshold=scores[0], id="n")) == (2, 0, 2, 0)
