"""The eight orders, four actions under two command orders, as decision trees.

Each has two trees: where the unit moves, and what it does from where it ends up.
"""

from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from companion.games.solo.rules import facts
from companion.games.solo.rules.profiles import HYBRID, SUPPORT, Aim
from companion.games.solo.rules.state import Action, Affliction, Arrival, Fact, Place, Solo, Unit
from companion.rules.clock import Phase, Side
from companion.rules.decisions import If, decide, with_leaves


class Task(StrEnum):
    APPROACH = auto()
    CLOSE_TO_MAX = auto()
    CLOSE_TO_HALF = auto()
    BACK_TO_MAX = auto()
    BACK_TO_HALF = auto()
    BACK_TO_TWELVE = auto()
    TO_OBJECTIVE = auto()
    KEEP_OBJECTIVE = auto()
    STAY = auto()
    STAY_IN_COVER = auto()
    TAKE_COVER = auto()
    WALK_ON = auto()
    LAND = auto()
    GET_OUT = auto()

    FIRE = auto()
    FIRE_AND_CHARGE = auto()
    """With only the weapons that still let it charge."""
    CHARGE = auto()
    RUN_AT_TARGET = auto()
    RUN_TO_OBJECTIVE = auto()
    RUN_TO_COVER = auto()
    FIRE_BEFORE_CHARGING = auto()
    FIRE_FROM_HATCHES = auto()
    FIGHT_ON = auto()
    NOTHING = auto()


Tree: TypeAlias = Task | If[Fact, Task]
RUNS = frozenset({Task.RUN_AT_TARGET, Task.RUN_TO_OBJECTIVE, Task.RUN_TO_COVER})


class Plan(NamedTuple):
    move: Tree
    then: Tree


CLOSE_OR_BACK_TO_HALF = If(Fact.INSIDE_HALF, Task.BACK_TO_HALF, Task.CLOSE_TO_HALF)
CLOSE_OR_BACK_TO_MAX = If(Fact.BEYOND_MAX, Task.CLOSE_TO_MAX, Task.BACK_TO_MAX)


def _fire_or(otherwise: Task) -> Tree:
    return If(Fact.SHOT, Task.FIRE, otherwise)


def _under_enemy(unit: Unit, action: Action) -> Plan:
    guns, charges = unit.armed, unit.profile.charges
    match action:
        case Action.CHARGE if charges:
            return Plan(Task.APPROACH, If(Fact.IN_CHARGE, Task.FIRE_AND_CHARGE, Task.RUN_AT_TARGET))
        case Action.ENGAGE if charges:
            return Plan(Task.APPROACH, If(Fact.IN_CHARGE, Task.FIRE_AND_CHARGE, _fire_or(Task.RUN_AT_TARGET)))
        case Action.MOVE_AND_FIRE if guns:
            from_afar = If(Fact.BEYOND_MAX, Task.CLOSE_TO_MAX, CLOSE_OR_BACK_TO_HALF)
            then = If(Fact.IN_RANGE, If(Fact.VISIBLE, Task.FIRE, Task.NOTHING), Task.RUN_AT_TARGET)
            return Plan(from_afar if unit.profile.half_range else CLOSE_OR_BACK_TO_MAX, then)
    return Plan(Task.APPROACH, _fire_or(Task.RUN_AT_TARGET))


def _under_objective(game: Solo, unit: Unit, action: Action) -> Plan:
    there = unit.objective is not None
    move, run = (Task.KEEP_OBJECTIVE, Task.NOTHING) if there else (Task.TO_OBJECTIVE, Task.RUN_TO_OBJECTIVE)
    charge = If(Fact.ON_LINE, Task.FIRE_AND_CHARGE, _fire_or(run))
    match action:
        case Action.CHARGE if unit.profile.charges:
            at_target = game.rules.objective_charge_runs_to == "target"
            move_on = If(Fact.STARTS_IN_CHARGE, If(Fact.ON_LINE, Task.APPROACH, move), move)
            too_far = _fire_or(run) if there else Task.RUN_AT_TARGET if at_target else run
            return Plan(move_on, If(Fact.IN_CHARGE, charge, too_far))
        case Action.ENGAGE if unit.profile.charges:
            return Plan(move, If(Fact.IN_CHARGE, charge, _fire_or(run)))
        case Action.MOVE_AND_FIRE if unit.armed:
            return Plan(If(Fact.CROWDED, Task.BACK_TO_TWELVE, move), _fire_or(run))
    return Plan(move, _fire_or(run))


