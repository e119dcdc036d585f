"""Turns and phases."""

from dataclasses import replace

from companion.engine.rules.state import Place, Question
from companion.games.solo import advice, wording
from companion.games.solo.commands import activations, set_up
from companion.games.solo.commands.move import Move, on
from companion.games.solo.rules import actions, deployment, orders, turns
from companion.games.solo.rules.state import OPPONENT, Topic
from companion.language.command import Command
from companion.rules.clock import Phase, Side
from companion.rules.errors import Illegal, Irregular
from companion.table import phases
from companion.table.wording import Wordy, capital


@on(*phases.INTENTS)
def advance(move: Move, command: Command) -> None:
    before = move.game.clock
    if before.phase == Phase.OVER and not command.flag("insist"):
        raise Irregular("The game is over.")
    following = before.side.other if before.side else before.first or Side.ENEMY
    clock = phases.advance(before, command, following, OPPONENT.phases)
    move.give_orders()
    move.apply(turns.keep_time(move.game, clock))
    move.focus, move.just_rolled = [], set()
    if clock.turn > before.turn and before.phase != Phase.OVER:
        if before.turn == turns.FINAL_TURN:
            move.apply(turns.end(move.game, before.turn))
            move.say(f"The game is over after turn {before.turn}.")
        elif clock.turn in turns.GOES_ON:
            move.need(Topic.GAME_END)
    if move.game.clock.phase == Phase.OVER:
        return
    if not clock.same_turn(before):
        move.say(phases.opening(before, clock))
        if clock.side == Side.ENEMY:
            _begin_turn(move)
    if clock.same_turn(before) or clock.phase != Phase.MOVEMENT:
        _begin_phase(move)


@on("carry_on")
def carry_on(move: Move, command: Command) -> None:
    """Whatever comes next: the next roll of the set-up, the next unit, or the next phase."""
    game = move.game
    waiting = [unit for unit in actions.waiting(game) if Question(Topic.ACTION, unit.name) != game.question]
    if not game.clock.begun and deployment.undeployed(game):
        set_up.deploy(move, command)
    elif not game.clock.begun and not game.clock.first:
        set_up.first_turn(move, command)
    elif waiting and game.clock.phase == Phase.MOVEMENT:
        move.game = game.drop(Topic.DISEMBARK)
        activations.activate(move, command.having("unit", waiting[0].name))
    else:
        advance(move, Command("next_turn" if game.clock.side == Side.PLAYER else "next_phase"))


def _begin_turn(move: Move) -> None:
    going_on = move.game.question
    move.call_reserves()
    for unit in move.game.units:
        if unit.action:
            move.announce(unit.name)
        elif unit.place == Place.TABLE and not unit.profile.joins and actions.why_no_roll(unit):
            move.tell(unit.name)
    move.give_orders()
    move.just_rolled.clear()
    if going_on:
        move.game = move.game.ask(going_on.topic)
    if actions.waiting(move.game) and not move.game.question:
        move.say(advice.FIRST_MOVE, Wordy("activating", "Name a unit, or say: next.", ""))


def tell_the_busy(move: Move) -> None:
    """Give the orders of the units that have something to do in this phase."""
    busy = [unit for unit in move.game.units if not orders.is_idle(move.game, unit)]
    move.say(*(move.given(unit.name) for unit in busy), "" if busy else "Nothing to do.")


def _begin_phase(move: Move) -> None:
    clock = move.game.clock
    move.say(f"{capital(clock.phase)}.")
    if clock.side != Side.ENEMY:
        return
    if clock.phase != Phase.MOVEMENT:
        if clock.phase == Phase.SHOOTING and any(unit.armed and unit.action for unit in move.game.units):
            move.say(advice.FIRST_SHOT)
        tell_the_busy(move)
    if actions.waiting(move.game) and clock.phase != Phase.ASSAULT:
        move.say(wording.still_to_roll(move.game))


@on("set_turn")
def set_turn(move: Move, command: Command) -> None:
    if phases.begins_a_turn(clock := move.game.clock, command, OPPONENT.phases):
        advance(move, replace(command, intent="turn_of").having("side", clock.first or Side.ENEMY))
        return
    move.apply(replace(move.game, clock=move.game.clock.at_turn(command.number("turn"))).drop(Topic.GAME_END))
    move.say(f"It is turn {move.game.clock.turn}.")


@on("end_game")
def end_game(move: Move, command: Command) -> None:
    if not move.game.clock.begun:
        raise Illegal("The battle has not begun.")
    winner = Side(command.text("winner")) if command.has("winner") else None
    move.apply(replace(turns.end(move.game, move.game.clock.turn), declared_winner=winner))
    move.say(f"The game is over after turn {move.game.clock.turn}.")
