"""Printing, with stand-ins for browsers that are missing, fail, linger or are confined."""

import os
import sys
import time
from pathlib import Path

import pytest

from reportgen.problems import InputError
from reportgen.publish.browser import print_to_pdf

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in browsers are scripts")
PRELUDE = """\
import os, signal, subprocess, sys, time
from pathlib import Path
pdf = Path(next(word for word in sys.argv if word.startswith("--print-to-pdf=")).partition("=")[2])
"""
WHOLE = 'pdf.write_text("%PDF %%EOF")'
# It sees only what is in the home and not hidden, and says nothing of what it cannot see.
SNAP = f"""
with open("tries", "a") as tries:
    tries.write("x")
paths = [Path(word.partition("=")[2] or word.removeprefix("file://")) for word in sys.argv[1:] if "/" in word]
home = Path.home()
if all(path.is_relative_to(home) and not str(path.relative_to(home)).startswith(".") for path in paths):
    {WHOLE}
"""


@pytest.fixture
def install(write, folder, monkeypatch):
    """Leaves only the stand-in browsers that a test installs."""
    monkeypatch.setenv("PATH", os.pathsep.join(str(folder / place) for place in ("bin", "snap/bin")))
    monkeypatch.setenv("HOME", str(folder / "home"))
    (folder / "home").mkdir()
    monkeypatch.delenv("REPORTGEN_BROWSER", raising=False)
    monkeypatch.setattr("reportgen.publish.browser._MAC_APPLICATIONS", ())
    monkeypatch.setattr("reportgen.publish.browser._WINDOWS_FOLDERS", ())
    write("a.yaml", "counts: {tp: 8, fp: 6, fn: 5, tn: 81}")
    return lambda path, script: write(path, f"#!{sys.executable}\n{PRELUDE}{script}\n").chmod(0o755)


def printed():
    return print_to_pdf("<p>Text", Path("a.pdf"))


def test_with_no_browser_it_says_what_to_do(run, install, monkeypatch):
    status, out, err = run("export", "a.yaml", "-o", "new/a.pdf")
    assert (status, out) == (2, "")
    assert "apt install chromium" in err
    assert "export to .html and print" in err
    monkeypatch.setenv("REPORTGEN_BROWSER", "netscape")
    assert '"netscape", which is no program' in run("export", "a.yaml", "-o", "new/a.pdf").err
    assert not Path("new").exists()


def test_a_browser_that_fails_leaves_the_old_file_and_the_next_one_is_tried(run, write, install):
    out = write("a.pdf", "signed")
    install("bin/chromium", "sys.exit('No usable sandbox')")
    install("bin/chrome", "pdf.write_text('%PDF cut sho')")
    status, _, err = run("export", "a.yaml", "-o", out)
    assert (status, out.read_text()) == (2, "signed")
    assert err.count("chromium printed no PDF (No usable sandbox)") == 1
    install("bin/msedge", WHOLE)
    assert (run("export", "a.yaml", "-o", out).status, out.read_text()) == (0, "%PDF %%EOF")


def test_a_whole_pdf_is_kept_and_a_lingering_browser_is_stopped_with_its_helpers(install):
    import fcntl

    script = f"""
import fcntl
held = open("alive", "w")
fcntl.flock(held, fcntl.LOCK_EX)
if os.fork():
    pdf.write_text("%PDF half")
    time.sleep(0.5)
    {WHOLE}
else:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
time.sleep(60)
"""
    install("bin/chrome", script)
    start = time.monotonic()
    assert printed() == b"%PDF %%EOF"
    with open("alive") as held:
        fcntl.flock(held, fcntl.LOCK_EX)  # waits for as long as either process lives
    assert time.monotonic() - start < 30


def test_a_browser_that_hangs_is_given_up(install, monkeypatch):
    monkeypatch.setattr("reportgen.publish.browser._SECONDS", 0.5)
    install("bin/chrome", "pdf.write_text('%PDF half'); time.sleep(60)")
    with pytest.raises(InputError, match="had not finished"):
        printed()


@pytest.mark.parametrize(("path", "tries"), [("snap/bin/chromium", "x"), ("bin/chromium-browser", "xx")])
def test_a_snap_prints_and_leaves_nothing_in_the_home(install, path, tries):
    install(path, SNAP)
    assert printed() == b"%PDF %%EOF"
    assert (os.listdir("home"), Path("tries").read_text()) == ([], tries)
