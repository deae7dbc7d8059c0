"""Reports on yes/no judgements. `build`, `evaluate` and `InputError` are public; everything else is private."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from reportgen.problems import InputError

__all__ = ["InputError", "build", "evaluate"]


def build(source: str | os.PathLike[str] = "cases", out: str | os.PathLike[str] = "site") -> None:
    """Build the source folder into a site. Raises InputError, and writes nothing, if any input has a problem."""
    from reportgen.publish.site import build_site

    build_site(Path(source), Path(out))


def evaluate(case: str | os.PathLike[str] | Mapping[str, Any]) -> dict[str, Any]:
    """Return what `reportgen show --json` prints, for a case file or a mapping with a case file's keys."""
    from reportgen.output.results_json import case_result
    from reportgen.project.loading import load_case

    _, evaluation = load_case(case if isinstance(case, Mapping) else Path(case))
    return case_result(evaluation)
