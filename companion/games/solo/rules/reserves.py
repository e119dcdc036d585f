"""Reserves come on a 3 or more from turn 2, and by themselves on turn 4."""

from dataclasses import replace

from companion.games.solo.rules.profiles import Entry
from companion.games.solo.rules.state import Arrival, Place, Solo, Topic, Unit
from companion.rules.clock import Side
from companion.rules.dice import check_roll
from companion.rules.errors import Illegal, Irregular

NEEDS = 3
FIRST_TURN = 2
CERTAIN_TURN = 4


def set_entry(game: Solo, name: str, entry: Entry) -> Solo:
    unit = game.unit(name)
    if game.clock.begun and unit.place == Place.RESERVE and entry == Entry.DEPLOYED:
        return arrive(game, name)
    profile = replace(unit.profile, entry=entry, rides_in=None)
    if entry == Entry.DEPLOYED:
        return game.amend(name, profile=profile, place=Place.TABLE)
    return game.amend(name, profile=profile, place=Place.RESERVE, zone=None, action=None, arrival=None)


def due(game: Solo) -> list[Unit]:
    if not game.clock.running(Side.ENEMY) or game.clock.turn < FIRST_TURN:
        return []
    return [
        u for u in game.units if u.place == Place.RESERVE and u.reserve_roll is None and not u.profile.joins
    ]


def roll(game: Solo, name: str, rolled: int) -> Solo:
    _check_time(game)
    if game.unit(name) not in due(game):
        raise Illegal(f"The {name}: no reserve roll is due. You can say: {name} arrive.")
    game = game.amend(name, reserve_roll=check_roll(rolled)).drop(Topic.RESERVE, name)
    return arrive(game, name) if rolled >= NEEDS else game


def arrive(game: Solo, name: str, *, insist: bool = False) -> Solo:
    unit = game.unit(name)
    if unit.arrival in (Arrival.EDGE, Arrival.DEEP_STRIKE):
        return game
    if unit.place != Place.RESERVE:
        raise Illegal(f"The {name}: not in reserve.")
    if not insist:
        _check_time(game, Irregular)
    arrival = Arrival.DEEP_STRIKE if unit.profile.entry == Entry.DEEP_STRIKE else Arrival.EDGE
    return game.amend(name, place=Place.TABLE, arrival=arrival)


def stay_out(game: Solo, name: str) -> Solo:
    """It failed its roll, or its deep strike scattered onto terrain. It tries again next turn."""
    unit = game.unit(name)
    if unit.place != Place.RESERVE and unit.arrival not in (Arrival.EDGE, Arrival.DEEP_STRIKE):
        raise Illegal(f"The {name} did not arrive in this turn.")
    for rider in just_unloaded(game, name):
        game = game.amend(rider.name, place=Place.EMBARKED, arrival=None, dismounted=False, facts={})
    return game.amend(name, place=Place.RESERVE, arrival=None, reserve_roll=unit.reserve_roll or 0, facts={})


def just_unloaded(game: Solo, transport: str) -> list[Unit]:
    """If the transport turns out not to have arrived, nor have these."""
    return [u for u in game.units if u.profile.rides_in == transport and u.arrival == Arrival.DISEMBARKED]


def scatter_onto_terrain(game: Solo, name: str) -> Solo:
    if game.unit(name).profile.entry != Entry.DEEP_STRIKE:
        raise Illegal(f"The {name} did not deep strike.")
    return stay_out(game, name)


def _check_time(game: Solo, refusal: type[Illegal] = Illegal) -> None:
    if not game.clock.running(Side.ENEMY) or game.clock.turn < FIRST_TURN:
        raise refusal(f"Reserves come in the enemy's turn, from turn {FIRST_TURN}.")
