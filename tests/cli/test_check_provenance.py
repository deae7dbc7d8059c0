"""What `build --check` tells a second person about the files that a site was built from."""

import json
import os
from pathlib import Path

import pytest
from site_files import COUNTS

HARMLESS = "run the same command without --check"


@pytest.fixture
def check(run, write):
    for name in ("a", "b"):
        write(f"cases/line/{name}.yaml", "positive: 1\npredictions: {file: ../../data/*.csv, actual: t, predicted: p}")
    write("cases/counts.yaml", COUNTS)
    write("data/1.csv", "t,p,note\n1,1,x\n0,1,x\n")
    write("data/2.csv", "t,p,note\n0,0,x\n")
    assert run("build", "--format", "md").status == 0

    def check():
        status, out, err = run("build", "--check", "--format", "md")
        assert status == 1
        return [line for line in out.replace(os.sep, "/").splitlines() if ": site/" not in line], err

    return check


def edit_results(change):
    results = json.loads(Path("site/results.json").read_bytes())
    change(results)
    Path("site/results.json").write_text(json.dumps(results))


def test_each_changed_file_is_named_once_and_rebuilding_is_not_advised(check, write):
    write("data/1.csv", "t,p,note\n1,1,x\n0,1,edited\n")
    Path("data/2.csv").rename("data/3.csv")
    write("cases/counts.yaml", f"{COUNTS}# no figure moves")
    Path("cases/line/b.yaml").unlink()
    named, advice = check()
    assert named == [
        "case file changed: cases/counts.yaml",
        "data file changed: data/1.csv",
        "data file no longer read: data/2.csv",
        "data file added: data/3.csv",
        "case removed: cases/line/b",
    ]
    assert "would overwrite the evidence" in advice and HARMLESS not in advice


def test_a_new_case_or_page_only_needs_a_build(check, write):
    write("cases/new.yaml", COUNTS)
    write("cases/notes.md", "# Notes")
    named, advice = check()
    assert named == [] and HARMLESS in advice


def test_only_the_version_differs(check):
    edit_results(lambda results: results["tool"].update(version="0.0.1"))
    named, advice = check()
    assert named == [] and "built by reportgen 0.0.1" in advice and "the results are the same" in advice


def test_results_that_moved_for_another_reason_are_evidence_too(check, write):
    write("cases/_site.yaml", "confidence: 80%")
    named, advice = check()
    assert named == [] and "_site.yaml" in advice and HARMLESS not in advice


def test_a_site_from_before_case_files_had_hashes_still_names_its_data(check, write):
    edit_results(lambda results: [results.pop("tool"), *(case.pop("sha256") for case in results["cases"])])
    write("data/2.csv", "t,p,note\n1,0,x\n")
    assert check()[0] == ["data file changed: data/2.csv"]


@pytest.mark.parametrize("text", ["", "[]", '{"cases": [3]}', '{"cases": [{"id": "counts", "inputs": 3}]}'])
def test_damaged_results_are_only_out_of_date(check, write, text):
    write("site/results.json", text)
    assert check()[0] == []
