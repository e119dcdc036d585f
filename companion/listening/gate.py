"""Telling speech from the room's own noise, cheaply enough to run all evening."""

from collections import deque
from typing import NamedTuple

import numpy as np

from companion.audio.sound import Samples

# In decibels.
OPENS = 8
"""Above the room's floor, for speech to begin."""
HOLDS = 5
"""The same for speech to go on, since words trail off."""
BELOW_PEAK = 32
"""Under the loudest recent sound, past which a sound is only its echo or a breath."""
QUIETEST = -70

MEMORY = 100
"""Frames."""


class Level(NamedTuple):
    opens: bool
    holds: bool


class Gate:
    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=MEMORY)

    def judge(self, samples: Samples) -> Level:
        level = 10 * float(np.log10(samples.var() + 1e-12))
        self._levels.append(level)
        ranked = sorted(self._levels)
        floor, audible = ranked[len(ranked) // 10], level > max(ranked[-1] - BELOW_PEAK, QUIETEST)
        return Level(audible and level > floor + OPENS, audible and level > floor + HOLDS)
