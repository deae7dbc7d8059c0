import json
import os
import shutil
from pathlib import Path

import pytest
from site_files import COUNTS, contents, spawn

import reportgen


def test_build_writes_both_formats_and_then_nothing(run, write):
    write("cases/a.yaml", COUNTS + "require: [recall >= 99%]")
    first = run("build")
    assert (first.status, first.err) == (0, ""), "a failed audit still gets its report"
    pages = {f"{name}.{suffix}" for name in ("index", "glossary", "a") for suffix in ("html", "md")}
    assert pages | {"results.json", "results.csv", "assets/style.css"} <= contents("site").keys()
    inodes = {path: path.stat().st_ino for path in Path("site").rglob("*")}
    assert run("build").out.startswith("Wrote 0 files and removed 0.")
    assert {path: path.stat().st_ino for path in Path("site").rglob("*")} == inodes


def test_format_chooses_the_pages_and_removes_the_others(run, write):
    write("cases/a.yaml", COUNTS)
    assert run("build", "--format", "html").status == 0
    assert "a.html" in contents("site")
    assert not [path for path in contents("site") if path.endswith((".md", ".svg"))]
    assert "index.md" in run("build", "--format", " MD").out
    assert "a.md" in contents("site")
    assert not [path for path in contents("site") if path.endswith((".html", ".js", ".css", "fonts"))]


def test_check_lists_changed_missing_and_left_over_files_and_writes_nothing(run, write):
    write("cases/a.yaml", COUNTS)
    write("cases/b.yaml", COUNTS)
    assert run("build", "--check", "--format", "md").status == 1
    assert not Path("site").exists()
    run("build", "--format", "md")
    write("site/CNAME", "reports.example")
    assert run("build", "--check", "--format", "md") == (0, "site is up to date.\n", "")

    Path("cases/b.yaml").unlink()
    Path("site/glossary.md").unlink()
    write("site/results.csv", "edited")
    before = contents("site")
    checked = run("build", "--check", "--format", "md")
    assert checked.status == 1
    lines = set(checked.out.replace(os.sep, "/").splitlines())
    assert {"changed: site/results.csv", "missing: site/glossary.md", "left over: site/b.md"} <= lines
    assert "CNAME" not in checked.out
    assert contents("site") == before

    run("build", "--format", "md")
    run("build", "--format", "md", "-o", "fresh")
    assert contents("site") == contents("fresh") | {"CNAME": b"reports.example"}


def test_the_bytes_depend_on_no_folder_hash_seed_locale_or_time_zone(run, write, folder):
    write("cases/_site.yaml", "languages: [en, ja]")
    write("cases/検査.yaml", COUNTS + "commentary: Recall is {{ recall }}, $x^2$.")
    write("cases/line/rows.csv", "t,s,at\n" + "".join(f"{i % 2},{i * 7 % 10},{'ÅbC'[i % 3]}\n" for i in range(30)))
    rows = "positive: 1\npredictions: {file: rows.csv, actual: t, score: s, slices: [at], threshold: %d}\n"
    write("cases/line/v1.yaml", rows % 3)
    write("cases/line/v2.yaml", rows % 5 + "baseline: v1.yaml\nrequire: [{rule: recall >= 50%, each: at}]")
    assert run("build").status == 0
    shutil.copytree("cases", "else where/sources")
    write("else where/matplotlibrc", "font.size: 30\naxes.facecolor: red\n")
    env = {"PYTHONHASHSEED": "12345", "LC_ALL": "C", "TZ": "Pacific/Kiritimati"}
    built = spawn("build", folder / "else where/sources", "-o", "deep/out", cwd="else where", env=env)
    assert (built.returncode, built.stderr) == (0, b"")
    assert contents("else where/deep/out") == contents("site")


