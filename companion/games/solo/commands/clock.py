"""Turns and phases."""

from dataclasses import replace

from companion.games.solo import advice, wording
from companion.games.solo.commands import rolls
from companion.games.solo.commands.move import Handlers, Move
from companion.games.solo.rules import actions, reserves, turns
from companion.games.solo.rules.state import Place, Topic
from companion.language.command import Command
from companion.rules.clock import Phase, Side
from companion.rules.errors import Illegal
from companion.table import phases
from companion.table.wording import Wordy, capital


def advance(move: Move, command: Command) -> None:
    before = move.game.clock
    if before.phase == Phase.OVER and not command.flag("insist"):
        raise Illegal("The game is over. To play on, say: do it anyway.")
    clock = phases.advance(before, command, before.side.other if before.side else before.first or Side.ENEMY)
    move.tell_now()
    move.apply(turns.keep_time(move.game, clock))
    move.focus = []
    if clock.turn > before.turn and before.phase != Phase.OVER:
        if before.turn == turns.FINAL_TURN:
            move.apply(turns.end(move.game, before.turn))
            move.say(f"The game is over after turn {before.turn}.")
        elif clock.turn in turns.GOES_ON:
            rolls.need(move, Topic.GAME_END)
    if move.game.clock.phase == Phase.OVER:
        return
    if not clock.same_turn(before):
        move.say(f"Turn {clock.turn}, {'enemy' if clock.side == Side.ENEMY else 'yours'}.")
        if clock.side == Side.ENEMY:
            _begin_turn(move)
    if clock.same_turn(before) or clock.phase != Phase.MOVEMENT:
        _begin_phase(move)


def _begin_turn(move: Move) -> None:
    going_on = move.game.question
    due = reserves.due(move.game)
    for unit in reversed(due) if move.game.dice.player_rolls else due:
        if move.game.clock.turn >= reserves.CERTAIN_TURN:
            move.apply(reserves.arrive(move.game, unit.name))
            rolls.announce(move, unit.name)
        else:
            rolls.need(move, Topic.RESERVE, unit.name)
    for unit in move.game.units:
        if unit.action:
            rolls.announce(move, unit.name)
        elif unit.place == Place.TABLE and actions.why_no_roll(unit):
            move.tell(unit.name)
    move.tell_now()
    if going_on:
        move.game = move.game.ask(going_on.topic)
    if actions.waiting(move.game) and not move.game.question:
        move.say(advice.FIRST_MOVE, Wordy("activating", "Name a unit, or say: next.", ""))


def _begin_phase(move: Move) -> None:
    clock = move.game.clock
    move.say(f"{capital(clock.phase)}.")
    if clock.side != Side.ENEMY:
        return
    if clock.phase != Phase.MOVEMENT:
        move.say(*wording.phase_orders(move.game) or ["Nothing to do."])
    if actions.waiting(move.game) and clock.phase != Phase.ASSAULT:
        move.say(wording.still_to_roll(move.game))


def set_turn(move: Move, command: Command) -> None:
    move.apply(replace(move.game, clock=move.game.clock.at_turn(command.number("turn"))).drop(Topic.GAME_END))
    move.say(f"It is turn {move.game.clock.turn}.")


def end_game(move: Move, _: Command) -> None:
    if not move.game.clock.begun:
        raise Illegal("The battle has not begun.")
    move.apply(turns.end(move.game, move.game.clock.turn))
    move.say(f"The game is over after turn {move.game.clock.turn}.")


HANDLERS: Handlers = dict.fromkeys(phases.INTENTS, advance) | {"set_turn": set_turn, "end_game": end_game}
