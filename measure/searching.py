"""Iterations a second on Connect Four, beside two peers."""

import itertools
import random
import statistics
from collections.abc import Callable
from functools import partial

import spiel
from worker import Worker

ITERATIONS = 10_000
WARM_UP = 5
ROUNDS = 61
MAX_BYTES = 64
TARGETS = [("wasm in Chromium", "OpenSpiel", 10.0), ("native", "treant", 1.7)]


def check(native: Worker, browser: Worker) -> bool:
    seeds, dice = itertools.count(1), random.Random(1)
    jobs: dict[str, Callable[[], float]] = {
        "rollouts alone": partial(native.ask, "rollouts"),
        "native": partial(native.ask, "planscope"),
        "treant": partial(native.ask, "treant"),
        "wasm in Chromium": partial(browser.ask, "core"),
        "a figure in Chromium": partial(browser.ask, "figure"),
        "OpenSpiel": lambda: spiel.search("", ITERATIONS, next(seeds), 1.414)[1],
    }
    # A job that runs just after another process's job starts with cold caches, so the order is
    # shuffled in each round.
    orders = [dice.sample(list(jobs), len(jobs)) for _ in range(WARM_UP + ROUNDS)]
    rounds = [{name: jobs[name]() for name in order} for order in orders]
    size = native.ask("bytes")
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
    return met and size <= MAX_BYTES
