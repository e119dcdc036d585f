"""Passengers do not roll, get out near what they were sent for, and never get back in."""

from dataclasses import replace

from companion.armies.profiles import Aim, Entry
from companion.engine.rules.state import Arrival, Place
from companion.games.solo.rules.state import Action, Affliction, Solo, Unit
from companion.rules.errors import Illegal, Irregular

NEAR = 12
"""Inches, from an enemy or an objective."""


def embark(game: Solo, name: str, transport: str, *, insist: bool = False) -> Solo:
    unit, carrier = game.unit(name), game.unit(transport)
    if not carrier.profile.transport:
        raise Illegal(f"The {transport} is not a transport. You can say: {transport} is a transport.")
    if unit.profile.transport:
        raise Illegal("A transport cannot be a passenger.")
    if unit.place == Place.TABLE and (unit.dismounted or unit.action or game.clock.turn > 1) and not insist:
        raise Irregular("Once on foot, a unit never gets back in.")
    profile = replace(unit.profile, rides_in=transport, entry=Entry.DEPLOYED, joins=None)
    return game.amend(name, profile=profile, place=Place.EMBARKED, zone=None, action=None, arrival=None)


def disembark(game: Solo, name: str) -> Solo:
    unit = game.unit(name)
    if unit.place != Place.EMBARKED or not unit.profile.rides_in:
        raise Illegal(f"The {name}: not in a transport.")
    if game.clock.begun and game.unit(unit.profile.rides_in).place == Place.RESERVE:
        raise Illegal(f"The {unit.profile.rides_in} is still in reserve.")
    return set_down(game, name)


def set_down(game: Solo, name: str) -> Solo:
    if game.clock.begun:
        return game.amend(name, place=Place.TABLE, dismounted=True, arrival=Arrival.DISEMBARKED)
    return game.amend(name, place=Place.TABLE, profile=replace(game.unit(name).profile, rides_in=None))


def may_get_out(game: Solo, transport: str) -> list[Unit]:
    """The passengers that are worth a question in this turn. Objectives do not come to a transport."""
    carrier = game.unit(transport)
    if carrier.place != Place.TABLE or carrier.suffers(Affliction.IMMOBILISED):
        return []
    is_where_it_was = carrier.action == Action.HOLD and game.clock.turn > 1
    return [unit for unit in game.passengers(transport) if unit.command == Aim.ENEMY or not is_where_it_was]


def come_near(game: Solo, transport: str, aim: Aim) -> Solo:
    """The transport is near an enemy or an objective: out get those whose command order that is."""
    for passenger in game.passengers(transport):
        if passenger.command == aim:
            game = disembark(game, passenger.name)
    return game
