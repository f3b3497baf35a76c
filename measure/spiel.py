"""OpenSpiel's C++ search of Connect Four."""

import time

import pyspiel

GAME = pyspiel.load_game("connect_four")
MEGABYTES = 1000


def search(moves: str, iterations: int, seed: int, exploration: float) -> tuple[int, float]:
    """The column chosen and the seconds taken. `exploration` is for rewards from 0 to 1."""
    state = GAME.new_initial_state()
    for column in moves:
        state.apply_action(int(column) - 1)
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    # OpenSpiel's rewards run from -1 to 1, which is twice the range, so `exploration` is doubled.
    bot = pyspiel.MCTSBot(
        GAME, evaluator, 2 * exploration, iterations, MEGABYTES, False, seed, False
    )
    start = time.perf_counter()
    action: int = bot.step(state)
    return action + 1, time.perf_counter() - start
