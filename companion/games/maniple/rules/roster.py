"""Who is in the maniple, with which program, and slaved to whom."""

from dataclasses import replace

from companion.games.maniple.rules.state import LETTERS, Controller, Maniple, Program, Question, Robot, Topic
from companion.rules.errors import Illegal

FEWEST_ROBOTS, MOST_ROBOTS = 3, 6
ROBOTS_FOR_TWO_CONTROLLERS = 4
MOST_CONTROLLERS = 2


def faults(game: Maniple) -> list[str]:
    """What is wrong with its composition. The player is warned, and may play on."""
    robots, controllers = len(game.robots), len(game.controllers)
    found = {
        "it needs a Controller": not controllers,
        f"it takes {FEWEST_ROBOTS} to {MOST_ROBOTS} robots": not FEWEST_ROBOTS <= robots <= MOST_ROBOTS,
        f"a second Controller takes {ROBOTS_FOR_TWO_CONTROLLERS} robots": controllers > 1
        and robots < ROBOTS_FOR_TWO_CONTROLLERS,
    }
    return [fault for fault, holds in found.items() if holds]


def check_open(game: Maniple) -> None:
    if game.clock.begun:
        raise Illegal("Programs and slaving are fixed once the battle begins.")


def add_controller(game: Maniple) -> Maniple:
    free = [n for n in range(1, MOST_CONTROLLERS + 1) if all(c.number != n for c in game.all_controllers)]
    if not free:
        raise Illegal("A maniple has two Controllers at most.")
    controllers = sorted(
        [*game.all_controllers, Controller(free[0])], key=lambda controller: controller.number
    )
    return replace(game, all_controllers=tuple(controllers))


def set_leadership(game: Maniple, number: int, leadership: int) -> Maniple:
    if not 2 <= leadership <= 10:
        raise Illegal(f"Leadership runs from 2 to 10, not {leadership}.")
    return game.amend_controller(number, leadership=leadership)


def next_letter(game: Maniple) -> str:
    for letter in LETTERS:
        if not game.find(letter):
            return letter
    raise Illegal(f"I can keep track of {len(LETTERS)} robots, and no more.")


def load_program(game: Maniple, letter: str, program: Program, aim: str | None) -> Maniple:
    """Naming a program for a new robot adds it. Changing one takes the robot out of its group."""
    if letter not in tuple(LETTERS):
        raise Illegal(f"Robots are lettered A to {LETTERS[-1].upper()}.")
    if aim and program == Program.ASSAULT:
        raise Illegal("The Assault program takes no objective or target type.")
    robot = game.find(letter)
    if robot and robot.program == program:
        return set_aim(game, letter, aim) if aim else game
    check_open(game)
    if robot:
        return unslave(game, letter).amend(letter, program=program, aim=aim, returning=False)
    robots = sorted([*game.all_robots, Robot(letter, program, aim)], key=lambda robot: robot.letter)
    return replace(game, all_robots=tuple(robots))


def set_aim(game: Maniple, letter: str, aim: str) -> Maniple:
    asked = game.question and letter in game.question.robots and game.question.topic == Topic.GROUP_AIM
    if game.robot(letter).aim not in (None, aim) and not asked:
        check_open(game)
    return game.amend_group(letter, aim=aim)


def lose_objective(game: Maniple, objective: str) -> Maniple:
    """The closest objective replaces it, which only the player can see."""
    seekers = [r.letter for r in game.robots if r.program == Program.SECURE and r.aim == objective]
    if not seekers:
        raise Illegal(f"No robot is securing the {objective}.")
    for letter in seekers:
        game = game.amend(letter, aim=None, facts={})
    return game.asking(Question(Topic.AIM, tuple(seekers)))


def slave(game: Maniple, letters: list[str]) -> Maniple:
    members = list({robot.letter: robot for letter in letters for robot in game.group(letter)}.values())
    check_open(game)
    if len(members) < 2:
        raise Illegal("It takes two robots to be slaved.")
    if len({robot.program for robot in members}) > 1:
        raise Illegal("Only robots with the same program can be slaved.")
    aims = tuple(dict.fromkeys(robot.aim for robot in members if robot.aim))
    group = tuple(sorted(robot.letter for robot in members))
    for robot in members:
        game = game.amend(robot.letter, slaved_to=group[0], aim=next(iter(aims), None))
    return game.asking(Question(Topic.GROUP_AIM, group, choices=aims)) if len(aims) > 1 else game


def unslave(game: Maniple, letter: str) -> Maniple:
    check_open(game)
    rest = [robot.letter for robot in game.group(letter) if robot.letter != letter]
    for other in rest:
        game = game.amend(other, slaved_to=rest[0] if len(rest) > 1 else None)
    return game.amend(letter, slaved_to=None)


def destroy_robot(game: Maniple, letter: str) -> Maniple:
    """Before the battle, it is struck off."""
    if game.clock.begun:
        return game.amend(letter, destroyed=True)
    game = unslave(game, letter)
    return replace(game, all_robots=tuple(robot for robot in game.all_robots if robot.letter != letter))


def revive_robot(game: Maniple, letter: str) -> Maniple:
    robots = (replace(r, destroyed=False) if r.letter == letter else r for r in game.all_robots)
    return replace(game, all_robots=tuple(robots))


def revive_controller(game: Maniple, number: int) -> Maniple:
    controllers = (replace(c, dead=False) if c.number == number else c for c in game.all_controllers)
    return replace(game, all_controllers=tuple(controllers))


def kill_controller(game: Maniple, number: int) -> Maniple:
    game = game.amend_controller(number, dead=True)
    return game if game.clock.begun else replace(game, all_controllers=tuple(game.controllers))
