"""Seeded random HTN domains, each written both as .htn text and for GTPyhop."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from peer import gtpyhop

OBJECTS = ["x", "y", "z"]
ACTIONS = 6
TASKS = 5

# Each condition or effect has its .htn text as its key. Its value is the same thing in Python, as a
# function of a state `s` and an object `p`.
CONDITIONS: dict[str, Callable[[Any, str], bool]] = {
    "true": lambda s, p: True,
    "n < 9": lambda s, p: s.n < 9,
    "a": lambda s, p: s.a,
    "not a": lambda s, p: not s.a,
    "a or n > 1": lambda s, p: s.a or s.n > 1,
    "n < 3": lambda s, p: s.n < 3,
    "lit(p)": lambda s, p: s.lit[p],
    "not lit(p)": lambda s, p: not s.lit[p],
    "at != p": lambda s, p: s.at != p,
}
EFFECTS: dict[str, Callable[[Any, str], None]] = {
    "a = not a": lambda s, p: setattr(s, "a", not s.a),
    "n += 1": lambda s, p: setattr(s, "n", s.n + 1),
    "n -= 1": lambda s, p: setattr(s, "n", s.n - 1),
    "at = p": lambda s, p: setattr(s, "at", p),
    "lit(p) = true": lambda s, p: s.lit.update({p: True}),
    "lit(p) = false": lambda s, p: s.lit.update({p: False}),
}

Call = tuple[str, str]


@dataclass
class Method:
    # Whether the method uses a free variable in place of the task's parameter `p`.
    free: bool
    when: str
    subtasks: list[Call]


class RandomDomain:
    """A random domain. Its tasks call only later tasks, so every search ends."""

    def __init__(self, seed: int) -> None:
        dice = random.Random(seed)
        self.name = f"d{seed}"
        self.actions = {
            f"A{index}": (dice.choice(list(CONDITIONS)), dice.choice(list(EFFECTS)))
            for index in range(ACTIONS)
        }
        self.tasks: dict[str, list[Method]] = {}
        for index in range(TASKS):
            names = [*self.actions, *(f"T{later}" for later in range(index + 1, TASKS))]
            self.tasks[f"T{index}"] = [
                Method(
                    dice.random() < 0.3,
                    dice.choice(list(CONDITIONS)),
                    [(dice.choice(names), dice.choice(["p", *OBJECTS])) for _ in range(length)],
                )
                for length in dice.choices([0, 1, 2, 3], [1, 3, 4, 3], k=dice.randint(2, 4))
            ]
        self.goal = [("T0", "x"), ("T1", "y")]

    def text(self) -> str:
        lines = [
            "type P { x, y, z }",
            "state { a = false, n = 0, at = x, lit(P) = false, clock = 0 }",
            "plan " + ", ".join(f"{name}({arg})" for name, arg in self.goal),
        ]
        for name, (needs, sets) in self.actions.items():
            lines.append(f"action {name}(p: P) {{ needs {needs} sets {sets}, clock += 1 }}")
        for name, methods in self.tasks.items():
            lines.append(f"task {name}(p: P) {{")
            for number, method in enumerate(methods):
                calls = ", ".join(f"{task}({arg})" for task, arg in method.subtasks)
                body = f"when {method.when} {{ {calls} }}"
                if method.free:
                    body = "(q: P) " + body.replace("(p)", "(q)").replace("!= p", "!= q")
                lines.append(f"  method m{number} {body}")
            lines.append("}")
        return "\n".join(lines)

    def peer_plan(self) -> list[str] | None:
        domain = gtpyhop.Domain(self.name)
        gtpyhop.declare_actions(*(named(name, act, *rule) for name, rule in self.actions.items()))
        for name, methods in self.tasks.items():
            # GTPyhop has no free variables, so each binding becomes a method of its own, in the
            # order of the objects.
            variants = [(one, q) for one in methods for q in (OBJECTS if one.free else [""])]
            refiners = (named(f"{name}_{i}", refine, *one) for i, one in enumerate(variants))
            gtpyhop.declare_task_methods(name, *refiners)
        lit = dict.fromkeys(OBJECTS, False)
        state = gtpyhop.State("start", a=False, n=0, at="x", lit=lit, clock=0)
        with gtpyhop.PlannerSession(domain=domain, strategy="recursive_dfs") as session:
            result = session.find_plan(state, self.goal)
        return [f"{name}({arg})" for name, arg in result.plan] if result.success else None


def named(name: str, function: Callable[..., Any], *bound: object) -> Callable[..., Any]:
    """Binds a function's first arguments and names it, as GTPyhop goes by `__name__`."""
    own: Any = partial(function, *bound)
    own.__name__ = name
    named_function: Callable[..., Any] = own
    return named_function


def act(needs: str, sets: str, state: Any, p: str) -> Any:
    if not CONDITIONS[needs](state, p):
        return False
    EFFECTS[sets](state, p)
    # GTPyhop leaves an action that changes nothing out of the plan, so each one advances a clock.
    state.clock += 1
    return state


def refine(method: Method, binding: str, state: Any, p: str) -> list[Call] | bool:
    p = binding or p
    if not CONDITIONS[method.when](state, p):
        return False
    return [(task, p if arg == "p" else arg) for task, arg in method.subtasks]
