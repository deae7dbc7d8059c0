"""Sound input whose report could still mislead: each must be named, or be refused."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import reportgen

BY_LINE = "positive: NG\npredictions: {file: rows.csv, actual: truth, predicted: judged, count: n, slices: line"


def matrix(counts, **more):
    return json.dumps({"matrix": {"labels": ["a", "b", "c"], "rows": "actual", "counts": counts}, **more})


def said(run, case):
    status, out, err = run("show", case)
    assert status == 0, err
    return " ".join(out.split())


@pytest.mark.parametrize("rule", ["recall >= 90%", "fn <= 0"])
def test_a_slice_whose_rows_were_all_excluded_does_not_pass(write, run, rule):
    write("rows.csv", "line,truth,judged,n\nA,NG,NG,100\nA,OK,OK,100\nB,NG,,30\n,Total,,230\n")
    write("c.yaml", f'{BY_LINE}, exclude: [""]}}\nrequire: [{{rule: {rule}, each: line}}]')
    found = [(entry["slice"], entry["verdict"]) for entry in reportgen.evaluate("c.yaml")["requirements"]]
    assert found == [("A", "pass"), ("B", "inconclusive")]
    assert run("verify", "c.yaml", "--allow-inconclusive").status == 1
    assert "Every item of “B” was left out" in said(run, "c.yaml")


def test_counts_out_of_different_totals_are_judged_as_they_are_with_a_warning(write, run):
    write("old.yaml", "counts: {tp: 900, fp: 0, fn: 100, tn: 50}")
    write(
        "new.yaml",
        "counts: {tp: 5, fp: 0, fn: 5, tn: 50}\nbaseline: old.yaml\nrequire: [fn <= baseline, fp <= baseline]",
    )
    misses, false_alarms, _ = run("verify", "new.yaml").out.splitlines()
    assert misses.startswith("pass") and "10 here, 1,000 in the baseline" in misses
    assert "different totals" not in false_alarms


def test_a_class_that_collapses_makes_a_paired_gain_mixed(write, run):
    write("rows.csv", "truth,old,new,n\na,b,a,200\na,a,a,300\nb,b,b,500\nc,c,a,40\n")
    for name, more in (("old", ""), ("new", "baseline: old.yaml")):
        write(f"{name}.yaml", f"predictions: {{file: rows.csv, actual: truth, predicted: {name}, count: n}}\n{more}")
    assert reportgen.evaluate("new.yaml")["comparison"]["outcome"] == "mixed"
    text = said(run, "new.yaml")
    assert "clearly higher for “a”" in text and "clearly lower for “c”" in text
    assert "c 100.0% 0.0% −100.0 points" in text


def test_a_class_that_collapses_makes_an_independent_gain_mixed(write):
    write("old.yaml", matrix([[300, 200, 0], [0, 500, 0], [0, 0, 40]]))
    write("new.yaml", matrix([[500, 0, 0], [0, 500, 0], [40, 0, 0]], baseline="old.yaml"))
    assert reportgen.evaluate("new.yaml")["comparison"]["outcome"] == "mixed"


def test_worse_despite_a_higher_accuracy_says_why(write, run):
    write("old.yaml", matrix([[95, 5, 0], [5, 95, 0], [300, 0, 700]]))
    write("new.yaml", matrix([[900, 100, 0], [100, 900, 0], [40, 0, 60]], baseline="old.yaml"))
    assert "Worse than the baseline. Compared class by class, this case is right less often." in said(run, "new.yaml")


def test_a_slice_names_the_classes_that_its_averages_count_as_zero(write, run):
    write("cases/rows.csv", "line,truth,judged,n\nA,x,x,9\nA,z,z,9\nB,x,x,200\nB,x,z,1\n")
    write("cases/c.yaml", BY_LINE.removeprefix("positive: NG\n") + "}")
    run("build")
    rows = [line for line in Path("site/c.md").read_text("utf-8").splitlines() if line.startswith(("| A ", "| B "))]
    assert ["as 0 for “z”" in row for row in rows] == [False, True]


def test_copies_among_a_globs_parts_and_files_shared_with_a_baseline_are_named(write, run):
    for name, hits in (("p1", 40), ("p1 - Copy", 40), ("p2", 7)):
        write(f"{name}.csv", f"line,truth,judged,n\nA,NG,NG,{hits}\nA,OK,OK,9\n")
    write("all.yaml", BY_LINE.replace("rows.csv", "'*.csv'") + "}")
    write("one.yaml", BY_LINE.replace("rows.csv", "p2.csv") + "}\nbaseline: all.yaml")
    assert "identical_files" in reportgen.evaluate("all.yaml")["findings"]
    assert "(“p1 - Copy.csv” and “p1.csv”)" in said(run, "all.yaml")
    assert "identical_files" not in reportgen.evaluate("one.yaml")["findings"]
    assert "not truly independent" in said(run, "one.yaml")


def test_a_lone_case_refuses_an_id_that_could_be_either_of_two_cases(write, run):
    write("cases/k.yaml", "counts: {tp: 8, fp: 6, fn: 5, tn: 81}")
    write("cases/sub/k.yaml", "counts: {tp: 1, fp: 6, fn: 9, tn: 81}")
    case = write("cases/sub/deep/m.yaml", "counts: {tp: 1, fp: 1, fn: 1, tn: 1}\ncommentary: K has {{ k.recall }}")
    status, _, err = run("show", case)
    assert status == 2 and "_site.yaml" in err
    write("cases/_site.yaml", "title: Site")
    assert "K has 61.5%" in said(run, case)


@pytest.mark.parametrize(
    ("case", "hint"),
    [
        ("counts: {tp: 1, fp: 1, fn: 1, tn: 1}\nrequire: [recal >= 95%]", 'did you mean "recall"'),
        ("counts: {tp: 1, fp: 1, fn: 1, tn: 1}\nmetrics: [精度]", "has two meanings"),
        ("matrix: {labels: [a, b, Total], rows: actual, counts: [[50, 5, 55], [2, 70, 72], [52, 75, 127]]}", "totals"),
        (matrix([[1] * 3] * 3, require=[{"rule": "macro_f1 >= 0.5", "class": "a"}]), "remove `class`, or use f1"),
    ],
)
def test_a_likely_slip_gets_the_right_hint(write, case, hint):
    with pytest.raises(reportgen.InputError, match=hint):
        reportgen.evaluate(write("c.yaml", case))


def test_an_undefined_rule_on_a_class_names_the_class(write, run):
    write("c.yaml", matrix([[5, 0, 0], [0, 5, 0], [0, 0, 0]], require=[{"rule": "recall >= 50%", "class": "c"}]))
    assert "no item is actually “c”" in run("verify", "c.yaml").out


def test_long_slice_names_stay_whole_in_a_chart(write, run):
    names = [f"Yokohama_plant_building_{number}_surface_mount_line_north" for number in range(3)]
    write("cases/rows.csv", "line,truth,judged,n\n" + "".join(f"{name},NG,NG,9\n{name},OK,NG,1\n" for name in names))
    write("cases/c.yaml", BY_LINE + "}")
    run("build")
    labels = ElementTree.parse("site/assets/charts/c.2.svg").iterfind(".//{*}text[@class='label halo']")
    assert "".join(label.text for label in labels) == "".join(names)
