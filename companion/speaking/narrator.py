"""A reply as sound, at the pace and volume that the player has asked for."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import chain, pairwise

from companion.audio.sound import Sound
from companion.speaking.voice import Voice, script
from companion.table.sitting import Delivery

PACE_STEP = 1.12
VOLUME_STEP = 1.5
REMEMBERED = 100
"""Sentences. Orders repeat, so most come from here at once."""


class Narrator:
    def __init__(self, voice: Voice, wake_word: str | None) -> None:
        self._render = lru_cache(maxsize=REMEMBERED)(voice.render)
        self._wake_word = wake_word
        self._ahead = ThreadPoolExecutor(1, "voice")

    def read(self, reply: str, delivery: Delivery) -> Iterator[Sound]:
        """A sentence at a time, each rendered while the one before it is played."""
        speed, gain = PACE_STEP**delivery.pace, VOLUME_STEP**delivery.volume
        jobs = (self._ahead.submit(self._render, text, speed) for text in script(reply, self._wake_word))
        for job, _ in pairwise(chain(jobs, [None])):
            if job:
                yield job.result().scaled(gain)
