"""Searches for the worst false pass of each kind of rule, and prints a Markdown table.

python tests/error_rates/run.py [KIND…]
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "support"))

from kinds import KINDS
from search import worst


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"all, unless some of: {', '.join(KINDS)}")
    names = parser.parse_args().kinds or list(KINDS)
    if unknown := [name for name in names if name not in KINDS]:
        parser.error(f"there is no kind {unknown[0]}; choose from {', '.join(KINDS)}")
    print("| Rule | Method | Worst false pass | Where |\n|---|---|--:|---|")
    for name in names:
        scan, rows = KINDS[name]
        scanned = list(scan())
        for row in rows:
            chance, setting, sign = worst(row, scanned)
            method = f"`{row.method}`" if row.method else "none"
            where = f"`{sign}`, {setting}" if len(row.signs) > 1 else setting
            print(f"| {row.rule} | {method} | {chance:.1%} | {where} |", flush=True)


if __name__ == "__main__":
    main()
