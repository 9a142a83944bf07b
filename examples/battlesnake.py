#!/usr/bin/env python3
"""Lets a Battlesnake, which is an HTTP server, take a seat. Give it the server's URL:

    snake --size 11x11 --mode classic --twist duel --bot-last-state \\
        --seat "bot:python3 battlesnake.py http://localhost:8000" --seat hard

bots.md in the manual says where the rules differ.
"""

import http.client
import json
import sys
import urllib.request
import uuid
from typing import Any

State = dict[str, Any]
FULL_HEALTH = 100
TIMEOUT_SECONDS = 5
GAME_ID = str(uuid.uuid4())


def cells(state: State, points: list[list[int]]) -> list[dict[str, int]]:
    """Their y grows upward."""
    return [{"x": x, "y": state["height"] - 1 - y} for x, y in points]


def snake(state: State, index: int) -> State:
    own = state["snakes"][index]
    # To them, a snake that is still growing has segments piled up on its tail.
    body = cells(state, own["body"] + own["body"][-1:] * own.get("growing", 0))
    return {"id": f"snake-{index}", "name": f"Snake {index + 1}", "health": FULL_HEALTH,
            "body": body, "head": body[0] if body else None, "length": len(body),
            "latency": "0", "shout": "", "squad": "",
            "customizations": {"color": "#13917c", "head": "default", "tail": "default"}}


def request_for(state: State) -> State:
    snakes = state["snakes"]
    rules = "wrapped" if state.get("wrap") else "standard" if len(snakes) > 1 else "solo"
    # They have no walls, but a hazard that takes all of a snake's health is as deadly.
    settings = {"foodSpawnChance": 0, "minimumFood": len(state["food"]),
                "hazardDamagePerTurn": FULL_HEALTH, "royale": {"shrinkEveryNTurns": 0},
                "squad": dict.fromkeys(["allowBodyCollisions", "sharedElimination",
                                        "sharedHealth", "sharedLength"], False)}
    return {
        "game": {"id": GAME_ID, "map": "standard", "source": "custom", "timeout": state["tick_ms"],
                 "ruleset": {"name": rules, "version": "snake", "settings": settings}},
        "turn": state["tick"],
        "board": {"width": state["width"], "height": state["height"],
                  "food": cells(state, state["food"]), "hazards": cells(state, state["walls"]),
                  "snakes": [snake(state, i) for i, own in enumerate(snakes) if own["alive"]]},
        "you": snake(state, state["you"])}


def post(url: str, state: State) -> bytes:
    request = urllib.request.Request(url, json.dumps(request_for(state)).encode(),
                                     {"Content-Type": "application/json"})
    with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
        return bytes(response.read())


def ask_move(url: str, state: State) -> str:
    """As in their game, a snake whose server fails to answer goes straight on."""
    try:
        move = json.loads(post(f"{url}/move", state))["move"]
        if move in ("up", "down", "left", "right"):
            return str(move)
        problem = f"{move!r} is not a move"
    except (OSError, http.client.HTTPException, ValueError, LookupError, TypeError) as error:
        problem = repr(error)
    print(f"battlesnake.py: /move failed on turn {state['tick']}: {problem}", file=sys.stderr)
    return str(state["snakes"][state["you"]]["heading"])


def play(url: str) -> None:
    walls = None
    for line in sys.stdin:
        state = json.loads(line)
        is_first = walls is None
        walls = state.setdefault("walls", walls)  # sent only when they change
        if is_first:
            post(f"{url}/start", state)
        if state.get("last"):
            post(f"{url}/end", state)
        else:
            print(ask_move(url, state), flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].startswith(("http://", "https://")):
        sys.exit("usage: battlesnake.py http://HOST:PORT")
    try:
        play(sys.argv[1].rstrip("/"))
    except (OSError, http.client.HTTPException) as error:
        sys.exit(f"battlesnake.py: {sys.argv[1]}: {error}")
