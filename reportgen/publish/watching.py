"""Tells the preview when its inputs have changed."""

import os
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import watch

from reportgen.sources.tables.globbing import matching_files

_POLL_MILLISECONDS = 200
# Some disks keep a file's time to the second or two.
_CLOCK_NANOSECONDS = 2 * 10**9

Pattern = tuple[Path, str]  # a folder, and a name, a glob or a folder of parts from there
Stamp = tuple[int, int, int]  # when it last changed, size, inode


def saves(source: Path, patterns: Callable[[], Collection[Pattern]]) -> Iterator[None]:
    """Yields once at the start, and then whenever the folder or a file that matches a pattern may have changed."""
    stamps: dict[str, Stamp] = {}
    for has_changed in _folder_changes(source):
        now = _stamps(patterns())
        started = time.time_ns()
        if has_changed or now != stamps:
            yield
            # A file first named by this load may have been saved again since it was read; if so, the next look tells.
            stamps = {
                path: now.get(path, stamp)
                for path, stamp in _stamps(patterns()).items()
                if path in now or stamp[0] < started - _CLOCK_NANOSECONDS
            }


def _folder_changes(folder: Path) -> Iterator[bool]:
    """Several times a second. The first comes once the watch is on, so that no save falls before it."""
    must_poll = None
    while True:
        try:
            events = watch(
                folder,
                watch_filter=None,
                debounce=300,
                step=15,
                rust_timeout=_POLL_MILLISECONDS,
                yield_on_timeout=True,
                ignore_permission_denied=True,
                force_polling=must_poll,
            )
            next(events)
            yield True
            for changes in events:
                # The system's watch ends with its folder, which a switch of branch may remove and make again.
                if any(os.path.abspath(path) == os.path.abspath(folder) for _, path in changes):
                    break
                yield bool(changes)
        except (FileNotFoundError, RuntimeError):
            pass  # The folder is gone, or a file's name is not UTF-8.
        except OSError:
            must_poll = True  # The system has no watches left.
        yield True
        time.sleep(_POLL_MILLISECONDS / 1000)


def _stamps(patterns: Collection[Pattern]) -> dict[str, Stamp]:
    stamps = {}
    for path in (path for pattern in patterns for path in _matches(*pattern)):
        with suppress(OSError):
            status = os.stat(path)
            stamps[path] = max(status.st_mtime_ns, status.st_ctime_ns), status.st_size, status.st_ino
    return stamps


def _matches(folder: Path, pattern: str) -> list[str]:
    try:
        return list(map(str, matching_files(folder, pattern)))
    except OSError:
        return []
