"""CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from reportgen.output.escaping import without_controls

_FORMULA = re.compile(r"\s*(?:[=@＝＋－＠]|[+-](?![0-9]+(?:\.[0-9]+)?\Z))")


def text_cell(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from running the text as a formula."""
    return "'" + without_controls(text) if _FORMULA.match(text) else without_controls(text)


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(header)
    writer.writerows(rows)
    return text.getvalue()
