"""Every roll of the battle, with its dice or the player's."""

from dataclasses import replace

from companion.games.solo import advice
from companion.games.solo.commands.move import Move, on
from companion.games.solo.rules import actions, deployment, reserves, transports, turns
from companion.games.solo.rules.state import Place, Question, Topic, Unit
from companion.language.command import Command
from companion.rules.clock import Side
from companion.table.wording import Wordy, capital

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
    move.just_rolled.add(name)
    move.game = move.game.drop(Topic.FACT)
    for passenger in transports.may_get_out(move.game, name):
        move.game = move.game.ask(Topic.DISEMBARK, passenger.name)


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


@on("whose_dice")
def whose_dice(move: Move, command: Command) -> None:
    move.hand_over_dice(command)
    while not move.game.dice.player_rolls and (
        asked := [q for q in move.game.questions if q.topic in PURPOSES]
    ):
        take(move, asked[-1], move.throw())
