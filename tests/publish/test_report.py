"""`reportgen.report`."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from site_files import COUNTS

import reportgen

CASE = {"title": "Camera", "positive": 1, "predictions": {"actual": "t", "predicted": "p"}, "require": ["tp >= 1"]}
DATA = {"t": [1, 1, 0], "p": [1, 0, 0]}


def test_it_has_the_results_and_saves_what_export_writes(run, write):
    case = write("cases/a.yaml", f"{COUNTS}require: [tp >= 1]")
    write("cases/_templates/page.html", "{% block footer %}Ours{% endblock %}")
    report = reportgen.report(case, lang="ja")
    assert report.results == reportgen.evaluate(case)
    for options in ([], ["--brief"]):
        report.save("saved.html", brief=bool(options))
        run("export", case, "-o", "exported.html", "--lang", "ja", *options)
        assert Path("saved.html").read_bytes() == Path("exported.html").read_bytes()


def test_a_mapping_has_no_hash_of_a_case_file(folder):
    report = reportgen.report(CASE, DATA)
    report.save("a.html")
    assert report.results["counts"]["fn"] == 1 and "sha256" not in report.results
    assert 'content: "SHA-256' not in Path("a.html").read_text("utf-8")


def test_it_does_not_write_over_an_input_even_from_another_folder(write, monkeypatch):
    write("d.txt", "t,p\n1,1\n")
    report = reportgen.report(write("a.yaml", "positive: 1\npredictions: {file: d.txt, actual: t, predicted: p}"))
    Path("out").mkdir()
    os.link("d.txt", "out/a.html")
    monkeypatch.chdir("out")
    for name in ("a.html", "../a.yaml"):
        with pytest.raises(reportgen.InputError):
            report.save(name)
    assert Path("../d.txt").read_text() == "t,p\n1,1\n"


def test_a_wrong_language_is_refused_and_a_missing_font_is_a_warning(folder):
    with pytest.raises(ValueError, match="choose from en, ja"):
        reportgen.report(CASE, DATA, lang="fr")
    with pytest.warns(reportgen.InputWarning, match="说"):
        reportgen.report(CASE | {"title": "说明"}, DATA).save("a.html")


def test_it_shows_itself_in_a_real_kernel_and_neither_restyles_the_other(write, folder, page, monkeypatch):
    import nbformat
    from nbclient import NotebookClient

    monkeypatch.setenv("IPYTHONDIR", str(folder / "ipython"))
    case = CASE | {"commentary": "[Up](#matrix)"}
    cell = nbformat.v4.new_code_cell(f"import reportgen\nreportgen.report({case!r}, {DATA!r})")
    notebook = nbformat.v4.new_notebook(cells=[cell])
    # The browser's driver runs an event loop in this thread, so the client needs another.
    with ThreadPoolExecutor() as pool:
        pool.submit(NotebookClient(notebook, timeout=120).execute).result()
    (output,) = notebook.cells[0].outputs
    assert output.data["text/plain"].startswith("Camera\n") and "\x1b" not in output.data["text/plain"]

    host = "<!DOCTYPE html><meta charset=utf-8><style>h1 { color: rgb(255, 0, 0) !important }</style><h1>Notes</h1>"
    page.goto(write("host.html", (host + output.data["text/html"]).encode()).absolute().as_uri())
    frame = page.frames[1]
    assert page.evaluate("getComputedStyle(document.body).margin") == "8px"
    assert frame.evaluate("getComputedStyle(document.querySelector('h1')).color") != "rgb(255, 0, 0)"
    frame.wait_for_function("innerHeight > 720 && document.documentElement.scrollHeight <= innerHeight")
    frame.click("a:text-is('Up')")
    assert frame.inner_text("h1") == "Camera"
    assert not page.is_visible("pre")
    page.evaluate("document.querySelector('iframe').remove()")  # as an untrusted notebook does
    assert page.is_visible("pre") and page.inner_text("pre").startswith("Camera")
