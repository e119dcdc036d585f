"""The three programs in each of the three phases, as decision trees."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import TypeAlias

from companion.games.maniple.rules.state import Fact, Maniple, Program, Robot
from companion.rules.clock import Phase, Side
from companion.rules.decisions import If, believe, decide, with_leaves
from companion.rules.errors import Illegal


class Task(StrEnum):
    TO_ENEMY = auto()
    TO_TARGET = auto()
    TO_OBJECTIVE = auto()
    TO_FAR_EDGE = auto()
    TO_HOME = auto()
    STAND = auto()
    FIRE_AT_ENEMY = auto()
    FIRE_AT_TARGET = auto()
    FIRE_AT_CONTESTER = auto()
    RUN_TO_FAR_EDGE = auto()
    RUN_HOME = auto()
    CHARGE_ENEMY = auto()
    CHARGE_TARGET = auto()
    CHARGE_CONTESTER = auto()
    NOTHING = auto()


Tree: TypeAlias = Task | If[Fact, Task]

FIRE_UNLESS_LOCKED = If(Fact.CONTESTER_LOCKED, Task.FIRE_AT_ENEMY, Task.FIRE_AT_CONTESTER)

PROGRAMS: dict[Program, dict[Phase, Tree]] = {
    Program.ASSAULT: {
        Phase.MOVEMENT: If(Fact.ENEMY_VISIBLE, Task.TO_ENEMY, Task.TO_FAR_EDGE),
        Phase.SHOOTING: If(Fact.ENEMY_VISIBLE, Task.FIRE_AT_ENEMY, Task.RUN_TO_FAR_EDGE),
        Phase.ASSAULT: If(Fact.IN_REACH, Task.CHARGE_ENEMY, Task.NOTHING),
    },
    Program.SECURE: {
        Phase.MOVEMENT: If(Fact.AT_OBJECTIVE, Task.STAND, Task.TO_OBJECTIVE),
        Phase.SHOOTING: If(Fact.CONTESTED, FIRE_UNLESS_LOCKED, Task.FIRE_AT_ENEMY),
        Phase.ASSAULT: If(
            Fact.CONTESTED, Task.CHARGE_CONTESTER, If(Fact.FRIENDS_HOLD, Task.CHARGE_ENEMY, Task.NOTHING)
        ),
    },
    Program.DESTROY: {
        Phase.MOVEMENT: If(Fact.TARGET_VISIBLE, Task.TO_TARGET, Task.TO_FAR_EDGE),
        Phase.SHOOTING: If(
            Fact.TARGET_VISIBLE,
            Task.FIRE_AT_TARGET,
            If(Fact.ENEMY_VISIBLE, Task.FIRE_AT_ENEMY, Task.NOTHING),
        ),
        Phase.ASSAULT: If(Fact.IN_REACH, Task.CHARGE_TARGET, Task.NOTHING),
    },
}

RETURNING: dict[Program, dict[Phase, Tree]] = {
    Program.ASSAULT: {
        Phase.MOVEMENT: Task.TO_HOME,
        Phase.SHOOTING: Task.RUN_HOME,
        Phase.ASSAULT: Task.NOTHING,
    },
    Program.DESTROY: PROGRAMS[Program.DESTROY] | {Phase.MOVEMENT: Task.TO_HOME},
}

IMPLIES: dict[tuple[Fact, bool], dict[Fact, bool]] = {
    (Fact.TARGET_VISIBLE, True): {Fact.ENEMY_VISIBLE: True},
    (Fact.ENEMY_VISIBLE, False): {Fact.TARGET_VISIBLE: False, Fact.IN_REACH: False},
    (Fact.CONTESTER_LOCKED, True): {Fact.CONTESTED: True},
    (Fact.FRIENDS_HOLD, True): {Fact.CONTESTED: False},
}

OBJECTIVE_REACH = 3
CHARGE_REACH = 6
"""Inches, in the edition that the programs were written for."""

FIRING = frozenset({Task.FIRE_AT_ENEMY, Task.FIRE_AT_TARGET, Task.FIRE_AT_CONTESTER})
CHARGING = frozenset({Task.CHARGE_ENEMY, Task.CHARGE_TARGET, Task.CHARGE_CONTESTER})


def order_for(game: Maniple, robot: Robot) -> Tree | None:
    """None for a robot that gets no order: in reserve, in combat, or overridden."""
    if not game.clock.running(Side.PLAYER) or robot.in_reserve or robot.locked or robot.overridden:
        return None
    known = _known(robot.facts)
    if robot.may_have_strayed:
        known.pop(Fact.AT_OBJECTIVE, None)
    tree = decide((RETURNING if robot.returning else PROGRAMS)[robot.program][game.clock.phase], known)

    def possible(order: Task) -> Task:
        blind = order in FIRING and known.get(Fact.ENEMY_VISIBLE) is False
        too_far = order in CHARGING and (robot.ran or known.get(Fact.IN_REACH) is False)
        return Task.NOTHING if blind or too_far or (robot.immobilised and order not in FIRING) else order

    return with_leaves(tree, possible)


def _known(reported: Mapping[Fact, bool]) -> dict[Fact, bool]:
    """What was reported, and all that follows from it."""
    facts = dict(reported)
    for (fact, holds), follows in IMPLIES.items():
        if reported.get(fact) is holds:
            facts |= follows
    return facts


def open_fact(game: Maniple, robot: Robot) -> Fact | None:
    order = order_for(game, robot)
    return order.fact if isinstance(order, If) else None


def learn(game: Maniple, letter: str, reported: Mapping[Fact, bool]) -> Maniple:
    """A fact holds for the whole group."""
    if Fact.AT_OBJECTIVE in reported:
        game = game.amend_group(letter, may_have_strayed=False)
    return game.amend_group(letter, facts=believe(game.robot(letter).facts, reported, _known))


def reach_edge(game: Maniple, letter: str, *, far: bool) -> Maniple:
    """From the far edge it heads home until it gets there, whatever it sees and whoever overrides it."""
    robot = game.robot(letter)
    if far and robot.program not in RETURNING:
        raise Illegal(f"{robot.name} is on Secure, which never turns for home.")
    for member in game.group(letter):
        if member is robot or not member.immobilised:
            game = game.amend(member.letter, returning=far)
    return game


def is_stranded(group: list[Robot]) -> bool:
    """Distances are measured from any robot that can move. With none, one is picked at random."""
    return len(group) > 1 and all(robot.immobilised for robot in group)


def measurable(group: list[Robot]) -> list[Robot]:
    return [robot for robot in group if not robot.immobilised] or group


def measure_from(game: Maniple, letter: str, roll: int, sides: int) -> Maniple:
    """The faces of the die are shared out evenly, in order of letter."""
    choices = measurable(game.group(letter))
    chosen = choices[(roll - 1) * len(choices) // sides]
    return game.amend_group(letter, measured_from=False).amend(chosen.letter, measured_from=True)
