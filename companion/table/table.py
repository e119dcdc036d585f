"""The one way in, shared by the voice, the terminal and the page. It alone keeps what a step comes to."""

import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from companion.dialogue import arbiter, concluding, rescue, saves, taps
from companion.dialogue.arbiter import Meant, Speech, Verdict
from companion.dialogue.conversation import Action, Conversation, Next
from companion.dialogue.exchange import Exchange, Reply
from companion.dialogue.machine import Machine
from companion.dialogue.preferences import Delivery, Preferences
from companion.dialogue.questions import Guess
from companion.dialogue.responding import preview, respond
from companion.dialogue.wake_word import dropped_from_typing
from companion.errors import Explained
from companion.language.language import CONFIRMATION, Language
from companion.language.words import UNHEARD
from companion.rules.dice import Dice
from companion.storage.database import StorageError
from companion.storage.store import Store
from companion.table.game import Board, Game, Imported
from companion.table.touch import Button
from companion.table.wording import GARBLED, printable

LONGEST_LINE = 500
"""Characters."""


class _Concluded(NamedTuple):
    conversation: Conversation
    exchange: Exchange
    is_an_aside: bool


class _Answered(NamedTuple):
    """The last speech that was answered, in case the player had only paused."""

    verdict: Verdict
    meant: Meant
    before: Conversation
    exchange: Exchange


