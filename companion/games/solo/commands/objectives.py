"""Objectives: naming them, who is on each, and who is heading where."""

from collections.abc import Sequence

from companion.engine.move import contest as contest_by_name
from companion.engine.rules.objectives import amend, set_rivals
from companion.engine.scoring import score, who_holds
from companion.games.solo import scoring
from companion.games.solo.commands.move import Move, on
from companion.games.solo.rules import objectives
from companion.games.solo.rules.state import Zone
from companion.language.command import Command
from companion.rules.clock import Side
from companion.table.objectives import COUNT_YOURS
from companion.table.wording import capital, listing


def _units(move: Move, names: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(map(move.unit_of, names)))


@on("locate_objective")
def locate(move: Move, command: Command) -> None:
    zone = Zone(command.text("zone"))
    move.apply(
        amend(move.game, move.objective_in(command), zone=zone), f"The {command.text('goal')}: {zone}."
    )


@on("head_for")
def head_for(move: Move, command: Command) -> None:
    chosen = _units(move, move.about(command))
    move.each(chosen, objectives.send, move.objective_in(command), insist=command.flag("insist"))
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
            there = objectives.reach(move.game, name, move.objective_in(command))
            move.apply(there.amend(name, ends_on_objective=bool(move.find(name).action)))
            move.say(scoring.standing(move.game, move.find(name)))


@on("contest")
def contest(move: Move, command: Command) -> None:
    if command.has("goal"):
        contest_by_name(move, command)
        return
    there = [unit for unit in move.game.units if unit.objective is not None]
    name = _units(move, move.about(command, lambda unit: unit in there or not there))[0]
    move.apply(objectives.contest(move.game, name, command.number("rivals")))
    move.say(scoring.standing(move.game, move.find(name)))


@on(COUNT_YOURS)
def count_yours(move: Move, command: Command) -> None:
    """The player may have counted those that have come already, so they are never added twice."""
    number, before, now = move.objective_in(command), command.number("before"), command.number("now")
    rivals = move.game.objectives[number - 1].rivals - max(0, before - now)
    move.apply(set_rivals(move.game, number, max(now, rivals)))
    move.say(who_holds(move.game, number))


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
        move.say(who_holds(move.game, move.objective_in(command)))
        return
    holders = [scoring.standing(move.game, unit) for unit in move.game.units if unit.objective is not None]
    move.say(score(move.game) or " ".join(holders) or "I know of no unit on an objective.")
