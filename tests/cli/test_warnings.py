"""Warnings, and `--strict`."""

from pathlib import Path

import pytest
from site_files import COUNTS

import reportgen

CUT = f"title: Line #3 camera\n{COUNTS}require: [tp >= 1]\n"


@pytest.mark.parametrize("command", ["build", "verify --junit j.xml", "export cases/a.yaml -o a.html"])
def test_a_warning_stops_only_a_strict_run_and_then_nothing_is_written(run, write, command):
    write("cases/a.yaml", CUT)
    status, _, err = run(*command.split(), "--strict")
    assert (status, [path.name for path in Path().iterdir()]) == (2, ["cases"])
    assert err.startswith('cases/a.yaml:1:8: warning: title is read as "Line"') and '"Line #3 camera" in quotes' in err
    status, _, said = run(*command.split())
    assert (status, said) == (0, err)


def test_python_is_warned_at_the_callers_line(write):
    with pytest.warns(reportgen.InputWarning, match="a.yaml:1:8: warning:") as caught:
        reportgen.evaluate(write("a.yaml", CUT))
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize(
    ("name", "text", "is_warned"),
    [
        ("a.yaml", COUNTS + "record:\n  subject: 検査 Lot # 12", True),
        ("a.yaml", COUNTS + "title: #3 camera", True),
        ("_site.yaml", "title: Plant #2", True),
        ("p.md", "---\ntitle: Notes #2\n---\n", True),
        ("a.yaml", COUNTS + "title: Camera # the new one", False),
        ("a.yaml", COUNTS + "title: Camera  #new", False),
        ("a.yaml", COUNTS + 'title: "Line #3" #new\nbeta: 2 #recall\ninterval: exact #strict', False),
    ],
)
def test_only_text_that_may_be_cut_short_is_warned_of(run, write, name, text, is_warned):
    write("cases/b.yaml", COUNTS)
    write(f"cases/{name}", text)
    assert run("build", "--format", "md", "--strict").status == (2 if is_warned else 0)


def test_a_warning_explains_an_error(run, write):
    write("a.yaml", "predictions:\n  file: run #3.csv\n  actual: t\n  predicted: p")
    err = run("show", "a.yaml").err
    assert 'write "run #3.csv" in quotes' in err and 'no file matches "run"' in err


@pytest.mark.parametrize(
    ("threshold", "said"),
    [(50, "above all scores, which run from 0.1 to 0.9; did you mean 50%?"), (0, "below all"), (0.9, "")],
)
def test_a_threshold_beyond_every_score(run, write, threshold, said):
    write("p.csv", "t,s\n1,90%\n0,10%\n")
    write("a.yaml", f"positive: 1\npredictions: {{file: p.csv, actual: t, score: s, threshold: {threshold}}}")
    status, _, err = run("show", "a.yaml", "--json")
    assert (status, bool(err)) == (0, bool(said)) and said in err
