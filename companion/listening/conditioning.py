"""Making sound more like what an old acoustic model was trained on."""

import numpy as np

from companion.audio.sound import Samples
from companion.listening.frames import RATE

STEP = RATE // 100
SHORTEST_WORD = 12
MARGIN = 15
"""In steps."""
FAINTEST = 0.15
"""The level of a word, beside the loudest of its utterance."""
FOLDED = 0.2
USUAL_LEVEL = 0.12
"""Of the loudest frame of an utterance."""
HISS = 0.001
SAMPLED = 28
"""Frames."""


class Leveller:
    """Brings one utterance to the usual level. It holds back the opening, to learn how loud the voice is."""

    def __init__(self) -> None:
        self._held: list[Samples] = []
        self._loudest = 1e-6
        self._random = np.random.default_rng(0)
        self._gain: float | None = None

    def take(self, samples: Samples) -> list[Samples]:
        self._held.append(samples)
        self._loudest = max(self._loudest, float(samples.std()))
        return self.release() if self._gain or len(self._held) >= SAMPLED else []

    def release(self) -> list[Samples]:
        """The gain then stays, unless the opening was only a murmur before the speech."""
        fitting = USUAL_LEVEL / self._loudest
        self._gain = gain = self._gain if self._gain and self._gain < 3 * fitting else fitting
        held, self._held = self._held, []
        return [samples * np.float32(gain) + self._hiss(len(samples)) for samples in held]

    def _hiss(self, length: int) -> Samples:
        """The model has never heard perfect silence."""
        return HISS * self._random.standard_normal(length, np.float32)


def widened(samples: Samples) -> Samples:
    """A headset at 8 kHz leaves the top of the spectrum empty. Fill it with a faint mirror of the rest."""
    power = np.abs(np.fft.rfft(samples * np.hanning(len(samples)))) ** 2
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    if power[(hertz > 4500) & (hertz < 6700)].sum() > 1e-4 * power[(hertz > 2000) & (hertz < 3800)].sum():
        return samples
    mirror = np.diff(samples, prepend=samples[:1]) * np.resize([1, -1], len(samples))
    return np.asarray(samples + FOLDED * mirror, np.float32)


def trimmed(speech: Samples, first_step: int) -> Samples:
    """From that step on, cut close around whatever is loud enough to be a word. Empty if nothing is."""
    levels = speech[: len(speech) // STEP * STEP].reshape(-1, STEP).std(axis=1)
    loud = first_step + np.flatnonzero(levels[first_step:] > levels.max(initial=0) * FAINTEST)
    if len(loud) < SHORTEST_WORD:
        return speech[:0]
    return speech[max(first_step, loud[0] - MARGIN) * STEP : (loud[-1] + MARGIN) * STEP]
