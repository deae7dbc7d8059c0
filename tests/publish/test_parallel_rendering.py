"""Rendering on several cores gives what one core does."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from reportgen.publish import parallel

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="builds fork on Linux only"),
    pytest.mark.filterwarnings("ignore:This process .* is multi-threaded"),
]


@pytest.fixture
def cores(monkeypatch):
    monkeypatch.setattr(parallel, "_has_other_threads", lambda: False)
    return lambda count: monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(count)))


def test_each_item_is_done_once_in_other_processes(cores):
    cores(3)
    with parallel.parallel_map(lambda item: time.sleep(0.01) or (item, os.getpid()), range(100)) as results:
        items, processes = zip(*results, strict=True)
    assert sorted(items) == list(range(100))
    assert len(set(processes) - {os.getpid()}) == 3


def test_the_share_of_a_worker_that_dies_is_still_done(cores):
    cores(2)
    parent = os.getpid()
    with parallel.parallel_map(
        lambda item: os._exit(1) if item == 7 and os.getpid() != parent else item, range(80)
    ) as results:
        assert sorted(results) == list(range(80))


def test_an_error_in_the_work_reaches_the_caller(cores):
    cores(2)
    with pytest.raises(ZeroDivisionError), parallel.parallel_map(lambda item: 1 / (item - 70), range(80)) as results:
        list(results)


def test_a_site_has_the_same_bytes_on_one_core_and_on_two(cores, write, run):
    for number in range(70):
        write(f"cases/c{number}.yaml", f"counts: {{tp: {number}, fp: 6, fn: 5, tn: 81}}")
    write("cases/c69.yaml", "title: 検査\ncounts: {tp: 1, fp: 6, fn: 5, tn: 81}\ncommentary: $\\omega$")
    write("cases/_templates/logo.svg", "<svg/>")
    write("cases/_templates/page.html", '{% block logo %}<img src="{{ asset("logo.svg") }}" alt="">{% endblock %}')
    cores(2)
    assert run("build").status == 0
    assert Path("site/assets/theme/logo.svg").is_file()
    cores(1)
    assert run("build", "--check") == (0, "site is up to date.\n", "")


FORK_WATCH = """
import os, reportgen
os.sched_getaffinity = lambda _: {0, 1}
os.register_at_fork(before=lambda: print(len(os.listdir("/proc/self/task"))))
reportgen.build("cases", "site")
"""


@pytest.mark.parametrize("has_data", [False, True])
def test_a_build_forks_only_while_it_has_one_thread(write, has_data):
    for number in range(70):
        write(f"cases/c{number}.yaml", f"counts: {{tp: {number}, fp: 6, fn: 5, tn: 81}}")
    if has_data:
        write("cases/p.csv", "t,p\n1,1\n0,0\n")
        write("cases/p.yaml", "positive: 1\npredictions: {file: p.csv, actual: t, predicted: p}")
    threads = subprocess.run([sys.executable, "-c", FORK_WATCH], capture_output=True, text=True, check=True).stdout
    assert set(threads.split()) == {"1"}


KILLED_PARENT = """
import os, time
from reportgen.publish.parallel import parallel_map
os.sched_getaffinity = lambda _: {0, 1}
with parallel_map(lambda item: time.sleep(item and 600), [0] * 8 + [1] * 80) as results:
    next(results)
    os.kill(os.getpid(), 9)
"""


def test_workers_end_when_their_parent_is_killed():
    # The workers share the parent's standard output, so it closes only once they are gone.
    assert subprocess.run([sys.executable, "-c", KILLED_PARENT], capture_output=True, timeout=120).returncode == -9
