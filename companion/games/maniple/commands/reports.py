"""What befalls the robots and their Controllers."""

from companion.games.maniple import wording
from companion.games.maniple.commands.move import Move, on
from companion.games.maniple.rules import control_box, programs, roster
from companion.games.maniple.rules.state import Maniple
from companion.language.command import Command
from companion.rules.clock import Phase, Side
from companion.rules.dice import check_roll
from companion.rules.errors import Illegal

# When it begins, and when it ends.
STATES = {
    "immobilised": ("immobilised, and still firing", "mobile again"),
    "locked": ("locked in combat", "out of combat"),
    "in_reserve": ("in reserve", "on the table"),
}
IGNORED = {"stunned": "Robots ignore shaken and stunned.", "rammed": "Robots always try Death or Glory."}


@on("robot_state")
def robot_state(move: Move, command: Command) -> None:
    state, holds = command.text("state"), not command.flag("ended")
    robots = move.robots(command)
    if state in IGNORED:
        move.say(IGNORED[state])
        return
    # A group fights and arrives as one, but for any that were left behind.
    mobile = [] if state == "immobilised" else [robot.letter for robot in robots if not robot.immobilised]
    together = [member for letter in mobile for member in move.game.group(letter) if not member.immobilised]
    robots = [robot for robot in move.game.robots if robot in (*together, *robots)]
    move.each([robot.letter for robot in robots], Maniple.amend, **{state: holds})
    move.say(f"{wording.robots_named(robots)}: {STATES[state][not holds]}.")
    if state == "immobilised" and holds and robots[0].slaved_to:
        move.say("The group leaves it behind.")
    if not holds and move.game.clock.running(Side.PLAYER):
        move.tell(*(robot.letter for robot in robots))
    pick_for_the_stranded(move)


@on("destroy_robot")
def destroy_robot(move: Move, command: Command) -> None:
    robots = move.robots(command)
    move.each([robot.letter for robot in robots], roster.destroy_robot)
    move.say(f"{wording.robots_named(robots)}: {'destroyed' if move.game.clock.begun else 'removed'}.")


@on("revive")
def revive(move: Move, command: Command) -> None:
    if command.has("controller"):
        move.apply(roster.revive_controller(move.game, command.number("controller")))
        move.say("Back in play.", wording.standing(move.game, move.controller(command)))
    else:
        move.apply(roster.revive_robot(move.game, move.resolve(command.all("robot"))[0]))
        move.say(f"{move.one(command).name}: in play.")


@on("controller_state")
def controller_state(move: Move, command: Command) -> None:
    controller, game = move.controller(command), move.game
    who, number = wording.controller_named(game, controller), controller.number
    match command.text("deed"):
        case "dead" if command.flag("he") and len(move.focus) == 1:
            raise Illegal(
                f"That could be {move.name(move.focus[0])} or the Controller. Say it with the name."
            )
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


@on("measure_from")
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
    move.say(f"Measure from {chosen.name}.")


def pick_for_the_stranded(move: Move) -> None:
    if move.game.clock.running(Side.PLAYER) and move.game.clock.phase == Phase.SHOOTING:
        for group in filter(programs.is_stranded, move.game.groups()):
            if not any(robot.measured_from for robot in group):
                roll = move.record("Who to measure from", move.throw(len(group)))
                move.apply(programs.measure_from(move.game, group[0].letter, roll, len(group)))
