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
USUAL_LEVEL = 0.15
HISS = 0.009
"""Beside the speech. The acoustic model has never heard perfect silence, nor a headset's empty top octave."""


def loudest(speech: Samples) -> float:
    return float(_levels(speech).max(initial=1e-6))


def with_hiss(samples: Samples, speech_level: float, seed: int = 0) -> Samples:
    return samples + HISS * speech_level * np.random.default_rng(seed).standard_normal(
        len(samples), np.float32
    )


def trimmed(speech: Samples, first_step: int) -> Samples:
    """From that step on, cut close around whatever is loud enough to be a word. Empty if nothing is."""
    loud = first_step + np.flatnonzero(_levels(speech)[first_step:] > loudest(speech) * FAINTEST)
    if len(loud) < SHORTEST_WORD:
        return speech[:0]
    return speech[max(first_step, loud[0] - MARGIN) * STEP : (loud[-1] + MARGIN) * STEP]


def _levels(speech: Samples) -> Samples:
    return np.asarray(speech[: len(speech) // STEP * STEP].reshape(-1, STEP).std(axis=1))