class Table:
    """Safe to call from any thread. Watchers see every exchange, in order, after it has been saved."""

    def __init__(
        self,
        store: Store,
        games: Mapping[str, Game[Any]],
        *,
        seed: int | None = None,
        wake_word: str | None = None,
        rules_file: Path | None = None,
        machine: Machine | None = None,
    ) -> None:
        self.machine = machine or Machine()
        self.machine.recall(store.settings())
        self._now = Conversation(store, games, seed, rules_file, self.machine).but(
            preferences=Preferences.kept_in(store), loose_dice=Dice(~saves.new_dice(seed).seed)
        )
        self._wake_word = wake_word
        self._lock = threading.RLock()
        self._watchers: list[Callable[[Exchange], None]] = []
        self._answered: _Answered | None = None
        self.latest: Exchange | None = None
        self.was_an_aside = False
        """Of the latest reply."""
        self.closed = self.machine.stopping
        """Set when the player has said goodbye."""

    def watch(self, watcher: Callable[[Exchange], None]) -> None:
        self._watchers.append(watcher)

    def start(self, game: str, force: Imported | None = None) -> Exchange:
        def begin(now: Conversation) -> Next:
            if force and now.games[game].variant:
                return taps.bring_in(now.but(match=None), now.games[game], force)
            after = saves.begin(now, now.game_of(game))
            return taps.bring_in(after.conversation, now.games[game], force) if force else after

        return self._greet(begin)

    def resume(self, game_id: int | None = None) -> Exchange:
        """Go back to a saved game, by default the last. With none that opens, offer a new one."""

        def resume_the_last(now: Conversation) -> Next:
            saved = now.store.saves()
            try:
                after = saves.resume(now, saved[0].id) if saved else rescue.offer(now) or saves.offer_new(now)
            except StorageError as error:
                after = saves.offer_new(now, str(error))
            return after._replace(reply=after.reply.after("Ready." if self.machine.unattended else None))

        return self._greet(resume_the_last if game_id is None else partial(saves.resume, game_id=game_id))

    @contextmanager
    def held(self) -> Iterator[Conversation]:
        """Nobody else is answered meanwhile. To change a game, `say` or `press` something."""
        with self._lock:
            yield self._now.afresh()

    def catch_up(self) -> None:
        """With what another companion on the same data folder has done."""
        with self._lock:
            self._now = saves.caught_up(self._now)

    def say(self, text: str) -> Exchange | None:
        """Answer a typed line. A blank one gives no exchange."""
        heard = printable(" ".join(text[: LONGEST_LINE + 1].replace("\ufeff", "").split()))
        if not text or text.isspace() or not (heard or text[LONGEST_LINE:]):
            return None
        return self._answer(heard, partial(self._respond_to_typing, heard, len(text) > LONGEST_LINE))

    def press(self, button: Button, filled: taps.Filled) -> Exchange:
        """Answer a tap. The caller holds the table, and has checked that the button is still on offer."""
        return self._answer(
            printable(taps.described(button, filled)), lambda now: taps.press(now, button, filled)
        )

    def bring_in(self, game: Game[Any], force: Imported, side: str = "") -> Exchange:
        """Answer the upload of a force for a game."""
        return self._answer(f"Upload: {force.name}", lambda now: taps.bring_in(now, game, force, side))

    def hear(self, speech: Speech) -> Exchange | None:
        """Answer speech. What was not meant for the companion gives no exchange."""
        with self._lock:
            before, verdict = self._now, _verdict(self._now.afresh(), speech)
            opening = verdict.commands[0].intent if verdict.commands else None
            wakes = opening == "wake" or (isinstance(before.pending, Guess) and opening in CONFIRMATION)
            if (before.asleep and not wakes) or not (opening or speech.meant == Meant.SURELY):
                return None
            exchange = self._answer(verdict.text or UNHEARD, lambda now: respond(now, verdict, spoken=True))
            self._answered = _Answered(verdict, speech.meant, before, exchange)
            return exchange

    def hear_again(self, speech: Speech) -> Exchange | None:
        """Answer the last speech that got an exchange, with what followed it, in place of its first part.

        There is no exchange if what followed added nothing.
        """
        with self._lock:
            if not (first := self._answered) or first.exchange is not self.latest or self._now.asleep:
                return None
            meant = Meant.IF_UNDERSTOOD if first.meant == Meant.SURELY else first.meant
            if self._now.game_id != first.before.game_id:
                return None
            verdict = _verdict(self._now.back_at(first.before), speech._replace(meant=meant))
            if not verdict.goes_on_from(first.verdict):
                return None
            exchange = self._answer(
                verdict.text, lambda now: respond(now, verdict, spoken=True, before=first.before)
            )
            self._answered = first._replace(verdict=verdict, exchange=exchange)
            return exchange

    def own_up(self, fault: Exception) -> Exchange:
        """Answer speech that could not be weighed, because of a fault in the program."""
        return self._answer(UNHEARD, lambda now: _apology(now, UNHEARD, fault))

    @property
    def state(self) -> dict[str, Any]:
        return concluding.state(self._now)

    @property
    def board(self) -> Board:
        return match.game.board(match.moment.state) if (match := self._now.match) else Board("No game")

    @property
    def language(self) -> Language:
        with self._lock:
            return self._now.afresh().language

    @property
    def asleep(self) -> bool:
        return self._now.asleep

    @property
    def silent(self) -> bool:
        return self._now.preferences.silent

    @property
    def delivery(self) -> Delivery:
        return self._now.preferences.delivery

    def _respond_to_typing(self, heard: str, is_too_long: bool, now: Conversation) -> Next:
        if is_too_long:
            return now.is_puzzled(f"That line is too long. I read up to {LONGEST_LINE} characters.")
        if GARBLED in heard:
            return now.is_puzzled("That line has bytes that are not text. I read UTF-8.")
        if not (line := dropped_from_typing(heard, self._wake_word)):
            return now.says("Yes?")
        return respond(now, arbiter.on_typing(now.language, line, partial(preview, now)), spoken=False)

    def _greet(self, action: Action) -> Exchange:
        with self._lock:
            now, reply = _carried_out(action(self._now.but(undoings=())))
            reply = replace(reply.before(rescue.reminder(now)), asks_again=True)
            return self._publish(self._concluded(None, now, reply))

    def _answer(self, heard: str, action: Action) -> Exchange:
        """All that a line does is one transaction. If it fails, nothing has happened."""
        with self._lock:
            before = self._now
            try:
                with before.store.transaction():
                    outcome = self._concluded(heard, *_carried_out(action(saves.caught_up(before.afresh()))))
            except Explained as reason:
                outcome = self._concluded(heard, *before.refuses(reason)[:2])
            except Exception as fault:
                outcome = self._concluded(heard, *_apology(before, heard, fault)[:2])
            return self._publish(outcome)

    def _concluded(self, heard: str | None, now: Conversation, reply: Reply) -> _Concluded:
        now = concluding.concluded(self._now, now, reply)
        return _Concluded(now, concluding.exchange(heard, self._now, now, reply), reply.aside)

    def _publish(self, outcome: _Concluded) -> Exchange:
        outcome.conversation.preferences.keep(self._now.store, self._now.preferences)
        self._now, self.latest, self.was_an_aside = outcome
        if not outcome.is_an_aside:
            self.machine.unspoken = ()
        if (timer := self.machine.timer) and self._now.opponents_turn not in (None, timer.began_in):
            timer.stop()
        for watcher in self._watchers:
            watcher(outcome.exchange)
        if self._now.leaving:
            self.closed.set()
        return outcome.exchange


def _verdict(now: Conversation, speech: Speech) -> Verdict:
    return arbiter.on_hearing(now.language, speech, partial(preview, now))


def _carried_out(after: Next) -> tuple[Conversation, Reply]:
    """With the game's step written, and then any chore done."""
    now, reply = after.conversation, after.reply
    if now.match:
        now = now.but(match=now.match.written())
    if after.chore:
        now, reply = _carried_out(after.chore(now))
    return now, reply.before(after.footnote)


def _apology(now: Conversation, heard: str, fault: Exception) -> Next:
    logging.getLogger(__name__).error("This line failed: %r", heard, exc_info=fault)
    return now.is_puzzled("I went wrong on that line, and changed nothing. Try it in other words.")
