"""How a unit comes to the battle, and deep strikes that go wrong."""

from dataclasses import replace

from companion.armies.profiles import Entry
from companion.engine.rules import reserves
from companion.engine.rules.state import Arrival, Place
from companion.games.solo.rules.state import Solo, Unit
from companion.rules.errors import Illegal


def set_entry(game: Solo, name: str, entry: Entry) -> Solo:
    unit = game.unit(name)
    if game.clock.begun and unit.place == Place.RESERVE and entry == Entry.DEPLOYED:
        return reserves.arrive(game, name)
    profile = replace(unit.profile, entry=entry, rides_in=None)
    if entry == Entry.DEPLOYED:
        return game.amend(name, profile=profile, place=Place.TABLE)
    return game.amend(name, profile=profile, place=Place.RESERVE, zone=None, action=None, arrival=None)


def stay_out(game: Solo, name: str) -> Solo:
    """It failed its roll, or its deep strike scattered onto terrain. Its passengers stay out with it."""
    for rider in just_unloaded(game, name):
        game = game.amend(rider.name, place=Place.EMBARKED, arrival=None, dismounted=False, facts={})
    return reserves.stay_out(game, name)


def just_unloaded(game: Solo, transport: str) -> list[Unit]:
    return [u for u in game.units if u.profile.rides_in == transport and u.arrival == Arrival.DISEMBARKED]


def scatter_onto_terrain(game: Solo, name: str) -> Solo:
    if game.unit(name).profile.entry != Entry.DEEP_STRIKE:
        raise Illegal(f"The {name} did not deep strike.")
    return stay_out(game, name)
