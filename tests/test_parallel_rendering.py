"""Rendering on several cores gives what one core does."""

import os
import sys
from pathlib import Path

import pytest

from reportgen.publish import parallel

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="work is spread on Linux only")


@pytest.fixture
def cores(monkeypatch):
    monkeypatch.setattr(parallel.threading, "active_count", lambda: 1)
    return lambda count: monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(count)))


def test_each_item_is_done_once_in_other_processes(cores):
    cores(3)
    with parallel.spread(lambda item: (item, os.getpid()), range(100)) as results:
        items, processes = zip(*results, strict=True)
    assert sorted(items) == list(range(100))
    assert len(set(processes) - {os.getpid()}) == 3


def test_the_share_of_a_worker_that_dies_is_still_done(cores):
    cores(2)
    parent = os.getpid()
    with parallel.spread(
        lambda item: os._exit(1) if item == 7 and os.getpid() != parent else item, range(80)
    ) as results:
        assert sorted(results) == list(range(80))


def test_an_error_in_the_work_reaches_the_caller(cores):
    cores(2)
    with pytest.raises(ZeroDivisionError), parallel.spread(lambda item: 1 / (item - 70), range(80)) as results:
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
