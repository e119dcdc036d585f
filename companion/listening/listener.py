"""Passing what the player says to the table."""

import math
from collections.abc import Callable, Iterable, Iterator

from companion.language.words import UNHEARD
from companion.listening import attention
from companion.listening.ear import Ear, Utterance
from companion.listening.frames import Frame
from companion.table.exchange import Exchange
from companion.table.table import Table


class Listener:
    """`quiet_since` gives the end of the last spoken reply that began before a given time."""

    def __init__(
        self, table: Table, ear: Ear, quiet_since: Callable[[float], float] = lambda _: -math.inf
    ) -> None:
        self._table = table
        self._ear = ear
        self._quiet_since = quiet_since
        self._replied_at = -math.inf
        self._noted: Exchange | None = None

    def listen(self, frames: Iterable[Frame]) -> None:
        """Until the frames end or the player leaves."""
        utterances = self._ear.utterances(self._keeping_time(frames), lambda at: self._quiet_since(at) > at)
        for utterance in utterances:
            self._table.machine.overheard = utterance.text.replace(UNHEARD, "…")
            if self._is_meant(utterance):
                self._table.say(utterance.text, typed=False)

    def _is_meant(self, utterance: Utterance) -> bool:
        if self._table.closed.is_set() or (self._table.asleep and not self._table.wakes(utterance.text)):
            return False
        replied = max(min(self._replied_at, utterance.start), self._quiet_since(utterance.start))
        return attention.is_meant(
            utterance,
            needs_wake_word=bool(self._ear.wake_word),
            since_reply=utterance.start - replied,
            follows_on=self._table.follows_on(utterance.text),
        )

    def _keeping_time(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        for frame in frames:
            if self._table.closed.is_set():
                return
            if self._table.latest is not self._noted:
                self._noted, self._replied_at = self._table.latest, frame.time
            yield frame