def _rolled(game: Solo, unit: Unit, action: Action, known: dict[Fact, bool]) -> Plan:
    if action == Action.HOLD:
        return Plan(Task.STAY, _fire_or(Task.NOTHING))
    if known.get(Fact.TARGETLESS) and unit.command == Aim.ENEMY:
        return Plan(Task.TAKE_COVER, Task.NOTHING)
    if unit.command == Aim.OBJECTIVE:
        order = _under_objective(game, unit, action)
        aimless = Task.RUN_AT_TARGET if known.get(Fact.TARGETLESS) else None
        return Plan(
            order.move, with_leaves(order.then, lambda s: Task.RUN_TO_OBJECTIVE if s == aimless else s)
        )
    order = _under_enemy(unit, action)
    if not keeps_to_cover(game, unit):
        return order
    may_charge = unit.profile.charges and action != Action.MOVE_AND_FIRE
    stay: Tree = If(Fact.IN_CHARGE, Task.APPROACH, Task.STAY_IN_COVER) if may_charge else Task.STAY_IN_COVER
    from_cover: Tree = If(Fact.IN_CHARGE, Task.FIRE_AND_CHARGE, Task.FIRE) if may_charge else Task.FIRE
    return Plan(If(Fact.SHELTERED, stay, order.move), from_cover if known.get(Fact.SHELTERED) else order.then)


def keeps_to_cover(game: Solo, unit: Unit) -> bool:
    shoots = unit.armed and unit.profile.type in (SUPPORT, HYBRID)
    return game.rules.stay_in_cover and shoots and unit.command == Aim.ENEMY


def _unrolled(game: Solo, unit: Unit) -> Plan | None:
    if unit.place == Place.EMBARKED and unit.profile.rides_in:
        carrier = game.unit(unit.profile.rides_in)
        fires = carrier.profile.hatches and carrier.place == Place.TABLE
        return Plan(Task.NOTHING, If(Fact.SHOT, Task.FIRE_FROM_HATCHES, Task.NOTHING)) if fires else None
    match unit.arrival:
        case Arrival.EDGE:
            return Plan(Task.WALK_ON, _fire_or(Task.RUN_TO_COVER))
        case Arrival.DEEP_STRIKE:
            return Plan(Task.LAND, _fire_or(Task.RUN_TO_COVER))
        case Arrival.DISEMBARKED:
            return Plan(Task.GET_OUT, _fire_or(Task.NOTHING))
    return None


def whole_order(game: Solo, unit: Unit) -> Plan | None:
    """What is left of this turn's order once the known facts have settled what they can."""
    if not game.clock.running(Side.ENEMY) or unit.suffers(Affliction.PINNED, Affliction.FALLING_BACK):
        return None
    if unit.profile.joins:
        return None
    if unit.suffers(Affliction.LOCKED):
        return Plan(Task.NOTHING, Task.FIGHT_ON)
    known = facts.known(unit, unit.facts)
    order = _rolled(game, unit, unit.action, known) if unit.action else _unrolled(game, unit)
    if order is None:
        return None
    instead = {} if known.get(Fact.IN_RANGE, True) else {Task.FIRE_AND_CHARGE: Task.CHARGE}
    instead |= dict.fromkeys([Task.FIRE_AND_CHARGE, Task.CHARGE] * unit.ran, Task.NOTHING)
    then: Tree = with_leaves(decide(order.then, known), lambda step: instead.get(step, step))
    return Plan(decide(order.move, known), then)


def order_for(game: Solo, unit: Unit) -> Tree | None:
    """The part of a unit's order that belongs to this phase."""
    if (order := whole_order(game, unit)) is None:
        return None
    assault = {Task.FIRE_AND_CHARGE: Task.CHARGE, Task.CHARGE: Task.CHARGE, Task.FIGHT_ON: Task.FIGHT_ON}
    shooting = dict.fromkeys(assault, Task.NOTHING) | {Task.FIRE_AND_CHARGE: Task.FIRE_BEFORE_CHARGING}
    if game.clock.phase == Phase.SHOOTING:
        return with_leaves(order.then, lambda step: shooting.get(step, step))
    if game.clock.phase == Phase.ASSAULT:
        return with_leaves(order.then, lambda step: assault.get(step, Task.NOTHING))
    return order.move


def open_fact(game: Solo, unit: Unit) -> Fact | None:
    """The next fact that would make this unit's order more definite."""
    return tree.fact if isinstance(tree := order_for(game, unit), If) else None
