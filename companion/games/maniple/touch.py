"""The maniple for fingers."""

from functools import partial

from companion.games.maniple import wording
from companion.games.maniple.rules import control_box
from companion.games.maniple.rules.state import Controller, Maniple, Program, Question, Robot, Topic
from companion.rules.clock import Phase, Side
from companion.table import touch
from companion.table.touch import Blank, Piece, Section, Tap, Touch, Tray, choice, number, setting
from companion.table.wording import capital

SIGHTINGS = {
    "Sees nothing": "{} sees nothing",
    "Sees an enemy": "{} sees an enemy",
    "Can charge": "{} can charge",
    "Cannot charge": "{} can't charge",
}
BY_PROGRAM = {
    Program.ASSAULT: {},
    Program.DESTROY: {"Sees its target": "{} sees its target", "Sees no target": "{} sees no target"},
    Program.SECURE: {
        "Reached the objective": "{} reached the objective",
        "Left it": "{} left the objective",
    },
}
BLOWS = {"Shaken or stunned": "{} is stunned", "Rammed": "{} is rammed"}
QUERIES = {"Its order": "what does {} do", "Why": "why {}", "Walk me through it": "walk me through {}"}


def _trays(game: Maniple) -> list[Tray]:
    return [
        Tray("Controllers", [_controller(game, controller) for controller in game.controllers]),
        Tray("Robots", [_robot(game, robot) for robot in game.robots]),
    ]


def _controller(game: Maniple, controller: Controller) -> Piece:
    needed, obstacle = control_box.needs(game, controller), control_box.obstacle(game, controller)
    return Piece(
        f"controller-{controller.number}",
        capital(controller.nickname or f"Controller {controller.number}"),
        obstacle or f"needs {needed} or less",
        [*[wording.odds(needed)] * (not obstacle), *["no shooting or charging"] * controller.used_box],
        badge=str(needed),
        actions=partial(_controller_actions, game, controller),
    )


def _controller_actions(game: Maniple, controller: Controller) -> list[Section]:
    who = f"controller {controller.number}"
    overrides = [
        Tap(capital(wording.robots_named(group)), f"{who} overrides robot {group[0].letter}")
        for group in game.groups()
    ]
    combat = {"Out of combat": "{} is free"} if controller.engaged else {"In combat": "{} is engaged"}
    deeds = {"Shoots": "{} shoots", "Charges": "{} charges"} | combat if game.clock.begun else {}
    figures = [
        setting(f"{who} has leadership", number("Leadership", value=controller.leadership)),
        setting(f"{who} needs", number("Needs next", value=control_box.needs(game, controller))),
        Tap("Name him", f"call {who}", [Blank("Nickname")]),
    ]
    return [
        Section("Override", overrides),
        Section("Report", touch.about(who, deeds | {"Dead": "{} is dead"})),
        Section("Set", figures),
    ]


def _robot(game: Maniple, robot: Robot) -> Piece:
    others = [member.letter.upper() for member in game.group(robot.letter) if member is not robot]
    notes = [robot.nickname, others and f"slaved to {' and '.join(others)}", wording.status(robot)]
    return Piece(
        f"robot-{robot.letter}",
        f"Robot {robot.letter.upper()}",
        wording.program(robot),
        [note for note in notes if note],
        badge=robot.letter.upper(),
        actions=partial(_robot_actions, game, robot),
    )


def _robot_actions(game: Maniple, robot: Robot) -> list[Section]:
    who = f"robot {robot.letter}"
    states = {
        "immobilised": robot.immobilised,
        "locked in combat": robot.locked,
        "in reserve": robot.in_reserve,
    }
    changes = {
        capital(f"{'not ' * holds}{state}"): f"{{}} is {'not ' * holds}{state}"
        for state, holds in states.items()
    }
    report = Section("Report", touch.about(who, {"Destroyed": "{} is destroyed"} | changes | BLOWS))
    if game.clock.begun:
        order = {"Override": "override {}"} | QUERIES | {"Measure from": "measure from {}"}
        return [
            Section("Order", touch.about(who, order)),
            Section("On the table", _facts(robot, who)),
            report,
        ]
    slaving = [
        Tap(f"To robot {other.letter.upper()}", f"slave {who} to robot {other.letter}")
        for other in game.robots
        if other not in game.group(robot.letter)
    ]
    return [
        Section("Program", [*_programs(f"set {who} to"), Tap("Name it", f"call {who}", [Blank("Nickname")])]),
        Section("Slave", [*slaving, *[Tap("Unslave", f"unslave {who}")] * bool(robot.slaved_to)]),
        report,
    ]


