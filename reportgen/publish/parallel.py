"""Does work on other cores. Workers are forked, so they inherit the work and only their results are sent."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_ITEMS_PER_WORKER = 30
_MOST_WORKERS = 4
_ITEMS_PER_TASK = 8

_work_of_this_worker: Callable[[Any], Any]


def parallel_map(work: Callable[[Item], Outcome], items: Sequence[Item]) -> AbstractContextManager[Iterator[Outcome]]:
    """The results, in order. `work` must change nothing that the caller relies on."""
    workers = min(_usable_cores(), len(items) // _ITEMS_PER_WORKER, _MOST_WORKERS)
    return _in_pool(work, items, workers) if workers > 1 else nullcontext(map(work, items))


def in_background(work: Callable[[Item], Outcome], item: Item) -> AbstractContextManager[Iterator[Outcome]]:
    """One result, worked out on another core while the caller goes on."""
    return _in_pool(work, [item], 1) if _usable_cores() > 1 else nullcontext(map(work, [item]))


def _usable_cores() -> int:
    # Forking is unsafe on macOS and missing on Windows. Beside other threads, a child may inherit a held lock.
    if sys.platform != "linux" or _has_other_threads():
        return 1
    import multiprocessing

    return 1 if multiprocessing.current_process().daemon else len(os.sched_getaffinity(0))


def _has_other_threads() -> bool:
    """Asks the system, as `threading` knows nothing of the native threads of polars and numpy."""
    try:
        return len(os.listdir("/proc/self/task")) > 1
    except OSError:
        return True


@contextmanager
def _in_pool(work: Callable[[Item], Outcome], items: Sequence[Item], workers: int) -> Iterator[Iterator[Outcome]]:
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    tasks = [items[start : start + _ITEMS_PER_TASK] for start in range(0, len(items), _ITEMS_PER_TASK)]
    futures: list[Future[list[Outcome]]] = []
    pool = None

    def results() -> Iterator[Outcome]:
        for index, task in enumerate(tasks):
            if index < len(futures) and futures[index].exception() is None:
                yield from futures[index].result()
            else:
                # What a worker failed at is done here, where an error reaches the caller as it would without workers.
                yield from map(work, task)

    try:
        # A sandbox may allow no further process, or have no semaphores.
        with suppress(OSError, NotImplementedError, BrokenExecutor):
            pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker, (work,))
            futures += (pool.submit(_run_task, task) for task in tasks)
        yield results()
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _start_worker(work: Callable[[Any], Any]) -> None:
    global _work_of_this_worker
    _work_of_this_worker = work
    gc.freeze()  # looking for garbage among what it inherits would copy all that memory
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """The pool's workers would otherwise wait for good if their parent is killed."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run_task(items: Sequence[object]) -> list[Any]:
    return [_work_of_this_worker(item) for item in items]
