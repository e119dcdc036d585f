"""What is left of a robot's program in `opponent.yaml`, and who a slaved group is measured from."""

from collections.abc import Mapping
from typing import Any

from companion.engine import priorities
from companion.engine.priorities import Lines
from companion.games.maniple.rules.state import OPPONENT, Fact, Maniple, Program, Robot
from companion.rules.clock import Side
from companion.rules.decisions import believe
from companion.rules.errors import Illegal

FIRING = frozenset({"fire_at_enemy", "fire_at_target", "fire_at_contester"})


def order_for(game: Maniple, robot: Robot) -> Lines | None:
    """None for a robot that gets no order: in reserve, in combat, or overridden."""
    if not game.clock.running(Side.PLAYER) or robot.in_reserve or robot.locked or robot.overridden:
        return None
    known = _known(robot.facts) | {
        "immobilised": robot.immobilised,
        "returning": robot.returning,
        "ran": robot.ran,
    }
    if robot.may_have_strayed:
        known.pop(Fact.AT_OBJECTIVE, None)
    return OPPONENT.left_of(robot.program, game.clock.phase, known)


def _known(reported: Mapping[Any, bool]) -> dict[Any, bool]:
    return OPPONENT.known(reported, {})


def open_fact(game: Maniple, robot: Robot) -> str | None:
    return priorities.open_fact(order_for(game, robot))


def is_idle(game: Maniple, robot: Robot) -> bool:
    return order_for(game, robot) in (None, priorities.IDLE)


def is_running(game: Maniple, robot: Robot) -> bool:
    return priorities.steps(order_for(game, robot) or ()) == {"run_to_far_edge"}


def is_near_enough(fact: Fact, inches: float) -> bool:
    """For a fact that is a distance."""
    return OPPONENT.measured(inches, inches, {}, to_objective=fact == Fact.AT_OBJECTIVE)[fact]


def learn(game: Maniple, letter: str, reported: Mapping[Fact, bool]) -> Maniple:
    """A fact holds for the whole group."""
    if Fact.AT_OBJECTIVE in reported:
        game = game.amend_group(letter, may_have_strayed=False)
    return game.amend_group(letter, facts=believe(game.robot(letter).facts, reported, _known))


def reach_edge(game: Maniple, letter: str, *, far: bool) -> Maniple:
    """From the far edge it heads home until it gets there, whatever it sees and whoever overrides it."""
    robot = game.robot(letter)
    if far and robot.program == Program.SECURE:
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
