"""The maniple as programs, screens and the recogniser see it."""

from typing import Any

from companion.games.maniple import wording
from companion.games.maniple.rules import control_box
from companion.games.maniple.rules.state import LETTERS, NATO, Controller, Maniple, Program, Robot
from companion.language.command import Value
from companion.language.language import Names
from companion.rules.clock import Side
from companion.table import phases
from companion.table.game import Board, Panel


def view(game: Maniple) -> dict[str, Any]:
    return phases.view(game.clock) | {
        "player_rolls": game.dice.player_rolls,
        "controllers": {str(c.number): _controller(game, c) for c in game.controllers},
        "robots": {robot.letter: _robot(game, robot) for robot in game.robots},
    }


def _controller(game: Maniple, controller: Controller) -> dict[str, Any]:
    return {
        "needs": control_box.needs(game, controller),
        "leadership": controller.leadership,
        "nickname": controller.nickname,
        "can_override": control_box.obstacle(game, controller) is None,
        "used_box": controller.used_box,
    }


def _robot(game: Maniple, robot: Robot) -> dict[str, Any]:
    return {
        "program": robot.program.value,
        "overridden": robot.overridden,
        "returning": robot.returning,
        "objective": robot.aim if robot.program == Program.SECURE else None,
        "target": robot.aim if robot.program == Program.DESTROY else None,
        "group": [member.letter for member in game.group(robot.letter)],
        "nickname": robot.nickname,
        "immobilised": robot.immobilised,
        "in_reserve": robot.in_reserve,
        "locked": robot.locked,
    }


def board(game: Maniple) -> Board:
    controllers = [
        (
            _label(str(controller.number), controller.nickname),
            str(needed := control_box.needs(game, controller)),
            control_box.obstacle(game, controller) or wording.odds(needed),
        )
        for controller in game.controllers
    ]
    robots = [
        (
            _label(robot.letter.upper(), robot.nickname),
            wording.program(robot),
            " + ".join(member.letter.upper() for member in game.group(robot.letter))
            if robot.slaved_to
            else "",
            wording.status(robot) or "",
        )
        for robot in game.robots
    ]
    panels = (
        Panel(("Controller", "Needs", "Odds"), controllers),
        Panel(("Robot", "Program", "Slaved", "Now"), robots),
    )
    return Board(phases.title(game.clock), panels)


def _label(name: str, nickname: str | None) -> str:
    return f"{name} ({nickname})" if nickname else name


def names(game: Maniple) -> Names:
    robots: dict[str, Value] = {}
    likely = [robot.letter for robot in game.robots]
    if not game.clock.begun:
        likely += [letter for letter in LETTERS if letter not in likely][:2]
    for letter in likely:
        robots |= dict.fromkeys([letter, NATO[LETTERS.index(letter)]], letter)
    asked = game.question.choices if game.question else ()
    aims = {
        program: {r.aim: r.aim for r in game.robots if r.aim and r.program == program} for program in Program
    }
    return {
        "robot": robots,
        "count": {str(n): n for n, letter in enumerate(LETTERS[:6], 1) if letter in likely},
        "robot_name": {robot.nickname: robot.letter for robot in game.robots if robot.nickname},
        "controller_name": {c.nickname: c.number for c in game.controllers if c.nickname},
        "site": aims[Program.SECURE],
        "prey": aims[Program.DESTROY],
        "choice": {choice: choice for choice in asked},
    }


def suggestions(game: Maniple) -> list[str]:
    if not game.clock.begun:
        return ["add_controller", "program", "slave", "load_force", "save_force", "next_turn"]
    if not game.clock.running(Side.PLAYER):
        return ["robot_state", "controller_state", "next_turn"]
    return ["override", "sighting", "edge", "odds", "phase", "next_turn"]
