"""The misjudged and undecided rows of a case, as CSV."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from reportgen.problems import Problem


def list_errors(
    path: Path, out: Path | None, judge: str | None, warn: Callable[[Sequence[Problem]], None]
) -> Iterator[str]:
    raise NotImplementedError
