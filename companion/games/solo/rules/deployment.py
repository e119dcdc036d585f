"""Before the battle: sides, zones, and who goes first."""

from dataclasses import replace

from companion.engine.rules.state import Place
from companion.games.solo.rules.state import Solo, Topic, Unit, Zone
from companion.rules.clock import Side
from companion.rules.dice import check_roll
from companion.rules.errors import Illegal

L, C, R = Zone
ZONES = {3: (L, L, C, C, R, R), 2: (L, L, L, R, R, R)}


def winner(roll: int) -> Side:
    """Who wins an even chance that is settled by one die."""
    return Side.ENEMY if check_roll(roll) <= 3 else Side.PLAYER


def divide(game: Solo, zones: int) -> Solo:
    if zones not in ZONES:
        raise Illegal("The deployment zone is divided into two or three.")
    return replace(game, zones=zones)


def undeployed(game: Solo) -> list[Unit]:
    return [
        unit for unit in game.units if unit.place == Place.TABLE and not (unit.zone or unit.profile.joins)
    ]


def roll_zone(game: Solo, name: str, roll: int) -> Solo:
    return place(game, name, ZONES[game.zones][check_roll(roll) - 1])


def place(game: Solo, name: str, zone: Zone) -> Solo:
    check_deployable(game.unit(name))
    if zone not in ZONES[game.zones]:
        raise Illegal("With two zones there is no centre.")
    return game.amend(name, zone=zone).drop(Topic.ZONE, name)


def check_deployable(unit: Unit) -> None:
    if unit.place != Place.TABLE:
        raise Illegal(f"Passengers and reserves roll no zone, and the {unit.name} must wait.")


def go_first(game: Solo, side: Side) -> Solo:
    if game.clock.begun:
        raise Illegal("The battle has begun. Say: my turn, or enemy turn.")
    return replace(game, clock=replace(game.clock, first=side)).drop(Topic.FIRST_TURN)
