"""Table facts that the player volunteers, each of which makes an order more definite."""

from companion.armies.profiles import Aim
from companion.engine.rules.state import Place
from companion.games.solo.commands import units
from companion.games.solo.commands.move import Move, on
from companion.games.solo.rules import actions, facts, objectives, transports
from companion.games.solo.rules.state import Topic, Unit
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.slots import inches
from companion.table.wording import capital


def subject(move: Move, command: Command) -> Unit:
    """The unit that a fact is about. If it has yet to roll, it does so now."""
    if not move.game.clock.running(Side.ENEMY):
        raise Illegal("That matters only in the enemy's turn.")
    unit = move.one(command, lambda unit: unit.place != Place.RESERVE)
    if unit.profile.joins:
        unit = move.one(command.having("unit", unit.profile.joins))
    if unit.place == Place.RESERVE:
        raise Illegal(f"The {unit.name}: still in reserve.")
    if unit in actions.waiting(move.game):
        move.need(Topic.ACTION, unit.name)
    return move.find(unit.name)


@on("distance")
def distance(move: Move, command: Command) -> None:
    unit, (least, most) = subject(move, command), inches(command)
    aim = Aim(command.text("aim")) if command.has("aim") else _aim_asked_about(move)
    if aim == Aim.ENEMY:
        move.apply(facts.learn_distance(move.game, unit.name, least, most))
    elif most <= objectives.REACH:
        move.apply(objectives.reach(move.game, unit.name, None))
    elif least > objectives.REACH and unit.objective is not None:
        move.apply(objectives.leave(move.game, unit.name))
    move.tell(unit.name, spelt_out=True)
    yet_to_close = facts.closing(move.game, unit)[1] if command.flag("to_target") else 0
    if most <= transports.NEAR or least > transports.NEAR + yet_to_close:
        settle_passengers(move, unit.name, aim, near=most <= transports.NEAR)


def _aim_asked_about(move: Move) -> Aim:
    asked = move.game.question
    return move.find(asked.unit).command if asked and asked.topic == Topic.DISEMBARK else Aim.ENEMY


@on("carried_near")
def carried_near(move: Move, command: Command) -> None:
    rider = move.find(move.resolve(command.all("unit"))[0])
    settle_passengers(move, rider.profile.rides_in or "", rider.command, near=command.flag("near"))


def settle_passengers(move: Move, transport: str, aim: Aim, *, near: bool) -> None:
    riders = [unit.name for unit in move.game.passengers(transport) if unit.command == aim]
    for name in riders:
        move.game = move.game.drop(Topic.DISEMBARK, name)
    if near:
        move.apply(transports.come_near(move.game, transport, aim))
        units.announce_disembarked(move, riders)
    else:
        move.say(*(f"{capital(name)}: still aboard." for name in riders))


@on("fact")
def fact(move: Move, command: Command) -> None:
    unit = subject(move, command)
    reported = {str(name): holds for holds in (True, False) for name in command.all("yes" if holds else "no")}
    move.report([unit.name], reported)


@on("walk_through")
def walk_through(move: Move, command: Command) -> None:
    move.walk_through(command.having("unit", subject(move, command).name))
