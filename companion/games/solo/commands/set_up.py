"""Sides, zones and the first turn."""

from dataclasses import replace

from companion.engine.rules.state import Question
from companion.games.solo.commands.move import Move, on
from companion.games.solo.commands.rolls import announce_first, announce_sides, announce_zone, take
from companion.games.solo.rules import deployment
from companion.games.solo.rules.state import Topic, Zone
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal


@on("sides")
def sides(move: Move, command: Command) -> None:
    if winner := Side(command.text("side")) if command.has("side") else move.game.chooses_side:
        announce_sides(move, winner)
    else:
        move.need(Topic.SIDES)


@on("first_turn")
def first_turn(move: Move, command: Command) -> None:
    first = move.game.clock.first
    if command.has("side"):
        announce_first(move, Side(command.text("side")))
    elif first:
        move.say("The opponent has the first turn." if first == Side.ENEMY else "You have the first turn.")
    else:
        move.need(Topic.FIRST_TURN)


@on("zones")
def zones(move: Move, command: Command) -> None:
    move.apply(deployment.divide(move.game, command.number("zones")))
    move.say("Two zones: left and right." if move.game.zones == 2 else "Three zones: left, centre and right.")


@on("deploy")
def deploy(move: Move, command: Command) -> None:
    if not command.has("unit"):
        if not (waiting := deployment.undeployed(move.game)):
            raise Illegal("Every unit is deployed." if move.game.units else "There are no units yet.")
        move.game = replace(move.game, deploying=True)
        move.need(Topic.ZONE, waiting[0].name)
        return
    for name in move.about(command):
        deployment.check_deployable(move.find(name))
        if command.has("zone"):
            move.apply(deployment.place(move.game, name, Zone(command.text("zone"))).amend(name, roll=None))
            announce_zone(move, move.find(name))
        elif command.has("die"):
            take(move, Question(Topic.ZONE, name), command.number("die"))
        else:
            move.game = move.game.amend(name, zone=None)
            move.need(Topic.ZONE, name)
