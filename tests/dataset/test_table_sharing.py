"""Cases that name the same data file share one reading of it, and nothing else."""

import json
from pathlib import Path

import pytest
from table_files import cells, save

import reportgen
from reportgen.dataset import store

ROWS = [
    ("serial", "truth", "old", "new", "score", "n"),
    (1, "NG", "NG", "NG", 0.9, 10),
    (2, "NG", "OK", "NG", 0.6, 20),
    (3, "OK", "OK", "hold", 0.7, 30),
    (4, "OK", "OK", "OK", 0.1, 40),
]


@pytest.fixture
def readings(monkeypatch, folder):
    names, read_table = [], store.read_table

    def recorded(files, columns):
        names.extend(path.name for path in files.paths)
        return read_table(files, columns)

    monkeypatch.setattr(store, "read_table", recorded)
    return names


def case(file, keys, more=""):
    return f"positive: NG\npredictions: {{file: {file}, actual: truth, {keys}}}\n{more}"


def built():
    reportgen.build("cases", "site")
    return {one["id"]: one for one in json.loads(Path("site/results.json").read_bytes())["cases"]}


def test_a_shared_file_is_parsed_once_and_never_copied(write, readings):
    save("cases/p.csv", ROWS)
    write("cases/a.yaml", case("p.csv", "predicted: old"))
    write("cases/b.yaml", case("./p.csv", "predicted: new, exclude: [hold]", "baseline: a.yaml"))
    write("cases/sub/c.yaml", case("../p.csv", "score: score, threshold: 0.5, count: n, id: serial"))
    results = built()
    assert readings == ["p.csv"]
    assert [cells(results[name]) for name in ("a", "b", "sub/c")] == [(1, 0, 1, 2), (2, 0, 0, 1), (30, 30, 0, 40)]
    assert results["b"]["comparison"]["fixed"] == 1
    assert not list(Path("site").rglob("p.csv"))


def test_a_shared_file_is_parsed_once_between_the_files_of_baselines(write, readings):
    save("cases/all.csv", ROWS)
    for name in "xyz":
        save(f"cases/{name}.csv", ROWS)
        write(f"cases/{name}.yaml", case(f"{name}.csv", "predicted: old, id: serial"))
        write(f"cases/new-{name}.yaml", case("all.csv", "predicted: old, id: serial", f"baseline: {name}.yaml"))
    assert built()["new-z"]["comparison"]["paired"]
    assert sorted(readings) == ["all.csv", "x.csv", "y.csv", "z.csv"]


def test_large_tables_make_way_but_a_baseline_stays_for_its_case(write, readings, monkeypatch):
    monkeypatch.setattr(store, "_KEPT_ENTRIES", 1)
    for name, baseline in (("v1", ""), ("v2", "baseline: v1.yaml"), ("v3", "baseline: v2.yaml")):
        save(f"cases/{name}.csv", ROWS)
        write(f"cases/{name}.yaml", case(f"{name}.csv", "predicted: old, id: serial", baseline))
    assert reportgen.evaluate("cases/v3.yaml")["comparison"]["paired"]
    assert readings == ["v1.csv", "v2.csv", "v3.csv"]


def test_one_cases_wrong_column_hides_no_problem_of_another(write):
    save("cases/p.csv", ROWS)
    write("cases/a.yaml", case("p.csv", "predicted: newest"))
    write("cases/b.yaml", case("p.csv", "predicted: new"))
    with pytest.raises(reportgen.InputError) as raised:
        built()
    assert 'no column "newest"' in str(raised.value) and '"hold"' in str(raised.value)
