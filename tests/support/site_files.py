"""What the tests of commands share: a look at a folder, and the command line as a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

COUNTS = "counts: {tp: 8, fp: 6, fn: 5, tn: 81}\n"
COMMAND = [sys.executable, "-m", "reportgen"]


def contents(folder):
    """Everything under a folder, by path: a file's bytes, a link's target, None for a folder."""
    return {
        path.relative_to(folder).as_posix(): (
            os.readlink(path) if path.is_symlink() else None if path.is_dir() else path.read_bytes()
        )
        for path in Path(folder).rglob("*")
    }


def spawn(*arguments, env=(), **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120} | options
    return subprocess.run([*COMMAND, *arguments], env=os.environ | dict(env), **options)
