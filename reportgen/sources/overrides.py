"""The source folder's `_templates/`: blocks of the page, style rules, and the images that they use."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from reportgen.problems import Problems, file_errors, suggestion
from reportgen.sources.files import decode, read_source
from reportgen.sources.folder import is_inside
from reportgen.sources.settings import Settings, folders_upwards

OVERRIDES_FOLDER = "_templates"
_TEXTS = ("page.html", "page.md", "style.css")
_TEXT_SUFFIXES = (".html", ".htm", ".md", ".css", ".j2", ".jinja", ".jinja2")


@dataclass
class Overrides:
    folder: Path
    texts: dict[str, str] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)  # by path in the folder


def themed_folder(folder: Path, settings: Settings, *, is_source: bool) -> Path:
    """The nearest folder with a theme: this one, or one above it within the site.

    `_site.yaml` marks the top of a site. Without it, a source folder is its own top, and a lone case's may be any.
    """
    if is_source and os.path.isdir(folder / OVERRIDES_FOLDER):
        return folder
    top = settings.folder or (folder if is_source else None)
    for above in folders_upwards(folder):
        # Other tools have a `_templates` too.
        if any(os.path.isfile(above / OVERRIDES_FOLDER / name) for name in _TEXTS):
            return above
        if top and os.path.abspath(above) == os.path.abspath(top):
            break
    return top or folder


def read_overrides(root: Path, problems: Problems) -> Overrides:
    overrides = Overrides(root / OVERRIDES_FOLDER)
    for folder, folders, names in os.walk(overrides.folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            name = path.relative_to(overrides.folder).as_posix()
            with problems.gathering(), file_errors(path, "read"):
                if not is_inside(path, root):
                    problems.add(path, "is a link that leads out of the source folder; copy the file here")
                elif name in _TEXTS:
                    overrides.texts[name] = decode(path, read_source(path))
                elif path.suffix.lower() in _TEXT_SUFFIXES:
                    problems.add(path, f"overrides nothing; {suggestion(name, _TEXTS)}")
                else:
                    overrides.files[name] = read_source(path)
    return overrides
