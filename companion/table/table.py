"""The one way in, shared by the voice, the terminal and the page."""

import re
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from companion.errors import Explained
from companion.language.language import Language
from companion.language.reading import read
from companion.storage.database import StorageError
from companion.storage.store import Store
from companion.table import rescue, saves
from companion.table.exchange import Exchange, Status
from companion.table.game import Board, Game
from companion.table.machine import Machine
from companion.table.replies import Unclear, reply_to
from companion.table.sitting import Delivery, Reply, Sitting
from companion.table.wording import GARBLED, printable, sentences

LONGEST_LINE = 500
"""Characters."""

_NO_GAME: dict[str, Any] = {
    "game": None,
    "turn": 0,
    "phase": None,
    "blips": {},
    "units": {},
    "controllers": {},
    "robots": {},
}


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
        delivery = Delivery(**store.settings().get("delivery", {}))
        self._sitting = Sitting(store, games, seed, rules_file, delivery=delivery, machine=self.machine)
        names = "|".join(map(re.escape, filter(None, [wake_word, "companion"])))
        self._address = re.compile(rf"^(?:hey\W+)?(?:{names})\b\W*", re.IGNORECASE)
        self._lock = threading.RLock()
        self._watchers: list[Callable[[Exchange], None]] = []
        self.latest: Exchange | None = None
        self.closed = self.machine.stopping
        """Set when the player has said goodbye."""

    def watch(self, watcher: Callable[[Exchange], None]) -> None:
        self._watchers.append(watcher)

    def start(self, game: str) -> Exchange:
        with self._lock:
            return self._publish(None, Status.OK, saves.begin(self._sitting, self._sitting.games[game]))

    def resume(self, game_id: int | None = None) -> Exchange:
        """Go back to a saved game, by default the last. With none that opens, offer a new one."""
        with self._lock:
            sitting = self._sitting
            if game_id is not None:
                return self._publish(None, Status.OK, saves.resume(sitting, game_id))
            saved = sitting.store.saves()
            try:
                reply = saves.resume(sitting, saved[0].id) if saved else rescue.offer(sitting)
                reply = reply or saves.offer_new(sitting)
            except StorageError as error:
                reply = Reply(sentences(str(error), saves.offer_new(sitting).text))
            ready = "Ready." if self.machine.unattended else None
            return self._publish(None, Status.OK, replace(reply, text=sentences(ready, reply.text)))

    @contextmanager
    def held(self) -> Iterator[Sitting]:
        """Nobody else is answered meanwhile. To change a game, `say` something."""
        with self._lock:
            yield self._sitting

    def say(self, text: str, *, typed: bool = True) -> Exchange | None:
        """Answer a line. A blank one gives no exchange."""
        heard = printable(" ".join(text[: LONGEST_LINE + 1].replace("\ufeff", "").split()))
        if not text or text.isspace() or not (heard or text[LONGEST_LINE:]):
            return None
        with self._lock:
            sitting = self._sitting
            before = sitting.question
            try:
                saves.catch_up(sitting)
                reply = self._reply(heard, too_long=len(text) > LONGEST_LINE, typed=typed)
            except Unclear as error:
                return self._publish(heard, Status.UNCLEAR, Reply(str(error), aside=True), quiet=True)
            except Explained as error:
                return self._publish(heard, Status.REFUSED, Reply(str(error), aside=True), quiet=True)
            return self._publish(heard, Status.OK, reply, quiet=sitting.question == before)

    def follows_on(self, spoken: str) -> bool:
        language = self.language
        return any(language.invites(reading.opening) for reading in read(language, spoken, typed=False))

    def wakes(self, spoken: str) -> bool:
        return any(r.opening.intent == "wake" for r in read(self.language, spoken, typed=False))

    @property
    def state(self) -> dict[str, Any]:
        with self._lock:
            if (match := self._sitting.match) is None:
                return dict(_NO_GAME)
            return _NO_GAME | {"game": match.game.name} | match.game.view(match.now.state)

    @property
    def board(self) -> Board:
        with self._lock:
            match = self._sitting.match
            return match.game.board(match.now.state) if match else Board("No game")

    @property
    def language(self) -> Language:
        with self._lock:
            return self._sitting.language

    @property
    def asleep(self) -> bool:
        return self._sitting.asleep

    @property
    def silent(self) -> bool:
        return self._sitting.silent

    @property
    def delivery(self) -> Delivery:
        return self._sitting.delivery

    def _reply(self, heard: str, too_long: bool, typed: bool) -> Reply:
        if too_long:
            raise Unclear(f"That line is too long. I read up to {LONGEST_LINE} characters.")
        if GARBLED in heard:
            raise Unclear("That line has bytes that are not text. I read UTF-8.")
        if not (line := self._address.sub("", heard)):
            return Reply("Yes?", aside=True)
        return reply_to(self._sitting, line, typed)

    def _publish(self, heard: str | None, status: Status, reply: Reply, quiet: bool = False) -> Exchange:
        """A question is put when it opens, and after that only on request: it never nags."""
        sitting = self._sitting
        question = sitting.question.text if sitting.question else None
        if not reply.aside:
            sitting.last_reply = reply
        text = printable(sentences(reply.text, question if reply.asks_again or not quiet else None))
        self.latest = exchange = Exchange(heard, status, text or "All right.", question, self.state)
        for watcher in self._watchers:
            watcher(exchange)
        if sitting.leaving:
            self.closed.set()
        return exchange
