"""Builds made-up cases for the tests of the arithmetic."""

import csv
import json
import tempfile
from pathlib import Path

from hypothesis import strategies as st

import reportgen

CELLS = ("tp", "fp", "fn", "tn")
LIMIT = 10**15


def tables_of(cell):
    return st.tuples(cell, cell, cell, cell).filter(any)


small_tables = tables_of(st.integers(0, 3) | st.integers(0, 300))
any_tables = tables_of(st.integers(0, 3) | st.integers(0, 300) | st.integers(0, LIMIT) | st.just(LIMIT))
levels = st.sampled_from([0.5, 0.8, 0.9, 0.95, 0.99, 0.9999])


def matrices_of(cell):
    def square(size):
        return st.lists(st.lists(cell, min_size=size, max_size=size), min_size=size, max_size=size)

    return st.integers(2, 5).flatmap(square).filter(lambda rows: any(map(any, rows)))


small_matrices = matrices_of(st.just(0) | st.integers(0, 40))


def counts(tp, fp, fn, tn, **keys):
    return {"counts": {"tp": tp, "fp": fp, "fn": fn, "tn": tn}, **keys}


def matrix(rows, labels="abcde", **keys):
    return {"matrix": {"labels": list(labels[: len(rows)]), "rows": "actual", "counts": rows}, **keys}


def table(header, rows):
    """A CSV file's rows. The header is written with spaces."""
    return [header.split(), *rows]


def predictions(columns, file="items.csv", **keys):
    """A yes/no case unless `positive` is None."""
    case = {"positive": "NG", "predictions": {"file": file, "actual": "truth", **columns}, **keys}
    return {key: value for key, value in case.items() if value is not None}


def evaluate(case, baseline=None, **tables):
    """Evaluates a case in a folder that holds its baseline, and each table as NAME.csv."""
    if not baseline and not tables:
        return reportgen.evaluate(case)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for stem, rows in tables.items():
            with (folder / f"{stem}.csv").open("w", newline="") as file:
                csv.writer(file).writerows(rows)
        if baseline:
            (folder / "old.yaml").write_text(json.dumps(baseline))
            case = case | {"baseline": "old.yaml"}
        (folder / "new.yaml").write_text(json.dumps(case))
        return reportgen.evaluate(folder / "new.yaml")


def paired(rows, header="truth new old n", columns=None, **keys):
    """Two systems' judgements of the same grouped items."""
    new, old = ({"predicted": name, "count": "n", **(columns or {})} for name in ("new", "old"))
    baseline = predictions(old, positive=keys.get("positive", "NG"))
    return evaluate(predictions(new, **keys), baseline, items=table(header, rows))


def agreement(truth, both, only_new, only_old, neither, *more):
    """Rows for `paired`: the items of one class, by which system judged them rightly."""
    wrong = "OK" if truth == "NG" else "NG"
    judged = ((truth, truth, both), (truth, wrong, only_new), (wrong, truth, only_old), (wrong, wrong, neither))
    return [(truth, *row, *more) for row in judged]


def limits(estimate):
    return estimate["low"], estimate["high"]


def verdicts(result):
    return [requirement["verdict"] for requirement in result["requirements"]]
