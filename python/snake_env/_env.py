"""One game."""

import ctypes
import operator
import os
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray
from typing_extensions import Unpack

from . import _library as c
from ._info import COUNTS, MASKS
from ._options import RENDER_MODES, Options, command_line, metadata_of, space_of, view_of
from ._render import render


class SnakeEnv(gymnasium.Env[NDArray[np.uint8], SupportsIndex]):
    """Actions 0 to 3 are up, right, down and left, and the reward is the change in score.

    `copy.deepcopy` gives an environment that goes on exactly as this one would.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8}

    def __init__(self, *, render_mode: str | None = None, **options: Unpack[Options]) -> None:
        self._game = c.Game()
        c.game_create(self._game.pointer, c.word_list(command_line(options)))
        self._view = view_of(options)
        self.metadata = metadata_of(self._game, render_mode)
        self.render_mode = render_mode
        self.observation_space = space = space_of(self._game, self._view)
        self.action_space = Discrete(4)
        self._shape = space.shape

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None
              ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """With a seed, starts the game of `snake sim --seed`. Without, it draws one."""
        if options:
            raise ValueError("reset takes no options; give them to gymnasium.make")
        super().reset(seed=seed)
        c.game_reset(self._game, (int(self.np_random.integers(2**32)) if seed is None else seed))
        return self._observe(), self._info()

    def step(self, action: SupportsIndex
             ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        number = operator.index(action)
        if not 0 <= number <= 3:
            raise ValueError(f"{number} is not an action; use 0 to 3")
        reward = ctypes.c_float()
        standing = c.game_step(self._game, number, reward)
        return (self._observe(), reward.value, standing == c.TERMINATED, standing == c.TRUNCATED,
                self._info())

    def action_masks(self) -> NDArray[np.bool_]:
        """`info["action_mask"]`, as sb3-contrib's MaskablePPO asks for it."""
        return self._mask().astype(np.bool_)

    def render(self) -> Any:
        """Text for "ansi", or an array of height x width x 3 for "rgb_array"."""
        return render(self._game, self.render_mode) if self.render_mode else None

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for `snake replay` and `snake verify`."""
        c.save_replay(self._game, path)

    def _observe(self) -> NDArray[np.uint8]:
        planes = np.empty(self._shape, np.uint8)
        c.game_observe(self._game, self._view, planes.ctypes.data, planes.nbytes)
        return planes

    def _mask(self) -> NDArray[np.int8]:
        return np.array(MASKS[c.game_get(self._game, c.Fact.ACTION_MASK)])

    def _info(self) -> dict[str, Any]:
        info = {name: c.game_get(self._game, fact) for name, fact in COUNTS.items()}
        return {**info, "won": bool(c.game_get(self._game, c.Fact.WON)),
                "action_mask": self._mask()}
