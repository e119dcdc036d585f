"""Putting the two armies on the table, and what they lose there."""

from collections.abc import Sequence
from dataclasses import replace

from companion.armies.profiles import MELEE, Entry, Profile, may_join
from companion.engine.rules.state import MOST_UNITS, Place
from companion.games.general.rules import combat
from companion.games.general.rules.state import FIRST_OF_MINE, MINE, Battle, Unit
from companion.rules.clock import Side
from companion.rules.errors import Illegal

MOST_MODELS = 100
BULKY = ("terminator", "gravis", "jump pack", "mega armour", "battlesuit")
"""Such a model takes two seats."""


def name_for(side: Side, name: str) -> str:
    return MINE * (side == Side.PLAYER) + name


def add(game: Battle, profile: Profile, side: Side) -> Battle:
    game.check_free(name := name_for(side, profile.name))
    own = [unit.number for unit in game.army if unit.side == side]
    if len(own) >= MOST_UNITS:
        raise Illegal(f"I can keep track of {MOST_UNITS} units on a side, and no more.")
    number = 1 + max(own, default=FIRST_OF_MINE * (side == Side.PLAYER))
    place = Place.TABLE if profile.entry == Entry.DEPLOYED else Place.RESERVE
    unit = Unit(replace(profile, name=name, joins=None, rides_in=None), number, place, side=side)
    return replace(game, army=(*game.army, unit))


def muster(game: Battle, army: Sequence[Profile], side: Side) -> Battle:
    """In place of that side's present army. The player's starts on the table, until they say otherwise."""
    game = replace(game, army=tuple(unit for unit in game.army if unit.side != side))
    for profile in army:
        game = add(game, profile if side == Side.ENEMY else replace(profile, entry=Entry.DEPLOYED), side)
    for profile in (profile for profile in army if profile.joins):
        game = join(game, name_for(side, profile.name), name_for(side, profile.joins or ""))
    for profile in (profile for profile in army if profile.rides_in and not profile.joins):
        game = embark(game, name_for(side, profile.name), name_for(side, profile.rides_in or ""))
    return _with_full_transports(game) if side == Side.ENEMY else game


def _with_full_transports(game: Battle) -> Battle:
    """Each empty transport takes the dearest infantry that has to get close."""
    for carrier in (unit for unit in game.bodies(Side.ENEMY) if unit.profile.transport):
        fitting = [
            unit
            for unit in game.bodies(Side.ENEMY)
            if unit.is_on_the_table
            and unit.sheet.is_a("infantry")
            and not unit.sheet.is_a("character", "jump pack")
            and (unit.profile.type == MELEE or (unit.profile.max_range or 0) <= 18)
            and seats(game, unit) <= carrier.sheet.capacity
        ]
        if fitting and carrier.is_on_the_table and not game.passengers(carrier):
            game = embark(game, max(fitting, key=lambda unit: unit.profile.points or 0).name, carrier.name)
    return game


def seats(game: Battle, unit: Unit) -> int:
    return sum(each.models * (1 + each.sheet.is_a(*BULKY)) for each in game.whole(unit))


def join(game: Battle, name: str, host: str | None) -> Battle:
    """With no host, it leaves its unit, and stays where that is."""
    unit, body = game.unit(name), game.body_of(host or name)
    if host is None and body is unit:
        raise Illegal("It has joined no unit.")
    if host is None:
        alone = replace(unit.profile, joins=None, rides_in=body.profile.rides_in, entry=body.profile.entry)
        shared = {
            each: getattr(body, each) for each in ("place", "objective", "heading_for", "motive", "shocked")
        }
        game = game.amend(name, profile=alone, targets=body.targets, **shared)
        return combat.engage(game, name, *body.fighting)
    if (
        body is unit
        or body.side != unit.side
        or game.whole(unit)[1:]
        or not may_join(unit.profile, body.profile)
    ):
        raise Illegal("A leader joins a unit of its own army, and never a vehicle.")
    game = combat.disengage(game, name).amend(name, objective=None, heading_for=None, targets=())
    return game.amend_profile(name, joins=body.name, rides_in=None)


def embark(game: Battle, name: str, transport: str) -> Battle:
    unit, carrier = game.body_of(name), game.unit(transport)
    if not carrier.profile.transport or carrier.side != unit.side or unit.profile.transport:
        raise Illegal("A unit rides in a transport of its own army.")
    game = combat.disengage(game, unit.name).amend(unit.name, place=Place.EMBARKED, objective=None)
    return game.amend_profile(unit.name, rides_in=transport, entry=Entry.DEPLOYED)


def station(game: Battle, name: str, entry: Entry) -> Battle:
    """On the table, which for a passenger is to get out; or in reserve."""
    unit = game.body_of(name)
    place = Place.TABLE if entry == Entry.DEPLOYED else Place.RESERVE
    game = game.amend(unit.name, place=place, objective=unit.objective if place == Place.TABLE else None)
    return game.amend_profile(unit.name, rides_in=None, entry=entry)


def wound(game: Battle, name: str, wounds: int) -> Battle:
    """Fewer than none heal it."""
    lost = max(0, game.unit(name).lost + wounds)
    return destroy(game, name) if lost >= game.unit(name).all_wounds else game.amend(name, lost=lost)


def leave_models(game: Battle, name: str, left: int) -> Battle:
    """A wounded model is the first to go. More than its list gave it means that the list was misread."""
    unit = game.unit(name)
    if left > MOST_MODELS:
        raise Illegal(f"A unit can have up to {MOST_MODELS} models.")
    if left > unit.sheet.models:
        return game.amend_profile(name, datasheet=replace(unit.sheet, models=left)).amend(name, lost=0)
    return game if left == unit.models else wound(game, name, unit.wounds - left * unit.stats.wounds)


def destroy(game: Battle, name: str) -> Battle:
    """Its leaders and its passengers are left where it was. Before the battle, it is struck off."""
    unit = game.unit(name)
    for leader in game.whole(unit)[1:]:
        game = join(game, leader.name, None)
    for passenger in game.passengers(unit):
        game = station(game, passenger.name, Entry.DEPLOYED).amend(passenger.name, objective=unit.objective)
    game = combat.disengage(game, name).amend(name, destroyed=True)
    army = (_forgetting(each, name) for each in game.army if game.clock.begun or each.number != unit.number)
    return replace(game, army=tuple(army))


def _forgetting(unit: Unit, name: str) -> Unit:
    if name not in (*unit.targets, *unit.prey):
        return unit
    targets, prey = (tuple(other for other in each if other != name) for each in (unit.targets, unit.prey))
    return replace(unit, targets=targets, prey=prey)


def revive(game: Battle, number: int) -> Battle:
    """As it was before the blow that destroyed it, but by itself and on foot."""
    unit = next(unit for unit in game.army if unit.number == number)
    game.check_free(unit.name)
    alone = replace(unit.profile, joins=None, rides_in=None)
    return game.with_units([replace(unit, profile=alone, destroyed=False, place=Place.TABLE)])


def is_shaken(game: Battle, unit: Unit) -> bool:
    """Whether it must test for battle-shock. A unit counts its models, and a single model its wounds."""
    whole = game.whole(unit)
    began = sum(each.sheet.models for each in whole)
    left, began = (sum(each.models for each in whole), began) if began > 1 else (unit.wounds, unit.all_wounds)
    is_weak = 2 * left < began or (2 * left == began and game.edition.shocked_at_half)
    return unit.is_on_the_table and (is_weak or unit.shocked)


def leadership(game: Battle, unit: Unit) -> int:
    return min(each.stats.leadership for each in game.whole(unit))
