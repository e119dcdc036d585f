"""Putting the maniple together."""

from companion.games.maniple import maniples, wording
from companion.games.maniple.commands.move import Move, on
from companion.games.maniple.rules import roster
from companion.games.maniple.rules.state import LETTERS, NATO, Program, Question, Robot, Topic
from companion.language.command import Command
from companion.rules.errors import Ambiguous, Illegal
from companion.table.game import MUSTER
from companion.table.slots import check_name, thing
from companion.table.wording import Wordy, capital


@on("add_controller")
def add_controller(move: Move, command: Command) -> None:
    for _ in range(min(command.number("count"), roster.MOST_CONTROLLERS + 1)):
        known = {controller.number for controller in move.game.all_controllers}
        move.apply(roster.add_controller(move.game))
        new = next(c for c in move.game.controllers if c.number not in known)
        _describe(move, new.number, command.number("leadership", new.leadership))
        if command.has("name"):
            nickname(move, command.having("controller", new.number))


@on("leadership")
def leadership(move: Move, command: Command) -> None:
    """In set-up, to give the next Controller's Leadership is to add it."""
    known = len(move.game.all_controllers)
    is_the_next = command.numbers("controller") == [known + 1] or not (known or command.slots[1:])
    if is_the_next and not move.game.clock.begun:
        add_controller(move, command)
        return
    for controller in move.game.controllers if command.flag("all") else [move.controller(command)]:
        _describe(move, controller.number, command.number("leadership"))


def _describe(move: Move, number: int, leadership: int) -> None:
    move.apply(roster.set_leadership(move.game, number, leadership))
    move.focus, move.he = [], [number]
    move.say(f"Controller {number}: Leadership {leadership}.")


@on("program")
def program(move: Move, command: Command) -> None:
    if not command.has("program"):
        raise Ambiguous(
            "Which program: assault, secure or destroy?", "program", {p.value: p.value for p in Program}
        )
    loaded = Program(command.text("program"))
    aim = _aim_in(move, command) if command.has("aim") else None
    letters = list(dict.fromkeys(move.resolve(command.all("robot")))) or [roster.next_letter(move.game)]
    move.each(letters, roster.load_program, loaded, aim)
    robots = move.robots(command.having("robot", *letters))
    move.say(f"{wording.robots_named(robots)}: {wording.program(robots[0])}.")
    if loaded != Program.ASSAULT and not robots[0].aim:
        move.apply(move.game.asking(Question(Topic.AIM, tuple(letters))))


def _aim_in(move: Move, command: Command) -> str:
    return thing(command.text("aim"), [robot.aim for robot in move.game.robots if robot.aim])


@on("aim")
def aim(move: Move, command: Command) -> None:
    """An objective or a target type, for the robots that were asked about or have none."""
    asked = move.game.question
    wanting = asked.robots if asked and asked.topic in (Topic.AIM, Topic.GROUP_AIM) else ()
    robots = move.robots(
        command.having("robot", *command.all("robot") or wanting),
        lambda robot: robot.program != Program.ASSAULT and not robot.aim,
    )
    name, game = _aim_in(move, command), move.game
    for robot in robots:
        game = roster.load_program(game, robot.letter, robot.program, name)
    move.apply(game.asking(None) if asked and asked.topic == Topic.GROUP_AIM else game)
    move.tell(*(robot.letter for robot in robots))


@on("lose_objective")
def lose_objective(move: Move, command: Command) -> None:
    lost = command.text("site") if command.has("site") else move.robots(command, _secures)[0].aim
    move.apply(roster.lose_objective(move.game, lost or "objective"), f"The {lost}: destroyed.")


def _secures(robot: Robot) -> bool:
    return robot.program == Program.SECURE and bool(robot.aim)


@on("slave")
def slave(move: Move, command: Command) -> None:
    letters = move.about(command)
    move.apply(roster.slave(move.game, letters))
    coherency = Wordy("slaved", "They keep within 4 inches of each other, and one check covers them all.", "")
    move.say(f"{wording.robots_named(move.game.group(letters[0]))}: slaved.", coherency)


@on("unslave")
def unslave(move: Move, command: Command) -> None:
    robots = move.robots(command, lambda robot: robot.slaved_to)
    move.each([robot.letter for robot in robots], roster.unslave)
    move.say(f"{wording.robots_named(robots)}: not slaved.")


@on("nickname")
def nickname(move: Move, command: Command) -> None:
    name = check_name(command.text("name"))
    taken = [*(r.nickname for r in move.game.robots), *(c.nickname for c in move.game.controllers)]
    if name.casefold() in (*(other.casefold() for other in taken if other), *LETTERS, *NATO):
        raise Illegal(f"The name {name} is taken.")
    if command.has("robot"):
        robot = move.one(command)
        move.apply(move.game.amend(robot.letter, nickname=name), f"{robot.name} is called {name}.")
    else:
        number = move.controller(command, lambda controller: not controller.nickname).number
        move.apply(
            move.game.amend_controller(number, nickname=name),
            f"Controller {number} is called {capital(name)}.",
        )


@on(MUSTER)
def muster(move: Move, command: Command) -> None:
    roster.check_open(move.game)
    move.apply(maniples.load(move.game, command.text("content")))
    move.say(wording.roll_call(move.game))
