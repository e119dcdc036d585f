"""Victory points and command points that the player reports."""

from dataclasses import replace

from companion.games.general import standing
from companion.games.general.commands.move import Move, on
from companion.games.general.rules import scoring
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal

MOST_POINTS = 100


@on("points")
def points(move: Move, command: Command) -> None:
    side, count = Side(command.text("side")), command.number("count")
    count = -count if command.flag("less") else count
    count = count - scoring.score(move.game).of(side) if command.flag("in_all") else count
    if abs(count) > MOST_POINTS or scoring.score(move.game).of(side) + count < 0:
        raise Illegal(f"A score runs from 0, by up to {MOST_POINTS} at a time.")
    move.apply(scoring.award(move.game, side, count))
    is_plain = count > 0 and not command.flag("in_all")
    move.say(standing.scored(move.game, side, count) if is_plain else f"Now {standing.lead(move.game)}.")


@on("command_points")
def command_points(move: Move, command: Command) -> None:
    """With no number, it only says how many there are."""
    tally = move.game.command_points
    if command.has("side"):
        side, count = Side(command.text("side")), command.number("count")
        change = (
            count - tally.of(side) if command.flag("in_all") else -count if command.flag("less") else count
        )
        if not 0 <= tally.of(side) + change <= MOST_POINTS:
            raise Illegal(
                f"{standing.command_points(move.game)} To put that right, say: I have three command points."
            )
        move.apply(replace(move.game, command_points=tally.plus(side, change)))
    move.say(standing.command_points(move.game))
