"""Sound as the listener takes it, whether from a microphone or a recording."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from companion.audio import sound
from companion.audio.sound import Samples

RATE = 16_000
LENGTH = 480
SECONDS = LENGTH / RATE


class Frame(NamedTuple):
    time: float
    """When it ended: on the monotonic clock for a microphone, from the start for a recording."""
    samples: Samples
    is_over_a_reply: bool = False
    """The companion's own voice was in the air."""
    is_pressed: bool = False
    """The player was holding the button to talk."""


def counted(seconds: float) -> int:
    """In frames."""
    return round(seconds / SECONDS)


def cut(chunks: Iterable[tuple[float, Samples]]) -> Iterator[Frame]:
    """Even frames from chunks of any length, each given with the time of its end."""
    rest = np.zeros(0, np.float32)
    for end, chunk in chunks:
        rest = np.concatenate([rest, chunk])
        while len(rest) >= LENGTH:
            samples, rest = rest[:LENGTH], rest[LENGTH:]
            yield Frame(end - len(rest) / RATE, samples)


def recorded(path: Path) -> Iterator[Frame]:
    def chunks() -> Iterator[tuple[float, Samples]]:
        position = 0
        for chunk in sound.stream(path, RATE):
            position += len(chunk)
            yield position / RATE, chunk

    return cut(chunks())