def _facts(robot: Robot, who: str) -> list[Tap]:
    edge = {"Is home": "{} is home"} if robot.returning else {"At the enemy edge": "{} is at the enemy edge"}
    taps = touch.about(who, SIGHTINGS | BY_PROGRAM[robot.program] | edge)
    if robot.program == Program.SECURE and robot.aim:
        states = "contested", "clear", "held by friends", "destroyed"
        taps += [Tap(f"{capital(robot.aim)} {state}", f"the {robot.aim} is {state}") for state in states]
        taps += touch.about(robot.aim, {"Its contester is in combat": "the enemy on the {} is in combat"})
    elif robot.program != Program.ASSAULT and not robot.aim:
        aim = "objective" if robot.program == Program.SECURE else "target"
        taps.append(Tap("Set", f"{who} {aim} is", [Blank(capital(aim))]))
    return taps


def _programs(line: str) -> list[Tap]:
    return [
        Tap("Assault program", f"{line} assault"),
        Tap("Secure", f"{line} secure", [Blank("Objective, such as bunker")]),
        Tap("Destroy", f"{line} destroy", [Blank("Target type, such as tanks")]),
    ]


def _answers(game: Maniple) -> list[Tap]:
    match game.question:
        case Question(Topic.RANGE):
            return [*touch.plain("in range", "out of range"), Tap("Cancel", "cancel the override")]
        case Question(Topic.ROLL):
            totals = range(control_box.LOWEST_ROLL, control_box.HIGHEST_ROLL + 1)
            rolled = [Tap(str(total), f"rolled {total}") for total in totals]
            return [*rolled, *touch.plain("out of range"), Tap("Cancel", "cancel the override")]
        case Question(Topic.GROUP_AIM, choices=choices):
            return touch.plain(*choices)
        case Question(Topic.AIM):
            return [Tap("Use", "the", [Blank("Its name")]), *touch.plain("I don't know")]
    return touch.YES_OR_NO


def _steps(game: Maniple) -> list[Tap]:
    if not game.clock.running(Side.PLAYER):
        return touch.plain("my turn") if game.robots else []
    onward = {Phase.MOVEMENT: "shooting phase", Phase.SHOOTING: "assault phase"}
    overrides = [
        Tap(f"Override {' + '.join(r.letter.upper() for r in group)}", f"override robot {group[0].letter}")
        for group in game.groups()
    ]
    return [*touch.plain(onward.get(game.clock.phase, "next turn")), *overrides]


def _set_up(game: Maniple) -> list[Section]:
    keep = Tap("Save the maniple", "save the maniple", [Blank("Name", "as {}", optional=True)])
    building = [
        Section(
            "Add a Controller", [Tap("Add", "add controller leadership", [number("Leadership", value=9)])]
        ),
        Section("Add a robot", _programs("add robot")),
    ]
    return [
        *building * (not game.clock.begun),
        Section("Maniple", [*touch.plain("check the maniple"), keep] if game.robots else ()),
        touch.referee(game.clock.turn, game.dice.player_rolls),
    ]


def _house_rules(game: Maniple) -> list[Section]:
    resets = {"resets each turn": "Each turn", "resets each phase": "Each phase", "never resets": "Never"}
    reset = next(said for said in resets if game.rules.reset in said)
    switches = [
        choice("The penalty resets", resets, reset, "the penalty {}"),
        choice("Shared count", ("on", "off"), "on" if game.rules.shared_count else "off", "shared count {}"),
    ]
    return [Section("Maniple house rules", [setting("house rule", switch) for switch in switches])]


TOUCH = Touch(_trays, _steps, _answers, _set_up, _house_rules)
