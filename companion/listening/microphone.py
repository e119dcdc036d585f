"""The default input device, as frames."""

import queue
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import soxr

from companion.audio.devices import portaudio
from companion.audio.errors import AudioError
from companion.audio.sound import Samples, mono
from companion.listening import frames
from companion.listening.frames import Frame

BACKLOG = 20
"""Seconds of sound that may wait for the recogniser. Beyond that it is dropped."""
PATIENCE = 5
"""Seconds without any input before the microphone counts as lost."""


class Microphone:
    def __init__(self) -> None:
        self._chunks: queue.Queue[tuple[float, Samples]] = queue.Queue(round(BACKLOG / frames.SECONDS))
        with portaudio("microphone") as sounddevice:
            try:
                self._stream = self._open(sounddevice, frames.RATE)
            except sounddevice.PortAudioError:  # Many USB microphones work only at their own rate.
                self._stream = self._open(
                    sounddevice, sounddevice.query_devices(kind="input")["default_samplerate"]
                )

    def frames(self) -> Iterator[Frame]:
        with portaudio("microphone"):
            self._stream.start()
        return frames.cut(self._resampled())

    def close(self) -> None:
        self._stream.close()

    def _open(self, sounddevice: Any, rate: float) -> Any:
        block = round(rate * frames.SECONDS)
        return sounddevice.InputStream(rate, block, channels=1, dtype="float32", callback=self._capture)

    def _capture(self, channels: Samples, *_: object) -> None:
        with suppress(queue.Full):
            self._chunks.put_nowait((time.monotonic(), mono(channels)))

    def _resampled(self) -> Iterator[tuple[float, Samples]]:
        rate = self._stream.samplerate
        resampler = soxr.ResampleStream(rate, frames.RATE, 1)
        while True:
            try:
                end, chunk = self._chunks.get(timeout=PATIENCE)
            except queue.Empty:
                raise AudioError("The microphone has stopped.") from None
            yield end, chunk if rate == frames.RATE else resampler.resample_chunk(chunk)
