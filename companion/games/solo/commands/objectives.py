"""Objectives: naming them, who is on each, and who is heading where."""

from collections.abc import Sequence

from companion.games.solo import scoring
from companion.games.solo.commands.move import Move, on
from companion.games.solo.rules import objectives
from companion.games.solo.rules.state import Zone
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.objectives import COUNT_YOURS
from companion.table.slots import thing
from companion.table.wording import capital, listing


def _number(move: Move, command: Command) -> int:
    """Of the objective that a command names, or 0."""
    return (
        objectives.number_of(move.game, command.text("goal"))
        if command.has("goal")
        else command.number("objective", 0)
    )


def _units(move: Move, names: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(map(move.unit_of, names)))


@on("add_objectives")
def add(move: Move, command: Command) -> None:
    for name in command.all("new"):
        move.apply(
            objectives.add(move.game, thing(name, [each.name for each in move.game.objectives], "objective"))
        )
    move.say(f"Objectives: {listing([f'the {each.name}' for each in move.game.objectives])}.")


@on("remove_objective")
def remove(move: Move, command: Command) -> None:
    move.apply(
        objectives.remove(move.game, _number(move, command)),
        f"The {command.text('goal')}: no longer an objective.",
    )


@on("locate_objective")
def locate(move: Move, command: Command) -> None:
    zone = Zone(command.text("zone"))
    move.apply(
        objectives.amend(move.game, _number(move, command), zone=zone), f"The {command.text('goal')}: {zone}."
    )


@on("head_for")
def head_for(move: Move, command: Command) -> None:
    chosen = _units(move, move.about(command))
    move.each(chosen, objectives.send, _number(move, command), insist=command.flag("insist"))
    if move.game.clock.running(Side.ENEMY) and all(move.find(name).action for name in chosen):
        move.tell(*chosen, spelt_out=True)
    else:
        move.say(f"{capital(listing(chosen))}: heading for the {command.text('goal')}.")


@on("objective")
def objective(move: Move, command: Command) -> None:
    for name in _units(move, move.about(command)):
        move.placed.add(name)
        if command.flag("left"):
            move.apply(objectives.leave(move.game, name), f"{capital(name)}: off the objective.")
        else:
            there = objectives.reach(move.game, name, _number(move, command))
            move.apply(there.amend(name, ends_on_objective=bool(move.find(name).action)))
            move.say(scoring.standing(move.game, move.find(name)))


@on("contest")
def contest(move: Move, command: Command) -> None:
    if command.has("goal"):
        number = _number(move, command)
        theirs = sum(unit.objective == number for unit in move.game.units)
        if command.flag("level") and not theirs:
            raise Illegal(f"I know of none of theirs on the {command.text('goal')}. Tell me which is.")
        move.apply(
            objectives.set_rivals(
                move.game, number, theirs if command.flag("level") else command.number("rivals")
            )
        )
        move.say(scoring.holder(move.game, number))
        return
    there = [unit for unit in move.game.units if unit.objective is not None]
    name = _units(move, move.about(command, lambda unit: unit in there or not there))[0]
    move.apply(objectives.contest(move.game, name, command.number("rivals")))
    move.say(scoring.standing(move.game, move.find(name)))


@on(COUNT_YOURS)
def count_yours(move: Move, command: Command) -> None:
    """The player may have counted those that have come already, so they are never added twice."""
    number, before, now = _number(move, command), command.number("before"), command.number("now")
    rivals = move.game.objectives[number - 1].rivals - max(0, before - now)
    move.apply(objectives.set_rivals(move.game, number, max(now, rivals)))
    move.say(scoring.holder(move.game, number))


@on("objective_hold")
def objective_hold(move: Move, command: Command) -> None:
    named = move.about(command, lambda unit: unit.objective_hold or not command.flag("release"))
    chosen = _units(move, named)
    move.each(chosen, objectives.release if command.flag("release") else objectives.hold)
    held = "holding the objective, with no roll until you release them"
    move.say(f"{capital(listing(chosen))}: {'released' if command.flag('release') else held}.")


@on("control")
def control(move: Move, command: Command) -> None:
    if command.has("goal"):
        move.say(scoring.holder(move.game, _number(move, command)))
        return
    holders = [scoring.standing(move.game, unit) for unit in move.game.units if unit.objective is not None]
    move.say(scoring.score(move.game) or " ".join(holders) or "I know of no unit on an objective.")
