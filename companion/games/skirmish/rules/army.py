"""Who is in the game, and what befalls them."""

import re
from dataclasses import replace
from itertools import count

from companion.engine.opponent import Recruit, inches_in
from companion.engine.rules import objectives
from companion.engine.rules.state import MOST_UNITS, Place
from companion.games.skirmish.rules import orders
from companion.games.skirmish.rules.state import Profile, Skirmish, Unit
from companion.rules.dice import Dice
from companion.rules.errors import Illegal, Irregular

LONGEST_DISTANCE = 999


def set_out(dice: Dice, file: str, saved_as: str) -> Skirmish:
    game = Skirmish(dice, file=file, saved_as=saved_as)
    for name in game.opponent.objectives:
        game = objectives.add(game, name)
    for recruit in game.opponent.start:
        game = add(game, recruit)
    return game


def with_file(game: Skirmish, file: str, saved_as: str) -> Skirmish:
    """Another opponent, or this one edited. The player's own pieces and objectives stay if they still fit."""
    if game.clock.begun:
        raise Illegal("The game has begun. Say: new game, and then load the opponent.")
    old, new = game.opponent, set_out(game.dice, file, saved_as)
    for unit in (unit for unit in game.units if unit.name not in {each.name for each in old.start}):
        if (kind := new.opponent.types.get(unit.profile.type)) and not _has(new, unit.name):
            standing = unit.profile.standing if unit.profile.standing in kind.standing else None
            new = add(new, Recruit(unit.name, unit.profile.type, standing, unit.place == Place.RESERVE))
            values = {name: text for name, text in unit.profile.values.items() if name in kind.values}
            new = new.amend(unit.name, profile=replace(new.unit(unit.name).profile, values=values))
    for each in game.objectives:
        if each.name.casefold() not in (*old.objectives, *new.opponent.objectives):
            new = objectives.add(new, each.name)
    return new


def _has(game: Skirmish, name: str) -> bool:
    return any(unit.name.lower() == name.lower() for unit in game.units)


def example(game: Skirmish) -> Skirmish:
    """The file's own; with none, and no other pieces to come, one of each type."""
    opponent = game.opponent
    one_of_each = (
        Recruit(name, name, next(iter(each.standing), None)) for name, each in opponent.types.items()
    )
    for recruit in opponent.example or (() if opponent.start or opponent.waves else one_of_each):
        game = add(game, recruit)
    return game


def add(game: Skirmish, recruit: Recruit) -> Skirmish:
    """It takes the place of any fallen piece of its name."""
    if recruit.type not in game.opponent.types:
        raise Illegal(f"This opponent has no type {recruit.type}.")
    standing = recruit.standing or next(iter(game.opponent.types[recruit.type].standing), None)
    _check_standing(game, recruit.type, standing)
    place = Place.RESERVE if recruit.in_reserve else Place.TABLE
    unit = Unit(Profile(recruit.name, recruit.type, standing), game.next_number(recruit.name), place)
    return replace(game, army=(*(other for other in game.army if other.name != unit.name), unit))


def bring_on(game: Skirmish, kind: str, standing: str | None = None) -> Skirmish:
    """A piece that is named by its type and the lowest free number."""
    name = next(name for n in count(1) if not _has(game, name := f"{kind.replace('_', ' ')} {n}"))
    return add(game, Recruit(name, kind, standing))


def has_room(game: Skirmish) -> bool:
    return len(game.units) < MOST_UNITS


def set_standing(game: Skirmish, name: str, order: str, *, insist: bool) -> Skirmish:
    profile = game.unit(name).profile
    _check_standing(game, profile.type, order)
    if game.clock.begun and order != profile.standing and not insist:
        raise Irregular("Standing orders are fixed once the game begins.")
    return game.amend(name, profile=replace(profile, standing=order), action=None)


def _check_standing(game: Skirmish, kind: str, order: str | None) -> None:
    if order and order not in game.opponent.types[kind].standing:
        raise Illegal(f"The type {kind} has no standing order {order}.")


def set_value(game: Skirmish, name: str, value: str, number: float) -> Skirmish:
    """Any word after the number, such as "inches", stays."""
    unit = game.unit(name)
    if inches_in(old := game.values_of(unit).get(value, "")) is None:
        raise Illegal(f"The type {unit.profile.type} has no number for {value}.")
    if not 0 <= number <= LONGEST_DISTANCE:
        raise Illegal(f"That takes 0 to {LONGEST_DISTANCE}.")
    values = unit.profile.values | {value: re.sub(r"^[\d.]+", f"{round(number, 2):g}", old)}
    return game.amend(name, profile=replace(unit.profile, values=values))


def station(game: Skirmish, name: str, place: Place) -> Skirmish:
    return game.amend(name, place=place, arrival=None, action=None, roll=None, objective=None)


def afflict(game: Skirmish, name: str, condition: str, holds: bool) -> Skirmish:
    unit = game.unit(name)
    if unit.place != Place.TABLE:
        raise Illegal(f"{unit.name.capitalize()}: not on the table.")
    now = {*unit.conditions, condition} if holds else {*unit.conditions} - {condition}
    has_acted = orders.followed(game, unit) is not None
    late = {*unit.lingering, *[condition] * bool(has_acted and condition not in unit.conditions)}
    conditions = tuple(each for each in game.opponent.conditions if each in now)
    return game.amend(name, conditions=conditions, lingering=tuple(c for c in conditions if c in late))


def lose_models(game: Skirmish, name: str, lost: int) -> Skirmish:
    left = game.models_of(unit := game.unit(name)) or 0
    if not 0 < lost <= left:
        raise Illegal(f"It has {left} left, so it can lose 1 to {left}.")
    return destroy(game, name) if lost == left else game.amend(name, lost=unit.lost + lost)


def destroy(game: Skirmish, name: str) -> Skirmish:
    """Before the game, the piece is struck off."""
    gone = game.unit(name)
    if not game.clock.begun:
        return replace(game, army=tuple(unit for unit in game.army if unit is not gone))
    return replace(game.amend(name, destroyed=True, objective=None, heading_for=None), kills=game.kills + 1)


def revive(game: Skirmish, number: int) -> Skirmish:
    fallen = next((unit for unit in game.army if unit.number == number and unit.destroyed), None)
    if fallen is None or not has_room(game):
        raise Illegal("I cannot bring that one back.")
    army = tuple(replace(unit, destroyed=False) if unit is fallen else unit for unit in game.army)
    return replace(game, army=army, kills=game.kills - 1)
