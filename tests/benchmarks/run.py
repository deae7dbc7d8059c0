"""Times reportgen and its baselines in one run, and exits 1 if a target is missed. Needs Linux or macOS.

Usage: run.py [BENCHMARK...]     (default: all of them)
"""

import json
import math
import multiprocessing
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
REPORTGEN = [sys.executable, "-m", "reportgen"]
REPEATS = 3


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"


def family_bytes(process):
    """The memory of a process and its workers together, shared pages counted once. 0 where /proc does not tell."""
    try:
        own = re.search(r"Pss: +(\d+)", Path(f"/proc/{process}/smaps_rollup").read_text())
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
    except OSError:
        return 0
    return (int(own[1]) * 1024 if own else 0) + sum(map(family_bytes, children))


def measure(*command):
    start, samples, done = time.perf_counter(), [0], threading.Event()

    def sample():
        while not done.wait(0.5):
            samples.append(family_bytes(process.pid))

    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE) as process:
        threading.Thread(target=sample).start()
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        done.set()
    if status:
        sys.exit(f"failed: {command}")
    largest = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(time.perf_counter() - start, max(largest, *samples) / 1e6, output)


def median_of(run, repeats=REPEATS):
    return sorted(run() for _ in range(repeats))[repeats // 2]


def _call_inputs(name, *arguments):
    import inputs

    return getattr(inputs, name)(*arguments)


def make(name, *arguments):
    """In another process: a child's peak memory would otherwise start from this one's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_call_inputs, name, *arguments).result()


@cache
def cases(work, count):
    return make("counts_cases", work / f"cases-{count}", count)


@cache
def cold_build(work, count):
    """Its cost, and the site's size in megabytes."""
    out = work / f"site-{count}"

    def build():
        shutil.rmtree(out, ignore_errors=True)
        return measure(*REPORTGEN, "build", cases(work, count), "-o", out)

    return median_of(build, 5 if count <= 1_000 else 1), sum(
        path.stat().st_size for path in out.rglob("*") if path.is_file()
    ) / 1e6


def against_script(work, count):
    ours, _ = cold_build(work, count)
    script = (sys.executable, HERE / "baseline_site.py", cases(work, count))
    theirs = median_of(lambda: measure(*script, tempfile.mkdtemp(dir=work)), REPEATS if count <= 100 else 1)
    return ours, theirs, theirs.seconds / ours.seconds


def site_100(work):
    ours, theirs, ratio = against_script(work, 100)
    return ours, theirs, f"{ratio:.1f}× as fast", ratio >= 10


def site_1000(work):
    ours, theirs, ratio = against_script(work, 1_000)
    return ours, theirs, f"{ratio:.1f}× as fast", ratio >= 30 and ours.megabytes < 300


def site_10000(work):
    (small, small_size), (large, large_size) = cold_build(work, 1_000), cold_build(work, 10_000)
    slower, larger = large.seconds / small.seconds, large_size / small_size
    ours, theirs = f"{large}; site {large_size:.0f} MB", f"{small}; site {small_size:.0f} MB"
    return ours, theirs, f"time {slower:.1f}×, size {larger:.1f}×", max(slower, larger) <= 11


def save_in_preview(work):
    from playwright.sync_api import sync_playwright

    from reportgen.publish.browser import QUIET_FLAGS, installed_browsers

    full, waits = cold_build(work, 1_000)[0], []
    source = shutil.copytree(cases(work, 1_000), work / "preview")
    case = source / "case-500.yaml"
    with subprocess.Popen([*REPORTGEN, "serve", source, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+/", server.stdout.readline())[0]
            with sync_playwright() as playwright:
                page = playwright.chromium.launch(
                    executable_path=installed_browsers()[0], args=list(QUIET_FLAGS)
                ).new_page()
                page.goto(f"{address}case-500.html")
                for tp in range(101, 110):
                    time.sleep(1)
                    start = time.perf_counter()
                    case.write_text(re.sub(r"tp: \d+", f"tp: {tp}", case.read_text()))
                    page.wait_for_function(f"document.querySelector('.tp span')?.textContent === '{tp}'")
                    waits.append(time.perf_counter() - start)
        finally:
            server.terminate()
    wait = statistics.median(waits)
    return f"{wait:.2f} s", full, f"1/{full.seconds / wait:.0f} of the time", wait <= full.seconds / 10


def scored_csv(work):
    case = make("scored_csv", work / "csv", 10_000_000)
    ours = median_of(lambda: measure(*REPORTGEN, "show", case, "--json"))
    theirs = measure(sys.executable, HERE / "baseline_table.py", case.with_name("rows.csv"))
    own, other = json.loads(ours.output), json.loads(theirs.output)
    assert own["counts"] == other["counts"]
    assert all(math.isclose(own["metrics"][name]["value"], other[name]) for name in ("roc_auc", "average_precision"))
    ratio = theirs.seconds / ours.seconds
    return ours, theirs, f"{ratio:.1f}× as fast", ratio >= 5 and ours.megabytes < theirs.megabytes


def parquet(work):
    def cost(count):
        case = make("parquet", work / f"parquet-{count}", count)
        result = median_of(lambda: measure(*REPORTGEN, "show", case, "--json"))
        assert json.loads(result.output)["n"] == count
        return result

    small, large = cost(10_000_000), cost(100_000_000)
    slower, larger = large.seconds / small.seconds, large.megabytes / small.megabytes
    return large, small, f"time {slower:.1f}×, memory {larger:.2f}×", slower <= 11 and larger <= 1.3


BENCHMARKS = {run.__name__: run for run in (site_100, site_1000, site_10000, save_in_preview, scored_csv, parquet)}


def main(names):
    if not set(names) <= BENCHMARKS.keys():
        sys.exit(f"{__doc__}\nBenchmarks: {', '.join(BENCHMARKS)}")
    # Users' Python keeps compiled modules, so neither side should be timed compiling them.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    measure(sys.executable, "-c", "import matplotlib.pyplot, mkdocs.commands.build, pandas, sklearn.metrics")
    print("| Benchmark | reportgen | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    missed = False
    with tempfile.TemporaryDirectory() as work:
        for name in names or BENCHMARKS:
            ours, theirs, ratio, is_reached = BENCHMARKS[name](Path(work))
            print(f"| {name} | {ours} | {theirs} | {ratio} | {'reached' if is_reached else 'MISSED'} |", flush=True)
            missed |= not is_reached
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
