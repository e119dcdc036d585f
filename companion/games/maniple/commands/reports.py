"""What the player reports about the robots, their Controllers and the table."""

from companion.games.maniple import wording
from companion.games.maniple.commands.move import Handlers, Move
from companion.games.maniple.rules import control_box, programs, roster
from companion.games.maniple.rules.state import Fact, Program, Question, Robot, Topic
from companion.language.command import Command
from companion.rules.clock import Phase, Side
from companion.rules.dice import check_roll
from companion.rules.errors import Illegal
from companion.table.move import inches
from companion.table.wording import capital

OBJECTIVE_REACH = 3
CHARGE_REACH = 6
"""Inches, in the edition that the programs were written for."""

# When it begins, and when it ends.
STATES = {
    "immobilised": ("immobilised, and still firing", "mobile again"),
    "locked": ("locked in combat", "out of combat"),
    "in_reserve": ("in reserve", "on the table"),
}
IGNORED = {"stunned": "Robots ignore shaken and stunned.", "rammed": "Robots always try Death or Glory."}


def robot_state(move: Move, command: Command) -> None:
    state, holds = command.text("state"), not command.flag("ended")
    robots = move.robots(command)
    if state in IGNORED:
        move.say(IGNORED[state])
        return
    if state != "immobilised":  # A group fights and arrives as one, but for any that were left behind.
        together = {
            member.letter for r in robots for member in move.game.group(r.letter) if not member.immobilised
        }
        robots = [robot for robot in move.game.robots if robot.letter in together or robot in robots]
    for robot in robots:
        move.apply(move.game.amend(robot.letter, **{state: holds}))
    behind = (
        " The group leaves it behind." if state == "immobilised" and holds and robots[0].slaved_to else ""
    )
    move.say(f"{capital(wording.robots_named(robots))}: {STATES[state][not holds]}.{behind}")
    if not holds and move.game.clock.running(Side.PLAYER):
        move.tell(*(robot.letter for robot in robots))
    pick_for_the_stranded(move)


def destroy_robot(move: Move, command: Command) -> None:
    robots = move.robots(command)
    for robot in robots:
        move.apply(roster.destroy_robot(move.game, robot.letter))
    move.say(
        f"{capital(wording.robots_named(robots))}: {'destroyed' if move.game.clock.begun else 'removed'}."
    )


def controller_state(move: Move, command: Command) -> None:
    controller, game = move.controller(command), move.game
    who, number = wording.controller_named(game, controller), controller.number
    match command.text("deed"):
        case "dead":
            move.apply(roster.kill_controller(game, number))
            move.say(f"{who} is {'dead' if game.clock.begun else 'removed'}.")
            return
        case "shoots":
            move.apply(control_box.shoot(game, number))
        case "charges":
            move.apply(control_box.start_assault(game, number))
        case "engaged" | "free" as deed:
            move.apply(game.amend_controller(number, engaged=deed == "engaged"))
        case _:
            move.say("That does not stop him from using the box.")
    move.say(wording.standing(move.game, move.game.controller(number)))


def sighting(move: Move, command: Command) -> None:
    prey = command.text("prey") if command.has("prey") else None
    hunting = [robot for robot in move.game.robots if prey and _hunts(robot, prey)]
    seen = command.flag("seen")
    if prey and not command.has("robot") and not seen and not hunting:
        raise Illegal(f"No robot is hunting {prey}.")
    suits = (lambda r: r in hunting) if hunting else (lambda r: not (r.in_reserve or r.locked))
    for robot in move.robots(command, suits):
        is_target = robot in hunting or (command.flag("target") and robot.program == Program.DESTROY)
        if is_target or seen or not prey:
            _learn(move, robot, Fact.TARGET_VISIBLE if is_target else Fact.ENEMY_VISIBLE, seen)
        move.tell(robot.letter)


def _hunts(robot: Robot, prey: str) -> bool:
    return robot.program == Program.DESTROY and (robot.aim or "").rstrip("s") == prey.rstrip("s")


