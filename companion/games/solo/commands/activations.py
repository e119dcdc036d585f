"""Giving each unit its action."""

from companion.engine.rules.state import Place, Question
from companion.games.solo import wording
from companion.games.solo.commands.move import Move, on
from companion.games.solo.commands.rolls import PURPOSES, take
from companion.games.solo.commands.set_up import deploy
from companion.games.solo.rules import actions, entries
from companion.games.solo.rules.state import Action, Topic
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal


@on("activate", "mention")
def activate(move: Move, command: Command) -> None:
    """A unit that has yet to roll does so. Any other has its order read again."""
    waiting = actions.waiting(move.game)
    if command.flag("all") and not waiting:
        raise Illegal(
            wording.still_to_roll(move.game) if move.game.clock.running(Side.ENEMY) else "Say: enemy turn."
        )
    chosen = move.about(command, lambda unit: unit in waiting)
    move.game = move.game.drop(Topic.ACTION).drop(Topic.FACT)
    for name in move.in_turn(chosen):
        if move.find(name) in waiting:
            move.need(Topic.ACTION, name)
        elif move.game.clock.running(Side.ENEMY):
            move.tell(name, spelt_out=True)
        else:
            move.say(wording.description(move.find(name)))


@on("reroll")
def reroll(move: Move, command: Command) -> None:
    for name in move.about(command):
        unit = move.find(name)
        if not move.game.clock.begun:
            deploy(move, command.having("unit", name))
        elif unit.reserve_roll:
            move.game = entries.stay_out(move.game, name).amend(name, reserve_roll=None)
            move.need(Topic.RESERVE, name)
        elif stuck := unit.stuck:
            raise Illegal(f"It is {stuck}, so it holds whatever it rolls.")
        else:
            actions.check_may_roll(move.game, name, again=True)
            move.game = move.game.amend(name, action=None, roll=None)
            move.need(Topic.ACTION, name)


@on("set_action")
def set_action(move: Move, command: Command) -> None:
    for name in move.about(command):
        move.apply(actions.set_action(move.game, name, Action(command.text("action"))))
        move.announce(name)


@on("rolled")
def rolled(move: Move, command: Command) -> None:
    asked = move.game.question
    if asked and asked.topic in PURPOSES and not command.has("unit"):
        take(move, asked, command.number("die"))
        return
    unit = move.one(command)
    topic = Topic.RESERVE if unit.place == Place.RESERVE else Topic.ACTION
    if not move.game.clock.begun and Question(Topic.ZONE, unit.name) in move.game.questions:
        topic = Topic.ZONE
    again = command.flag("insist") or not command.has("unit")
    take(move, Question(topic, unit.name), command.number("die"), again=again)
