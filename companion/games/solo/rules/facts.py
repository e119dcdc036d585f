"""From what the player reports, a distance above all, to the facts that orders turn on."""

import math
from collections.abc import Mapping
from functools import partial

from companion.games.solo.rules.profiles import Aim
from companion.games.solo.rules.state import Action, Fact, Solo, Unit
from companion.rules.clock import Phase
from companion.rules.decisions import believe

KEEP_AWAY = 12
"""Inches: Move & Fire under Objective backs off to this."""
LINE = 9
"""Inches: the furthest that a charge may lead from the line to the objective."""
SLOWEST, FASTEST = 6, 12
"""What a unit may move, when the player has not said."""


def known(unit: Unit, reported: Mapping[Fact, bool]) -> dict[Fact, bool]:
    """What was reported, and all that follows from it."""
    facts = dict(reported)
    if facts.get(Fact.TARGETLESS):
        facts |= {Fact.VISIBLE: False, Fact.IN_RANGE: False}
    if not unit.armed:
        facts[Fact.IN_RANGE] = False
    if facts.get(Fact.SHOT) or facts.get(Fact.SHELTERED):
        facts = {Fact.VISIBLE: True, Fact.IN_RANGE: True} | facts
    if facts.get(Fact.BEYOND_MAX):
        facts[Fact.INSIDE_HALF] = False
    if facts.get(Fact.BEYOND_MAX) is False or facts.get(Fact.INSIDE_HALF):
        facts = {Fact.BEYOND_MAX: False, Fact.IN_RANGE: True} | facts
    if facts.get(Fact.STARTS_IN_CHARGE):
        facts.setdefault(Fact.IN_CHARGE, True)
    if facts.get(Fact.VISIBLE) is False:
        facts |= {Fact.IN_CHARGE: False, Fact.STARTS_IN_CHARGE: False}
    sight_and_range = facts.get(Fact.VISIBLE), facts.get(Fact.IN_RANGE)
    if False in sight_and_range or all(sight_and_range):
        facts[Fact.SHOT] = all(sight_and_range)
    if False in (facts.get(Fact.SHOT), facts.get(Fact.IN_COVER)) or facts.get(Fact.BEYOND_MAX):
        facts[Fact.SHELTERED] = False
    elif facts.get(Fact.IN_COVER) and facts.get(Fact.SHOT):
        facts[Fact.SHELTERED] = True
    return facts


def learn(game: Solo, name: str, reported: Mapping[Fact, bool]) -> Solo:
    unit = game.unit(name)
    if reported.get(Fact.IN_RANGE) is False and (max_range := unit.profile.max_range):
        # Before it moves, that says only how far it has to go.
        rest: dict[Fact, bool] = {fact: holds for fact, holds in reported.items() if fact != Fact.IN_RANGE}
        return _measured(game, unit, math.nextafter(max_range, math.inf), math.inf, rest)
    return game.amend(name, facts=believe(unit.facts, reported, partial(known, unit)))


def learn_distance(game: Solo, name: str, least: float, most: float) -> Solo:
    """To the target: in Movement before the unit moves, and afterwards from where it stands."""
    return _measured(game, game.unit(name), least, most, {Fact.VISIBLE: True})


def _measured(game: Solo, unit: Unit, least: float, most: float, besides: dict[Fact, bool]) -> Solo:
    profile, charge_range = unit.profile, game.rules.charge_range
    slowest, fastest = closing(game, unit)

    if (
        most < KEEP_AWAY
        and game.clock.phase == Phase.MOVEMENT
        and (unit.action, unit.command) == (Action.MOVE_AND_FIRE, Aim.OBJECTIVE)
    ):
        slowest, fastest = (
            least - KEEP_AWAY,
            -min(unit.profile.move or SLOWEST, KEEP_AWAY - most),
        )  # It backs off.

    def within(inches: float | None, nearer: float = 0, at_best: float = 0) -> bool | None:
        if inches is None:
            return None
        return True if most <= inches + nearer else False if least > inches + at_best else None

    def under(inches: float | None) -> bool | None:
        return None if inches is None or least < inches <= most else most < inches

    in_max = within(profile.max_range)
    measured = {
        Fact.BEYOND_MAX: None if in_max is None else not in_max,
        Fact.INSIDE_HALF: under(profile.half_range),
        Fact.CROWDED: under(KEEP_AWAY),
        Fact.STARTS_IN_CHARGE: within(charge_range),
        Fact.IN_CHARGE: within(charge_range, slowest, fastest),
        Fact.IN_RANGE: within(profile.max_range, slowest, fastest),
    }
    earlier = {fact: holds for fact, holds in unit.facts.items() if fact not in measured}
    settled = {fact: holds for fact, holds in measured.items() if holds is not None}
    return game.amend(unit.name, facts=believe(earlier, settled | besides, partial(known, unit)))


def closing(game: Solo, unit: Unit) -> tuple[float, float]:
    """The least and the most by which its move will bring it nearer to the target."""
    if game.clock.phase != Phase.MOVEMENT or unit.action == Action.HOLD or unit.arrival:
        return 0, 0
    slowest, fastest = (unit.profile.move,) * 2 if unit.profile.move else (SLOWEST, FASTEST)
    if unit.command == Aim.OBJECTIVE:
        return (-fastest, fastest) if unit.objective is None else (0, 0)
    return slowest, fastest


def after_moving(unit: Unit) -> dict[Fact, bool]:
    """What it saw before it moved says nothing about its shot. What follows from a distance still holds."""
    facts = known(unit, unit.facts)
    keeps_its_objective = unit.objective is not None and not facts.get(Fact.CROWDED)
    if unit.action in (None, Action.HOLD) or facts.get(Fact.SHELTERED) or keeps_its_objective:
        return unit.facts
    closed_in = unit.command == Aim.ENEMY or unit.action == Action.CHARGE
    nearer = {fact: True for fact in (Fact.IN_RANGE, Fact.IN_CHARGE) if closed_in and facts.get(fact)}
    lasting = Fact.TARGETLESS, Fact.ON_LINE, Fact.IN_RANGE, Fact.IN_CHARGE
    return nearer | {fact: holds for fact, holds in unit.facts.items() if fact in lasting}
