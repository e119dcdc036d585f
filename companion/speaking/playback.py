"""An output device, which is opened afresh after any failure, and when another is wanted."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

import numpy as np

from companion.audio.devices import Format
from companion.audio.selection import DeviceChoices
from companion.audio.sound import Sound
from companion.errors import Explained
from companion.workers import Worker

PATIENCE = 5


class Playback:
    def __init__(self, devices: DeviceChoices, leading_silence: float = 0) -> None:
        self._devices = devices
        self._lead = Sound(np.zeros(round(leading_silence * 1000), np.float32), 1000)
        self._worker: Worker | None = self._start()

    def format(self) -> Format:
        named, chosen, _ = wanted = self._devices.speaker_wanted
        is_as_foreseen = self._opened_for == (named, chosen, "") and wanted[2] == self._devices.speaker.in_use
        if self._opened_for != wanted and not is_as_foreseen:
            self.close()
        found = Format(*self._call("format"))
        self._devices.speaker.in_use = found.device
        return found

    def play(self, sounds: Iterable[Sound], is_stale: Callable[[], bool] = bool) -> None:
        _, rate, channels = self.format()
        try:
            for sound in chain([self._lead], sounds):
                if is_stale():
                    return
                self._call("write", sound.at(rate).samples.repeat(channels).tobytes())
                self._wait(is_stale)
            self._call("flush")
            self._wait(is_stale)
        finally:
            if self._worker:
                self._call("finish")

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None

    def _wait(self, is_stale: Callable[[], bool]) -> None:
        while not is_stale() and self._call("blocks_left"):
            pass

    def _start(self) -> Worker:
        self._opened_for = self._devices.speaker_wanted
        return Worker("speaker", "companion.audio.devices:Output", *self._opened_for)

    def _call(self, method: str, *arguments: object) -> Any:
        self._worker = self._worker or self._start()
        try:
            return self._worker.call(method, *arguments, patience=PATIENCE)
        except Explained:
            self.close()
            raise
