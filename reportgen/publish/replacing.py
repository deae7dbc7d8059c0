"""Puts a finished file in the place of another."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

_SECONDS_BETWEEN_TRIES = (0.02, 0.1, 0.4, 1.0)


def replace_file(draft: Path, target: Path) -> None:
    """Windows refuses while either file is open, and a virus scanner opens each new file for a moment."""
    for seconds in _SECONDS_BETWEEN_TRIES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            os.replace(draft, target)
            return
        time.sleep(seconds)
    os.replace(draft, target)
