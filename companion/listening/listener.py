"""Passing what the player says to the table, and telling the ear what the table is listening for."""

import math
from collections.abc import Generator, Iterable
from inspect import GEN_SUSPENDED, getgeneratorstate
from typing import Protocol

from companion.dialogue.exchange import Exchange
from companion.errors import Explained
from companion.language.language import Language
from companion.language.words import UNHEARD
from companion.listening.ear import Signal
from companion.listening.frames import Frame
from companion.listening.recognisers import Recognisers
from companion.listening.scoring import Utterance
from companion.listening.stages import Wanted
from companion.table.table import Table

AFTER_REPLY = 8
"""Seconds in which an answer or a correction needs no wake word."""


class Mouth(Protocol):
    """The companion's own sound, as far as it bears on listening."""

    def marked(self, frame: Frame) -> Frame:
        """With whether a reply was in the air, and without its echo."""

    def react(self, signal: Signal) -> None: ...


class Listener:
    def __init__(self, table: Table, recognisers: Recognisers, mouth: Mouth | None = None) -> None:
        self._table, self._mouth = table, mouth
        self._needs_a_call = bool(recognisers.first.wake_word)
        self._recognisers, self.ear = recognisers, recognisers.ear(self)
        self._replied_at = self._now = -math.inf
        self._noted: Exchange | None = None
        self._was_answered = False
        """Of the speech that the ear would put in front of the next."""

    @property
    def language(self) -> Language:
        return self._table.language

    def wanted(self, moment: float) -> Wanted | None:
        if not self._needs_a_call or self._table.machine.running_test:
            return Wanted.ANYTHING
        return Wanted.REPLY if moment - self._replied_at <= AFTER_REPLY else None

    def listen(self, frames: Iterable[Frame]) -> None:
        """Until the frames end or the player leaves."""
        timed, failed_at = self._keeping_time(frames), None
        while True:
            try:
                return self._follow(timed)
            except Explained:
                raise
            except Exception as fault:
                if getgeneratorstate(timed) != GEN_SUSPENDED or failed_at == self._now:
                    raise  # It was not one line that failed.
                failed_at = self._now
                self._table.own_up(fault)
                self.ear = self._recognisers.ear(self)

    def _follow(self, frames: Iterable[Frame]) -> None:
        for event in self.ear.hear(frames):
            if self._table.closed.is_set():
                return
            if isinstance(event, Utterance):
                self._pass_on(event)
            elif self._mouth:
                self._mouth.react(event)

    def _pass_on(self, utterance: Utterance) -> None:
        table, machine, heard, whole = (
            self._table,
            self._table.machine,
            utterance.heard,
            utterance.with_the_last,
        )
        machine.overheard = heard.text.replace(UNHEARD, "…")
        if test := machine.running_test:
            test.heard += [(machine.overheard, utterance.is_called)] * bool(heard.text)
            self._was_answered = False
        elif self._was_answered and whole and table.hear_again(whole.speech):
            machine.overheard = whole.heard.text.replace(UNHEARD, "…")
        else:
            exchange = table.hear(utterance.speech) if heard.text else None
            # The ear keeps what it has joined.
            self._was_answered = self._was_answered and not exchange if whole else bool(exchange)

    def _keeping_time(self, frames: Iterable[Frame]) -> Generator[Frame, None, None]:
        for frame in map(self._mouth.marked, frames) if self._mouth else frames:
            if self._table.closed.is_set():
                return
            if frame.is_over_a_reply or self._table.latest is not self._noted:
                self._noted, self._replied_at = self._table.latest, frame.time
            self._now = frame.time
            yield frame
