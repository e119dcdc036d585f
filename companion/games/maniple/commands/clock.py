"""Turns and phases."""

from dataclasses import replace

from companion.games.maniple import wording
from companion.games.maniple.commands.move import Handlers, Move
from companion.games.maniple.commands.reports import pick_for_the_stranded
from companion.games.maniple.rules import programs, roster, turns
from companion.games.maniple.rules.programs import Order
from companion.language.command import Command
from companion.rules.clock import Clock, Phase, Side
from companion.table import phases
from companion.table.wording import FAREWELL, Wordy, capital, listing


def advance(move: Move, command: Command) -> None:
    """Played alone, the other side's turn need not be announced."""
    before = move.game.clock
    clock = phases.advance(before, command, Side.PLAYER)
    if clock.side == Side.ENEMY:
        move.say("The enemy's turn. Tell me what happens to the maniple.")
    else:
        move.say(
            f"{capital(clock.phase)}." if clock.same_turn(before) else f"Turn {clock.turn}, {clock.phase}."
        )
    _enter(move, clock)


def follow(move: Move, command: Command) -> None:
    """Another game at the same table keeps the clock, and has announced it."""
    clock = phases.clock_of(command)
    if (clock.side, clock.phase) == (move.game.clock.side, move.game.clock.phase) and not command.flag(
        "moved"
    ):
        move.apply(replace(move.game, clock=clock))
    else:
        _enter(move, clock)


def _enter(move: Move, clock: Clock) -> None:
    fielded = move.game.robots or move.game.controllers
    if fielded and not move.game.clock.begun and (faults := roster.faults(move.game)):
        move.say(f"The maniple is not legal: {listing(faults)}. Playing on.")
    move.apply(turns.keep_time(move.game, clock))
    move.focus = []
    if not clock.running(Side.PLAYER) or not move.game.robots:
        return
    pick_for_the_stranded(move)
    busy = [
        robot
        for robot in move.game.robots
        if programs.order_for(move.game, robot) not in (None, Order.NOTHING)
    ]
    move.say(*wording.orders(move.game, busy) or ["The robots have nothing to do."])
    if busy and clock.phase == Phase.MOVEMENT:
        move.say(Wordy("straight lines", wording.STRAIGHT_LINES, ""))


def set_turn(move: Move, command: Command) -> None:
    move.apply(replace(move.game, clock=move.game.clock.at_turn(command.number("turn"))))
    move.say(f"It is turn {move.game.clock.turn}.")


HANDLERS: Handlers = dict.fromkeys(phases.INTENTS, advance) | {
    phases.FOLLOW: follow,
    "set_turn": set_turn,
    "end_game": lambda move, _: move.say(FAREWELL),
}
