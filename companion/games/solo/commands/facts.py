"""Table facts that the player volunteers, each of which makes an order more definite."""

from companion.games.solo.commands import rolls, units
from companion.games.solo.commands.move import Handlers, Move
from companion.games.solo.rules import actions, facts, objectives, orders, transports
from companion.games.solo.rules.state import Aim, Fact, Place, Topic, Unit
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.move import inches
from companion.table.wording import capital


def subject(move: Move, command: Command) -> Unit:
    """The unit that a fact is about. If it has yet to roll, it does so now."""
    if not move.game.clock.running(Side.ENEMY):
        raise Illegal("That matters only in the enemy's turn.")
    unit = move.unit(command, lambda unit: unit.place != Place.RESERVE)
    if unit.place == Place.RESERVE:
        raise Illegal(f"The {unit.name}: still in reserve.")
    if unit in actions.waiting(move.game):
        rolls.need(move, Topic.ACTION, unit.name)
    return move.game.unit(unit.name)


def distance(move: Move, command: Command) -> None:
    unit, (least, most) = subject(move, command), inches(command)
    aim = Aim(command.text("aim")) if command.has("aim") else _aim_asked_about(move)
    if aim == Aim.ENEMY:
        move.apply(facts.learn_distance(move.game, unit.name, least, most))
    elif most <= objectives.REACH:
        move.apply(objectives.reach(move.game, unit.name, None))
    elif least > objectives.REACH and unit.objective is not None:
        move.apply(objectives.leave(move.game, unit.name))
    move.tell(unit.name)
    yet_to_close = facts.closing(move.game, unit)[1] if command.flag("to_target") else 0
    if most <= transports.NEAR or least > transports.NEAR + yet_to_close:
        settle_passengers(move, unit.name, aim, near=most <= transports.NEAR)


def _aim_asked_about(move: Move) -> Aim:
    asked = move.game.question
    return move.game.unit(asked.unit).command if asked and asked.topic == Topic.DISEMBARK else Aim.ENEMY


def settle_passengers(move: Move, transport: str, aim: Aim, *, near: bool) -> None:
    riders = [unit.name for unit in move.game.passengers(transport) if unit.command == aim]
    for name in riders:
        move.game = move.game.drop(Topic.DISEMBARK, name)
    if near:
        move.apply(transports.come_near(move.game, transport, aim))
        units.announce_disembarked(move, riders)
    else:
        move.say(*(f"{capital(name)}: still aboard." for name in riders))


def fact(move: Move, command: Command) -> None:
    unit = subject(move, command)
    reported = {
        Fact(str(name)): holds for holds in (True, False) for name in command.all("yes" if holds else "no")
    }
    move.apply(facts.learn(move.game, unit.name, reported))
    move.tell(unit.name)


def walk_through(move: Move, command: Command) -> None:
    unit = subject(move, command)
    if orders.open_fact(move.game, unit):
        move.game = move.game.drop(Topic.FACT).ask(Topic.FACT, unit.name)
    else:
        move.tell(unit.name)


HANDLERS: Handlers = {"distance": distance, "fact": fact, "walk_through": walk_through}
