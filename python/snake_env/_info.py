"""What `info` holds, for one game or many."""

import numpy as np
from numpy.typing import NDArray

from ._library import Fact

COUNTS = {"tick": Fact.TICK, "score": Fact.SCORE, "length": Fact.LENGTH, "hunger": Fact.HUNGER}

# A row for each value of Fact.ACTION_MASK, of the type that `Discrete.sample` takes.
MASKS: NDArray[np.int8] = np.array(
    [[bits >> action & 1 for action in range(4)] for bits in range(16)], np.int8)
