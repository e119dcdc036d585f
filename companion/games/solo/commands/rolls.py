"""Every roll of the battle, with its dice or the player's."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from companion.engine.rules import reserves
from companion.engine.rules.state import Question
from companion.games.solo import advice
from companion.games.solo.rules import actions, deployment, turns
from companion.games.solo.rules.state import Topic, Unit
from companion.rules.clock import Side
from companion.table.wording import Wordy, capital

if TYPE_CHECKING:
    from companion.games.solo.commands.move import Move

PURPOSES: dict[str, str] = {
    Topic.SIDES: "Sides",
    Topic.FIRST_TURN: "First turn",
    Topic.GAME_END: "Game goes on",
    Topic.ZONE: "Zone of the {}",
    Topic.ACTION: "Action of the {}",
    Topic.RESERVE: "Reserves, the {}",
}


def take(move: Move, question: Question, roll: int, *, again: bool = False) -> None:
    game, name = move.game, question.unit
    move.record(PURPOSES[question.topic].format(name), roll)
    move.focus = [name] if name else move.focus
    match question.topic:
        case Topic.SIDES:
            announce_sides(move, deployment.winner(roll))
        case Topic.FIRST_TURN:
            announce_first(move, deployment.winner(roll))
        case Topic.GAME_END:
            move.apply(turns.roll_to_go_on(game, roll))
            move.say(f"A {roll}: the game {'goes on' if move.game.clock == game.clock else 'is over'}.")
        case Topic.ZONE:
            move.apply(
                deployment.roll_zone(game, name, roll).amend(name, roll=None if game.clock.begun else roll)
            )
            announce_zone(move, move.find(name))
            if game.deploying and (rest := deployment.undeployed(move.game)):
                move.need(Topic.ZONE, rest[0].name)
        case Topic.RESERVE:
            move.apply(reserves.roll(game, name, roll))
            move.announce(name)
        case _:
            move.apply(actions.roll(game, name, roll, again=again))
            move.announce(name)


def announce_sides(move: Move, winner: Side) -> None:
    move.apply(replace(move.game, chooses_side=winner).drop(Topic.SIDES))
    lost = "The opponent wins the roll-off: give it the edge that suits it best."
    move.say(lost if winner == Side.ENEMY else "You win the roll-off: choose your edge.", "You deploy first.")


def announce_first(move: Move, side: Side) -> None:
    move.apply(deployment.go_first(move.game, side))
    move.say(
        "The opponent goes first. Say: enemy turn." if side == Side.ENEMY else "You go first. Say: my turn."
    )


def announce_zone(move: Move, unit: Unit) -> None:
    where, how = f"{capital(unit.name)}: {unit.zone}", advice.placement(unit.profile.type)
    move.say(Wordy(f"placing {unit.profile.type}", f"{where}, {how}.", f"{where}."))
