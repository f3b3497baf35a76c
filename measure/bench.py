"""Iterations a second on Connect Four, beside two peers. docs/performance.md has the method."""

import itertools
import random
import statistics
import subprocess
import sys
from collections.abc import Callable
from functools import partial

import spiel

ITERATIONS = 10_000
WARM_UP = 5
ROUNDS = 61
MAX_BYTES = 64
TARGETS = [("wasm in Chromium", "OpenSpiel", 10.0), ("native", "treant", 1.7)]


def start(*command: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(worker: "subprocess.Popen[str]", job: str) -> float:
    assert worker.stdin and worker.stdout
    print(job, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def main(native_program: str) -> int:
    seeds, dice = itertools.count(1), random.Random(1)
    with start(native_program) as native, start("node", "measure/browser.js") as browser:
        jobs: dict[str, Callable[[], float]] = {
            "rollouts alone": partial(ask, native, "rollouts"),
            "native": partial(ask, native, "planscope"),
            "treant": partial(ask, native, "treant"),
            "wasm in Chromium": partial(ask, browser, "core"),
            "a figure in Chromium": partial(ask, browser, "figure"),
            "OpenSpiel": lambda: spiel.search("", ITERATIONS, next(seeds), 1.414)[1],
        }
        # A job that follows another process's starts on a cold core, so the order varies.
        orders = [dice.sample(list(jobs), len(jobs)) for _ in range(WARM_UP + ROUNDS)]
        rounds = [{name: jobs[name]() for name in order} for order in orders]
        size = ask(native, "bytes")
    rates = {
        name: ITERATIONS / statistics.median(times[name] for times in rounds[WARM_UP:])
        for name in jobs
    }
    for name, rate in rates.items():
        print(f"{name:<22}{rate:>12,.0f} iterations a second")
    for own, peer, target in TARGETS:
        print(f"{own} is {rates[own] / rates[peer]:.1f} times {peer} (target {target:g})")
    print(f"The tree takes {size:.1f} bytes an iteration (target {MAX_BYTES})")
    met = all(rates[own] >= target * rates[peer] for own, peer, target in TARGETS)
    return 0 if met and size <= MAX_BYTES else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