def test_bad_input_reports_every_problem_and_leaves_the_site_alone(run, write):
    write("cases/a.yaml", COUNTS)
    run("build", "--format", "md")
    before = contents("site")
    write("cases/a.yaml", COUNTS + "titel: x\n")
    write("cases/b.md", "Text\n\n{{ nobody.recall }}\n")
    write("cases/_templates/page.html", "\n{% block foter %}{% endblock %}")
    write("cases/sound.yaml", COUNTS)
    for options in ([], ["--check"], ["-o", "new"]):
        status, out, err = run("build", *options)
        assert (status, out) == (2, "")
        places = [line.replace(os.sep, "/").split(":")[:2] for line in err.splitlines()]
        assert places == [["cases/_templates/page.html", "2"], ["cases/a.yaml", "2"], ["cases/b.md", "3"]]
    assert contents("site") == before
    assert not Path("new").exists()


@pytest.mark.parametrize("out", ["cases", "cases/site", "cases/_site", ".", "x/../cases", "link", "link/site"])
def test_an_output_folder_that_overlaps_the_source_is_refused(run, write, out):
    write("cases/a.yaml", COUNTS)
    Path("link").symlink_to("cases")
    before = contents(".")
    status, _, err = run("build", "-o", out)
    assert (status, "overlaps the source folder" in err) == (2, True)
    assert contents(".") == before


def test_a_case_can_be_renamed_into_a_folder_and_back(run, write):
    write("cases/a.yaml", COUNTS)
    run("build", "--format", "md")
    first = contents("site")
    # The second folder takes the very name of the old page.
    for name in ("a", "a.md"):
        Path("cases/a.yaml").unlink()
        write(f"cases/{name}/v1.yaml", COUNTS)
        assert run("build", "--format", "md").status == 0
        assert Path(f"site/{name}/v1.md").is_file()
        shutil.rmtree(f"cases/{name}")
        write("cases/a.yaml", COUNTS)
        assert run("build", "--format", "md").status == 0
        assert contents("site") == first


def test_links_lead_nowhere_outside_the_source_folder(run, write, folder):
    write("cases/a.yaml", COUNTS)
    write("private/notes.md", "private")
    write("private/photo.png", b"private")
    write("cases/page.md", "![A photo](photo.png)")
    Path("cases/_templates").mkdir()
    links = {"notes.md": "notes.md", "more": "", "photo.png": "photo.png", "_templates/logo.png": "photo.png"}
    for link, target in links.items():
        Path("cases", link).symlink_to(folder / "private" / target)
    status, _, err = run("build")
    assert status == 2
    assert [link for link in links if str(Path(link)) not in err] == []
    assert not Path("site").exists()


def test_linked_source_and_output_folders_and_a_link_within_the_source_work(run, write):
    write("real/a.yaml", COUNTS)
    Path("real/b.yaml").symlink_to("a.yaml")
    Path("www").mkdir()
    Path("cases").symlink_to("real")
    Path("site").symlink_to("www")
    assert run("build", "--format", "md").status == 0
    assert {"a.md", "b.md"} <= contents("www").keys()


def test_python_has_few_public_names(run, write):
    assert sorted(reportgen.__all__) == ["InputError", "InputWarning", "build", "evaluate", "report"]
    case = write("cases/a.yaml", COUNTS)
    assert reportgen.build("cases", Path("out")) is None
    assert run("build", "-o", "out", "--check").status == 0
    shown = json.loads(run("show", case, "--json").out)
    assert reportgen.evaluate(case) == reportgen.evaluate(str(case)) == shown
    assert reportgen.evaluate({"counts": {"tp": 8, "fp": 6, "fn": 5, "tn": 81}})["metrics"] == shown["metrics"]


def test_python_raises_input_error_with_the_commands_text(run, write, capsys):
    write("cases/a.yaml", "counts: {tp: -1, fp: x, fn: 5, tn: 81}")
    for call in (lambda: reportgen.build("cases", "site"), lambda: reportgen.evaluate("cases/a.yaml")):
        with pytest.raises(reportgen.InputError) as raised:
            call()
        assert f"{raised.value}\n" == run("build").err
        assert len(str(raised.value).splitlines()) == 2
    with pytest.raises(reportgen.InputError, match="counts"):
        reportgen.evaluate({"count": {}})
    assert capsys.readouterr() == ("", "")
