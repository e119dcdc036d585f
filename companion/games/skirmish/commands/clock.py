"""Turns and phases, and what the start of the opponent's turn brings."""

from dataclasses import replace

from companion.engine.rules.state import ACTION, Question
from companion.games.skirmish import wording
from companion.games.skirmish.commands.move import Move, on
from companion.games.skirmish.rules import orders, turns
from companion.games.skirmish.rules.state import WAVE
from companion.language.command import Command
from companion.rules.clock import Phase, Side
from companion.rules.errors import Illegal, Irregular
from companion.table import phases
from companion.table.wording import Wordy, sentence


@on(*phases.INTENTS)
def advance(move: Move, command: Command) -> None:
    game, before = move.game, move.game.clock
    if before.phase == Phase.OVER:
        raise Illegal("The game is over. To play on, say: undo. For another, say: new game.")
    following = before.side.other if before.side else Side.ENEMY
    clock = phases.advance(before, command, following, game.opponent.phases)
    if not (clock.same_turn(before) or command.flag("insist")) and any(
        q.topic == WAVE for q in game.questions
    ):
        raise Irregular("I still need your roll for new arrivals.")
    move.give_orders()
    move.focus, move.just_rolled = [], set()
    if clock.turn > (turns.last_turn(game) or clock.turn):
        move.apply(
            replace(turns.end(move.game), ran_its_course=True), f"The game is over after turn {before.turn}."
        )
        return
    move.apply(turns.keep_time(move.game, clock))
    if not clock.same_turn(before):
        move.say(phases.opening(before, clock))
        _begin_turn(move)
    if clock.same_turn(before) or clock.phase != game.opponent.phases[0]:
        move.say(sentence(wording.spoken(clock.phase)))
    if move.game.clock.running(Side.ENEMY):
        _begin_phase(move, is_the_first=not clock.same_turn(before))


def _begin_turn(move: Move) -> None:
    if not move.game.clock.running(Side.ENEMY):
        return
    move.is_opening_a_turn = True
    _surprise(move)
    for stage in move.in_turn([_waves, Move.call_reserves, Move.roll_together]):
        stage(move)
    move.is_opening_a_turn = False


def _waves(move: Move) -> None:
    for owed in move.in_turn([question for question in move.game.questions if question.topic == WAVE]):
        move.need(WAVE, owed.unit)


def _surprise(move: Move) -> None:
    """No card comes twice before the deck has run out."""
    deck = move.game.opponent.surprises
    if not deck or move.game.clock.turn < deck.first_turn:
        return
    if deck.needs > 1 and move.record("A surprise", move.throw()) < deck.needs:
        return
    drawn = move.game.drawn if len(move.game.drawn) < len(deck.cards) else ()
    at = int(move.pick("Surprise card", [str(at) for at in range(len(deck.cards)) if at not in drawn]))
    card = deck.cards[at]
    move.game = replace(move.game, drawn=(*drawn, at), imposed=card.order)
    move.say("Surprise.", wording.stopped(card.words))
    move.bring_on(card.arrivals, card.places)
    move.apply(move.game)


def _begin_phase(move: Move, *, is_the_first: bool) -> None:
    game = move.game
    busy, waiting = [unit.name for unit in game.units if orders.is_busy(game, unit)], orders.waiting(game)
    held_up = [unit.name for unit in game.units if is_the_first and orders.ruling_condition(game, unit)]
    move.tell(*busy, *held_up)
    move.give_orders()
    if len(busy) == 1 and not waiting:
        move.focus = busy
    if waiting and not game.question:
        to_roll = wording.still_to_roll(game)
        move.say(Wordy("activating", f"{to_roll} Name a piece, or say: next.", to_roll))
    elif not (busy or held_up or waiting or game.question or move.just_rolled):
        move.say("Nothing to do.")


@on("carry_on")
def carry_on(move: Move, _: Command) -> None:
    """The next piece that has yet to roll, or else the next phase."""
    game = move.game
    if waiting := [unit for unit in orders.waiting(game) if Question(ACTION, unit.name) != game.question]:
        move.focus = [waiting[0].name]
        move.need(ACTION, waiting[0].name)
    else:
        advance(move, Command("next_turn" if game.clock.side == Side.PLAYER else "next_phase"))


@on("set_turn")
def set_turn(move: Move, command: Command) -> None:
    if phases.begins_a_turn(clock := move.game.clock, command, move.game.opponent.phases):
        advance(move, Command.of("turn_of", side=clock.first or Side.ENEMY))
    else:
        clock = clock.at_turn(command.number("turn"))
        stopped_at = move.game.stopped_at and move.game.stopped_at.at_turn(clock.turn)
        move.apply(replace(move.game, clock=clock, stopped_at=stopped_at), f"It is turn {clock.turn}.")


@on("end_game")
def end_game(move: Move, command: Command) -> None:
    if not move.game.clock.begun:
        raise Illegal("The game has not begun.")
    winner = Side(command.text("winner")) if command.has("winner") else None
    move.apply(replace(turns.end(move.game), declared_winner=winner))
    move.say(f"The game is over after turn {move.game.clock.turn}.")
