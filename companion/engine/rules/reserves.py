"""Reserves, which come on by a roll from some turn on."""

from typing import Any

from companion.engine.rules.state import RESERVE, AnyBattlefield, AnyUnit, Arrival, Battlefield, Place, Unit
from companion.rules.clock import Side
from companion.rules.dice import check_roll
from companion.rules.errors import Illegal, Irregular


def due(game: Battlefield[AnyUnit]) -> list[AnyUnit]:
    waiting = (unit for unit in game.units if unit.place == Place.RESERVE and not unit.is_led_by_another)
    return [unit for unit in waiting if unit.reserve_roll is None] if _is_time(game) else []


def are_certain(game: Battlefield[Any]) -> bool:
    certain = game.opponent.reserves.certain_turn
    return certain is not None and game.clock.turn >= certain


def has_just_arrived(unit: Unit) -> bool:
    return unit.arrival in (Arrival.EDGE, Arrival.DEEP_STRIKE)


def is_coming(unit: Unit) -> bool:
    return unit.place == Place.RESERVE or has_just_arrived(unit)


def roll(game: AnyBattlefield, name: str, rolled: int) -> AnyBattlefield:
    _check_time(game)
    if game.unit(name) not in due(game):
        raise Illegal(f"{_named(game, name)}: no reserve roll is due. You can say: {name} arrive.")
    game = game.amend(name, reserve_roll=check_roll(rolled)).drop(RESERVE, name)
    return arrive(game, name) if rolled >= game.opponent.reserves.needs else game


def arrive(game: AnyBattlefield, name: str, *, insist: bool = False) -> AnyBattlefield:
    if has_just_arrived(unit := game.unit(name)):
        return game
    if unit.place != Place.RESERVE:
        raise Illegal(f"{_named(game, name)}: not in reserve.")
    if not insist:
        _check_time(game, Irregular)
    return game.amend(name, place=Place.TABLE, arrival=unit.comes_by)


def stay_out(game: AnyBattlefield, name: str) -> AnyBattlefield:
    """It did not come on after all, and tries again next turn."""
    if not is_coming(unit := game.unit(name)):
        raise Illegal(f"{_named(game, name)} did not arrive in this turn.")
    return game.amend(name, place=Place.RESERVE, arrival=None, reserve_roll=unit.reserve_roll or 0, facts={})


def _named(game: Battlefield[Any], name: str) -> str:
    whole = game.article + name
    return whole[:1].upper() + whole[1:]


def _is_time(game: Battlefield[Any]) -> bool:
    return game.clock.running(Side.ENEMY) and game.clock.turn >= game.opponent.reserves.first_turn


def _check_time(game: Battlefield[Any], refusal: type[Illegal] = Illegal) -> None:
    if not _is_time(game):
        raise refusal(f"Reserves come in the enemy's turn, from turn {game.opponent.reserves.first_turn}.")
