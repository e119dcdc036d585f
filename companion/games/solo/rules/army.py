"""Building the army, and what befalls its units."""

from dataclasses import replace

from companion.armies import profiles
from companion.armies.profiles import Entry, Profile
from companion.engine.rules.state import Place
from companion.games.solo.rules import transports
from companion.games.solo.rules.state import Action, Affliction, Solo, Topic, Unit
from companion.rules.errors import Illegal, Irregular

HANDICAP = 1.25


def opponent_points(players_points: float) -> int:
    if not 0 < players_points < 1_000_000:
        raise Illegal("Give your army's points, such as 1500.")
    return int(players_points * HANDICAP + 0.5)


def add(game: Solo, profile: Profile) -> Solo:
    number = game.next_number(profile.name)
    place = Place.TABLE if profile.entry == Entry.DEPLOYED else Place.RESERVE
    return replace(
        game,
        army=(
            *game.army,
            Unit(
                _checked(game, replace(profile, rides_in=None, joins=None)),
                number,
                place,
                command=profile.command,
            ),
        ),
    )


def muster(game: Solo, army: list[Profile], saved_as: str) -> Solo:
    """A saved army takes the place of the present one."""
    game = replace(game, army=(), benched=(), saved_as=saved_as)
    for profile in army:
        game = add(game, profile).amend(profile.name, is_saved=True)
    for profile in army:
        if profile.rides_in:
            game = transports.embark(game, profile.name, profile.rides_in, insist=True)
    for profile in army:
        if profile.joins:
            game = join(game, profile.name, profile.joins)
    for profile in reversed(army):
        if profile.lacks_range:
            game = game.ask(Topic.RANGE, profile.name)
    return game


def join(game: Solo, name: str, host: str | None) -> Solo:
    """A character goes wherever its unit does, and does not roll. With no host, it leaves."""
    unit = game.unit(name)
    if host is None and not unit.profile.joins:
        raise Illegal(f"The {name} has joined no unit.")
    if host is None:
        stays = game.unit(unit.profile.joins or "")
        carrier = stays.profile.rides_in if unit.place == Place.EMBARKED else None
        alone = replace(unit.profile, joins=None, rides_in=carrier, entry=stays.profile.entry)
        shared = {field: getattr(stays, field) for field in ("command", "objective", "rivals", "arrival")}
        return game.amend(name, profile=alone, **shared)
    if name == host or not profiles.may_join(unit.profile, game.unit(host).profile):
        raise Illegal("Only a character joins a unit, and never a vehicle.")
    if game.unit(host).profile.joins or any(other.profile.joins == name for other in game.units):
        raise Illegal("A character joins a unit, and not another character that has joined one.")
    profile = replace(unit.profile, joins=host, rides_in=None)
    game = game.amend(name, objective=None, objective_hold=False, heading_for=None, was_sent=False)
    return keep_together(game.amend(name, profile=profile, action=None, roll=None))


def keep_together(game: Solo) -> Solo:
    for unit in (unit for unit in game.units if unit.profile.joins):
        host = game.unit(unit.profile.joins or "")
        game = game.amend(unit.name, place=host.place, zone=host.zone, dismounted=host.dismounted)
    return game


def describe(game: Solo, name: str, profile: Profile, *, insist: bool) -> Solo:
    old = game.unit(name).profile
    if game.clock.begun and profile.type != old.type and not insist:
        raise Irregular("A unit's type is fixed once the battle begins.")
    if game.passengers(name) and not profile.transport:
        raise Illegal(f"The {name} has passengers.")
    return game.amend(name, profile=_checked(game, profile))


def rename(game: Solo, name: str, new_name: str) -> Solo:
    if any(unit.name.lower() == new_name.lower() and unit.name != name for unit in game.army):
        raise Illegal(f"There is already a unit called {new_name}.")
    for unit in game.units:
        if unit.profile.rides_in == name:
            game = game.amend(unit.name, profile=replace(unit.profile, rides_in=new_name))
        if unit.profile.joins == name:
            game = game.amend(unit.name, profile=replace(unit.profile, joins=new_name))
    questions = tuple(replace(q, unit=new_name) if q.unit == name else q for q in game.questions)
    return replace(
        game.amend(name, profile=replace(game.unit(name).profile, name=new_name)), questions=questions
    )


def _checked(game: Solo, profile: Profile) -> Profile:
    if profile.type not in game.rules.actions:
        raise Illegal(f"The action table has no type {profile.type}.")
    return profiles.check(profile)


def afflict(game: Solo, name: str, condition: Affliction, holds: bool) -> Solo:
    unit = game.unit(name)
    if unit.place != Place.TABLE:
        raise Illegal(f"The {name}: not on the table.")
    ended = {condition, Affliction.LOCKED} if condition == Affliction.FALLING_BACK and holds else {condition}
    conditions = tuple(
        c for c in Affliction if (c == condition and holds) or c in set(unit.conditions) - ended
    )
    game = game.amend(name, conditions=conditions)
    if condition == Affliction.FALLING_BACK and holds:
        return game.amend(name, objective=None, objective_hold=False)
    if game.unit(name).stuck:
        return game.amend(name, action=unit.action and Action.HOLD)
    return game.amend(name, action=None) if unit.stuck and unit.roll is None else game


def revive(game: Solo, number: int) -> Solo:
    """Where it fell, or on foot if its transport has gone."""
    unit = next(unit for unit in game.army if unit.number == number)
    game.check_free(unit.name)
    stranded = unit.place == Place.EMBARKED and all(u.name != unit.profile.rides_in for u in game.units)
    back = replace(
        unit,
        profile=replace(unit.profile, joins=None),
        destroyed=False,
        place=Place.TABLE if stranded else unit.place,
    )
    return replace(game, army=tuple(back if other is unit else other for other in game.army))


def destroy(game: Solo, name: str) -> Solo:
    """Passengers survive the wreck, as if they had got out. Before the battle, the unit is struck off."""
    for character in (unit for unit in game.units if unit.profile.joins == name):
        game = join(game, character.name, None)
    for passenger in game.passengers(name):
        game = transports.set_down(game, passenger.name)
    gone = game.unit(name)
    if game.clock.begun:
        return game.amend(name, destroyed=True)
    return replace(
        game,
        army=tuple(unit for unit in game.army if unit is not gone),
        benched=(*game.benched, *[gone] * gone.is_saved),
    )
