"""From what the player reports, a distance above all, to the facts that orders turn on."""

import math
from functools import partial

from companion.armies.profiles import Aim
from companion.engine.priorities import Known
from companion.games.solo.rules.state import OPPONENT, Action, Fact, Solo, Unit
from companion.rules.clock import Phase
from companion.rules.decisions import believe

KEEP_AWAY = 12
"""Inches: Move & Fire under Objective backs off to this."""
AFTER_MOVING = Fact.IN_CHARGE, Fact.IN_RANGE
SLOWEST, FASTEST = 6, 12
"""What a unit may move, when the player has not said."""


def known(unit: Unit, reported: Known) -> dict[str, bool]:
    return OPPONENT.known(reported, {"armed": unit.armed})


def learn(game: Solo, name: str, reported: Known) -> Solo:
    unit = game.unit(name)
    if reported.get(Fact.IN_RANGE) is False and (max_range := unit.profile.max_range):
        # Before it moves, that says only how far it has to go.
        rest = {fact: holds for fact, holds in reported.items() if fact != Fact.IN_RANGE}
        return _measured(game, unit, math.nextafter(max_range, math.inf), math.inf, rest)
    return game.amend(name, facts=believe(unit.facts, reported, partial(known, unit)))


def learn_distance(game: Solo, name: str, least: float, most: float) -> Solo:
    """To the target: in Movement before the unit moves, and afterwards from where it stands."""
    return _measured(game, game.unit(name), least, most, {Fact.VISIBLE: True})


def _measured(game: Solo, unit: Unit, least: float, most: float, besides: dict[str, bool]) -> Solo:
    profile, (slowest, fastest) = unit.profile, closing(game, unit)
    if (
        most < KEEP_AWAY
        and game.clock.phase == Phase.MOVEMENT
        and (unit.action, unit.command) == (Action.MOVE_AND_FIRE, Aim.OBJECTIVE)
    ):
        slowest, fastest = (
            least - KEEP_AWAY,
            -min(unit.profile.move or SLOWEST, KEEP_AWAY - most),
        )  # It backs off.

    limits = {"max": profile.max_range, "half": profile.half_range, "charge": game.rules.charge_range}
    values = {name: f"{inches:g}" for name, inches in limits.items() if inches}
    before, after = (
        OPPONENT.measured(*span, values) for span in ((least, most), (least - fastest, most - slowest))
    )
    settled = {fact: holds for fact, holds in before.items() if fact not in AFTER_MOVING}
    settled |= {fact: holds for fact, holds in after.items() if fact in AFTER_MOVING}
    earlier = {fact: holds for fact, holds in unit.facts.items() if not OPPONENT.facts[fact].distance}
    return game.amend(unit.name, facts=believe(earlier, settled | besides, partial(known, unit)))


def closing(game: Solo, unit: Unit) -> tuple[float, float]:
    """The least and the most by which its move will bring it nearer to the target."""
    if game.clock.phase != Phase.MOVEMENT or unit.action == Action.HOLD or unit.arrival:
        return 0, 0
    slowest, fastest = (unit.profile.move,) * 2 if unit.profile.move else (SLOWEST, FASTEST)
    if unit.command == Aim.OBJECTIVE:
        return (-fastest, fastest) if unit.objective is None else (0, 0)
    return slowest, fastest


def after_moving(unit: Unit) -> dict[str, bool]:
    """What it saw before it moved says nothing about its shot. What follows from a distance still holds."""
    facts = known(unit, unit.facts)
    keeps_its_objective = unit.objective is not None and not facts.get(Fact.CROWDED)
    if unit.action in (None, Action.HOLD) or facts.get(Fact.SHELTERED) or keeps_its_objective:
        return unit.facts
    closed_in = unit.command == Aim.ENEMY or unit.action == Action.CHARGE
    nearer: dict[str, bool] = {fact: True for fact in AFTER_MOVING if closed_in and facts.get(fact)}
    lasting = Fact.TARGETLESS, Fact.ON_LINE, Fact.IN_RANGE, Fact.IN_CHARGE
    return nearer | {fact: holds for fact, holds in unit.facts.items() if fact in lasting}
