"""A reply as sound, at the pace and volume that the player has asked for."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import lru_cache
from itertools import chain, pairwise

from companion.audio.sound import Sound
from companion.errors import Explained
from companion.speaking.system_voice import SystemVoice
from companion.speaking.voice import Voice, script
from companion.table.sitting import Delivery

PACE_STEP = 1.12
VOLUME_STEP = 1.5
REMEMBERED = 100
"""Sentences. Orders repeat, so most come from here at once."""
AT_ONCE = 0.02
"""Seconds."""


class Narrator:
    """If its voice fails for good, the system's takes over, and `report` is told why."""

    def __init__(
        self,
        voice: Voice,
        wake_word: str | None,
        report: Callable[[str], None],
        speed: float = 1.0,
        gain: float = 1.0,
    ) -> None:
        self.voice = voice
        self._wake_word = wake_word
        self._report = report
        self._speed, self._gain = speed, gain
        self._rendered = lru_cache(maxsize=REMEMBERED)(self._render)
        self._ahead = ThreadPoolExecutor(1, "voice")

    def read(self, reply: str, delivery: Delivery, stopgap: Sound | None = None) -> Iterator[Sound]:
        """A sentence at a time, each rendered while the one before it is played.

        The `stopgap` comes first if the first sentence is not there at once.
        """
        speed, gain = self._speed * PACE_STEP**delivery.pace, self._gain * VOLUME_STEP**delivery.volume
        jobs = (self._ahead.submit(self._rendered, text, speed) for text in script(reply, self._wake_word))
        for job, _ in pairwise(chain(jobs, [None])):
            if job and stopgap and not wait([job], AT_ONCE).done:
                yield stopgap.scaled(gain)
            if job:
                stopgap = None
                yield job.result().scaled(gain)

    def close(self) -> None:
        self._ahead.shutdown(wait=False, cancel_futures=True)
        self.voice.close()

    def _render(self, text: str, speed: float) -> Sound:
        try:
            return self.voice.render(text, speed)
        except Explained as error:
            if isinstance(self.voice, SystemVoice):
                raise
            self.voice.close()
            self.voice = SystemVoice(speed)
            self._rendered.cache_clear()
            self._report(f"{error} Speaking with {self.voice.name}.")
            return self.voice.render(text, speed)
