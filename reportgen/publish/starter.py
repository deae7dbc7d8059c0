"""`init`: a small source folder to start from."""

import os
from pathlib import Path

from reportgen.problems import Problems
from reportgen.publish.writer import write_file
from reportgen.resources import TEMPLATES
from reportgen.sources.settings import SETTINGS_FILE, nearest_settings


def write_starter(folder: Path) -> dict[Path, bool]:
    """Each starter file's path, and whether it was written; one that exists is kept."""
    written = {}
    is_section = nearest_settings(Path(os.path.abspath(folder)).parent, Problems()).folder is not None
    for template in sorted((TEMPLATES / "starter").iterdir()):
        if template.name == SETTINGS_FILE and is_section:
            continue
        path = folder / template.name
        written[path] = not os.path.lexists(path)
        if written[path]:
            write_file(path, template.read_bytes())
    return written
