"""An output device, which is opened afresh after any failure."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

import numpy as np

from companion.audio.devices import Format
from companion.audio.sound import Sound
from companion.errors import Explained
from companion.workers import Worker

BLOCK = 0.05
"""Seconds: how soon it can stop."""
PATIENCE = 5


class Playback:
    def __init__(self, device: str = "", leading_silence: float = 0) -> None:
        self._device = device
        self._lead = Sound(np.zeros(round(leading_silence * 1000), np.float32), 1000)
        self._worker: Worker | None = self._start()

    def format(self) -> Format:
        return Format(*self._call("format"))

    def play(self, sounds: Iterable[Sound], is_stale: Callable[[], bool] = bool) -> None:
        _, rate, channels = self.format()
        length = round(rate * BLOCK)
        blocks = (
            samples[at : at + length]
            for samples in (sound.at(rate).samples for sound in chain([self._lead], sounds))
            for at in range(0, len(samples), length)
        )
        for block in blocks:
            if is_stale():
                break
            self._call("write", block.repeat(channels).tobytes())
        self._call("finish", is_stale())

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None

    def _start(self) -> Worker:
        return Worker("speaker", "companion.audio.devices:Output", self._device)

    def _call(self, method: str, *arguments: object) -> Any:
        self._worker = self._worker or self._start()
        try:
            return self._worker.call(method, *arguments, patience=PATIENCE)
        except Explained:
            self.close()
            raise
