"""Feeds a parser mutated input. Anything but InputError that comes out is a finding, as is output that disagrees.

python tests/fuzz/run.py TARGET [SECONDS] [SEED]
"""

import argparse
import contextlib
import json
import random
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "support"))

import prose_tools
import samples
import workbook_files

import reportgen
from reportgen.analyses.requirements.rules import read_rule
from reportgen.problems import InputError

SLOW_SECONDS = 10


def case_file(text):
    Path("fuzzed.yaml").write_bytes(text.encode(errors="surrogateescape"))
    json.dumps(reportgen.evaluate("fuzzed.yaml"), allow_nan=False)


def rule(text):
    counts = {"tp": 8, "fp": 6, "fn": 5, "tn": 81}
    result = reportgen.evaluate({"counts": counts, "baseline": "site/c.yaml", "require": [text]})
    json.dumps(result, allow_nan=False)
    assert read_rule(result["requirements"][0]["rule"])[1:] == read_rule(text)[1:], "the printed rule is another"


def page(text):
    Path("site/page.md").write_bytes(text.encode(errors="surrogateescape"))
    with warnings.catch_warnings(action="ignore", category=reportgen.InputWarning):
        html, markdown = prose_tools.render("site")
    prose_tools.assert_same(html, markdown)


def table(name, content, **keys):
    """The number of rows read."""
    Path(name).write_bytes(content)
    columns = {"file": name, "actual": "truth", "predicted": "judged", "exclude": [""]}
    with warnings.catch_warnings(action="ignore", category=reportgen.InputWarning):
        return reportgen.evaluate({"predictions": columns | keys})["rows"]["read"]


def header(text):
    """The text as each kind of table. A workbook gets its lines, split at commas."""
    content, rows = text.encode(errors="surrogateescape"), [line.split(",") for line in text.split("\n")]
    readings = [partial(table, "fuzzed.csv", content, quoting=way) for way in ("standard", "none", "backslash")]
    readings += [partial(table, name, content) for name in ("fuzzed.csv", "fuzzed.jsonl")]
    if text.replace("\n", "").isprintable():
        clean = [[cell.translate(NO_MARKUP) or None for cell in row[:200]] for row in rows]
        readings += [partial(workbook, write, clean, len(text)) for write in workbook_files.WRITERS.values()]
    for reading in readings:
        with suppress(InputError):
            assert reading() <= len(text.splitlines()), "there are more rows than lines"


def workbook(write, rows, seed):
    chance = random.Random(seed)
    top, left = chance.randrange(3), chance.randrange(3)
    name = write(rows, merged=[(top, left, top + 1, left + chance.randrange(2))])
    content = Path(name).read_bytes()
    if chance.random() < 0.2:
        place = chance.randrange(len(content))
        content = content[:place] + chance.randbytes(2) + content[place + 2 :]
    return table(name, content)


NO_MARKUP = str.maketrans("", "", "<&=")
TARGETS = {
    "case": (case_file, samples.CASES, samples.YAML_WORDS),
    "rule": (rule, samples.RULES, samples.RULE_WORDS),
    "placeholder": (page, samples.PLACEHOLDERS, samples.PLACEHOLDER_WORDS),
    "markdown": (page, samples.PAGES, samples.MARKDOWN_WORDS),
    "header": (header, samples.TABLES, samples.TABLE_WORDS),
}


def mutated(chance, texts, words):
    text = chance.choice(texts) if chance.random() < 0.8 else "".join(chance.choices(words, k=chance.randint(1, 16)))
    for _ in range(chance.choice((1, 1, 2, 3, 6))):
        start = chance.randint(0, len(text))
        end = start + chance.choice((0, 0, 0, 1, 1, 3, 12))
        other = chance.choice(texts)
        cut = chance.randrange(len(other))
        word = chance.choice(words)
        middle = chance.choice((word, word, word, word * 3, "", other[cut : cut + 25], chance.choice(samples.ODD)))
        text = text[:start] + middle + text[end:]
    return text


def finding(target, text):
    """None if accepted, "refused", or what went wrong: where, and the details."""
    started = time.process_time()
    try:
        target(text)
    except InputError:
        return "refused"
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}", str(error)
    return ("slow", "") if time.process_time() - started > SLOW_SECONDS else None


def shrunk(target, text, place):
    for size in (16, 4, 1, 1):
        for start in range(len(text) - size, -1, -size):
            shorter = text[:start] + text[start + size :]
            if (finding(target, shorter) or [None])[0] == place:
                text = shorter
    return text


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("seconds", type=float, nargs="?", default=120)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    arguments = parser.parse_args()
    (target, texts, words), chance = TARGETS[arguments.target], random.Random(arguments.seed)
    outcomes, shown, end = Counter(), set(), time.monotonic() + arguments.seconds
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("site").mkdir()
        for path, content in samples.FILES.items():
            Path(path).write_text(content, "utf-8")
        while time.monotonic() < end:
            outcome = finding(target, text := mutated(chance, texts, words))
            outcomes["findings" if isinstance(outcome, tuple) else outcome or "accepted"] += 1
            if isinstance(outcome, tuple) and len(shown) < 20:
                text = text if outcome[0] == "slow" else shrunk(target, text, outcome[0])
                if text not in shown:
                    shown.add(text)
                    print(f"{text!a}\n  {ascii(finding(target, text))[:600]}", flush=True)
    counts = ", ".join(f"{outcomes[name]:,} {name}" for name in ("accepted", "refused", "findings"))
    print(f"{arguments.target}, seed {arguments.seed}: {counts}")
    return bool(outcomes["findings"])


if __name__ == "__main__":
    sys.exit(main())
