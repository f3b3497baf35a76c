"""A program that runs the job named on each line of its input, and answers with a number."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass
class Worker:
    process: "subprocess.Popen[str]"

    def ask(self, job: str) -> float:
        assert self.process.stdin and self.process.stdout
        print(job, file=self.process.stdin, flush=True)
        return float(self.process.stdout.readline())


@contextmanager
def start(*command: str) -> Iterator[Worker]:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        yield Worker(process)
