"""HTN problems of any size, each written both as .htn text and for GTPyhop."""

import contextlib
import io
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from peer import gtpyhop

Task = tuple[Any, ...]


@dataclass(frozen=True)
class Workload:
    name: str
    text: str
    actions: list[Callable[..., Any]]
    methods: dict[str, list[Callable[..., Any]]]
    state: dict[str, Any]
    tasks: list[Task]

    def peer(self) -> Callable[[], int]:
        """A function that plans, and returns the number of actions."""
        domain = gtpyhop.Domain(self.name)
        gtpyhop.declare_actions(*self.actions)
        for task, methods in self.methods.items():
            gtpyhop.declare_task_methods(task, *methods)
        state = gtpyhop.State("start", **self.state)

        def plan() -> int:
            with (
                contextlib.redirect_stdout(io.StringIO()),
                gtpyhop.PlannerSession(domain=domain, strategy="recursive_dfs") as session,
            ):
                return len(session.find_plan(state, self.tasks).plan)

        return plan


def packing(items: int) -> Workload:
    """Mostly backtracking: only the last way to pack that is tried is light enough to lift."""

    def take(state: Any, weight: int) -> Any:
        state.load += weight
        return state

    def leave(state: Any) -> Any:
        state.left += 1
        return state

    def lift(state: Any) -> Any:
        state.lifted = True
        return state if state.load < 1 else False

    def taking(_: Any, weight: int) -> list[Task]:
        return [("take", weight)]

    def leaving(_: Any, _weight: int) -> list[Task]:
        return [("leave",)]

    weights = range(1, items + 1)
    text = f"""state {{ load = 0, left = 0, lifted = false }}
        task Pack(weight: number) {{ method taking {{ Take(weight) }} method leaving {{ Leave }} }}
        action Take(weight: number) {{ sets load += weight }}
        action Leave {{ sets left += 1 }}
        action Lift {{ needs load < 1 sets lifted = true }}
        plan {"".join(f"Pack({weight}), " for weight in weights)} Lift"""
    tasks: list[Task] = [*(("pack", weight) for weight in weights), ("lift",)]
    state = {"load": 0, "left": 0, "lifted": False}
    return Workload("packing", text, [take, leave, lift], {"pack": [taking, leaving]}, state, tasks)


def towers(discs: int) -> Workload:
    """No backtracking: a long plan from a deep recursion."""

    def move(state: Any, start: str, end: str) -> Any:
        if state.height[start] < 1:
            return False
        state.height[start] -= 1
        state.height[end] += 1
        return state

    def none(_: Any, count: int, *_pegs: str) -> list[Task] | bool:
        return [] if count == 0 else False

    def some(_: Any, count: int, start: str, end: str, spare: str) -> list[Task] | bool:
        before, after = (
            ("shift", count - 1, start, spare, end),
            ("shift", count - 1, spare, end, start),
        )
        return count > 0 and [before, ("move", start, end), after]

    text = f"""type Peg {{ a, b, c }} state {{ height(Peg) = 0, height(a) = {discs} }}
        task Shift(count: number, start: Peg, end: Peg, spare: Peg) {{
          method none when count == 0 {{ }}
          method some when count > 0 {{
            Shift(count - 1, start, spare, end), Move(start, end),
            Shift(count - 1, spare, end, start)
          }}
        }}
        action Move(start: Peg, end: Peg) {{
          needs height(start) >= 1 sets height(start) -= 1, height(end) += 1
        }}
        plan Shift({discs}, a, c, b)"""
    state = {"height": {"a": discs, "b": 0, "c": 0}}
    tasks = [("shift", discs, "a", "c", "b")]
    return Workload("towers", text, [move], {"shift": [none, some]}, state, tasks)


def rounds(rooms: int) -> Workload:
    """Free variables: a guard looks for a dark room, again and again."""
    names = [f"r{index}" for index in range(rooms)]

    def light(state: Any, room: str) -> Any:
        state.lit[room] = True
        return state

    def visiting(room: str) -> Callable[..., Any]:
        def visit(state: Any) -> list[Task] | bool:
            return not state.lit[room] and [("light", room), ("patrol",)]

        visit.__name__ = f"visit_{room}"
        return visit

    def rest(_: Any) -> list[Task]:
        return []

    text = f"""type Room {{ {", ".join(names)} }} state {{ lit(Room) = false }}
        task Patrol {{
          method visit(room: Room) when not lit(room) {{ Light(room), Patrol }}
          method rest {{ }}
        }}
        action Light(room: Room) {{ sets lit(room) = true }}
        plan Patrol"""
    methods = {"patrol": [*map(visiting, names), rest]}
    state = {"lit": dict.fromkeys(names, False)}
    return Workload("rounds", text, [light], methods, state, [("patrol",)])
