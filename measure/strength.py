"""How often a search finds a right move in solved Connect Four positions, beside OpenSpiel."""

import csv
import json
import statistics
import subprocess
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import spiel

EXPLORATION = 0.707
SEEDS = range(1, 6)
TOLERANCE = 2.0
# OpenSpiel's share of right moves, as published with the positions.
PUBLISHED = {
    ("L2_R2", 1000): 90.0,
    ("L2_R2", 10_000): 92.3,
    ("L1_R3", 1000): 62.0,
    ("L1_R3", 10_000): 69.5,
}
# The share that `preset=strongest` aims for, in the time of OpenSpiel's 10,000 iterations.
STRONGEST_AIMS = {"L2_R2": 99.0, "L1_R3": 85.0}

Row = dict[str, str]


def is_right(row: Row, column: int) -> bool:
    best, chosen = int(row["score"]), int(row[f"c{column}"])
    return (best > 0, best < 0) == (chosen > 0, chosen < 0)


def own_move(program: str, moves: str, seed: int, *settings: str) -> int:
    flags = [f"--moves={moves}", f"--seed={seed}", *settings]
    output = subprocess.check_output([program, "mcts", "connect-four", *flags, "--format=json"])
    return int(json.loads(output)["action"])


def contest(program: str, iterations: int, row: Row, seed: int) -> tuple[bool, bool, bool]:
    """Whether each move is right: ours at equal iterations, OpenSpiel's, and ours at equal time."""
    peer, seconds = spiel.search(row["moves"], iterations, seed, EXPLORATION)
    plain = partial(own_move, program, row["moves"], seed, f"--exploration={EXPLORATION}")
    equal, timed = plain(f"--iterations={iterations}"), plain(f"--timeout={seconds:.6f}")
    return is_right(row, equal), is_right(row, peer), is_right(row, timed)


def strongest_is_right(program: str, row: Row, seed: int) -> bool:
    _, seconds = spiel.search(row["moves"], 10_000, seed, EXPLORATION)
    settings = ["--set=preset=strongest", f"--timeout={seconds:.6f}"]
    return is_right(row, own_move(program, row["moves"], seed, *settings))


def check_strongest(program: str, rows: list[Row]) -> bool:
    passed = True
    for name, aim in STRONGEST_AIMS.items():
        games = [(row, seed) for row in rows if row["set"] == name for seed in SEEDS]
        with ProcessPoolExecutor(2) as pool:
            hits = pool.map(partial(strongest_is_right, program), *zip(*games, strict=True))
            share = 100 * statistics.mean(hits)
        print(f"{name}  preset=strongest at equal time: {share:.1f}% (aim {aim}%)")
        passed &= share >= aim
    return passed


def check(program: str, positions: Path) -> bool:
    with positions.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    passed = True
    print("set    iterations  Planscope  OpenSpiel (published)  Planscope at equal time")
    for (name, iterations), published in PUBLISHED.items():
        games = [(row, seed) for row in rows if row["set"] == name for seed in SEEDS]
        with ProcessPoolExecutor(2) as pool:
            results = pool.map(partial(contest, program, iterations), *zip(*games, strict=True))
            own, peer, timed = (100 * statistics.mean(hits) for hits in zip(*results, strict=True))
        print(f"{name}  {iterations:>10} {own:>9.1f}% {peer:>9.1f}% ({published}%) {timed:>15.1f}%")
        passed &= own >= published - TOLERANCE and timed > peer
    return check_strongest(program, rows) and passed
