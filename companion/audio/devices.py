"""PortAudio, loaded late so that play by text does not need it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from companion.audio.errors import AudioError


@contextmanager
def portaudio(device: str) -> Iterator[Any]:
    """The `sounddevice` module. Its failures become an `AudioError` that names the `device`."""
    try:
        import sounddevice
    except OSError as error:
        raise AudioError(f"No {device}: PortAudio is missing. On Debian, install libportaudio2.") from error
    try:
        yield sounddevice
    except sounddevice.PortAudioError as error:
        absent = "device -1" in str(error)
        raise AudioError(f"No {device} found." if absent else f"The {device} failed: {error}.") from error
