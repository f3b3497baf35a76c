"""How the time and memory of the `planscope` command grow with ten times the work."""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

REPEATS = 3
LIMIT = 13
MCTS_TIME_LIMIT = 25
# A child's peak of memory is never less than its parent's, so the parent has to be small.
METER = """
import os, sys, time
start, quiet = time.perf_counter(), [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], {}, file_actions=quiet), 0)
assert status == 0
print(time.perf_counter() - start, usage.ru_maxrss)
"""


def htn_file(tasks: int) -> str:
    declared = (
        f"state {{ done{n} = false }} action A{n} {{ needs not done{n} sets done{n} = true }}\n"
        f"task T{n} {{ method idle when done{n} {{ }} method work {{ A{n} }} }}\n"
        for n in range(tasks)
    )
    return "".join(declared) + "plan " + ", ".join(f"T{n}" for n in range(tasks))


def hddl_file(stops: int) -> str:
    return f"""(define (domain line) (:predicates (at ?a) (next ?a ?b))
      (:task reach :parameters (?to))
      (:method there :parameters (?to) :task (reach ?to) :precondition (at ?to) :tasks ())
      (:method on :parameters (?to ?a ?b) :task (reach ?to)
        :ordered-tasks (and (go ?a ?b) (reach ?to)))
      (:action go :parameters (?a ?b) :precondition (and (at ?a) (next ?a ?b))
        :effect (and (not (at ?a)) (at ?b))))
      (define (problem long) (:objects {" ".join(f"stop{n}" for n in range(stops + 1))})
      (:htn :tasks (reach stop{stops}))
      (:init (at stop0) {" ".join(f"(next stop{n} stop{n + 1})" for n in range(stops))}))"""


def long_plan(actions: int) -> str:
    return f"""state {{ count = 0 }} action Add {{ sets count += 1 }} plan Count
      task Count {{ method more when count < {actions} {{ Add, Count }} method done {{ }} }}"""


def cost(command: list[str]) -> tuple[float, float]:
    """The least seconds, and the least peak of memory in kilobytes, over a few runs."""
    runs = [
        subprocess.check_output([sys.executable, "-S", "-c", METER, *command]).split()
        for _ in range(REPEATS)
    ]
    return min(float(run[0]) for run in runs), min(float(run[1]) for run in runs)


def check(program: str) -> bool:
    met = True
    with tempfile.TemporaryDirectory() as folder:

        def planning(text: Callable[[int], str]) -> Callable[[int], list[str]]:
            def command(size: int) -> list[str]:
                Path(folder, "domain").write_text(text(size), encoding="utf-8")
                return ["plan", str(Path(folder, "domain"))]

            return command

        cases: list[tuple[str, Callable[[int], list[str]], int, int]] = [
            (".htn file", planning(htn_file), 9_000, LIMIT),
            ("HDDL file", planning(hddl_file), 35_000, LIMIT),
            ("plan length", planning(long_plan), 100_000, LIMIT),
            (
                "iterations",
                lambda size: ["mcts", "connect-four", f"--iterations={size}"],
                300_000,
                MCTS_TIME_LIMIT,
            ),
        ]
        for name, command, size, time_limit in cases:
            small, large = (cost([program, *command(own)]) for own in (size, 10 * size))
            slower, larger = large[0] / small[0], large[1] / small[1]
            print(
                f"{name:<12} ten times: {slower:4.1f} times the time (target {time_limit}), "
                f"{larger:4.1f} times the memory (target {LIMIT}); "
                f"{large[0]:.2f} s and {large[1] / 1000:.0f} MB"
            )
            met &= slower <= time_limit and larger <= LIMIT
    return met
