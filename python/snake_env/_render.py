"""Pictures of a game. They are made from its observation, so they show no more than that."""

import numpy as np
from numpy.typing import NDArray

from . import _library as c
from ._kinds import COLOURS, KINDS, LETTERS
from ._options import shape_of

CELL_PIXELS = 8


def _text(kinds: NDArray[np.uint8], score: int) -> str:
    edge = "#" * (kinds.shape[1] + 2)
    rows = ["#" + "".join(LETTERS[kind] for kind in row) + "#" for row in kinds]
    return "\n".join([edge, *rows, edge, f"Score: {score}", ""])


def _pixels(kinds: NDArray[np.uint8]) -> NDArray[np.uint8]:
    pixels = COLOURS[kinds].repeat(CELL_PIXELS, axis=0).repeat(CELL_PIXELS, axis=1)
    # A joint between cells lets them be counted.
    pixels[::CELL_PIXELS] = pixels[:, ::CELL_PIXELS] = COLOURS[KINDS["floor"]] - 16
    return pixels


def render(game: c.Handle | int, mode: str) -> str | NDArray[np.uint8]:
    view = c.View(c.WHOLE_BOARD, 1)
    kinds = np.empty(shape_of(game, view), np.uint8)
    c.game_observe(game, view, kinds.ctypes.data, kinds.nbytes)
    if mode == "ansi":
        return _text(kinds, c.game_get(game, c.Fact.SCORE))
    return _pixels(kinds)
