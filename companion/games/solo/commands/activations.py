"""Giving each unit its action."""

from companion.games.solo import wording
from companion.games.solo.commands.move import Handlers, Move
from companion.games.solo.commands.rolls import (
    announce,
    need,
)
from companion.games.solo.commands.set_up import deploy
from companion.games.solo.rules import actions, reserves
from companion.games.solo.rules.state import Action, Condition, Topic
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.wording import listing


def activate(move: Move, command: Command) -> None:
    """A unit that has yet to roll does so. Any other has its order read again."""
    waiting = actions.waiting(move.game)
    if command.flag("all") and not waiting:
        raise Illegal(
            wording.still_to_roll(move.game) if move.game.clock.running(Side.ENEMY) else "Say: enemy turn."
        )
    chosen = move.units(command, lambda unit: unit in waiting)
    move.game = move.game.drop(Topic.ACTION)
    for name in reversed(chosen) if move.game.dice.player_rolls else chosen:
        if move.game.unit(name) in waiting:
            need(move, Topic.ACTION, name)
        elif move.game.clock.running(Side.ENEMY):
            move.tell(name)
        else:
            move.say(wording.description(move.game.unit(name)))


def reroll(move: Move, command: Command) -> None:
    for name in move.units(command):
        unit = move.game.unit(name)
        if not move.game.clock.begun:
            deploy(move, command.having("unit", name))
        elif unit.reserve_roll:
            move.game = reserves.stay_out(move.game, name).amend(name, reserve_roll=None)
            need(move, Topic.RESERVE, name)
        elif unit.suffers(Condition.IMMOBILISED):
            raise Illegal("An immobilised unit holds, whatever it rolls.")
        else:
            actions.check_may_roll(move.game, name, again=True)
            move.game = move.game.amend(name, action=None, roll=None)
            need(move, Topic.ACTION, name)


def set_action(move: Move, command: Command) -> None:
    for name in move.units(command):
        move.apply(actions.set_action(move.game, name, Action(command.text("action"))))
        announce(move, name)


def defer(move: Move, command: Command) -> None:
    """Units go in any order, so there is nothing to remember but the roll, which stays."""
    chosen = move.units(command)
    for name in chosen:
        move.game = move.game.drop(Topic.ACTION, name)
    move.say(f"Name the {listing(chosen)} when you are ready.")


HANDLERS: Handlers = {
    "activate": activate,
    "mention": activate,
    "reroll": reroll,
    "set_action": set_action,
    "defer": defer,
}
