"""Sound devices through PortAudio. These run in a worker, since PortAudio never sees a device come or go.

Sound is 32-bit floats, as bytes.
"""

import re
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from companion.audio.errors import AudioError

BACKLOG = 20
"""Seconds of sound that may wait to be read."""
SILENT_FOR = 3
"""Seconds without any input before a microphone counts as lost."""


class Format(NamedTuple):
    device: str
    rate: int
    channels: int


class Input:
    def __init__(self, name: str, rate: int, seconds: float) -> None:
        """At `rate` if the device allows it, in blocks of that many `seconds`."""
        self._blocks: deque[tuple[float, bytes]] = deque(maxlen=round(BACKLOG / seconds))
        self._arrived = threading.Event()
        with _portaudio("microphone") as sounddevice:
            device = _find(sounddevice, name, "input", "microphone")
            own = round(device["default_samplerate"])
            # Many USB microphones work only at their own rate, and some only in stereo.
            formats = [Format(_plain(device["name"]), r, c) for c in (1, 2) for r in (rate, own)]
            self._format = next((f for f in formats if _takes(sounddevice, device, f)), formats[0])
            _, rate, channels = self._format
            self._stream = sounddevice.RawInputStream(
                rate, round(rate * seconds), device["index"], channels, "float32", callback=self._capture
            )
            self._stream.start()

    def format(self) -> Format:
        return self._format

    def read(self) -> list[tuple[float, bytes]]:
        """What has come since the last call, each block with the time of its end."""
        if not self._arrived.wait(SILENT_FOR):
            raise AudioError("The microphone has stopped.")
        self._arrived.clear()
        return [self._blocks.popleft() for _ in range(len(self._blocks))]

    def _capture(self, block: Any, *_: object) -> None:
        self._blocks.append((time.monotonic(), bytes(block)))
        self._arrived.set()


class Output:
    def __init__(self, name: str) -> None:
        with _portaudio("speaker") as sounddevice:
            self._device = _find(sounddevice, name, "output", "speaker")
        self._stream: Any = None

    def format(self) -> Format:
        channels = min(2, self._device["max_output_channels"])
        return Format(_plain(self._device["name"]), round(self._device["default_samplerate"]), channels)

    def write(self, block: bytes) -> None:
        with _portaudio("speaker") as sounddevice:
            if self._stream is None:
                _, rate, channels = self.format()
                self._stream = sounddevice.RawOutputStream(
                    rate, 0, self._device["index"], channels, "float32"
                )
                self._stream.start()
            self._stream.write(block)

    def finish(self, cut_short: bool) -> None:
        """Let go of the device between replies."""
        stream, self._stream = self._stream, None
        with _portaudio("speaker"):
            if stream:
                (stream.abort if cut_short else stream.stop)()
                stream.close()


class Survey:
    def names(self, direction: str) -> list[str]:
        with _portaudio("sound device") as sounddevice:
            return [_plain(device["name"]) for device in _devices(sounddevice, direction)]


@contextmanager
def _portaudio(role: str) -> Iterator[Any]:
    try:
        import sounddevice
    except OSError as error:
        raise AudioError(f"No {role}: PortAudio is missing. On Debian, install libportaudio2.") from error
    try:
        yield sounddevice
    except sounddevice.PortAudioError as error:
        absent = "device -1" in str(error)
        raise AudioError(
            f"No {role} found." if absent else f"The {role} has failed: {error.args[0]}."
        ) from error


def _devices(sounddevice: Any, direction: str) -> list[dict[str, Any]]:
    return [device for device in sounddevice.query_devices() if device[f"max_{direction}_channels"]]


def _find(sounddevice: Any, name: str, direction: str, role: str) -> dict[str, Any]:
    if not name:
        return dict(sounddevice.query_devices(kind=direction))
    wanted = _plain(name).casefold()
    fitting = [d for d in _devices(sounddevice, direction) if wanted in _plain(d["name"]).casefold()]
    if not fitting:
        raise AudioError(f"No {role} called {name} found.")
    return min(fitting, key=lambda device: _plain(device["name"]).casefold() != wanted)


def _takes(sounddevice: Any, device: dict[str, Any], wanted: Format) -> bool:
    try:
        sounddevice.check_input_settings(device["index"], wanted.channels, "float32", samplerate=wanted.rate)
    except sounddevice.PortAudioError:
        return False
    return True


def _plain(name: str) -> str:
    """Without the card's number, which changes from one boot to the next."""
    return re.sub(r"\s*\(hw:\d+,\d+\)", "", name).strip()
