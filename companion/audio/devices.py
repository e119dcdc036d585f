"""Sound devices through PortAudio. These run in a worker, since PortAudio never sees a device come or go.

Sound is 32-bit floats, as bytes.
"""

import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from companion.audio import choice
from companion.audio.choice import Device
from companion.errors import AudioError

BACKLOG = 20
"""Seconds of sound that may wait to be read."""
SILENT_FOR = 3
"""Seconds without any input before a microphone counts as lost."""
BUFFER = 0.25
"""Seconds of sound that an output device holds. PortAudio's own 43 ms runs dry on a busy Pi."""
BLOCK = 0.05
"""Seconds: how soon playing can stop."""
TURN_TRIES = 150
"""Three seconds of waiting for another worker to list the devices."""


class Format(NamedTuple):
    device: str
    rate: int
    channels: int


class Input:
    def __init__(self, name: str, chosen: str, rate: int, seconds: float) -> None:
        """At `rate` if the device allows it, in blocks of that many `seconds`."""
        self._blocks: deque[tuple[float, bytes]] = deque(maxlen=round(BACKLOG / seconds))
        self._arrived = threading.Event()
        with _portaudio("microphone") as sounddevice:
            microphones = [device for device in _devices(sounddevice) if device.inputs]
            device = _find(microphones, name, chosen, "microphone") or _default(sounddevice, "input")
            # Many USB microphones work only at their own rate, and some only in stereo.
            formats = [Format(device.name, r, c) for c in (1, 2) for r in (rate, device.rate)]
            self._format = next((f for f in formats if _takes(sounddevice, device, f)), formats[0])
            _, rate, channels = self._format
            self._stream = sounddevice.RawInputStream(
                rate, round(rate * seconds), device.number, channels, "float32", callback=self._capture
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
    """It is handed whole sentences and feeds the device itself, so a busy companion causes no stutter."""

    def __init__(self, name: str, chosen: str, microphone: str) -> None:
        with _portaudio("speaker") as sounddevice:
            devices = _devices(sounddevice)
            found = _find([device for device in devices if device.outputs], name, chosen, "speaker")
            if not found and sys.platform == "linux":
                found = choice.likeliest_speaker(devices, microphone)
            self._device = found or _default(sounddevice, "output")
        self._stream: Any = None
        self._feeder = ThreadPoolExecutor(1)
        self._feeding: deque[Future[None]] = deque()

    def format(self) -> Format:
        return Format(self._device.name, self._device.rate, min(2, self._device.outputs))

    def write(self, sound: bytes) -> None:
        """After what it has already. It does not wait."""
        _, rate, channels = self.format()
        with _portaudio("speaker") as sounddevice:
            if self._stream is None:
                self._stream = sounddevice.RawOutputStream(
                    rate, round(rate * BLOCK), self._device.number, channels, "float32", latency=BUFFER
                )
                self._stream.start()
        size = 4 * channels * round(rate * BLOCK)
        blocks = (sound[at : at + size] for at in range(0, len(sound), size))
        self._feeding += (self._feeder.submit(self._stream.write, block) for block in blocks)

    def flush(self) -> None:
        """Follow it with silence. On ALSA, PortAudio drops what is in the buffer when it stops."""
        _, rate, channels = self.format()
        if self._stream:
            self.write(bytes(4 * channels * round(rate * (self._stream.latency + BLOCK))))

    def blocks_left(self) -> int:
        """That the device has yet to take. It first waits for one, so a device that hangs is noticed."""
        with _portaudio("speaker"):
            while self._feeding:
                was_done = self._feeding[0].done()
                self._feeding.popleft().result()
                if not was_done:
                    break
        return len(self._feeding)

    def finish(self) -> None:
        """Stop at once, and let go of the device between replies."""
        for block in self._feeding:
            block.cancel()
        wait([block for block in self._feeding if not block.cancelled()])
        self._feeding.clear()
        stream, self._stream = self._stream, None
        with _portaudio("speaker"):
            if stream:
                stream.abort()
                stream.close()


class Survey:
    def names(self) -> tuple[list[str], list[str]]:
        """Of the microphones and the speakers. One that is in use may be missing."""
        with _portaudio("sound device") as sounddevice:
            devices = _devices(sounddevice)
        return [d.name for d in devices if d.inputs], [d.name for d in devices if d.outputs]


@contextmanager
def _portaudio(role: str) -> Iterator[Any]:
    try:
        with _one_at_a_time():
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


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """As it starts, PortAudio opens every card, and leaves out any that another worker has open just then."""
    if sys.platform != "linux" or "sounddevice" in sys.modules:
        yield
        return
    import fcntl

    with Path(__file__).open("rb") as lock:
        for _ in range(TURN_TRIES):
            with suppress(OSError):
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            time.sleep(0.02)
        yield


def _devices(sounddevice: Any) -> list[Device]:
    return list(map(_device, sounddevice.query_devices()))


def _default(sounddevice: Any, direction: str) -> Device:
    return _device(sounddevice.query_devices(kind=direction))


def _device(listed: dict[str, Any]) -> Device:
    channels = listed["max_input_channels"], listed["max_output_channels"]
    return Device(
        listed["index"], choice.plain(listed["name"]), *channels, round(listed["default_samplerate"])
    )


def _find(devices: list[Device], name: str, chosen: str, role: str) -> Device | None:
    """What the player chose in play may be unplugged by now. What the settings name must be there."""
    found = next((device for device in devices if device.name == chosen), None)
    if found or not name:
        return found
    if found := choice.named(devices, name):
        return found
    raise AudioError(f"No {role} called {name} found.")


def _takes(sounddevice: Any, device: Device, wanted: Format) -> bool:
    try:
        sounddevice.check_input_settings(device.number, wanted.channels, "float32", samplerate=wanted.rate)
    except sounddevice.PortAudioError:
        return False
    return True
