"""What the numbers in the first plane of an observation stand for."""

from collections.abc import Mapping
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from . import _library as c

_described = {number: kind.contents for number in range(256) if (kind := c.kind_get(number))}
_all = [_described.get(number, c.Kind(letter=b"?")) for number in range(256)]

KINDS: Mapping[str, int] = MappingProxyType(
    {kind.name.decode(): number for number, kind in _described.items()})
"""Each kind's number, by its name."""

SOLID: NDArray[np.bool_] = np.array([kind.is_solid for kind in _all], np.bool_)
"""For each number, whether it stops a head. `SOLID[observation]` is a map of the obstacles."""
SOLID.flags.writeable = False

LETTERS: list[str] = [kind.letter.decode() for kind in _all]
COLOURS: NDArray[np.uint8] = np.array(
    [list(kind.colour.to_bytes(3, "big")) for kind in _all], np.uint8)
