"""A phone, or any device that shows the page, as the microphone and the speaker.

The page posts its sound in short chunks, and fetches each sentence of a reply. Any failure ends the link, and
the page makes another. So the sound of one link never has a gap, and no sentence is sent twice.
"""

import secrets
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from companion.audio.sound import Samples, Sound
from companion.errors import Explained

RATES = range(8_000, 96_001)

# In seconds.
STALE = 3
"""Sound that took longer to come is dropped, and a link that has sent none for so long is over."""
SHORTEST, LONGEST = 0.02, STALE
"""Of a chunk."""
AHEAD = 0.15
"""How long before a sentence ends the next is sent."""

CREEP = 0.02
"""How much faster or slower than ours the device's clock may run."""
BACKLOG = 200
"""Chunks that wait for the listener."""


class LinkLost(Explained):
    """The page should make a new link."""


class InUse(Explained):
    """Another device has the link."""


class BadSound(Explained):
    """It is not what the page sends."""


class Chunk(NamedTuple):
    end: float
    """On the monotonic clock."""
    samples: Samples
    is_over_a_reply: bool
    is_pressed: bool


class Cue(Enum):
    HUSH = auto()


class Link:
    def __init__(self, rate: int, clock: Callable[[], float]) -> None:
        self.key, self.rate, self._clock = secrets.token_urlsafe(16), rate, clock
        self._began = self._end = self._heard_at = clock()
        self._samples = 0
        self._chunks: deque[Chunk] = deque(maxlen=BACKLOG)
        self._outbox: deque[Sound | Cue] = deque()
        self._is_closed = False
        self._changed = threading.Condition()

    @property
    def is_open(self) -> bool:
        self._is_closed = self._is_closed or self._clock() - self._heard_at > STALE
        return not self._is_closed

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def receive(self, start: int, pcm: bytes, *, is_over_a_reply: bool, is_pressed: bool) -> None:
        """Signed 16-bit samples, of which `start` came before these."""
        seconds = len(pcm) / 2 / self.rate
        if len(pcm) % 2 or not SHORTEST <= seconds <= LONGEST:
            raise BadSound(f"Send from {SHORTEST} to {LONGEST} seconds of 16-bit sound at a time.")
        with self._changed:
            now = self._clock()
            is_too_fast = self._samples / self.rate + seconds > (now - self._began) * (1 + CREEP) + 1
            if start != self._samples or is_too_fast or now - self._end - seconds > STALE:
                self.close()
            if not self.is_open:
                raise LinkLost("That sound is out of step, so it was dropped.")
            # It was made before it came, and the quickest chunks tell best how long before.
            self._end, self._heard_at = min(now, self._end + seconds * (1 + CREEP)), now
            self._samples += len(pcm) // 2
            samples = (np.frombuffer(pcm, "<i2") / 2**15).astype(np.float32)
            self._chunks.append(Chunk(self._end, samples, is_over_a_reply, is_pressed))
            self._changed.notify_all()

    def chunks(self) -> Iterator[Chunk]:
        """It raises `LinkLost` rather than end, so that half a sentence is not taken for a whole one."""
        start = self._clock() - STALE
        while self.is_open:
            with self._changed:
                chunk = self._chunks.popleft() if self._wait_for(self._chunks, 1) else None
            if chunk and chunk.end > start:
                yield chunk
        raise LinkLost("The device has gone.")

    def play(self, sounds: Iterable[Sound], is_stale: Callable[[], bool]) -> None:
        """It takes as long as the device does."""
        end = 0.0
        for sound in sounds:
            if is_stale() or not self.is_open:
                break
            self._send(sound)
            end = max(end, time.monotonic()) + sound.seconds
            self._wait_until(end - AHEAD, is_stale)
        self._wait_until(end, is_stale)
        if is_stale():
            self._outbox.clear()
            self._send(Cue.HUSH)

    def fetch(self, patience: float) -> Sound | Cue | None:
        """What the device is to play next, if there is any within so many seconds."""
        with self._changed:
            return self._outbox.popleft() if self._wait_for(self._outbox, patience) else None

    def _send(self, item: Sound | Cue) -> None:
        with self._changed:
            self._outbox.append(item)
            self._changed.notify_all()

    def _wait_for(self, queue: deque[Chunk] | deque[Sound | Cue], patience: float) -> bool:
        self._changed.wait_for(lambda: queue or not self.is_open, patience)
        return bool(queue) and self.is_open

    def _wait_until(self, moment: float, is_stale: Callable[[], bool]) -> None:
        while time.monotonic() < moment and self.is_open and not is_stale():
            time.sleep(SHORTEST)


class Handset:
    """It has one link at a time."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock = clock, threading.Lock()
        self._link: Link | None = None
        self._mended: str | None = None
        """The key before the link's own, which is all that its page has if our answer was lost."""

    @property
    def link(self) -> Link | None:
        return link if (link := self._link) and link.is_open else None

    def connect(self, rate: int, after: str | None = None) -> Link:
        """It takes over from another device, unless it is only mending the link whose key is `after`."""
        if rate not in RATES:
            raise BadSound(f"The rate is from {RATES.start} to {RATES.stop - 1} samples a second.")
        with self._lock:
            if link := self.link:
                if after not in (None, link.key, self._mended):
                    raise InUse("Another device is listening now.")
                link.close()
            self._link, self._mended = Link(rate, self._clock), after
            return self._link

    def find(self, key: str) -> Link:
        if not ((link := self.link) and link.key == key):
            raise LinkLost("That link is over.")
        return link
