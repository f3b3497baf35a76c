"""Runs the benchmarks, or those named. docs/performance.md has the method of each."""

import subprocess
import sys
from collections.abc import Callable

import planning
import scaling
import searching
from worker import Worker, start


def with_workers(check: Callable[[Worker, Worker], bool]) -> bool:
    with (
        start("target/release/planscope-measure") as native,
        start("node", "measure/browser.js") as browser,
    ):
        return check(native, browser)


def in_node(name: str) -> bool:
    return subprocess.run(["node", f"measure/{name}.js"], check=False).returncode == 0


BENCHMARKS: dict[str, Callable[[], bool]] = {
    "searching": lambda: with_workers(searching.check),
    "planning": lambda: with_workers(planning.check),
    "scaling": lambda: scaling.check("target/release/planscope"),
    "starting": lambda: in_node("starting"),
    "lessons": lambda: in_node("lessons"),
    "motion": lambda: in_node("motion"),
    "training": lambda: in_node("training"),
    "agents": lambda: in_node("agents"),
    "traces": lambda: in_node("traces"),
}

if __name__ == "__main__":
    names = sys.argv[1:] or list(BENCHMARKS)
    if not set(names) <= set(BENCHMARKS):
        sys.exit(f"The benchmarks are: {', '.join(BENCHMARKS)}")
    missed = [name for name in names if not BENCHMARKS[name]()]
    sys.exit(f"Short of a target: {', '.join(missed)}" if missed else 0)
