#!/usr/bin/env python3
"""A Snake bot: of the steps that are safe, it takes the one nearest to food.

    snake --bot "python3 bot.py"
"""

import json
import sys

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}

walls: list[list[int]] = []
for line in sys.stdin:
    state = json.loads(line)
    walls = state.get("walls", walls)  # sent only when they change
    bodies = [cell for snake in state["snakes"] if snake["alive"] for cell in snake["body"]]
    head_x, head_y = state["snakes"][state["you"]]["body"][0]

    choices = []
    for name, (dx, dy) in STEPS.items():
        x, y = head_x + dx, head_y + dy
        is_inside = 0 <= x < state["width"] and 0 <= y < state["height"]
        is_deadly = not is_inside or [x, y] in walls or [x, y] in bodies
        distance = min((abs(x - fx) + abs(y - fy) for fx, fy in state["food"]), default=0)
        choices.append((is_deadly, distance, name))

    print(min(choices)[2], flush=True)  # without the flush, the answer never leaves
