"""The environment beside `snake sim`, tick for tick. A state line holds only what a player can
see, so an observation that can be drawn from it holds no more."""

import functools
import re
import subprocess

import gymnasium
import numpy as np
import pytest

from harness import ROOT, SNAKE
from snake_env import KINDS, SOLID

DIRECTIONS = ["up", "right", "down", "left"]
NAMES = {number: name for name, number in KINDS.items()}
HELP = subprocess.run([SNAKE, "--help"], capture_output=True, text=True).stdout
MODES, TWISTS, LEVELS = (re.search(rf"^{title}:(.*(\n .*)*)", HELP, re.M)[1].split()
                         for title in ["Modes", "Twists", "Levels"])
VERSUS = {"arena", "duel", "feast", "closing"}

GAMES = [
    *({"mode": mode, "rivals": ["hard"] * (mode in VERSUS)} for mode in MODES),
    *({"twists": [twist], "size": (11, 10), "foods": 4, "rivals": ["medium"] * (twist in VERSUS)}
      for twist in TWISTS),
    *({"level": level} for level in LEVELS),
    {"level": ROOT / "tests/fuzz/seeds/warps.gnl", "twists": ["dark"]},
    {"level": 17, "twists": ["dark", "poison"], "goal": 4, "speed": 40},
    {"size": (6, 5), "goal": 3},
    {"size": (4, 4), "foods": 64},
    {"size": (14, 14), "twists": ["dark", "mirror", "mines", "wrap"], "foods": 2},
    {"size": (12, 12), "twists": ["portals", "shields", "gaps", "hunger"], "foods": 3},
    {"rivals": ["easy", "medium", "hard"], "twists": ["dark", "blocks"]},
    {"level": "pirates", "rivals": ["hard"]},
]


def flags_for(game):
    for name, value in game.items():
        if name == "rivals":
            yield from (f"--seat={seat}" for seat in ["human"] * bool(value) + value)
        elif name == "twists":
            yield "--twist=" + ",".join(value)
        else:
            yield f"--{name}=" + ("{}x{}".format(*value) if name == "size" else str(value))


@functools.cache
def kinds_named(pattern):
    return np.array([bool(re.fullmatch(pattern, NAMES.get(number, ""))) for number in range(256)])


def cells_where(grid):
    ys, xs = grid.nonzero()
    return set(zip(xs.tolist(), ys.tolist()))


def cells_of(kinds, pattern):
    return cells_where(kinds_named(pattern).take(kinds))


def choose(random, kinds, mask):
    """Mostly a safe step toward something to take, so that the twists have things to do."""
    [(x, y)] = cells_of(kinds, "head_.*")
    wanted = cells_of(kinds, "food|key|gate|crate") or {(0, 0)}
    costs = [min(abs(x + dx - wx) + abs(y + dy - wy) for wx, wy in wanted)
             for dx, dy in [(0, -1), (1, 0), (0, 1), (-1, 0)]]
    return int(np.argmin(costs + 3 * random.random(4) + 999.0 * (1 - mask)))


def points(cells):
    return {tuple(cell["at"] if isinstance(cell, dict) else cell) for cell in cells}


def check_bodies(kinds, state):
    own, *rivals = state["snakes"]
    x, y = own["body"][0]
    assert NAMES[kinds[y, x]] == "head_" + own["heading"]
    groups = {"(head|body|tail)_.*": own["body"],
              "twin_.*": state.get("mirror", {}).get("body", []),
              "rival_.*": [cell for rival in rivals if rival["alive"] for cell in rival["body"]]}
    for pattern, cells in groups.items():
        assert cells_of(kinds, pattern) <= points(cells)
    bodies = points(cell for cells in groups.values() for cell in cells)
    assert cells_of(kinds, "|".join([*groups, "hole", "faint"])) == bodies
    return bodies


def check_details(details, state, bodies):
    expected = np.zeros_like(details)

    def add(cell, number):
        expected[cell[1], cell[0]] |= number

    for cell, sides in zip(state["food"], state.get("shields", [])):
        add(cell, sum(1 << DIRECTIONS.index(side) for side in sides))
    for cell, (dx, dy) in zip(state["food"], state.get("drift", [])):
        add(cell, (dy < 0) | (dx > 0) << 1 | (dy > 0) << 2 | (dx < 0) << 3)
    for (x, y), other in state.get("portals", []):
        assert details[y, x] >> 4
        add((x, y), details[y, x] & 240), add(other, details[y, x] & 240)
    for arrow in state.get("arrows", []):
        add(arrow["at"], 1 << DIRECTIONS.index(arrow["points"]))
    for timed in filter(None, [state.get("bonus"), *state.get("fuses", [])]):
        add(timed["at"], min(255, timed["ticks_left"]))
    for x, y in bodies:
        expected[y, x] = 0
    assert (details == expected).all()


def check(planes, info, state, walls):
    kinds, details = planes
    bodies = check_bodies(kinds, state)
    assert cells_where(SOLID[kinds]) - bodies == walls - bodies
    for kind, field in {"food": "food", "poison": "poison", "key": "keys", "crate": "crates",
                        "mark": "marks", "gate": "gates", "bridge": "bridges", "mine": "mines",
                        "fuse": "fuses", "arrow": "arrows", "hedge": "hedges"}.items():
        assert cells_of(kinds, kind) == points(state.get(field, [])) - bodies, kind
    assert not cells_of(kinds, "unseen") or "dark" in state["twists"]
    check_details(details * ~kinds_named("warp|threat")[kinds], state, bodies)
    assert (info["tick"], info["score"]) == (state["tick"], state["snakes"][0]["score"])
    assert info["hunger"] == state.get("hunger", [0])[0]


@pytest.mark.parametrize("seed, game", list(enumerate(GAMES)), ids=str)
def test_an_episode_is_the_game_of_sim_and_its_replay_verifies(snake, seed, game):
    env = gymnasium.make("snake_env:Snake-v0", details=True, max_ticks=60, **game).unwrapped
    random, moves, rewards = np.random.default_rng(seed), "", []
    seen, terminated, truncated = [env.reset(seed=seed)], False, False
    while not (terminated or truncated):
        planes, info = seen[-1]
        action = choose(random, planes[0], info["action_mask"])
        planes, reward, terminated, truncated, info = env.step(action)
        moves += "URDL"[action]
        seen.append((planes, info))
        rewards.append(reward)

    *states, result = snake.lines("sim", "--trace", "--seed", seed, "--moves", moves,
                                  "--max-ticks", len(moves), *flags_for(game))
    walls = None
    for (planes, info), state in zip(seen, states, strict=True):
        walls = points(state["walls"]) if "walls" in state else walls
        if state["snakes"][0]["alive"] or len(state["snakes"]) == 1:
            check(planes, info, state, walls)
    assert rewards == np.diff([state["snakes"][0]["score"] for state in states]).tolist()
    assert terminated == (result["status"] != "stopped" or not states[-1]["snakes"][0]["alive"])
    assert truncated != terminated
    assert info["won"] == (result["status"] == "won" or result.get("winner") == 0)
    env.save_replay(snake.home / "episode.replay")
    assert snake.lines("verify", "episode.replay") == [result]
