"""Telling speech from the room's own noise, cheaply enough to run all evening.

Speech stands above the room's level, and has a pitch a few times a second. Dice and crockery have none.
"""

import math
from typing import NamedTuple

import numpy as np

from companion.audio.sound import Samples
from companion.listening.frames import LENGTH, RATE

# In decibels above the room's floor.
OPENS = 7
HOLDS = 6
"""How loud a sound with no pitch must be to count as part of the speech."""
MURMURS = 2
"""How loud a sound with a pitch must be to count as part of the speech."""
CLEAR = 25
"""A sound so clear needs no pitch if it is as loud as the player just was. A clipped "six" has none."""
# In decibels below the loudest recent sound.
ECHO = 32
BACKGROUND = 18
"""A murmur that is further below a word than this is someone else's."""
LIKE_THE_VOICE = 10
QUIETEST = -70

# In frames.
FLOOR_MEMORY, VOICE_MEMORY, ECHO_MEMORY, WORD_MEMORY = 250, 170, 100, 25
CONSONANTS = 9
"""The longest that speech goes on after its last pitch."""

# How well two frames running must match themselves, one period later.
PITCHED = 0.38
FAINTLY_PITCHED = 0.3

_WINDOW, _PADDED = np.hanning(2 * LENGTH), 2048
_HERTZ = np.fft.rfftfreq(_PADDED, 1 / RATE)
_HARMONICS = (_HERTZ > 70) & (_HERTZ < 1400)
_PERIODS = slice(RATE // 400, RATE // 70)
_FADING = np.fft.irfft(np.abs(np.fft.rfft(_WINDOW, _PADDED)) ** 2)[_PERIODS] / (_WINDOW @ _WINDOW)
"""How much worse any sound matches itself at each period, for being windowed."""


class Level(NamedTuple):
    opens: bool
    holds: bool


class Gate:
    def __init__(self) -> None:
        self._levels = np.zeros(FLOOR_MEMORY)
        """The levels of recent frames, the latest last."""
        self._vowels = np.full(VOICE_MEMORY, -np.inf)
        """The levels of recent frames that had a pitch."""
        self._count = 0
        self._last, self._last_periodicity = np.zeros(LENGTH, np.float32), 0.0
        self._unpitched = CONSONANTS

    def judge(self, samples: Samples) -> Level:
        power = float(samples @ samples) / LENGTH - (float(samples.sum()) / LENGTH) ** 2
        level = 10 * math.log10(max(power, 1e-12))
        self._levels[:-1], self._levels[-1] = self._levels[1:], level
        self._vowels[:-1], self._vowels[-1] = self._vowels[1:], -np.inf
        self._count = min(self._count + 1, FLOOR_MEMORY)
        levels, previous, self._last = self._levels[-self._count :], self._last, samples
        self._unpitched += 1
        height = level - np.partition(levels, self._count // 10)[self._count // 10] if level > QUIETEST else 0
        if height < MURMURS or level < levels[-ECHO_MEMORY:].max() - ECHO:
            self._last_periodicity = 0
            return Level(False, False)
        periodicity = _periodicity(np.concatenate([previous, samples]))
        pitch, self._last_periodicity = min(periodicity, self._last_periodicity), periodicity
        self._vowels[-1] = level if pitch > PITCHED else -np.inf
        is_like_the_voice = height > CLEAR and abs(level - self._vowels.max()) < LIKE_THE_VOICE
        opens = bool(height > OPENS and pitch > PITCHED) or bool(is_like_the_voice)
        if opens or (pitch > FAINTLY_PITCHED and level > levels[-WORD_MEMORY:].max() - BACKGROUND):
            self._unpitched = 0
        return Level(opens, not self._unpitched or bool(height > HOLDS and self._unpitched <= CONSONANTS))


def _periodicity(samples: Samples) -> float:
    """From 0 to about 1. The spectrum is not squared, so that one ringing note counts for little."""
    match = np.fft.irfft(np.abs(np.fft.rfft(samples * _WINDOW, _PADDED)) * _HARMONICS)
    return float((match[_PERIODS] / _FADING).max() / (match[0] + 1e-12))
