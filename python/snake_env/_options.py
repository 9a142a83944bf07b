"""The keyword arguments of both environments."""

import operator
import os
from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypedDict

import numpy as np
from gymnasium.spaces import Box

from . import _library as c

RENDER_MODES = ["rgb_array", "ansi"]
DEFAULT_RADIUS = 5


class Options(TypedDict, total=False):
    """Each is the option of `snake sim` with that name, but for the last four."""

    mode: str | None
    size: tuple[int, int] | None
    speed: int | None
    foods: int | None
    twists: str | Sequence[str] | None
    goal: int | None
    level: str | int | os.PathLike[str] | None
    max_ticks: int | None
    rivals: str | Sequence[str] | None
    observation: Literal["grid", "centred"]
    radius: int
    details: bool


def _names(value: str | Iterable[str]) -> list[str]:
    return value.replace(",", " ").split() if isinstance(value, str) else list(map(str, value))


def _words_of(name: str, value: Any) -> list[str]:
    if name == "size":
        if isinstance(value, str) or not isinstance(value, Iterable):
            raise TypeError(f"size must be (width, height), not {value!r}")
        return ["--size=" + "x".join(map(str, value))]
    if name == "twists":
        return ["--twist=" + ",".join(_names(value))]
    if name == "rivals":
        rivals = _names(value)
        return [f"--seat={seat}" for seat in ["human", *rivals]] if rivals else []
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    return [f"--{name.replace('_', '-')}={text}"]


def command_line(options: Options) -> list[str]:
    """The rules, as libsnake takes them. It checks their values."""
    known = Options.__annotations__
    for name in options.keys() - known:
        raise TypeError(f"{name!r} is not an option; use {', '.join(known)} or render_mode")
    return [word for name, value in options.items()
            if value is not None and name not in ("observation", "radius", "details")
            for word in _words_of(name, value)]


def _radius_of(options: Options) -> int:
    observation = options.get("observation", "grid")
    if observation not in ("grid", "centred"):
        raise ValueError(f"{observation!r} is not an observation; use 'grid' or 'centred'")
    if observation == "grid":
        if "radius" in options:
            raise ValueError("radius needs observation='centred'")
        return c.WHOLE_BOARD
    radius = operator.index(options.get("radius", DEFAULT_RADIUS))
    if not 1 <= radius <= c.MAX_RADIUS:
        raise ValueError(f"{radius} is not a radius; use 1 to {c.MAX_RADIUS}")
    return radius


def view_of(options: Options) -> c.View:
    return c.View(_radius_of(options), 2 if options.get("details") else 1)


def shape_of(game: c.Handle | int, view: c.View) -> tuple[int, ...]:
    plane = (2 * view.radius + 1,) * 2
    if view.radius == c.WHOLE_BOARD:
        plane = c.game_get(game, c.Fact.HEIGHT), c.game_get(game, c.Fact.WIDTH)
    return plane if view.planes == 1 else (view.planes, *plane)


def space_of(game: c.Handle | int, view: c.View) -> Box:
    return Box(0, 255, shape_of(game, view), np.uint8)


def metadata_of(game: c.Handle | int, render_mode: str | None) -> dict[str, Any]:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"{render_mode!r} is not a render mode; use 'rgb_array' or 'ansi'")
    return {"render_modes": RENDER_MODES,
            "render_fps": max(1, round(1000 / c.game_get(game, c.Fact.TICK_MS)))}
