"""Who is fighting whom, and who fights next."""

from dataclasses import replace

from companion.games.general.rules.state import Battle, Unit
from companion.rules.clock import Side


def engage(game: Battle, name: str, *foes: str) -> Battle:
    for foe in (foe for foe in foes if foe not in game.unit(name).fighting):
        one, other = game.unit(name), game.unit(foe)
        game = game.with_units(
            [replace(one, fighting=(*one.fighting, foe)), replace(other, fighting=(*other.fighting, name))]
        )
    return game


def disengage(game: Battle, name: str) -> Battle:
    if not (foes := game.unit(name).fighting):
        return game
    freed = (replace(f, fighting=tuple(n for n in f.fighting if n != name)) for f in map(game.unit, foes))
    return game.with_units([*freed, replace(game.unit(name), fighting=())])


def next_to_fight(game: Battle) -> list[Unit]:
    """Those among whom one side now picks. Chargers go first, and after them the sides take turns."""
    active = game.clock.side or Side.ENEMY
    waiting = [unit for unit in game.units if unit.fighting and not unit.has_fought]
    early = [unit for unit in waiting if _fights_first(unit)]
    opener = active if game.edition.active_player_picks_first else active.other
    side = (active if any(unit.charged for unit in early) and game.picks is None else game.picks) or opener
    among = early or waiting
    return [unit for unit in among if unit.side == side] or among


def fought(game: Battle, name: str) -> Battle:
    """After the last that fights first, the edition says who picks."""
    unit = game.unit(name)
    game = replace(game.amend(name, has_fought=True), picks=unit.side.other)
    early_left = any(_fights_first(each) and each.fighting and not each.has_fought for each in game.units)
    return replace(game, picks=None) if _fights_first(unit) and not early_left else game


def _fights_first(unit: Unit) -> bool:
    return unit.charged or "fights first" in unit.sheet.abilities
