"""Pages in a built site."""

import re
from pathlib import Path

import pytest
from prose_tools import COUNTS, commonmark

import reportgen

BLOCKS = {
    "matrix": ("case: c", "81"),
    "metrics": ("case: c", "61.5"),
    "formula": ("case: c\nmetric: precision", "57.1"),
    "findings": ("case: c", "61.5"),
    "bubbles": ("cases: [c, d]", "Second"),
    "comparison": ("cases: [c, d]", "25.0"),
    "explorer": ("case: c", "61.5"),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    sources = {
        "_site.yaml": "languages: [en, ja]",
        "c.yaml": COUNTS + "commentary: {en: 'Missed {{ fn }} against {{ d.fn }}.', ja: '見逃しは{{ fn }}件。'}",
        "d.yaml": "title: Second\ncounts: {tp: 1, fp: 2, fn: 3, tn: 4}\ncommentary: {ja: 日本語だけ}",
        "index.md": "Welcome to {{ c.n }} boards.",
        "guide.md": "---\norder: 2\n---\n# The guide\n\n## A\n### B\n## C\n## Recall {{ c.recall }}\n",
        "guide.ja.md": "# 手引き\n\n![図](img/used.png)",
        "zebra.md": "---\ntitle: Comes first\norder: 1\n---\nUntranslated",
        "img/used.png": "",
        "img/unused.png": "",
    } | {f"blocks/{show}.md": f"```reportgen\nshow: {show}\n{keys}\n```" for show, (keys, _) in BLOCKS.items()}
    for name, text in sources.items():
        (folder / "cases" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "cases" / name).write_text(text, "utf-8")
    reportgen.build(folder / "cases", folder / "site")
    return folder / "site"


@pytest.fixture(params=["html", "md"])
def read(request, site):
    def read(address):
        text = Path(site, f"{address}.{request.param}").read_text("utf-8")
        return text if request.param == "html" else commonmark().render(text)

    return read


@pytest.mark.parametrize("show", BLOCKS)
def test_a_block_shows_its_cases_figures(read, show):
    assert BLOCKS[show][1] in read(f"blocks/{show}")


def test_each_language_gets_its_translation_or_else_the_first(read):
    assert "手引き</h1>" in read("ja/guide")
    assert "Untranslated" in read("ja/zebra")
    assert "Missed 5 against 3." in read("c")
    assert "見逃しは5件。" in read("ja/c")
    assert "日本語だけ" in read("d")


def test_a_leading_heading_is_the_title_and_the_others_are_the_contents(read):
    page = read("guide")
    assert re.findall("<h1[^>]*>(.*?)</h1>", page) == ["The guide"]
    assert re.findall('href="#([a-z]+)">(.*?)<', page) == [
        ("a", "A"),
        ("b", "B"),
        ("c", "C"),
        ("recall", "Recall 61.5%"),
    ]
    assert 'id="recall"' in page


def test_the_overview_has_its_text_and_lists_pages_in_their_order(read):
    overview = read("index").partition("Welcome to 100 boards.")[2]
    assert overview.index("Comes first") < overview.index("The guide")


def test_only_the_images_in_use_are_copied(site):
    assert [path.relative_to(site).as_posix() for path in site.rglob("*.png")] == ["img/used.png"]
