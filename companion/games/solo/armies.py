"""The solo opponent's army, on its way to the library and back."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from companion.armies.profiles import Profile, may_join
from companion.armies.saving import KIND, dump
from companion.games.solo.house_rules import BOOK
from companion.games.solo.rules.state import Solo
from companion.games.solo.wording import SENTENCES
from companion.rules.errors import Illegal
from companion.table.game import Imported, Saved


def fielded(game: Solo) -> str:
    """As it began the battle, casualties included."""
    if not game.army:
        raise Illegal("There are no units to save.")
    return dump(_whole(list({unit.name: unit.profile for unit in game.army}.values())))


def saved(game: Solo, _kind: str, name: str) -> Solo:
    return replace(game, saved_as=name, benched=(), army=tuple(replace(u, is_saved=True) for u in game.army))


def corrected(game: Solo) -> Imported | None:
    """The saved army with the player's corrections. Adding or removing a unit is for this game only."""
    if game.clock.begun or not game.saved_as:
        return None
    units = {unit.name.lower(): unit for unit in (*game.benched, *game.army) if unit.is_saved}
    army = [unit.profile for unit in sorted(units.values(), key=lambda unit: unit.number)]
    return Imported(KIND, game.saved_as, dump(_whole(army)))


def _whole(army: Sequence[Profile]) -> list[Profile]:
    """Without any tie to a transport or a unit that is not in it."""
    carriers, hosts = (
        [p.name for p in army if p.transport],
        {p.name: p for p in army if not p.joins},
    )
    return [
        replace(
            p,
            rides_in=p.rides_in if p.rides_in in carriers else None,
            joins=p.joins if p.joins in hosts and may_join(p, hosts[p.joins]) else None,
        )
        for p in army
    ]


def imported(content: bytes, file_name: str, house_rules: Mapping[str, Any], saved: Saved) -> Imported:
    from companion.armies import importing  # Seldom needed, and slow to import.

    return importing.imported(content, file_name, saved, SENTENCES, [*house_rules[BOOK.section].actions])
