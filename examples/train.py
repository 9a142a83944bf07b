#!/usr/bin/env python3
"""Trains an agent with Stable-Baselines3, scores it, and lets it play in the window.

    pip install . stable-baselines3
    python3 examples/train.py
    snake --size 12x12 --bot "python3 examples/train.py play"
"""

import json
import sys
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from snake_env import KINDS, SOLID

Array = NDArray[Any]
SIDE, STEPS, FILE = 12, 400_000, "agent.npz"
MIDDLE = SIDE - 1  # With this radius, the whole board is always in sight.


def features(view: Array) -> Array:
    """The obstacles within two cells of the head, and the way to the food."""
    near = SOLID[view[MIDDLE - 2:MIDDLE + 3, MIDDLE - 2:MIDDLE + 3]]
    food = np.sign(np.argwhere(view == KINDS["food"]) - MIDDLE).sum(axis=0)
    return np.concatenate([near.ravel(), food], dtype=np.float32)


def make_env() -> gymnasium.Env[Array, Any]:
    env = gymnasium.make("snake_env:Snake-v0", size=(SIDE, SIDE), observation="centred",
                         radius=MIDDLE, max_ticks=1000)
    space = gymnasium.spaces.Box(-1, 1, (27,))
    return gymnasium.wrappers.TransformObservation(env, features, space)


def train() -> None:
    import torch
    from stable_baselines3 import PPO
    from stable_baselines3.common.env_util import make_vec_env

    torch.set_num_threads(1)
    model = PPO("MlpPolicy", make_vec_env(make_env, 32), n_steps=128, batch_size=512, n_epochs=4,
                learning_rate=2e-3, gamma=0.97, ent_coef=0.01, seed=1, device="cpu").learn(STEPS)
    # Only the weights are kept, since a bot cannot keep the game waiting while PyTorch loads.
    layers = [*model.policy.mlp_extractor.policy_net[::2], model.policy.action_net]
    np.savez(FILE, *(part.detach().numpy() for layer in layers for part in layer.parameters()))


def load_agent() -> Callable[[Array], int]:
    w1, b1, w2, b2, w3, b3 = np.load(FILE).values()
    return lambda seen: int(np.argmax(w3 @ np.tanh(w2 @ np.tanh(w1 @ seen + b1) + b2) + b3))


def mean_score(player: Callable[[Array], int], games: int = 100) -> float:
    env, total = make_env(), 0.0
    for seed in range(1001, 1001 + games):
        seen, has_ended = env.reset(seed=seed)[0], False
        while not has_ended:
            seen, reward, terminated, truncated, _ = env.step(player(seen))
            total, has_ended = total + float(reward), terminated or truncated
    return total / games


def play() -> None:
    """As a bot, it draws from each state line as much of the view as its features need."""
    agent = load_agent()
    for line in sys.stdin:
        state = json.loads(line)
        body = state["snakes"][state["you"]]["body"]
        board = np.full((state["height"], state["width"]), KINDS["floor"])
        for kind, cells in ("food", state["food"]), ("body_up", body):
            for x, y in cells:
                board[y, x] = KINDS[kind]
        x, y = body[0]
        view = np.pad(board, MIDDLE, constant_values=KINDS["wall"])[y:, x:]
        print(["up", "right", "down", "left"][agent(features(view))], flush=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["play"]:
        play()
    else:
        train()
        random = np.random.default_rng(1)
        print(f"random player: {mean_score(lambda _: int(random.integers(4))):.2f}")
        print(f"trained agent: {mean_score(load_agent()):.2f}")
