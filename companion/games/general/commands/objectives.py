"""Who is on each objective, and sending a unit to one."""

from dataclasses import replace

from companion.armies.profiles import Entry
from companion.engine.rules import objectives
from companion.games.general import standing
from companion.games.general.commands.move import Move, on
from companion.games.general.rules import army, book, plan, scoring, turns
from companion.games.general.rules.state import REACHED, Gait, Unit
from companion.games.general.wording import aim, heading
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.slots import which

CONTROL_OF_A_UNIT = 10
"""Of one of the player's that has no name."""


@on("objective")
def objective(move: Move, command: Command) -> None:
    """A passenger that is on one has got out."""
    units = move.bodies(command)
    numbers = {unit.name: _objective_for(move, command, unit) for unit in units}
    score = scoring.score(move.game)
    for unit in units:
        if not unit.is_on_the_table and not command.flag("left"):
            move.game = army.station(move.game, unit.name, Entry.DEPLOYED)
        elsewhere = None if unit.objective == numbers[unit.name] else unit.objective
        place = elsewhere if command.flag("left") else numbers[unit.name]
        is_short = command.flag("left") and unit.objective is None and unit.heading_for == numbers[unit.name]
        game = move.game.amend(
            unit.name, objective=place, fell_short=is_short, was_sent=unit.was_sent and is_short
        )
        answered = game.drop(REACHED, unit.name)
        game = answered if answered.questions == game.questions else turns.rescored(move.game, answered)
        is_news = is_short or (command.flag("left") and unit.objective is None)
        move.apply(game, f"{heading([unit])}: {'not there yet' if is_short else aim(game, unit)}." * is_news)
    move.say(*(standing.who_holds(move.game, number) for number in dict.fromkeys(numbers.values())))
    move.say_any_new_score(score)


def _objective_for(move: Move, command: Command, unit: Unit) -> int:
    there, going = unit.objective, unit.heading_for
    implied = there or going if command.flag("left") else going or there
    if number := move.objective_in(command) or implied or len(move.game.objectives) == 1:
        if number > len(move.game.objectives):
            raise Illegal(f"There is no objective {number}.")
        return int(number)
    if command.flag("left"):
        raise Illegal(f"{heading([unit])}: on no objective.")
    if not move.game.objectives:
        raise Illegal("No objective has a name. Say, for example: the objectives are ruin and tower.")
    raise which({each.name: each.name for each in move.game.objectives}, "goal", "objective")


@on("not_yet")
def not_yet(move: Move, _: Command) -> None:
    move.apply(move.without_question())
    move.say("" if move.game.question else "Noted.")


@on("contest")
def contest(move: Move, command: Command) -> None:
    """The player's hold on an objective, without naming the units."""
    game, number = move.game, move.objective_in(command)
    if not 0 < number <= len(game.objectives):
        raise Illegal(f"There is no objective {number}.")
    there = scoring.standing_on(game, number, Side.PLAYER)
    named, its = (
        sum(scoring.control_of(game, unit) for unit in there),
        scoring.control(game, number, Side.ENEMY),
    )
    if command.flag("gone"):
        game, wanted = game.with_units(replace(unit, objective=None) for unit in there), 0
    elif command.has("control") or command.has("units"):
        wanted = command.number("control", 0) + CONTROL_OF_A_UNIT * max(
            0, command.number("units", 0) - len(there)
        )
        wanted += named * command.has("units")
    else:
        wanted = its if command.flag("level") else max(its + 1, CONTROL_OF_A_UNIT * (not there))
    move.apply(objectives.set_rivals(game, number, max(0, wanted - named * (not command.flag("gone")))))
    move.say(standing.who_holds(move.game, number))


@on("concede")
def concede(move: Move, command: Command) -> None:
    """The general holds it, with whoever is there or was on the way."""
    game, number = move.game, move.objective_in(command)
    if not scoring.standing_on(game, number, Side.ENEMY):
        able = [unit for unit in game.bodies(Side.ENEMY) if unit.is_on_the_table]
        coming = [unit for unit in able if unit.heading_for == number] or able
        unit = move.bodies(command)[0] if command.has("unit") else coming[0] if len(coming) == 1 else None
        if unit is None:
            raise which({move.name(each.name): each.name for each in coming}, "unit")
        game = game.amend(unit.name, objective=number, was_sent=False).drop(REACHED, unit.name)
    game = objectives.set_rivals(game, number, 0)
    if scoring.holder(game, number) != Side.ENEMY:
        game = game.with_units(
            replace(u, objective=None) for u in scoring.standing_on(game, number, Side.PLAYER)
        )
    score, is_an_answer = scoring.score(move.game), game.questions != move.game.questions
    move.apply(turns.rescored(move.game, game) if is_an_answer else game, standing.who_holds(game, number))
    move.say_any_new_score(score)


@on("head_for")
def head_for(move: Move, command: Command) -> None:
    """The player overrules the plan."""
    number = move.objective_in(command)
    for unit in move.bodies(command):
        if unit.side == Side.PLAYER:
            move.say("Tell me when they get there.")
            continue
        move.apply(plan.send(move.game, unit.name, number))
        if unit.gait == Gait.STAY and move.game.clock.phase == book.MOVEMENT and unit.objective != number:
            move.game = move.game.amend(unit.name, gait=Gait.MOVE, objective=None)
        move.tell(unit.name)
