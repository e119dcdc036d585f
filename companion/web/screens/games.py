"""The Games view: starting one, the saved ones, and the player's record."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from companion.dialogue import saves
from companion.rules.clock import Side
from companion.storage.database import StorageError
from companion.storage.store import Save
from companion.table.game import Game
from companion.table.touch import Button
from companion.table.wording import capital, sentences
from companion.web.screens.offers import Offers, button


@dataclass(frozen=True)
class Saved:
    """A game in the list of games."""

    number: int
    summary: str
    details: str
    """Its mission or army, and its result."""
    played_at: datetime
    resume: Button | None
    delete: Button


class Games(Offers):
    def buttons(self) -> Iterator[Button]:
        for key in self._now.listed:
            yield from self.starters(key)
        for save in self._now.store.saves():
            yield from filter(None, self._shelving(save.id))

    def starters(self, key: str) -> list[Button]:
        buttons, game = [button("New game", "new_game", game=key)], self._now.listed[key]
        if game.example:
            buttons.append(button("Example", "example", game=key))
        return [replace(each, subject=capital(game.title)) for each in buttons]

    def writable(self) -> list[Game[Any]]:
        """The games of which a player can write a variant."""
        return [game for game in self._now.games.values() if game.variant]

    def shelf(self) -> list[Saved]:
        return [
            Saved(
                save.id,
                capital(saves.describe(self._now, save)),
                self._details(save),
                save.played_at,
                *self._shelving(save.id),
            )
            for save in self._now.store.saves()
        ]

    def record(self) -> list[tuple[str, str, int, int, int]]:
        """For each game and each mission or army: its wins, draws and losses."""
        found = saves.record(self._now).items()
        return [
            (capital(game), capital(foe), n[Side.PLAYER], n[None], n[Side.ENEMY]) for (game, foe), n in found
        ]

    def _details(self, save: Save) -> str:
        try:
            match = saves.open_match(self._now, save)
        except StorageError:
            return ""
        opponent, result = match.game.opponent(match.moment.state), match.game.result(match.moment.state)
        is_news = opponent and opponent.casefold() != match.title.casefold()
        return sentences(f"{capital(opponent)}." if is_news else None, result.text if result else None)

    def _shelving(self, number: int) -> tuple[Button | None, Button]:
        resume, delete = (
            replace(button(verb.capitalize(), f"{verb}_game", number=number), subject=f"Game {number}")
            for verb in ("resume", "delete")
        )
        return None if number == self._now.game_id else resume, delete
