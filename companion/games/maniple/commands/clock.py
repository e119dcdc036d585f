"""Turns and phases."""

from dataclasses import replace

from companion.games.maniple import wording
from companion.games.maniple.commands.move import Move, on
from companion.games.maniple.commands.reports import pick_for_the_stranded
from companion.games.maniple.rules import programs, roster, turns
from companion.games.maniple.rules.state import OPPONENT
from companion.language.command import Command
from companion.rules.clock import Clock, Side
from companion.table import phases
from companion.table.wording import FAREWELL, capital, listing


@on(*phases.INTENTS, "carry_on")
def advance(move: Move, command: Command) -> None:
    """Played alone, the other side's turn need not be announced."""
    before = move.game.clock
    clock = phases.advance(
        before,
        Command("next_phase") if command.intent == "carry_on" else command,
        Side.PLAYER,
        OPPONENT.phases,
    )
    move.give_orders()
    if clock.side == Side.ENEMY:
        move.say("The enemy's turn. Tell me what happens to the maniple.")
    else:
        move.say(
            f"{capital(clock.phase)}." if clock.same_turn(before) else f"Turn {clock.turn}, {clock.phase}."
        )
    _enter(move, clock)


@on(phases.FOLLOW)
def follow(move: Move, command: Command) -> None:
    """Another game at the same table keeps the clock, and has announced it."""
    clock = phases.clock_of(command)
    has_moved = (clock.side, clock.phase) != (move.game.clock.side, move.game.clock.phase)
    if not (has_moved or command.flag("moved")):
        move.apply(replace(move.game, clock=clock))
    else:
        _enter(move, clock)


def _enter(move: Move, clock: Clock) -> None:
    fielded = move.game.robots or move.game.controllers
    if fielded and not move.game.clock.begun and (faults := roster.faults(move.game)):
        move.say(f"The maniple is not legal: {listing(faults)}. Playing on.")
    move.apply(turns.keep_time(move.game, clock))
    move.focus, move.he = [], []
    if not clock.running(Side.PLAYER) or not move.game.robots:
        return
    pick_for_the_stranded(move)
    busy = [r for r in move.game.robots if not programs.is_idle(move.game, r)]
    move.say(*(move.given(robot.letter) for robot in busy), "" if busy else "The robots have nothing to do.")


@on("end_game")
def end_game(move: Move, command: Command) -> None:
    """The player may say who won, and can still play on."""
    if command.has("winner"):
        move.apply(replace(move.game.asking(None), winner=Side(command.text("winner"))))
    move.say(result.text if (result := wording.result(move.game)) else "", FAREWELL)


@on("set_turn")
def set_turn(move: Move, command: Command) -> None:
    if phases.begins_a_turn(move.game.clock, command, OPPONENT.phases):
        advance(move, Command.of("turn_of", side=move.game.clock.first or Side.PLAYER))
        return
    clock = move.game.clock.at_turn(command.number("turn"))
    move.apply(replace(move.game, clock=clock), f"It is turn {clock.turn}.")
