"""A reply as sound, at the pace and volume that the player has asked for."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import lru_cache
from itertools import chain, pairwise

from companion.audio.sound import Sound
from companion.dialogue.preferences import Delivery
from companion.errors import Explained
from companion.speaking.system_voice import SystemVoice
from companion.speaking.voice import Voice, common_replies, script

PACE_STEP = 1.12
VOLUME_STEP = 1.5
REMEMBERED = 150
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
        self._speed_in_use = speed
        self._speed_kept_ready: float | None = None

    def read(
        self,
        paragraphs: Iterable[str],
        delivery: Delivery,
        stopgap: Sound | None = None,
        reached: Callable[[int], None] = lambda _: None,
    ) -> Iterator[Sound]:
        """A sentence at a time, each rendered while the one before it is played.

        The `stopgap` comes first if the first sentence is not there at once. `reached` is told how many
        paragraphs are over.
        """
        speed, gain = self._speed * PACE_STEP**delivery.pace, self._gain * VOLUME_STEP**delivery.volume
        self._speed_in_use = speed
        scripts = [script(paragraph, self._wake_word) for paragraph in paragraphs]
        jobs = (
            (place, self._ahead.submit(self._rendered, text, speed))
            for place, sentences in enumerate(scripts)
            for text in sentences
        )
        for (place, job), _ in pairwise(chain(jobs, [(0, Future())])):
            if stopgap and not wait([job], AT_ONCE).done:
                yield stopgap.scaled(gain)
            stopgap = None
            reached(place)
            yield job.result().scaled(gain)
        reached(len(scripts))

    def keep_ready(self) -> None:
        """Render the commonest first sentences in idle moments. The system's voice needs no such help."""
        if (speed := self._speed_in_use) == self._speed_kept_ready or isinstance(self.voice, SystemVoice):
            return
        self._speed_kept_ready = speed
        texts = (text for reply in common_replies() for text in script(reply, self._wake_word))

        def render_the_next(_: object = None) -> None:
            if speed == self._speed_kept_ready and (text := next(texts, None)):
                with suppress(RuntimeError):  # It has been closed.
                    self._ahead.submit(self._rendered, text, speed).add_done_callback(render_the_next)

        render_the_next()

    def change_voice(self, voice: Voice) -> None:
        """Between two sentences."""

        def change() -> None:
            self.voice.close()
            self.voice, self._speed_kept_ready = voice, None
            self._rendered.cache_clear()

        self._ahead.submit(change).result()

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
