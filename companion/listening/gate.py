"""Telling speech from the room's own noise, cheaply enough to run all evening."""

from collections import deque

import numpy as np

from companion.audio.sound import Samples

ABOVE_FLOOR = 9
"""Decibels by which speech stands out from the room."""
BELOW_PEAK = 30
"""Decibels under the loudest recent sound, past which a sound is only its echo or a breath."""
QUIETEST = -68
"""Decibels of full scale."""
MEMORY = 100
"""Frames."""


class Gate:
    def __init__(self) -> None:
        self._levels: deque[float] = deque([QUIETEST - ABOVE_FLOOR], maxlen=MEMORY)

    def passes(self, samples: Samples) -> bool:
        level = 10 * float(np.log10(samples.var() + 1e-12))
        self._levels.append(level)
        ranked = sorted(self._levels)
        return level > max(ranked[len(ranked) // 10] + ABOVE_FLOOR, ranked[-1] - BELOW_PEAK, QUIETEST)
