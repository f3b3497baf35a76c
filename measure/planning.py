"""The time that `backtrack` takes, natively and in wasm, beside GTPyhop on the same problems."""

import contextlib
import io
import statistics
import sys
import tempfile
import time
from pathlib import Path

import workloads
from worker import Worker

WARM_UP = 3
ROUNDS = 15
TARGETS = {"native": 50, "wasm": 20}


def check(native: Worker, browser: Worker) -> bool:
    # GTPyhop recurses once for each task.
    sys.setrecursionlimit(100_000)
    met = True
    for workload in (workloads.packing(12), workloads.towers(10), workloads.rounds(200)):
        with contextlib.redirect_stdout(io.StringIO()):
            peer = workload.peer()
        times: dict[str, list[float]] = {"GTPyhop": [], "native": [], "wasm": []}
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "workload.htn")
            file.write_text(workload.text, encoding="utf-8")
            for _ in range(WARM_UP + ROUNDS):
                start = time.perf_counter()
                length = peer()
                times["GTPyhop"].append(time.perf_counter() - start)
                times["native"].append(native.ask(f"plan {length} {file}"))
                times["wasm"].append(browser.ask(f"plan {length} {file}"))
        medians = {name: statistics.median(own[WARM_UP:]) for name, own in times.items()}
        ratios = {name: medians["GTPyhop"] / medians[name] for name in TARGETS}
        told = (f"{name} {ratios[name]:.0f} times (target {TARGETS[name]})" for name in TARGETS)
        print(f"{workload.name:<8} GTPyhop {medians['GTPyhop'] * 1000:6.1f} ms;", ", ".join(told))
        met &= all(ratios[name] >= target for name, target in TARGETS.items())
    return met
