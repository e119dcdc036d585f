"""The solo opponent's army, on its way to the library and back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from companion.armies.saving import KIND, dump, whole
from companion.games.solo.house_rules import BOOK
from companion.games.solo.rules.state import Solo
from companion.games.solo.wording import SENTENCES
from companion.rules.errors import Illegal
from companion.table.game import Imported, Saved


def fielded(game: Solo) -> str:
    """As it began the battle, casualties included."""
    if not game.army:
        raise Illegal("There are no units to save.")
    return dump(whole(list({unit.name: unit.profile for unit in game.army}.values())))


def saved(game: Solo, _kind: str, name: str) -> Solo:
    return replace(game, saved_as=name, benched=(), army=tuple(replace(u, is_saved=True) for u in game.army))


def corrected(game: Solo) -> Imported | None:
    """The saved army with the player's corrections. Adding or removing a unit is for this game only."""
    if game.clock.begun or not game.saved_as:
        return None
    units = {unit.name.lower(): unit for unit in (*game.benched, *game.army) if unit.is_saved}
    army = [unit.profile for unit in sorted(units.values(), key=lambda unit: unit.number)]
    return Imported(KIND, game.saved_as, dump(whole(army)))


def imported(content: bytes, file_name: str, house_rules: Mapping[str, Any], saved: Saved) -> Imported:
    from companion.armies import importing  # Seldom needed, and slow to import.

    return importing.imported(content, file_name, saved, SENTENCES, [*house_rules[BOOK.section].actions])
