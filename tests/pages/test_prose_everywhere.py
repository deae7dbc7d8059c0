"""What authors type, in a site, in search, in the terminal, in Word and in a browser."""

import textwrap
from pathlib import Path

import docx
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from prose_tools import COUNTS

import reportgen

PROSE = """\
## Why $F_1$ <!-- secret -->

Of 10<sup>3</sup> boards <!-- secret --> $r = {{ c.recall }}$; press <kbd>K</kbd>.

<details><summary>More</summary>

Folded text <img src="i.png" alt="Dot" width="40">

</details>

- [x] Counted
- [ ] Signed

```python
def f(): return "a", 1  # why
```

""" + "".join(f"> [!{kind}]\n> Mind this\n\n" for kind in ("NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION"))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prose")
    sources = {
        "_site.yaml": "languages: [en, ja]",
        "c.yaml": f"{COUNTS}commentary: |\n{textwrap.indent(PROSE, '  ')}",
        "page.md": f"---\ntitle: '{{{{ c.fn }}}} missed, $F_1$ *low* <!-- secret -->'\n---\n[TOC]\n\n{PROSE}",
        "page.ja.md": "## 理由\n\n本文",
    }
    (folder / "cases").mkdir()
    for name, text in sources.items():
        (folder / "cases" / name).write_text(text, "utf-8")
    Image.new("RGB", (400, 200)).save(folder / "cases/i.png")
    reportgen.build(folder / "cases", folder / "site")
    return folder


def test_no_file_of_the_site_has_a_comment(built):
    assert [path for path in (built / "site").rglob("*.*") if b"secret" in path.read_bytes()] == []


def test_titles_contents_and_search_have_figures_and_math(built):
    html, markdown, index = (
        (built / "site" / name).read_text("utf-8") for name in ("page.html", "page.md", "assets/search-en.js")
    )
    assert "<h1>5 missed, F₁ *low*</h1>" in html
    assert '<a href="#why-f_1">Why <math>' in html
    assert "- [Why F₁](#why-f_1)" in markdown
    for text in ("Why F₁", "Of 10³ boards r=61.5%; press K.", "Folded text Dot", "Mind this"):
        assert f'"{text}"' in index


def test_a_title_that_names_nothing_is_shown_as_typed(write, run):
    write("cases/page.md", "---\ntitle: 'On {{ x.y }} and $\\nope$'\n---\n")
    result = run("build")
    assert [line.split(" warning: ")[0] for line in result.err.splitlines() if "warning:" in line] == [
        "cases/page.md:2:12:",
        "cases/page.md:2:26:",
    ]
    assert "<h1>On {{ x.y }} and $\\nope$</h1>" in Path("site/page.html").read_text("utf-8")


def test_in_the_terminal(built, run):
    out = run("show", built / "cases/c.yaml", "--lang", "ja").out
    assert "secret" not in out
    for line in ("Of 10³ boards", "\nMore\n", "\n☑ Counted\n", "\n> 警告\n", '\ndef f(): return "a", 1  # why\n'):
        assert line in out


def test_in_word(built, run):
    assert run("export", built / "cases/page.md", "-o", "page.docx").status == 0
    document = docx.Document("page.docx")
    paragraphs = {paragraph.text: paragraph for paragraph in document.paragraphs}
    assert "secret" not in document.element.xml
    assert paragraphs["Warning"].style.name == "Alert warning"
    assert paragraphs["☑ Counted"]._p.pPr.numPr is None
    assert len({str(run.font.color.rgb) for run in paragraphs['def f(): return "a", 1  # why'].runs}) == 6
    assert document.inline_shapes[0].width.pt == 30


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_alert_has_its_own_colour_and_all_can_be_read(built, page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.goto((built / "site/page.html").as_uri())
    colours = page.eval_on_selector_all(".alert-title", "titles => titles.map(title => getComputedStyle(title).color)")
    assert len(set(colours)) == 5
    assert Axe().run(page).response["violations"] == []


def test_folded_text_is_printed(built, page):
    page.goto((built / "site/page.html").as_uri())
    is_shown = "document.querySelector('details p').checkVisibility()"
    assert not page.evaluate(is_shown)
    page.emulate_media(media="print")
    assert page.evaluate(is_shown)


def test_the_language_switch_keeps_the_heading(built, page):
    page.goto((built / "site/page.html").as_uri() + "#why-f_1")
    page.click("a[hreflang=ja]")
    page.wait_for_url("**/ja/**")
    assert page.wait_for_selector("h2:has(:target)").inner_text() == "理由"
