"""Yes, no, "I don't know" and "next"."""

from dataclasses import replace

from companion.games.solo.commands import activations, clock, set_up
from companion.games.solo.commands.facts import settle_passengers
from companion.games.solo.commands.move import Handlers, Move
from companion.games.solo.rules import actions, deployment, facts, orders
from companion.games.solo.rules.state import Question, Topic
from companion.language.command import Command
from companion.rules.clock import Phase, Side
from companion.rules.errors import Illegal


def yes_or_no(move: Move, command: Command) -> None:
    yes = command.intent == "yes"
    match move.game.question:
        case Question(Topic.DISEMBARK, name):
            rider = move.game.unit(name)
            settle_passengers(move, rider.profile.rides_in or "", rider.command, near=yes)
        case Question(Topic.FACT, name) if fact := orders.open_fact(move.game, move.game.unit(name)):
            move.apply(facts.learn(move.game, name, {fact: yes}))
            if not orders.open_fact(move.game, move.game.unit(name)):
                move.tell(name)
        case Question():
            raise Illegal("That question needs a number. Or say: you roll.")
        case None:
            raise Illegal("No question is open. To take something back, say undo.")


def unsure(move: Move, _: Command) -> None:
    question = move.game.question
    if question is None:
        raise Illegal("No question is open.")
    move.game = replace(move.game.drop(question.topic, question.unit), deploying=False)
    if question.topic == Topic.FACT:
        move.tell(question.unit)
    elif question.topic == Topic.DISEMBARK:
        move.say(f"If it does, say: {question.unit} disembark.")


def carry_on(move: Move, command: Command) -> None:
    """Whatever comes next: the next roll of the set-up, the next unit, or the next phase."""
    game = move.game
    waiting = [unit for unit in actions.waiting(game) if Question(Topic.ACTION, unit.name) != game.question]
    if not game.clock.begun and deployment.undeployed(game):
        set_up.deploy(move, command)
    elif not game.clock.begun and not game.clock.first:
        set_up.first_turn(move, command)
    elif waiting and game.clock.phase == Phase.MOVEMENT:
        move.game = game.drop(Topic.FACT).drop(Topic.DISEMBARK)
        activations.activate(move, command.having("unit", waiting[0].name))
    else:
        clock.advance(move, Command("next_turn" if game.clock.side == Side.PLAYER else "next_phase"))


HANDLERS: Handlers = {"yes": yes_or_no, "no": yes_or_no, "unsure": unsure, "carry_on": carry_on}
