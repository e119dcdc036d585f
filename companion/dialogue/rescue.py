"""Bringing games back, after the database has been found damaged or lacking."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from companion.dialogue import saves
from companion.dialogue.context import Context, Offer
from companion.dialogue.exchange import Reply
from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.storage import backups, salvage
from companion.storage.store import Recovered, Save, Store
from companion.table.game import Game
from companion.table.wording import counted, sentences

_NONE_WAITS = "Nothing is damaged, so there is no backup to restore."


def offer(context: Context) -> Reply | None:
    if not (waiting := backups.waiting(context.store.folder)):
        return None
    made = backups.made_at(waiting[-1])
    declined = f"It is kept. You can still say: restore the backup. Or say: {context.how_to_start}."
    what = f"the backup of {made.day} {made:%B}, {made:%H:%M}" if made else "what can be read of them"
    context.offer = Offer(f"Shall I restore {what}?", lambda: _restore(context), declined)
    return Reply("The saved games were damaged, and are set aside.")


def reminder(context: Context) -> str | None:
    """A mention of games that wait to be restored, for a greeting that does not ask about them."""
    if context.offer or not backups.waiting(context.store.folder):
        return None
    return "Some saved games were damaged. Say: restore the backup, or forget the backup."


def bring_back(store: Store, games: Mapping[str, Game[Any]]) -> tuple[list[Save], str]:
    """Beside whatever has been played since. Gives the games, the last played last, and how it went."""
    if not (waiting := backups.waiting(store.folder)):
        raise Illegal(_NONE_WAITS)
    found, restored, lost = salvage.of(waiting), [], []
    for (kind, name), content in found.forces.items():
        store.add_force(kind, name, content)
    for name, value in (found.settings | store.settings()).items():
        store.set(name, value)
    for game in found.games:
        named = replace(game, kind=game.kind or _kind_of(game, games))
        if named.kind and (save := store.take_back(named)):
            restored.append(save)
            lost += [f"Game {save.id} has lost {counted(game.lost, 'step')}."] * bool(game.lost)
    for aside in waiting:
        backups.retire(aside)
    return restored, sentences(f"Restored {counted(len({save.id for save in restored}), 'game')}.", *lost)


def _kind_of(found: Recovered, games: Mapping[str, Game[Any]]) -> str | None:
    """By the fields of its state."""
    fields = json.loads(found.steps[0].unpacked().state).keys()
    shapes = {name: TypeAdapter(game.state_type).json_schema()["properties"] for name, game in games.items()}
    return next((name for name, shape in shapes.items() if fields <= shape.keys()), None)


def _restore(context: Context, _: Command | None = None) -> Reply:
    restored, outcome = bring_back(context.store, context.games)
    context.recall_settings()
    saves.catch_up(context)
    if restored:
        return Reply(sentences(outcome, saves.resume(context, restored[-1].id).text), asks_again=True)
    return Reply(
        sentences(outcome, None if context.match else saves.offer_new(context).text), asks_again=True
    )


def _forget(context: Context, _: Command) -> Reply:
    """It asks first, since no word brings the offer back."""
    if not (waiting := backups.waiting(context.store.folder)):
        raise Illegal(_NONE_WAITS)

    def forget() -> Reply:
        for aside in waiting:
            backups.retire(aside)
        return Reply("I will not offer it again. Its files stay in the data folder.", aside=True)

    context.offer = Offer("Give up the games in the backup?", forget, "Kept.")
    return Reply("", asks_again=True, aside=True)


HANDLERS: dict[str, Callable[[Context, Command], Reply]] = {"restore": _restore, "forget_backup": _forget}
