"""Passing what the player says to the table, with how likely it is to have been meant for the companion."""

import math
from collections.abc import Callable, Iterable, Iterator

from companion.dialogue import arbiter
from companion.dialogue.arbiter import Meant, Previewer, Verdict
from companion.dialogue.exchange import Exchange
from companion.dialogue.table import Table
from companion.language.words import UNHEARD
from companion.listening.ear import Ear, Utterance
from companion.listening.frames import Frame
from companion.listening.passes import Passes

AFTER_REPLY = 8
"""Seconds in which an answer or a correction needs no wake word."""


class Listener:
    """`quiet_since` gives the end of the last spoken reply that began before a given time."""

    def __init__(
        self, table: Table, passes: Passes, quiet_since: Callable[[float], float] = lambda _: -math.inf
    ) -> None:
        self._table, self._quiet_since = table, quiet_since
        self.ear = Ear(passes, lambda: table.language)
        self.ear.talking = lambda moment: quiet_since(moment) > moment
        self.ear.invites = self._invites
        self.ear.takes_anything = lambda: bool(table.machine.running_test)
        self._replied_at = -math.inf
        self._noted: Exchange | None = None

    def listen(self, frames: Iterable[Frame]) -> None:
        """Until the frames end or the player leaves."""
        table, was_answered = self._table, False
        for utterance in self.ear.utterances(self._keeping_time(frames)):
            if table.closed.is_set():
                return
            whole, heard = utterance.with_the_last, utterance.heard
            table.machine.overheard = heard.text.replace(UNHEARD, "…")
            if test := table.machine.running_test:
                test.heard += [(table.machine.overheard, utterance.is_addressed)] * bool(heard.text)
                was_answered = False
                continue
            if was_answered and whole and whole.text and table.hear_again(whole.candidates):
                table.machine.overheard = whole.text.replace(UNHEARD, "…")
                continue
            meant = _meant(self.ear, utterance) if heard.text else None
            exchange = table.hear(heard.candidates, meant) if meant else None
            # Of the speech that the ear would put in front of the next. It keeps what it has joined.
            was_answered = was_answered and not exchange if whole else bool(exchange)

    def _invites(self, moment: float) -> bool:
        return moment - max(self._replied_at, self._quiet_since(moment)) <= AFTER_REPLY

    def _keeping_time(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        for frame in frames:
            if self._table.closed.is_set():
                return
            if self._table.latest is not self._noted:
                self._noted, self._replied_at = self._table.latest, frame.time
            yield frame


def verdicts_on(
    ear: Ear, frames: Iterable[Frame], preview: Previewer = arbiter.with_no_game
) -> list[Verdict]:
    """What the arbiter makes of each utterance. Nothing is played."""
    language, verdicts = ear.language(), list[Verdict]()
    for utterance in ear.utterances(frames):
        if (again := utterance.with_the_last) and verdicts:
            whole = arbiter.on_hearing(language, again.candidates, Meant.IF_UNDERSTOOD, preview)
            if whole.goes_on_from(verdicts[-1]):
                verdicts[-1] = whole
                continue
        if utterance.heard.text and (meant := _meant(ear, utterance)):
            verdicts.append(arbiter.on_hearing(language, utterance.heard.candidates, meant, preview))
        elif utterance.heard.text:
            verdicts.append(Verdict(utterance.heard.text))
    return verdicts


def _meant(ear: Ear, utterance: Utterance) -> Meant | None:
    over_own_voice = ear.talking(utterance.start)
    if utterance.is_addressed:
        return Meant.IF_UNDERSTOOD if over_own_voice or utterance.heard.is_faint else Meant.SURELY
    if over_own_voice:
        return None
    if not ear.wake_word:
        return Meant.IF_UNDERSTOOD
    return Meant.IF_A_REPLY if ear.invites(utterance.start) else None
