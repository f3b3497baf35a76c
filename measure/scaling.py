"""How the time and memory of the `planscope` command grow with ten times the work."""

import subprocess
import sys
import tempfile
from pathlib import Path

from shapes import SHAPES, Shape

REPEATS = 3
LIMIT = 13
MCTS_TIME_LIMIT = 25
# A script that runs a command, and prints its seconds and its peak of memory. A child process's
# peak is never reported as less than its parent's, so this small script is the parent.
METER = """
import os, sys, time
start, quiet = time.perf_counter(), [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
quiet.append((os.POSIX_SPAWN_DUP2, 1, 2))
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], {}, file_actions=quiet), 0)
assert status == 0
print(time.perf_counter() - start, usage.ru_maxrss)
"""


def cost(command: list[str]) -> tuple[float, float]:
    """The least seconds, and the least peak of memory in kilobytes, over a few runs."""
    runs = [
        subprocess.check_output([sys.executable, "-S", "-c", METER, *command]).split()
        for _ in range(REPEATS)
    ]
    return min(float(run[0]) for run in runs), min(float(run[1]) for run in runs)


def cost_of_shape(program: str, shape: Shape, size: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, "domain"), *([Path(folder, "plan")] if shape.plan else [])]
        for file, text in zip(files, (shape.domain, shape.plan), strict=False):
            file.write_text(text(size) if text else "", encoding="utf-8")
        return cost([program, shape.command, *map(str, files)])


def is_linear(
    name: str, small: tuple[float, float], large: tuple[float, float], time_limit: int
) -> bool:
    slower, larger = large[0] / small[0], large[1] / small[1]
    print(
        f"{name:<28} ten times: {slower:4.1f} times the time (target {time_limit}), "
        f"{larger:4.1f} times the memory (target {LIMIT}); "
        f"{large[0]:.2f} s and {large[1] / 1000:.0f} MB"
    )
    return slower <= time_limit and larger <= LIMIT


def check(program: str) -> bool:
    met = True
    for shape in SHAPES:
        small, large = (cost_of_shape(program, shape, shape.size * own) for own in (1, 10))
        met &= is_linear(f"{shape.command}, {shape.name}", small, large, LIMIT)
    search = [program, "mcts", "connect-four"]
    small, large = (cost([*search, f"--iterations={own}"]) for own in (300_000, 3_000_000))
    return is_linear("mcts, iterations", small, large, MCTS_TIME_LIMIT) and met
