"""Bringing games back, after the database has been found damaged or lacking."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from companion.dialogue import saves
from companion.dialogue.conversation import Conversation, Handler, Next
from companion.dialogue.exchange import Reply
from companion.dialogue.preferences import Preferences
from companion.dialogue.questions import Offer
from companion.dialogue.undoing import Cannot, chore
from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.storage import backups, rows, salvage
from companion.storage.library import Force, Library
from companion.storage.salvage import Salvage
from companion.storage.store import Recovered, Save, Store
from companion.table.game import Game
from companion.table.wording import counted, listing, sentences

_NONE_WAITS = "Nothing is damaged, so there is no backup to restore."


def offer(now: Conversation) -> Next | None:
    if not (waiting := backups.waiting(now.store.folder)):
        return None
    made = backups.made_at(waiting[-1])
    declined = f"It is kept. You can still say: restore the backup. Or say: {now.how_to_start}."
    what = f"the backup of {_when(made)}" if made else "what can be read of them"
    return Offer(f"Shall I restore {what}?", _restore, declined).put(
        now, "The saved games were damaged, and are set aside."
    )


def reminder(now: Conversation) -> str | None:
    """A mention of games that wait to be restored, for a greeting that does not ask about them."""
    if now.pending or not backups.waiting(now.store.folder):
        return None
    return "Some saved games were damaged. Say: restore the backup, or forget the backup."


def bring_back(store: Store, games: Mapping[str, Game[Any]]) -> tuple[list[Save], str]:
    """Beside whatever has been played since. Gives the games, the last played last, and how it went."""
    if not (waiting := backups.waiting(store.folder)):
        raise Illegal(_NONE_WAITS)
    found, restored, lost = salvage.of(waiting), [], []
    with store.transaction():
        forces = [force for force in found.forces if _put_back(store.library, force)]
        for name, value in (found.settings | store.settings()).items():
            store.set(name, value)
        for game in found.games:
            named = replace(game, kind=game.kind or _kind_of(game, games))
            if named.kind and (save := store.take_back(named)):
                restored.append(save)
                lost += [f"Game {save.id} has lost {counted(game.lost, 'step')}."] * bool(game.lost)
        for aside in waiting:
            store.afterwards(partial(backups.retire, aside))
        lost += _what_is_lost(found, waiting[-1])
    kinds = (
        f"the {force.kind} {force.name}"
        for force in forces
        if any(force.kind in g.forces for g in games.values())
    )
    what = listing([counted(len({save.id for save in restored}), "game"), *kinds])
    return restored, sentences(f"Restored {what}.", *lost)


def _put_back(library: Library, force: Force) -> bool:
    """Unless it is there. It gives way to a later one that has its name."""
    name = library.free_name(force.kind, force.name, force.content, {})
    if library.find(force.identity) or library.named(force.kind, name):
        return False
    return bool(library.write(force._replace(name=name, identity=force.identity or rows.new_identity())))


def _what_is_lost(found: Salvage, aside: Path) -> Iterator[str]:
    if found.lost:
        yield f"Lost, since no copy can be read: {listing(found.lost)}."
    if not all(map(backups.is_sound, backups.generations(aside)[:1])):
        since = f" since {_when(made)}" if (made := backups.made_at(aside)) else ""
        yield f"The newest backup was damaged too, so what was played{since} may be lost."


def _when(made: datetime) -> str:
    return f"{made.day} {made:%B}, {made:%H:%M}"


def _kind_of(found: Recovered, games: Mapping[str, Game[Any]]) -> str | None:
    """By the fields of its state."""
    fields = json.loads(found.steps[0].unpacked().state).keys()
    shapes = {name: TypeAdapter(game.state_type).json_schema()["properties"] for name, game in games.items()}
    return next((name for name, shape in shapes.items() if fields <= shape.keys()), None)


def _restore(now: Conversation) -> Next:
    restored, outcome = bring_back(now.store, now.games)
    now.machine.recall(now.store.settings())
    now = saves.caught_up(now.but(preferences=Preferences.kept_in(now.store)))
    after = (
        saves.resume(now, restored[-1].id)
        if restored
        else now.says("")
        if now.match
        else saves.offer_new(now)
    )
    reply = Reply(sentences(outcome, after.reply.text), asks_again=True)
    return Next(after.conversation.undone_by(Cannot("What was restored stays.")), reply)


def _forget(now: Conversation, _: Command) -> Next:
    """It asks first, since no word brings the offer back."""
    if not (waiting := backups.waiting(now.store.folder)):
        raise Illegal(_NONE_WAITS)

    def forget(then: Conversation) -> Next:
        for aside in waiting:
            backups.retire(aside)
        kept = "Its files stay in the data folder."
        return then.undone_by(Cannot(f"I cannot offer it again. {kept}")).says(
            f"I will not offer it again. {kept}"
        )

    return Offer("Give up the games in the backup?", forget, "Kept.").put(now)


HANDLERS: dict[str, Handler] = {"restore": lambda now, _: chore(_restore)(now), "forget_backup": _forget}
