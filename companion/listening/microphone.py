"""A microphone, this machine's or a phone's, as frames."""

import time
from collections.abc import Callable, Iterator

import numpy as np
import soxr

from companion.audio.devices import SILENT_FOR, Format
from companion.audio.handset import Link
from companion.audio.selection import DeviceChoice
from companion.audio.sound import Samples, mono
from companion.listening import frames
from companion.listening.frames import Frame
from companion.workers import Worker

NAP = 0.18
"""Seconds: less than any word."""


def of_a_handset(link: Link) -> Iterator[Frame]:
    """Raises `LinkLost` in the end."""
    resampler, marks = soxr.ResampleStream(link.rate, frames.RATE, 1), (False, False)

    def chunks() -> Iterator[tuple[float, Samples]]:
        nonlocal marks
        for chunk in link.chunks():
            marks = chunk.is_over_a_reply, chunk.is_pressed
            yield chunk.end, resampler.resample_chunk(chunk.samples)

    return (Frame(frame.time, frame.samples, *marks) for frame in frames.cut(chunks()))


class Microphone:
    def __init__(self, choice: DeviceChoice) -> None:
        self._choice, self._chosen = choice, choice.chosen
        self._worker = Worker(
            "microphone",
            "companion.audio.devices:Input",
            choice.named,
            choice.chosen,
            frames.RATE,
            frames.SECONDS,
        )

    @property
    def is_wanted(self) -> bool:
        """The player has not chosen another since it was opened."""
        return self._chosen == self._choice.chosen

    def format(self) -> Format:
        """Raises if it cannot be opened."""
        found = Format(*self._worker.call("format", patience=SILENT_FOR))
        self._choice.in_use = found.device
        return found

    def listen(self, is_idle: Callable[[], bool] = bool) -> Iterator[Frame]:
        """From now on. While nobody is speaking, frames are fetched several at a time."""
        return frames.cut(self._chunks(self.format(), time.monotonic(), is_idle))

    def close(self) -> None:
        self._worker.close()
        self._choice.in_use = ""

    def _chunks(
        self, form: Format, start: float, is_idle: Callable[[], bool]
    ) -> Iterator[tuple[float, Samples]]:
        resampler = soxr.ResampleStream(form.rate, frames.RATE, 1)
        while True:
            if is_idle():
                time.sleep(NAP)
            for end, block in self._worker.call("read", patience=SILENT_FOR + 2):
                if end < start:
                    continue
                chunk = mono(np.frombuffer(block, np.float32).reshape(-1, form.channels))
                yield end, chunk if form.rate == frames.RATE else resampler.resample_chunk(chunk)
