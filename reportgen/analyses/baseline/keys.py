"""The key `baseline`."""

import os
from pathlib import Path

from reportgen.problems import Problems
from reportgen.sources.case.case import BaselineFile
from reportgen.sources.case.key_set import CaseDraft, KeySet
from reportgen.sources.case.keys import FILE
from reportgen.sources.yaml.shapes import Key


def _read(draft: CaseDraft, problems: Problems) -> BaselineFile | None:
    name = draft.fields.get("baseline")
    if not name:
        return None
    return BaselineFile(Path(os.path.normpath(draft.folder / name)), draft.fields.at("baseline"))


KEYS = KeySet(in_case={"baseline": Key(FILE, "Another case file to compare with.")}, read=_read)
