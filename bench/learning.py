"""Steps a second from Python on one core: our environment, and Jumanji's Snake beside it.

Only real ticks count, so not the steps on which one of our games starts afresh. The
actions are drawn beforehand, for both, but in the one row that says otherwise.
"""

import itertools
import os
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

import gymnasium
import numpy as np

GAMES, SIZE, RUNS, SECONDS = 4096, (12, 12), 5, 0.5


def report(name: str, step: Callable[[], int]) -> None:
    """`step` returns the ticks that it played."""
    rates = []
    for _ in range(1 + RUNS):
        start, ticks = time.process_time(), 0
        while (elapsed := time.process_time() - start) < SECONDS:
            ticks += step()
        rates.append(ticks / elapsed / 1e6)
    rates = rates[1:]  # The first warms up, and compiles.
    print(f"| {name} | {statistics.median(rates):.3g} | {min(rates):.3g} to {max(rates):.3g} |",
          flush=True)


def drawing(games: int) -> Iterator[Any]:
    random = np.random.default_rng(1)
    while True:
        yield random.integers(4, size=games)


def drawn(games: int) -> Iterator[Any]:
    return itertools.cycle(list(itertools.islice(drawing(games), 499)))


def batch(games: int = GAMES, draw: Callable[[int], Iterator[Any]] = drawn,
          **options: Any) -> Callable[[], int]:
    envs = gymnasium.make_vec("snake_env:Snake-v0", num_envs=games, size=SIZE, **options)
    envs.reset(seed=1)
    actions = draw(games)

    def step() -> int:
        _, _, terminated, truncated, _ = envs.step(next(actions))
        return games - int(np.count_nonzero(terminated) + np.count_nonzero(truncated))
    return step


def single() -> Callable[[], int]:
    env = gymnasium.make("snake_env:Snake-v0", size=SIZE)
    env.reset(seed=1)

    def step() -> int:
        if any(env.step(env.action_space.sample())[2:4]):
            env.reset()
        return 1
    return step


def jumanji_batch() -> Callable[[], int]:
    import jax
    from jumanji.environments import Snake
    from jumanji.wrappers import AutoResetWrapper

    env = AutoResetWrapper(Snake(*SIZE))
    advance = jax.jit(jax.vmap(env.step))
    states = jax.vmap(env.reset)(jax.random.split(jax.random.PRNGKey(1), GAMES))[0]
    actions = drawn(GAMES)

    def step() -> int:
        nonlocal states
        states, _ = jax.block_until_ready(advance(states, next(actions)))
        return GAMES
    return step


if __name__ == "__main__":
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print("| 12x12, random actions | million steps a second | range |\n| --- | --- | --- |")
    report("4,096 games, grid", batch())
    report("Jumanji, 4,096 games", jumanji_batch())
    report("4,096 games, grid, drawing the actions too", batch(draw=drawing))
    report("4,096 games, centred", batch(observation="centred"))
    report("4,096 games, with `info`", batch(info=True))
    report("4,096 games, with `record`", batch(record=True))
    report("4,096 games, with `portals` and `poison`", batch(twists="portals,poison"))
    report("256 games, against a `hard` rival", batch(256, rivals="hard"))
    report("one game, by `gymnasium.make`", single())
