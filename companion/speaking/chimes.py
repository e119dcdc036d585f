"""Short sounds: rising for "listening", falling for "didn't catch that", one note for "a reply is coming"."""

import numpy as np

from companion.audio.sound import Sound

_RATE = 22_050
_NOTE = 0.07
"""Seconds."""


def _notes(*pitches: float) -> Sound:
    time = np.arange(round(_NOTE * _RATE)) / _RATE
    notes = [0.25 * np.hanning(len(time)) * np.sin(2 * np.pi * pitch * time) for pitch in pitches]
    return Sound(np.concatenate(notes).astype(np.float32), _RATE)


LISTENING = _notes(660, 880)
MISSED = _notes(440, 330)
HEARD = _notes(660)
