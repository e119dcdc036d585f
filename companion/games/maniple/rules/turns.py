"""What a new phase or turn makes the maniple forget, and questions that are no longer worth asking."""

from dataclasses import replace

from companion.games.maniple.rules import control_box, programs
from companion.games.maniple.rules.state import Fact, Maniple, Program, Question, Robot, Topic
from companion.rules.clock import Clock, Phase, Side
from companion.rules.errors import Illegal


def keep_time(game: Maniple, clock: Clock) -> Maniple:
    """A question left unanswered lapses, and changes nothing."""
    if clock == game.clock:
        return game
    new_turn = not clock.same_turn(game.clock)
    own_turn = new_turn and clock.side == Side.PLAYER
    resets = {"phase": True, "turn": own_turn}.get(game.rules.reset, False)
    controllers = (replace(c, checks=0) if resets else c for c in game.all_controllers)
    if new_turn:
        controllers = (replace(c, used_box=False, shot=False) for c in controllers)
    robots = (
        replace(
            robot,
            check=None,
            measured_from=False,
            facts=_still_true(robot, game.clock.phase, new_turn),
            ran=not new_turn and programs.is_running(game, robot),
        )
        for robot in game.all_robots
    )
    return replace(
        game, clock=clock, all_controllers=tuple(controllers), all_robots=tuple(robots), question=None
    )


def _still_true(robot: Robot, ended: str, new_turn: bool) -> dict[Fact, bool]:
    """Moving changes what a robot sees. It stays on its objective until the player says otherwise."""
    if new_turn:
        return {Fact.AT_OBJECTIVE: True} if robot.facts.get(Fact.AT_OBJECTIVE) else {}
    stale = {Fact.ENEMY_VISIBLE, Fact.TARGET_VISIBLE, Fact.IN_REACH} if ended == Phase.MOVEMENT else set()
    return {fact: holds for fact, holds in robot.facts.items() if fact not in stale}


def settle(game: Maniple) -> Maniple:
    question = game.question
    if question is None:
        return game
    robots = tuple(
        r.letter for r in game.robots if r.letter in question.robots and _matters(game, question, r)
    )
    return game.asking(replace(question, robots=robots) if robots else None)


def _matters(game: Maniple, question: Question, robot: Robot) -> bool:
    match question.topic:
        case Topic.AIM:
            return robot.aim is None and robot.program != Program.ASSAULT
        case Topic.GROUP_AIM:
            return robot.aim in question.choices and bool(robot.slaved_to)
        case Topic.FACT:
            return programs.open_fact(game, robot) is not None
    if question.again:
        return bool(robot.check)
    try:
        control_box.check_attempt(game, question.controller, robot.letter)
    except Illegal:
        return False
    return True
