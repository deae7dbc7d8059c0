"""Spreads independent work over the processor's cores, by forking, so that nothing has to be sent to the workers."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Item = TypeVar("Item")
Result = TypeVar("Result")

_ITEMS_PER_WORKER, _MOST_WORKERS = 30, 4


def _cores() -> int:
    # Forking is unsafe on macOS and beside other threads, and missing on Windows.
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" and threading.active_count() == 1 else 1


def spread(work: Callable[[Item], Result], items: Sequence[Item]) -> AbstractContextManager[Iterator[Result]]:
    """The results, in any order. `work` must change nothing that the caller relies on."""
    count = min(_cores(), len(items) // _ITEMS_PER_WORKER, _MOST_WORKERS)
    return _forked(work, items, count) if count > 1 else nullcontext(map(work, items))


def meanwhile(work: Callable[[Item], Result], item: Item) -> AbstractContextManager[Iterator[Result]]:
    """One result, worked out on another core while the caller goes on."""
    return _forked(work, [item], 1) if _cores() > 1 else nullcontext(map(work, [item]))


@contextmanager
def _forked(work: Callable[[Item], Result], items: Sequence[Item], count: int) -> Iterator[Iterator[Result]]:
    from multiprocessing.connection import Pipe

    workers: dict[Connection, int] = {}
    try:
        for index in range(count):
            reader, writer = Pipe(duplex=False)
            with suppress(OSError), writer:
                if not (process := os.fork()):
                    _serve(work, items, range(index, len(items), count), writer, [*workers, reader])
                workers[reader] = process
        yield _gather(work, items, list(workers))
    finally:
        for reader, process in workers.items():
            reader.close()
            with suppress(ProcessLookupError, ChildProcessError):
                os.kill(process, signal.SIGKILL)
                os.waitpid(process, 0)


def _serve(
    work: Callable[[Item], Result],
    items: Sequence[Item],
    share: range,
    writer: "Connection",
    readers: list["Connection"],
) -> None:
    """Never returns. With the reading ends closed here, a worker whose parent is killed fails to send, and ends."""
    try:
        for reader in readers:
            reader.close()
        for index in share:
            writer.send((index, work(items[index])))
    finally:
        os._exit(0)


def _gather(work: Callable[[Item], Result], items: Sequence[Item], readers: list["Connection"]) -> Iterator[Result]:
    from multiprocessing.connection import wait

    undone = set(range(len(items)))
    while readers:
        ready = wait(readers)
        for reader in [reader for reader in readers if reader in ready]:
            try:
                index, result = reader.recv()
            except (EOFError, OSError):
                readers.remove(reader)
            else:
                undone.remove(index)
                yield result
    # What a worker failed at is done here, where an error reaches the caller as it would without workers.
    yield from (work(items[index]) for index in sorted(undone))
