"""Giving each unit its action."""

from companion.games.solo import wording
from companion.games.solo.commands.move import Move, on
from companion.games.solo.commands.rolls import announce, need
from companion.games.solo.commands.set_up import deploy
from companion.games.solo.rules import actions, reserves
from companion.games.solo.rules.state import Action, Topic
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.wording import listing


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
    for name in reversed(chosen) if move.game.dice.player_rolls else chosen:
        if move.find(name) in waiting:
            need(move, Topic.ACTION, name)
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
            move.game = reserves.stay_out(move.game, name).amend(name, reserve_roll=None)
            need(move, Topic.RESERVE, name)
        elif stuck := unit.stuck:
            raise Illegal(f"It is {stuck}, so it holds whatever it rolls.")
        else:
            actions.check_may_roll(move.game, name, again=True)
            move.game = move.game.amend(name, action=None, roll=None)
            need(move, Topic.ACTION, name)


@on("set_action")
def set_action(move: Move, command: Command) -> None:
    for name in move.about(command):
        move.apply(actions.set_action(move.game, name, Action(command.text("action"))))
        announce(move, name)


@on("defer")
def defer(move: Move, command: Command) -> None:
    """Units go in any order, so there is nothing to remember but the roll, which stays."""
    chosen = move.about(command)
    for name in chosen:
        move.game = move.game.drop(Topic.ACTION, name)
    move.say(f"Name the {listing(chosen)} when you are ready.")