def objective_fact(move: Move, command: Command) -> None:
    """Who holds an objective is the same for every robot that is securing it."""
    fact, site = Fact(command.text("fact")), command.text("site") if command.has("site") else None
    holds = inches(command)[1] <= OBJECTIVE_REACH if not command.has("holds") else command.flag("holds")

    def seeks(robot: Robot) -> bool:
        return robot.program == Program.SECURE and site in (None, robot.aim)

    if not any(map(seeks, move.game.robots)):
        raise Illegal(f"No robot is securing {f'the {site}' if site else 'an objective'}.")
    shared = fact != Fact.AT_OBJECTIVE
    robots = move.robots(command.having("all", True) if shared and site else command, seeks)
    if stray := next((robot for robot in robots if not seeks(robot)), None):
        raise Illegal(f"Robot {stray.letter.upper()} is on {wording.program(stray)}.")
    aims = {robot.aim for robot in robots} - {None} if shared else set()
    for robot in move.game.robots:
        if robot in robots or (seeks(robot) and robot.aim in aims):
            _learn(move, robot, fact, holds)


def reach(move: Move, command: Command) -> None:
    holds = command.flag("holds") if command.has("holds") else inches(command)[1] <= CHARGE_REACH
    for robot in move.robots(command):
        _learn(move, robot, Fact.IN_REACH, holds)


def _learn(move: Move, robot: Robot, fact: Fact, holds: bool) -> None:
    move.apply(programs.learn(move.game, robot.letter, fact, holds))
    move.tell(robot.letter)


def edge(move: Move, command: Command) -> None:
    far = command.flag("far")
    robots = move.robots(command, lambda r: r.program != Program.SECURE and r.returning != far)
    for robot in robots:
        move.apply(programs.reach_edge(move.game, robot.letter, far=far))
    group = [r for r in move.game.robots if any(r in move.game.group(named.letter) for named in robots)]
    moved = [robot for robot in group if robot.returning == far]
    move.say(
        f"{capital(wording.robots_named(moved))}: {'heading home' if far else 'home, and back on program'}."
    )


def measure_from(move: Move, command: Command) -> None:
    if not any(robot.slaved_to for robot in move.game.robots) and not command.has("robot"):
        raise Illegal("No robots are slaved, so each measures from itself.")
    letter = move.robots(command, lambda robot: robot.slaved_to)[0].letter
    choices = programs.measurable(move.game.group(letter))
    if command.has("die") and 6 % len(choices):
        raise Illegal(f"One die cannot choose among {len(choices)}. Let me pick.")
    sides = 6 if command.has("die") else len(choices)
    roll = check_roll(command.number("die")) if command.has("die") else move.throw(sides)
    move.apply(programs.measure_from(move.game, letter, move.record("Who to measure from", roll), sides))
    chosen = next(robot for robot in move.game.group(letter) if robot.measured_from)
    move.say(f"Measure from {wording.robots_named([chosen])}.")


def pick_for_the_stranded(move: Move) -> None:
    if move.game.clock.running(Side.PLAYER) and move.game.clock.phase == Phase.SHOOTING:
        for group in filter(programs.is_stranded, move.game.groups()):
            if not any(robot.measured_from for robot in group):
                roll = move.record("Who to measure from", move.throw(len(group)))
                move.apply(programs.measure_from(move.game, group[0].letter, roll, len(group)))


def walk_through(move: Move, command: Command) -> None:
    everyone = not command.has("robot") and not any(isinstance(piece, str) for piece in move.focus)
    robots = move.robots(command.having("all", everyone))
    groups = [move.game.group(robot.letter) for robot in robots]
    leads = {programs.measurable(group)[0].letter for group in groups}
    move.apply(move.game.asking(Question(Topic.FACT, tuple(sorted(leads)))))
    if not move.game.question:
        move.tell(*leads)


HANDLERS: Handlers = {
    "robot_state": robot_state,
    "destroy_robot": destroy_robot,
    "controller_state": controller_state,
    "sighting": sighting,
    "objective_fact": objective_fact,
    "reach": reach,
    "edge": edge,
    "measure_from": measure_from,
    "walk_through": walk_through,
}
