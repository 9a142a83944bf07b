"""Many games, stepped in one call."""

import operator
import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from . import _library as c
from ._info import COUNTS, MASKS
from ._options import RENDER_MODES, Options, command_line, metadata_of, space_of, view_of
from ._render import render


def _c_int(number: int) -> int:
    """ctypes would drop the high bits, and so might turn a wrong number into a right one."""
    return max(-2**31, min(operator.index(number), 2**31 - 1))


class SnakeVectorEnv(VectorEnv[NDArray[np.uint8], ArrayLike, NDArray[Any]]):
    """A game that has ended starts afresh on the next step, which ignores its action.

    `info` fills in each step's info, and `record` allows `save_replay`. Both cost speed.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 8,
                "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, *, render_mode: str | None = None, info: bool = False,
                 record: bool = False, **options: Unpack[Options]) -> None:
        self._view = view_of(options)
        self._batch = c.Handle(c.batch_destroy)
        c.batch_create(self._batch.pointer, c.word_list(command_line(options)), _c_int(num_envs),
                       c.RECORD if record else 0)
        self._count = self.num_envs = num_envs
        self._has_info = info
        self.metadata = self.metadata | metadata_of(self._game(0), render_mode)
        self.render_mode = render_mode
        self.single_observation_space = space = space_of(self._game(0), self._view)
        self.single_action_space = Discrete(4)
        self.observation_space = batch_space(space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._shape = (num_envs, *space.shape)

    def reset(self, *, seed: int | Sequence[int] | None = None,
              options: dict[str, Any] | None = None) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Game i gets seed + i, or its own from a list. Each later episode adds `num_envs`."""
        if options:
            raise ValueError("reset takes no options; give them to gymnasium.make_vec")
        if seed is None or isinstance(seed, int):
            super().reset(seed=seed)
            first = int(self.np_random.integers(2**32)) if seed is None else seed
            seed = range(first, first + self._count)
        if len(seed) != self._count:
            raise ValueError(f"give {self._count} seeds, not {len(seed)}")
        seeds = np.array([operator.index(each) % 2**32 for each in seed], np.uint32)
        c.batch_reset(self._batch, seeds.ctypes.data)
        planes = np.empty(self._shape, np.uint8)
        c.batch_observe(self._batch, self._view, planes.ctypes.data, planes.nbytes)
        return planes, self._info()

    def step(self, actions: ArrayLike) -> tuple[
            NDArray[np.uint8], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_],
            dict[str, Any]]:
        # No arithmetic is left to NumPy, whose AVX-512 code slows some processors by a quarter.
        turns = self._check(np.asarray(actions))
        planes = np.empty(self._shape, np.uint8)
        rewards = np.empty(self._count, np.float32)
        terminated, truncated = np.empty(self._count, np.bool_), np.empty(self._count, np.bool_)
        c.batch_step(self._batch, turns.ctypes.data, rewards.ctypes.data, terminated.ctypes.data,
                     truncated.ctypes.data, self._view, planes.ctypes.data, planes.nbytes)
        return planes, rewards, terminated, truncated, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """A row of four for each game."""
        return MASKS[self._get(c.Fact.ACTION_MASK)].astype(np.bool_)

    def render(self) -> tuple[Any, ...] | None:
        if not self.render_mode:
            return None
        return tuple(render(self._game(i), self.render_mode) for i in range(self._count))

    def save_replay(self, index: int, path: str | os.PathLike[str]) -> None:
        """Writes one game's episode so far. One that has ended is there until the next step."""
        c.save_replay(self._game(index), path)

    def _check(self, actions: NDArray[Any]) -> NDArray[np.int64]:
        if actions.shape != (self._count,) or actions.dtype.kind not in "iu":
            raise ValueError(f"give {self._count} integer actions, not {actions.dtype} "
                             f"of shape {actions.shape}")
        return np.ascontiguousarray(actions, np.int64)

    def _game(self, index: int) -> int:
        return int(c.batch_game(self._batch, _c_int(index)))

    def _get(self, fact: c.Fact) -> NDArray[np.int64]:
        values = np.empty(self._count, np.int64)
        c.batch_get(self._batch, fact, values.ctypes.data)
        return values

    def _info(self) -> dict[str, Any]:
        if not self._has_info:
            return {}
        info: dict[str, Any] = {name: self._get(fact) for name, fact in COUNTS.items()}
        info["won"] = self._get(c.Fact.WON) == 1
        info["action_mask"] = MASKS[self._get(c.Fact.ACTION_MASK)]
        # By Gymnasium's convention, "_key" says which games have that key.
        return info | {f"_{name}": np.ones(self._count, np.bool_) for name in info}
