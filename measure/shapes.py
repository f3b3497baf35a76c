"""Inputs of any size, each of which strains one part of one command."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Shape:
    name: str
    command: str
    # The smaller of the two sizes that are compared.
    size: int
    domain: Callable[[int], str]
    plan: Callable[[int], str] | None = None


def each(count: int, template: str, separator: str = " ") -> str:
    """The template once for each number, with `#` as that number and `@` as the next."""
    numbered = (template.replace("#", str(n)).replace("@", str(n + 1)) for n in range(count))
    return separator.join(numbered)


def hddl(domain: str, problem: str) -> str:
    return f"(define (domain d) {domain}) (define (problem p) (:domain d) {problem})"


def many_tasks(count: int) -> str:
    declared = """state { done# = false } action A# { needs not done# sets done# = true }
        task T# { method idle when done# { } method work { A# } }"""
    return f"{each(count, declared)} plan {each(count, 'T#', ', ')}"


def many_stops(count: int) -> str:
    return hddl(
        """(:predicates (at ?a) (next ?a ?b)) (:task reach :parameters (?to))
        (:method there :parameters (?to) :task (reach ?to) :precondition (at ?to) :tasks ())
        (:method on :parameters (?to ?a ?b) :task (reach ?to)
          :ordered-tasks (and (go ?a ?b) (reach ?to)))
        (:action go :parameters (?a ?b) :precondition (and (at ?a) (next ?a ?b))
          :effect (and (not (at ?a)) (at ?b)))""",
        f"""(:objects {each(count + 1, "stop#")}) (:htn :tasks (reach stop{count}))
        (:init (at stop0) {each(count, "(next stop# stop@)")})""",
    )


def long_plan(actions: int) -> str:
    return f"""state {{ count = 0 }} action Add {{ sets count += 1 }} plan Count
      task Count {{ method more when count < {actions} {{ Add, Count }} method done {{ }} }}"""


def many_methods(count: int) -> str:
    methods = each(count, "method m# when ready, n == # { A }")
    return f"state {{ ready = true, n = 0 }} action A task T {{ {methods} }} plan T"


def many_types(count: int) -> str:
    declared = each(count, "type T# { o# } action A#(x: T#)")
    return f"{declared} plan {each(count, 'A#(o#)', ', ')}"


def chain_of_tasks(count: int) -> str:
    links = """(:task t#) (:action a# :precondition (not (p#)) :effect (p#))
        (:method m# :task (t#) :ordered-tasks (and (a#) (t@)))"""
    last = f"(:task t{count}) (:method last :task (t{count}) :tasks ())"
    domain = f"(:predicates {each(count, '(p#)')}) {each(count, links)} {last}"
    return hddl(domain, "(:htn :tasks (t0)) (:goal (p0))")


def one_wide_method(count: int) -> str:
    parts = "(:task t#) (:method m# :task (t#) :precondition (p#) :tasks ())"
    whole = f"(:task all) (:method m :task (all) :ordered-tasks (and {each(count, '(t#)')}))"
    domain = f"(:predicates {each(count, '(p#)')}) {whole} {each(count, parts)}"
    return hddl(domain, f"(:htn :tasks (all)) (:init {each(count, '(p#)')})")


def unordered_tasks(count: int) -> str:
    """Unordered tasks, each of whose conditions is made true by the task before it."""
    return hddl(
        """(:predicates (ready ?a)) (:task job :parameters (?a ?b))
        (:method m :parameters (?a ?b) :task (job ?a ?b) :precondition (ready ?a) :tasks (do ?b))
        (:action do :parameters (?b) :effect (ready ?b))""",
        f"""(:objects {each(count + 1, "o#")})
        (:htn :tasks (and {each(count, "(job o# o@)")})) (:init (ready o0))""",
    )


def plan_listed_backwards(count: int) -> str:
    root = " ".join(str(count + n) for n in reversed(range(count)))
    tasks = "\n".join(f"{count + n} job o{n} o{n + 1} -> m {n}" for n in range(count))
    actions = each(count, "# do o@", "\n")
    return f"==>\n{actions}\nroot {root}\n{tasks}\n<=="


SHAPES = [
    Shape(".htn file", "plan", 9_000, many_tasks),
    Shape("HDDL file", "plan", 35_000, many_stops),
    Shape("plan length", "plan", 100_000, long_plan),
    Shape("chain of tasks", "plan", 3_000, chain_of_tasks),
    Shape("subtasks of a method", "plan", 6_000, one_wide_method),
    Shape("methods of a task", "check", 20_000, many_methods),
    Shape("types", "export", 10_000, many_types),
    Shape("unordered tasks", "verify", 10_000, unordered_tasks, plan_listed_backwards),
    Shape(
        "actions alone", "verify", 3_000, many_stops, lambda n: each(n, "(go stop# stop@)", "\n")
    ),
]
