import re
from urllib.parse import unquote

import pytest
from prose_tools import render

from reportgen import InputWarning


def links(html):
    return [unquote(address) for address in re.findall('href="(.*?)"', html)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("詳細はhttps://example.com/a_b_を参照", ["https://example.com/a_b"]),
        ("https://example.com参照、https://example.com/です", ["https://example.com", "https://example.com/"]),
        ("（https://ja.wikipedia.org/wiki/適合率）", ["https://ja.wikipedia.org/wiki/適合率"]),
        (
            "**https://example.com/a_(b)**, https://example.com/é.",
            ["https://example.com/a_(b)", "https://example.com/é"],
        ),
        ("See www.example.com/a. またはwww.example.orgへ", ["http://www.example.com/a", "http://www.example.org"]),
        ("連絡はfirst_last@example.co.jpまで", ["mailto:first_last@example.co.jp"]),
        ("recall@5, file.py, `www.example.com` and awww.no", []),
    ],
)
def test_a_bare_address_ends_where_the_sentence_goes_on(shown, text, expected):
    page = shown(text)
    assert (links(page.html), page.warnings) == (expected, [])


def test_a_guess_at_the_end_of_an_address_is_warned_about(shown):
    page = shown("a https://example.com/適合率と再現率")
    assert links(page.html) == ["https://example.com/適合率"]
    assert page.warnings[0].startswith("page.md:1:3: warning: ")


@pytest.mark.parametrize(
    ("heading", "anchor"),
    [
        ("① 手順", "-手順"),
        ("F₁ score", "f-score"),
        ("ผลลัพธ์ที่ได้", "ผลลัพธ์ที่ได้"),
        ("🎉 Done", "-done"),
        ("⚠️ Risks", "\ufe0f-risks"),
        ("F<sub>1</sub> <!-- why -->", "f1"),
        ("$F_1$ score", "f_1-score"),
    ],
)
def test_a_heading_has_githubs_anchor(shown, heading, anchor):
    html = shown(f"## {heading}\n\n[a](#{anchor})").html
    assert f'<h2 id="{anchor}">' in html
    assert links(html) == [f"#{anchor}"]


def test_a_link_may_use_an_older_name_or_that_of_the_source_on_github(shown):
    html = shown("## ① 手順\n## N {{ c.n }}\n\n[a](#①-手順) [b](#n--cn-)").html
    assert links(html) == ["#-手順", "#n"]


@pytest.fixture
def translated(write):
    write("cases/_site.yaml", "languages: [en, ja]")
    write("cases/g.md", "# Guide\n## Method\n### Data\n## Results")
    write("cases/g.ja.md", "---\ntitle: 手引き\n---\n## 方法\n### データ\n## 結果")
    write("cases/c.yaml", "counts: {tp: 1, fp: 1, fn: 1, tn: 1}\ncommentary: {en: '## Why', ja: '## 理由'}")
    write("cases/page.md", "[a](g.md#data) [b](g.md#結果) [c](c.yaml#why)")


def test_a_link_finds_its_heading_in_each_language(translated):
    assert links(render("cases")[0]) == ["g.html#data", "g.html#results", "c.html#why"]
    assert links(render("cases", language="ja")[0]) == ["g.html#データ", "g.html#結果", "c.html#理由"]


def test_a_heading_has_the_other_languages_anchor_for_the_switch(translated):
    assert '<h2 id="結果"><span id="results"></span>' in render("cases", "g", "ja")[0]
    assert '<h3 id="results"><span id="結果"></span>' in render("cases", "g")[0]


def test_a_heading_without_a_counterpart_is_warned_about(translated, write):
    write("cases/g.ja.md", "## 方法\n## 結果")
    with pytest.warns(InputWarning, match='page.md:1:5: warning: in "ja", the link to "g.md#data"'):
        assert links(render("cases", language="ja")[0])[:2] == ["g.html", "g.html#結果"]


def test_a_version_in_a_language_that_the_site_lacks_is_warned_about(shown, write):
    write("cases/page.ja.md", "あ")
    write("cases/only.ja.md", "い")
    [warning] = shown("a").warnings
    assert warning.startswith("page.ja.md:1:1: warning: ") and "languages: [en, ja]" in warning
