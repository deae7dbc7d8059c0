"""The command line as a real process: encodings, pipes, terminals and what it imports."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from site_files import COMMAND, COUNTS, spawn

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}


def test_output_is_utf8_under_an_ascii_locale(write):
    shown = spawn("show", write("a.yaml", COUNTS + "title: はんだ検査"), "--lang", "ja", env=ASCII)
    assert shown.stdout.decode().startswith("はんだ検査")
    refused = spawn("show", write("b.yaml", COUNTS + "題名: x"), env=ASCII)
    assert (refused.returncode, refused.stdout) == (2, b"")
    assert '"題名"' in refused.stderr.decode()


@pytest.mark.parametrize(
    ("arguments", "status"), [("show good.yaml", 0), ("schema", 0), ("verify good.yaml", 0), ("verify bad.yaml", 1)]
)
def test_a_closed_pipe_is_silent_and_changes_no_exit_status(write, arguments, status):
    write("good.yaml", COUNTS + "require: [fn <= 5]")
    write("bad.yaml", COUNTS + "require: [fn <= 4]")
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        finished = spawn(*arguments.split(), stdout=pipe)
    assert (finished.returncode, finished.stderr) == (status, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_results_that_do_not_fit_on_the_disk_are_a_problem(write):
    with open("/dev/full", "wb") as full:
        finished = spawn("show", write("a.yaml", COUNTS), "--json", stdout=full)
    assert finished.returncode == 2
    (line,) = finished.stderr.splitlines()
    assert line.startswith(b"stdout:1:1: cannot be written (No space left")


def on_terminal(stream, *arguments):
    """What one stream, being a terminal, shows; and what the other holds."""
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    env = {name: value for name, value in os.environ.items() if name != "NO_COLOR"} | {"TERM": "xterm"}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: terminal}
    with subprocess.Popen([*COMMAND, *arguments], env=env, **streams) as process, open(screen, "rb", 0) as reader:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # Linux's way to say that the terminal has closed
            while chunk := reader.read(4096):
                shown += chunk
        return shown, (process.stdout or process.stderr).read()


def test_the_progress_bar_shows_on_a_terminal_only(run, write, monkeypatch):
    for number in range(50):
        write(f"cases/{number}.yaml", COUNTS)
    shown, out = on_terminal("stderr", "build", "--format", "md")
    assert b"Rendering" in shown
    assert shown.rfind(b"\x1b[?25h") > shown.rfind(b"\x1b[?25l"), "the cursor is shown again"
    assert out.startswith(b"Wrote ")
    assert b"\x1b" not in out
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert run("build", "--format", "md").err == ""


def test_a_terminal_gets_colour_but_not_the_users_escapes(write):
    case = write("a.yaml", COUNTS + 'title: "a\\e[2Jb"\nrequire: [fn <= 0]')
    shown, err = on_terminal("stdout", "show", case)
    assert b"\x1b[1;31mThe requirement is not met" in shown
    assert b"a\\x1b[2Jb" in shown
    assert (b"\x1b[2J" in shown, err) == (False, b"")


def test_an_interrupted_command_exits_130_without_a_traceback(write):
    if not hasattr(os, "mkfifo"):
        pytest.skip("needs a named pipe")
    os.mkfifo("old.json")
    command = [*COMMAND, "diff", "old.json", "new.json"]
    # Opening the pipe returns once the command is reading it.
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process, open("old.json", "wb"):
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read().strip(), process.wait()) == (b"", 130)


@pytest.mark.parametrize("arguments", ["--help", "show a.yaml", "show a.yaml --json"])
def test_quick_commands_import_neither_matplotlib_nor_polars(write, arguments):
    write("a.yaml", COUNTS + "require: [recall >= 50%]\ncommentary: |\n  ```reportgen\n  show: bubbles\n  ```\n")
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], *arguments.split()]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "reportgen.cli" in imported
    assert not {"matplotlib", "polars"} & imported
