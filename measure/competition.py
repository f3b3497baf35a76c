"""Runs the `planscope` command on the planning competition's problems, and verifies each plan."""

import csv
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

SECONDS = 10
MEMORY = 4 << 30
TOTAL_ORDER_TARGET = 155
PARTIAL_ORDER_TARGET = 16
VERDICTS = {"valid": 0, "invalid": 1}


@dataclass(frozen=True)
class Problem:
    domain: Path
    problem: Path
    peer_solves: bool = False

    @property
    def family(self) -> tuple[str, str]:
        return self.problem.parent.parent.name, self.problem.parent.name


@dataclass(frozen=True)
class Attempt:
    reads: bool
    # Whether the plan passed `planscope verify`, or None if no plan was found in time.
    verifies: bool | None
    seconds: float


def rows(table: Path) -> list[dict[str, str]]:
    with table.open(encoding="utf-8") as lines:
        return list(csv.DictReader(lines, delimiter="\t"))


def exit_code(*command: str | Path) -> int:
    return subprocess.run(command, capture_output=True, check=False).returncode


def attempt(program: str, given: Problem) -> Attempt:
    """Times the whole process by the clock: reading, searching and writing the plan."""
    files = (given.domain, given.problem)
    with tempfile.NamedTemporaryFile() as plan:
        start = time.perf_counter()
        command = [program, "plan", *map(str, files), "--format=ipc", f"--timeout={SECONDS}"]
        with subprocess.Popen(command, stdout=plan, stderr=subprocess.DEVNULL) as planner:
            resource.prlimit(planner.pid, resource.RLIMIT_AS, (MEMORY, MEMORY))
        seconds = time.perf_counter() - start
        found = planner.returncode == 0 and seconds <= SECONDS
        verifies = exit_code(program, "verify", *files, plan.name) == 0 if found else None
    return Attempt(exit_code(program, "check", *files) == 0, verifies, seconds)


def features_are_right(program: str, folder: Path) -> bool:
    domains = sorted(folder.glob("*-domain.hddl"))
    tests = [Problem(own, own.with_name(own.name.replace("-domain", ""))) for own in domains]
    wrong = [test.problem.name for test in tests if not attempt(program, test).verifies]
    print(f"Feature tests: {len(tests) - len(wrong)} of {len(tests)} right", *wrong)
    return bool(tests) and not wrong


def verdicts_match(program: str, folder: Path) -> bool:
    expected = rows(folder / "verdicts.tsv")
    wrong = [
        row["plan"]
        for row in expected
        if VERDICTS[row["verdict"]]
        != exit_code(
            program, "verify", folder / "domain.hddl", folder / row["problem"], folder / row["plan"]
        )
    ]
    print(f"Verdicts on plans: {len(expected) - len(wrong)} of {len(expected)} match", *wrong)
    return bool(expected) and not wrong


def problems_in(folder: Path) -> list[Problem]:
    return [
        Problem(folder / row["domain"], folder / row["problem"], row["hypertension"] == "solved")
        for row in rows(folder / "problems.tsv")
    ]


def sound(attempts: dict[Problem, Attempt]) -> bool:
    faults = {
        given: "does not read" if not own.reads else "has a plan that does not verify"
        for given, own in attempts.items()
        if not own.reads or own.verifies is False
    }
    for given, fault in faults.items():
        print(f"{given.problem} {fault}")
    return not faults


def quick(program: str, problems: list[Problem]) -> bool:
    """Reads every problem, and solves each domain's first, skipping those the peer failed."""
    unread = [own for own in problems if exit_code(program, "check", own.domain, own.problem)]
    easy = [own for own in problems if own.peer_solves or own.family[0] == "partial-order"]
    firsts = {own.family: own for own in reversed(easy)}.values()
    unsolved = [own for own in firsts if not attempt(program, own).verifies]
    print(f"{len(problems) - len(unread)} of {len(problems)} problems read")
    print(f"{len(firsts) - len(unsolved)} of {len(firsts)} first problems solved and verified")
    for own in unread + unsolved:
        print(f"  {own.problem}")
    return not unread and not unsolved


def full(program: str, problems: list[Problem]) -> bool:
    with ThreadPoolExecutor(2) as pool:
        attempts = dict(
            zip(problems, pool.map(lambda own: attempt(program, own), problems), strict=True)
        )
    solved: Counter[str] = Counter()
    for family in dict.fromkeys(own.family for own in problems):
        members = [own for own in problems if own.family == family]
        times = [attempts[own].seconds for own in members if attempts[own].verifies]
        solved[family[0]] += len(times)
        peer = sum(own.peer_solves for own in members)
        print(
            f"{'/'.join(family):40} {len(times):2} of {len(members):2}"
            f"  slowest {max(times, default=0):5.2f} s"
            + (f"  HyperTensioN {peer}" if family[0] == "total-order" else "")
        )
    peer = sum(own.peer_solves for own in problems)
    print(f"Total order: {solved['total-order']} solved, of a target of {TOTAL_ORDER_TARGET}")
    print(f"HyperTensioN: {peer} solved")
    print(f"Partial order: {solved['partial-order']} solved, of a target of {PARTIAL_ORDER_TARGET}")
    targets = {"total-order": TOTAL_ORDER_TARGET, "partial-order": PARTIAL_ORDER_TARGET}
    return sound(attempts) and all(solved[order] >= target for order, target in targets.items())


def check(program: str, data: Path, *, is_quick: bool) -> bool:
    results = [
        features_are_right(program, data / "ipc2020" / "features"),
        verdicts_match(program, data / "plans"),
        (quick if is_quick else full)(program, problems_in(data / "ipc2020")),
    ]
    return all(results)


if __name__ == "__main__":
    sys.exit(0 if check(sys.argv[1], Path(sys.argv[2]), is_quick=True) else 1)
