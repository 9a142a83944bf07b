"""Snake as a Gymnasium environment, run by the game's own engine.

    env = gymnasium.make("snake_env:Snake-v0", size=(12, 12))
    envs = gymnasium.make_vec("snake_env:Snake-v0", num_envs=4096, size=(12, 12))
"""

import gymnasium

from ._env import SnakeEnv
from ._kinds import KINDS, SOLID
from ._options import Options
from ._vector import SnakeVectorEnv

__all__ = ["KINDS", "SOLID", "Options", "SnakeEnv", "SnakeVectorEnv"]

gymnasium.register("Snake-v0", entry_point="snake_env:SnakeEnv",
                   vector_entry_point="snake_env:SnakeVectorEnv")
