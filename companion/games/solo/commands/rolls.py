"""Every roll of the battle, with its dice or the player's."""

from dataclasses import replace

from companion.games.solo import advice, wording
from companion.games.solo.commands.move import Handlers, Move
from companion.games.solo.rules import actions, deployment, reserves, turns
from companion.games.solo.rules.state import Action, Condition, Place, Question, Topic, Unit, Zone
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.move import hand_over
from companion.table.wording import Wordy, capital, listing

PURPOSES = {
    Topic.SIDES: "Sides",
    Topic.FIRST_TURN: "First turn",
    Topic.GAME_END: "Game goes on",
    Topic.ZONE: "Zone of the {}",
    Topic.ACTION: "Action of the {}",
    Topic.RESERVE: "Reserves, the {}",
}


def need(move: Move, topic: Topic, name: str = "") -> None:
    """Roll, or ask the player to."""
    if move.game.dice.player_rolls:
        move.game = move.game.ask(topic, name)
    else:
        take(move, Question(topic, name), move.throw())


def take(move: Move, question: Question, roll: int, *, again: bool = False) -> None:
    game, name = move.game, question.unit
    move.record(PURPOSES[question.topic].format(name), roll)
    move.focus = [name] if name else move.focus
    match question.topic:
        case Topic.SIDES:
            _announce_sides(move, deployment.winner(roll))
        case Topic.FIRST_TURN:
            _announce_first(move, deployment.winner(roll))
        case Topic.GAME_END:
            move.apply(turns.roll_to_go_on(game, roll))
            move.say(f"A {roll}: the game {'goes on' if move.game.clock == game.clock else 'is over'}.")
        case Topic.ZONE:
            move.apply(
                deployment.roll_zone(game, name, roll).amend(name, roll=None if game.clock.begun else roll)
            )
            _announce_zone(move, move.game.unit(name))
            if game.deploying and (rest := deployment.undeployed(move.game)):
                need(move, Topic.ZONE, rest[0].name)
        case Topic.RESERVE:
            move.apply(reserves.roll(game, name, roll))
            announce(move, name)
        case _:
            move.apply(actions.roll(game, name, roll, again=again))
            announce(move, name)


def announce(move: Move, name: str) -> None:
    """A unit's order, and the question that decides whether its passengers get out."""
    move.tell(name)
    if move.game.unit(name).place == Place.TABLE:
        for passenger in move.game.passengers(name):
            move.game = move.game.ask(Topic.DISEMBARK, passenger.name)


def _announce_sides(move: Move, winner: Side) -> None:
    move.apply(replace(move.game, chooses_side=winner).drop(Topic.SIDES))
    lost = "The opponent wins the roll-off: give it the edge that suits it best."
    move.say(lost if winner == Side.ENEMY else "You win the roll-off: choose your edge.", "You deploy first.")


def _announce_first(move: Move, side: Side) -> None:
    move.apply(deployment.go_first(move.game, side))
    move.say(
        "The opponent goes first. Say: enemy turn." if side == Side.ENEMY else "You go first. Say: my turn."
    )


def _announce_zone(move: Move, unit: Unit) -> None:
    where, how = f"{capital(unit.name)}: {unit.zone}", advice.placement(unit.profile.type)
    move.say(Wordy(f"placing {unit.profile.type}", f"{where}, {how}.", f"{where}."))


def sides(move: Move, command: Command) -> None:
    if winner := Side(command.text("side")) if command.has("side") else move.game.chooses_side:
        _announce_sides(move, winner)
    else:
        need(move, Topic.SIDES)


def first_turn(move: Move, command: Command) -> None:
    first = move.game.clock.first
    if command.has("side"):
        _announce_first(move, Side(command.text("side")))
    elif first:
        move.say("The opponent has the first turn." if first == Side.ENEMY else "You have the first turn.")
    else:
        need(move, Topic.FIRST_TURN)


def zones(move: Move, command: Command) -> None:
    move.apply(deployment.divide(move.game, command.number("zones")))
    move.say("Two zones: left and right." if move.game.zones == 2 else "Three zones: left, centre and right.")


def deploy(move: Move, command: Command) -> None:
    if not command.has("unit"):
        if not (waiting := deployment.undeployed(move.game)):
            raise Illegal("Every unit is deployed." if move.game.units else "There are no units yet.")
        move.game = replace(move.game, deploying=True)
        need(move, Topic.ZONE, waiting[0].name)
        return
    for name in move.units(command):
        deployment.check_deployable(move.game.unit(name))
        if command.has("zone"):
            move.apply(deployment.place(move.game, name, Zone(command.text("zone"))).amend(name, roll=None))
            _announce_zone(move, move.game.unit(name))
        elif command.has("die"):
            take(move, Question(Topic.ZONE, name), command.number("die"))
        else:
            move.game = move.game.amend(name, zone=None)
            need(move, Topic.ZONE, name)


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


def rolled(move: Move, command: Command) -> None:
    asked = move.game.question
    if asked and asked.topic in PURPOSES and not command.has("unit"):
        take(move, asked, command.number("die"))
        return
    unit = move.unit(command)
    topic = Topic.RESERVE if unit.place == Place.RESERVE else Topic.ACTION
    if not move.game.clock.begun and Question(Topic.ZONE, unit.name) in move.game.questions:
        topic = Topic.ZONE
    again = command.flag("insist") or not command.has("unit")
    take(move, Question(topic, unit.name), command.number("die"), again=again)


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


def whose_dice(move: Move, command: Command) -> None:
    dice, echo = hand_over(move.game.dice, command)
    move.game = replace(move.game, dice=dice)
    move.say(echo)
    while not move.game.dice.player_rolls and (
        asked := [q for q in move.game.questions if q.topic in PURPOSES]
    ):
        take(move, asked[-1], move.throw())


HANDLERS: Handlers = {
    "sides": sides,
    "first_turn": first_turn,
    "zones": zones,
    "deploy": deploy,
    "activate": activate,
    "mention": activate,
    "rolled": rolled,
    "reroll": reroll,
    "set_action": set_action,
    "defer": defer,
    "whose_dice": whose_dice,
}
