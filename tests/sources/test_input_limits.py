"""Past a limit the refusal is quick and short; inside the limits no input takes quadratic time."""

import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")

COUNTS = "counts: {tp: 8, fp: 6, fn: 5, tn: 81}\n"
# Reading stays well under both caps; an explosion goes far beyond them.
MEMORY, PROCESSOR_SECONDS = 1_000_000_000, 60
BUILD = f"""
import resource, sys
from pathlib import Path
resource.setrlimit(resource.RLIMIT_CPU, ({PROCESSOR_SECONDS},) * 2)
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY},) * 2)
from reportgen import InputError
from reportgen.project.loading import load_site
try:
    load_site(Path("cases"))
except InputError as error:
    print(error)
    sys.exit(2)
if Path("cases/page.md").exists():
    sys.path.insert(0, sys.argv[1])
    from prose_tools import render
    print(*map(len, render("cases")))
"""


@pytest.fixture
def capped(write, repository):
    def capped(name, text):
        write("cases/c.yaml", COUNTS)
        write(f"cases/{name}", text.encode())
        command = [sys.executable, "-X", "utf8", "-c", BUILD, repository / "tests/support"]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, timeout=600)

    return capped


def alias_bomb():
    levels = (f"a{level}: &a{level} [{f'*a{level - 1}, ' * 9}]\n" for level in range(1, 15))
    return "a0: &a0 [x]\n" + "".join(levels)


PAST_A_LIMIT = {
    "case size": ("x.yaml", lambda: COUNTS + "#" * 4_000_000, "larger than 4 MB"),
    "page size": ("page.md", lambda: "a\n\n" * 1_400_000, "larger than 4 MB"),
    "depth": ("x.yaml", lambda: "title: " + "[" * 21 + "]" * 21, "more than 20 levels"),
    "depth without end": ("x.yaml", lambda: "title: " + "[" * 3_000_000, "nest"),
    "aliases": ("x.yaml", alias_bomb, "aliases"),
    "aliases of text": ("x.yaml", lambda: f"positive: [&a {'x' * 10**6}{', *a' * 10**5}]", "aliases"),
    "count": ("x.yaml", lambda: COUNTS.replace("81", "9" * 3_000_000), "too long for a number"),
    "exponent": ("x.yaml", lambda: COUNTS.replace("81", "1e999"), "out of range"),
    "classes": (
        "x.yaml",
        lambda: f"matrix: {{labels: {list(range(2_001))}, rows: actual, counts: [[1]]}}",
        "check that they are not ids",
    ),
    "paragraph": ("page.md", lambda: "[" * 3_900_000, "longer than 100,000 characters"),
    "lines of a paragraph": ("page.md", lambda: "a\n" * 1_900_000, "longer than 100,000 characters"),
    "emphasis": ("page.md", lambda: "*a* " * 1_001, "more than 2,000 marks"),
    "nested emphasis": ("page.md", lambda: "*a **b " * 400 + "c" + " b** a*" * 400, "nested too deeply"),
    "nested quotes": ("page.md", lambda: "> - " * 900_000, "more than 40 levels"),
    "formula": ("page.md", lambda: f"${'x+' * 2_001}$", "longer than 4,000 characters"),
    "cells": ("page.md", lambda: "|a" * 2_000 + "\n" + "|-" * 2_000 + "\nb" * 100_000, "1,000,000 cells"),
    "a flood of keys": ("x.yaml", lambda: "".join(f"key{i}: 1\n" for i in range(100_000)), "at least 9,950 more"),
    "a flood of placeholders": (
        "page.md",
        lambda: "".join(f"{{{{ c.x{i} }}}}\n\n" for i in range(3_000)),
        "… and 2,950 more problems",
    ),
}


@pytest.mark.parametrize(("name", "make", "words"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_past_a_limit(capped, name, make, words):
    result = capped(name, make())
    assert (result.returncode, result.stderr) == (2, "")
    assert words in result.stdout
    assert len(result.stdout.splitlines()) <= 51
    assert len(result.stdout) < 20_000


def test_long_runs_of_one_mark_are_read(capped):
    units = (*"[]*_` ~\\<&|", "$ ", "![", "[a](", '[a](b "', "[^", "[a](c.yaml)", "http://a(")
    units += ("<sub ", "www.", "a@", "$1 a")
    paragraphs = [f"a{unit * (99_000 // len(unit))}a" for unit in units]
    paragraphs += ["".join("`" * length + "a" for length in range(1, 440)), "- " * 38 + "a" + "\n" * 500_000]
    result = capped("page.md", "\n\n".join(paragraphs))
    assert (result.returncode, result.stderr) == (0, ""), result.stdout


def test_a_page_of_the_largest_size_is_read(capped):
    section = "## Heading\n\n" + "Recall is {{ c.recall }}; see [above](#heading). " + "More words. " * 80 + "\n\n"
    result = capped("page.md", section * (4_000_000 // len(section)))
    assert (result.returncode, result.stderr) == (0, "")
    assert all(int(length) > 3_800_000 for length in result.stdout.split())


def test_a_matrix_of_a_thousand_classes_is_read(capped):
    rows = "".join(f"  - [{'0,' * row}7{',0' * (999 - row)}]\n" for row in range(1_000))
    result = capped("x.yaml", f"matrix:\n  labels: {list(range(1_000))}\n  rows: actual\n  counts:\n{rows}")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
