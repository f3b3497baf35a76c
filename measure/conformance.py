"""Checks the `planscope` command against peers and outside data."""

import contextlib
import io
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import competition
import strength
from domains import RandomDomain

DOMAINS = 500


def plans_agree(program: str) -> bool:
    planned = agreed = 0
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "domain.htn")
        for seed in range(DOMAINS):
            domain = RandomDomain(seed)
            file.write_text(domain.text(), encoding="utf-8")
            command = [program, "plan", str(file), "--format=json"]
            result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
            own = {"plan": result["actions"], "no-plan": None}[result["outcome"]]
            with contextlib.redirect_stdout(io.StringIO()):
                peer = domain.peer_plan()
            planned += own is not None
            agreed += own == peer
            if own != peer:
                print(f"Domain {seed}: {own}, but GTPyhop has {peer}")
    print(f"{agreed} of {DOMAINS} random domains agree with GTPyhop; {planned} have a plan")
    return agreed == DOMAINS


def main(program: str, data: str | None = None) -> int:
    passed = plans_agree(program)
    if data is not None:
        passed &= competition.check(program, Path(data), is_quick=False)
        passed &= strength.check(program, Path(data, "connect-four", "positions.tsv"))
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
