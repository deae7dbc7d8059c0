"""Times a build at the usual size of each dimension of a case, and at ten times that size."""

from measuring import REPORTGEN, Row, make, measure

ROWS = 100_000
# By name: the function that makes the input, the usual size, and any further arguments.
DIMENSIONS = {
    "judges": ("judges", 5),
    "periods": ("periods", 36),
    "crossed values": ("crossed", 100),
    # Every value keeps this rule, so each is set against every other.
    "crossed values against the best": ("crossed", 100, "accuracy >= 50% of best"),
    "rows shown": ("rows_shown", 100),
}


def build(folder, maker, *arguments):
    make(maker, folder / "cases", ROWS, *arguments)
    return measure(*REPORTGEN, "build", folder / "cases", "-o", folder / "site")


def growth(work):
    for name, (maker, usual, *more) in DIMENSIONS.items():
        small, large = (build(work / f"{name} {size}", maker, size, *more) for size in (usual, 10 * usual))
        slower = large.seconds / small.seconds
        yield Row(f"growth: {10 * usual:,} {name}", large, small, f"time {slower:.1f}×", slower <= 11)
