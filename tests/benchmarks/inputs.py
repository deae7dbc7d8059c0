"""Made-up inputs for the benchmarks, the same on every run."""

import random
from pathlib import Path

import numpy as np
import polars as pl

CHUNK = 5_000_000


def case_text(number, tp):
    dice = random.Random(number)
    return (
        f"title: Inspection {number}\npositive: defective\nnegative: good\n"
        f"counts: {{tp: {tp}, fp: {dice.randint(0, 60)}, fn: {dice.randint(0, 40)}, tn: {dice.randint(50, 900)}}}\n"
        f"commentary: |\n  Lot {number} was **made up**. Recall is {{{{ recall }}}}, and {{{{ fn }}}} were missed.\n"
    )


def counts_cases(folder: Path, count):
    folder.mkdir(parents=True)
    for number in range(count):
        (folder / f"case-{number}.yaml").write_text(case_text(number, 1 + number * 37 % 90))
    return folder


def rows(count, seed):
    dice = np.random.default_rng(seed)
    is_defective = dice.random(count) < 0.1
    score = 1 / (1 + np.exp(-dice.normal(np.where(is_defective, 1.5, -1.5), 1.2)))
    return pl.DataFrame({"line": dice.integers(0, 8, count), "truth": is_defective, "score": score}).select(
        line=pl.format("L{}", "line"),
        truth=pl.when("truth").then(pl.lit("NG")).otherwise(pl.lit("OK")),
        judged=pl.when(pl.col("score") >= 0.5).then(pl.lit("NG")).otherwise(pl.lit("OK")),
        score="score",
    )


def chunks(count):
    return (rows(min(CHUNK, count - start), start) for start in range(0, count, CHUNK))


def predictions_case(folder: Path, file, more=""):
    case = folder / "case.yaml"
    case.write_text(
        f"positive: NG\npredictions: {{file: {file}, actual: truth, predicted: judged, slices: [line]{more}}}\n"
    )
    return case


def scored_csv(folder: Path, count):
    """Scores have every digit, so nearly all are distinct: the hardest case for exact curves."""
    folder.mkdir(parents=True)
    with (folder / "rows.csv").open("wb") as file:
        for index, chunk in enumerate(chunks(count)):
            chunk.write_csv(file, include_header=not index)
    return predictions_case(folder, "rows.csv", ", score: score")


def parquet(folder: Path, count):
    folder.mkdir(parents=True)
    for index, chunk in enumerate(chunks(count)):
        chunk.drop("score").write_parquet(folder / f"part-{index}.tmp")
    pl.scan_parquet(folder / "part-*.tmp").sink_parquet(folder / "rows.parquet")
    return predictions_case(folder, "rows.parquet")
