"""Paths and file names that behave alike on every system."""

import os
import re
from pathlib import Path

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


def relative_path(path: Path, start: Path | str = os.curdir) -> Path:
    """The way from `start` to `path`. On Windows none leads to another drive, so such a path is given whole."""
    try:
        return Path(os.path.relpath(path, start))
    except ValueError:
        return Path(os.path.abspath(path))


def is_device_name(name: str) -> bool:
    """Windows takes such a name for a device, whatever follows its first full stop."""
    return bool(_DEVICE.fullmatch(name.partition(".")[0]))
