"""What the robots can see and reach, which makes their orders more definite."""

from companion.games.maniple import wording
from companion.games.maniple.commands.move import Move, on
from companion.games.maniple.rules import programs
from companion.games.maniple.rules.state import Fact, Program, Robot
from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.table import objectives
from companion.table.slots import inches, is_same_name
from companion.table.wording import singular


@on("sighting")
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
            move.report([robot.letter], {Fact.TARGET_VISIBLE if is_target else Fact.ENEMY_VISIBLE: seen})
        move.tell(robot.letter, spelt_out=True)


def _hunts(robot: Robot, prey: str) -> bool:
    return robot.program == Program.DESTROY and singular((robot.aim or "").lower()) == singular(prey.lower())


@on("objective_fact")
def objective_fact(move: Move, command: Command) -> None:
    """Who holds an objective is the same for every robot that is securing it."""
    fact, site = Fact(command.text("fact")), command.text("site") if command.has("site") else None
    holds = _holds(Fact.AT_OBJECTIVE, command)

    def seeks(robot: Robot) -> bool:
        return robot.program == Program.SECURE and site in (None, robot.aim)

    if not any(map(seeks, move.game.robots)):
        raise Illegal(f"No robot is securing {f'the {site}' if site else 'an objective'}.")
    shared = fact != Fact.AT_OBJECTIVE
    robots = move.robots(command.having("all", True) if shared and site else command, seeks)
    if stray := next((robot for robot in robots if not seeks(robot)), None):
        raise Illegal(f"{stray.name} is on {wording.program(stray)}.")
    aims = {robot.aim for robot in robots} - {None} if shared else set()
    move.report(
        [r.letter for r in move.game.robots if r in robots or (seeks(r) and r.aim in aims)], {fact: holds}
    )


@on(objectives.FOLLOW)
def follow_objective(move: Move, command: Command) -> None:
    """Another game at the same table keeps the account. It knows only of the enemies that it was told of."""
    for robot in move.game.robots:
        if robot.program == Program.SECURE and is_same_name(robot.aim or "", command.text("goal")):
            facts = {Fact.CONTESTED: True} if command.flag("theirs") else {}
            if robot.facts.get(Fact.AT_OBJECTIVE) and not command.flag("yours"):
                facts[Fact.AT_OBJECTIVE] = False
            if any(robot.facts.get(fact) != holds for fact, holds in facts.items()):
                move.apply(programs.learn(move.game, robot.letter, facts))


@on("reach")
def reach(move: Move, command: Command) -> None:
    move.report(move.about(command), {Fact.IN_REACH: _holds(Fact.IN_REACH, command)})


def _holds(fact: Fact, command: Command) -> bool:
    return (
        command.flag("holds") if command.has("holds") else programs.is_near_enough(fact, inches(command)[1])
    )


@on("edge")
def edge(move: Move, command: Command) -> None:
    far = command.flag("far")
    robots = move.robots(command, lambda r: r.program != Program.SECURE and r.returning != far)
    move.each([robot.letter for robot in robots], programs.reach_edge, far=far)
    group = [r for r in move.game.robots if any(r in move.game.group(named.letter) for named in robots)]
    moved = [robot for robot in group if robot.returning == far]
    move.say(f"{wording.robots_named(moved)}: {'heading home' if far else 'home, and back on program'}.")
