import hashlib
import os
import re
import unicodedata
from pathlib import Path

import pytest
from pypdf import PdfReader

AUDIT = """\
title: {en: Solder inspection, ja: はんだ検査}
counts: {tp: 104, fp: 4, fn: 2, tn: 175}
require: [recall >= 90%, recall >= 95%, fn <= 0]
costs: {fp: 1, fn: 50}
field_prevalence: 0.1%
record: {subject: A made-up camera, prepared_by: QA team, approved_by: ""}
commentary: {en: "It missed {{ fn }}.", ja: "見逃しは{{ fn }}件でした。"}
"""
needs_scripts = pytest.mark.skipif(os.name == "nt", reason="the stand-in browsers are shell scripts")


@pytest.mark.parametrize(("language", "title"), [("en", "Solder inspection"), ("ja", "はんだ検査")])
def test_a_counts_case_is_under_150_kb_in_a_new_folder(run, write, language, title):
    out = Path("new/deep/a.html")
    assert run("export", write("a.yaml", AUDIT), "-o", out, "--lang", language) == (0, f"Wrote {out}\n", "")
    assert out.stat().st_size < 150_000
    assert f">{title}</h1>" in out.read_text("utf-8")


def test_the_file_loads_nothing_and_links_to_nothing_beside_it(run, write, page, folder):
    write("cases/_site.yaml", "languages: [ja, en]")
    write("cases/other.yaml", AUDIT)
    write("cases/photo.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"/>')
    prose = "![A photo](photo.svg) [The other](other.yaml) has {{ other.recall }}.\n\n"
    prose += "  ```reportgen\n  show: explorer\n  ```"
    write("cases/a.yaml", AUDIT.partition("commentary")[0] + f"baseline: other.yaml\ncommentary: |\n  {prose}\n")
    assert run("export", "cases/a.yaml", "-o", "out/a.html").status == 0
    address, asked = (folder / "out/a.html").as_uri(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(address)
    assert [url for url in asked if not url.startswith("data:")] == [address]
    assert page.get_attribute("html", "lang") == "ja"
    assert page.evaluate("[...document.images].map(image => image.naturalWidth)") == [24]
    links = page.evaluate("[...document.links].map(link => link.getAttribute('href'))")
    assert [link for link in links if not link.startswith("#")] == []


def test_line_ends_change_neither_the_hash_nor_any_byte(run, write):
    for name, line_end in (("unix", b"\n"), ("windows", b"\r\n")):
        run("export", write(f"{name}/a.yaml", AUDIT.encode().replace(b"\n", line_end)), "-o", f"{name}.html")
    assert hashlib.sha256(AUDIT.encode()).hexdigest().encode() in Path("unix.html").read_bytes()
    assert Path("windows.html").read_bytes() == Path("unix.html").read_bytes()


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["Verdict: fail", "Pass", "Inconclusive", "It missed 2."]),
        ("ja", ["はんだ検査", "不合格", "見逃しは2件でした。"]),
    ],
)
def test_the_pdf_is_a4_with_page_numbers_verdicts_and_text(run, write, browser_path, language, phrases):
    assert run("export", write("a.yaml", AUDIT), "-o", "new/a.pdf", "--lang", language).status == 0
    sheets = PdfReader("new/a.pdf").pages
    texts = [re.sub(r"\s", "", unicodedata.normalize("NFKC", sheet.extract_text())) for sheet in sheets]
    assert len(sheets) > 1
    for number, (sheet, text) in enumerate(zip(sheets, texts, strict=True), 1):
        millimetres = [float(points) / 72 * 25.4 for points in (sheet.mediabox.width, sheet.mediabox.height)]
        assert millimetres == pytest.approx([210, 297], abs=0.5)
        assert f"{number}/{len(sheets)}" in text
        assert hashlib.sha256(AUDIT.encode()).hexdigest()[:16] in text
    assert [phrase for phrase in (*phrases, "93.4%", "104+2") if phrase.replace(" ", "") not in "".join(texts)] == []


@pytest.fixture
def install(write, folder, monkeypatch):
    """Leaves only the stand-in browsers that a test installs."""
    monkeypatch.setenv("PATH", str(folder / "bin"))
    monkeypatch.delenv("REPORTGEN_BROWSER", raising=False)
    monkeypatch.setattr("reportgen.publish.browser._MAC_APPLICATIONS", ())
    monkeypatch.setattr("reportgen.publish.browser._WINDOWS_FOLDERS", ())
    write("a.yaml", AUDIT)
    return lambda name, script: write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)


def printing(text):
    return f'for a; do case "$a" in --print-to-pdf=*) echo "{text}" > "${{a#*=}}";; esac; done'


def test_with_no_browser_it_says_what_to_do(run, install, monkeypatch):
    status, out, err = run("export", "a.yaml", "-o", "new/a.pdf")
    assert (status, out) == (2, "")
    assert "apt install chromium" in err
    assert "export to .html and print" in err
    monkeypatch.setenv("REPORTGEN_BROWSER", "netscape")
    assert '"netscape", which is no program' in run("export", "a.yaml", "-o", "new/a.pdf").err
    assert not Path("new").exists()


@needs_scripts
def test_a_browser_that_fails_leaves_the_old_file_and_the_next_one_is_tried(run, write, install):
    out = write("a.pdf", "signed")
    install("chromium", "echo No usable sandbox >&2; exit 1")
    install("chrome", printing("%PDF cut sho"))
    status, _, err = run("export", "a.yaml", "-o", out)
    assert (status, out.read_text()) == (2, "signed")
    assert "chromium printed no PDF (No usable sandbox)" in err
    install("msedge", printing("%PDF %%EOF"))
    assert (run("export", "a.yaml", "-o", out).status, out.read_text()) == (0, "%PDF %%EOF\n")


@pytest.mark.parametrize(("case", "out"), [(AUDIT, "a.yaml"), (AUDIT, "a.docx"), ("counts: 3", "new/a.html")])
def test_a_refusal_writes_nothing(run, write, case, out):
    assert run("export", write("a.yaml", case), "-o", out)[:2] == (2, "")
    assert (os.listdir(), Path("a.yaml").read_text("utf-8")) == (["a.yaml"], case)
