"""libsnake, through ctypes. snake.h says what each call does."""

import ctypes
import os
from collections.abc import Sequence
from ctypes import POINTER, c_char_p, c_int, c_int64, c_size_t, c_uint32, c_void_p
from enum import IntEnum
from pathlib import Path
from typing import Any, NoReturn

TERMINATED, TRUNCATED = 1, 2
WHOLE_BOARD, MAX_RADIUS = 0, 255
RECORD = 1
_OUT_OF_MEMORY = -2


class Fact(IntEnum):
    WIDTH = 0
    HEIGHT = 1
    TICK = 2
    TICK_MS = 3
    STANDING = 4
    WON = 5
    SCORE = 6
    LENGTH = 7
    HUNGER = 8
    ACTION_MASK = 9


class Kind(ctypes.Structure):
    _fields_ = [("name", c_char_p), ("colour", c_uint32), ("letter", ctypes.c_char),
                ("is_solid", ctypes.c_uint8)]


class View(ctypes.Structure):
    _fields_ = [("radius", c_int), ("planes", c_int)]


_library = ctypes.CDLL(str(Path(__file__).with_name("libsnake.so")))


def _check(result: Any, *_: object) -> Any:
    if result is None or result < 0:
        raise (MemoryError if result == _OUT_OF_MEMORY else ValueError)(_error().decode())
    return result


def _declare(name: str, result: Any, *arguments: Any, can_fail: bool = True) -> Any:
    function = _library["snake_" + name]
    function.restype, function.argtypes = result, arguments
    if can_fail:
        function.errcheck = _check
    return function


_error = _declare("error", c_char_p, can_fail=False)
_VIEW = (View, c_void_p, c_size_t)

kind_get = _declare("kind_get", POINTER(Kind), c_int, can_fail=False)

game_create = _declare("game_create", c_int, POINTER(c_void_p), POINTER(c_char_p))
game_destroy = _declare("game_destroy", None, c_void_p, can_fail=False)
game_reset = _declare("game_reset", c_int, c_void_p, c_uint32)
game_copy = _declare("game_copy", c_int, POINTER(c_void_p), c_void_p)
game_step = _declare("game_step", c_int, c_void_p, c_int, POINTER(ctypes.c_float))
game_get = _declare("game_get", c_int64, c_void_p, c_int)
game_observe = _declare("game_observe", c_int, c_void_p, *_VIEW)
game_replay = _declare("game_replay", c_int64, c_void_p, c_char_p, c_size_t)

batch_create = _declare("batch_create", c_int, POINTER(c_void_p), POINTER(c_char_p), c_int, c_int)
batch_destroy = _declare("batch_destroy", None, c_void_p, can_fail=False)
batch_reset = _declare("batch_reset", c_int, c_void_p, c_void_p)
batch_step = _declare("batch_step", c_int, *[c_void_p] * 5, *_VIEW)
batch_observe = _declare("batch_observe", c_int, c_void_p, *_VIEW)
batch_get = _declare("batch_get", c_int, c_void_p, c_int, c_void_p)
batch_game = _declare("batch_game", c_void_p, c_void_p, c_int)


class Handle:
    """Owns a game or a batch, and stands for its pointer in a call."""

    def __init__(self, destroy: Any) -> None:
        self.pointer = c_void_p()
        self._destroy = destroy

    @property
    def _as_parameter_(self) -> c_void_p:
        return self.pointer

    def __reduce__(self) -> NoReturn:
        raise TypeError("a game cannot be pickled, nor a batch copied; save a replay instead")

    def __del__(self) -> None:
        self._destroy(self.pointer)


class Game(Handle):
    def __init__(self) -> None:
        super().__init__(game_destroy)

    def __deepcopy__(self, memo: object) -> "Game":
        copy = Game()
        game_copy(copy.pointer, self)
        return copy


def word_list(words: Sequence[str]) -> "ctypes.Array[c_char_p]":
    if any("\0" in word for word in words):
        raise ValueError("an option holds a NUL character")
    return (c_char_p * (len(words) + 1))(*map(os.fsencode, words), None)


def save_replay(game: Handle | int, path: str | os.PathLike[str]) -> None:
    text = ctypes.create_string_buffer(game_replay(game, None, 0) + 1)
    game_replay(game, text, len(text))
    Path(path).write_bytes(text.value)
