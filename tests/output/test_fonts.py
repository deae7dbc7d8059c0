"""The fonts lie where we look for them, inside packages that make no promise about that."""

import tomllib

import pytest
from fontTools.ttLib import TTFont

from reportgen.output.fonts import JAPANESE_FONT, MATH_FONT


@pytest.mark.parametrize(("font", "character", "licence"), [(MATH_FONT, "√", "SIL"), (JAPANESE_FONT, "検", "IPA")])
def test_a_font_is_in_its_package_whose_version_is_bounded(repository, font, character, licence):
    with TTFont(font.path, lazy=True) as face:
        assert ord(character) in face.getBestCmap()
    assert licence in font.licence()
    required = tomllib.loads((repository / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    (requirement,) = (own for own in required if own.startswith(font.package.replace("_", "-")))
    assert "<" in requirement
