"""One line of the player's, while a game is playing it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from companion.language import words
from companion.language.command import Command, Value
from companion.rules.dice import Dice
from companion.rules.errors import Ambiguous, Illegal
from companion.table.game import Outcome, State
from companion.table.house_rules import Book
from companion.table.wording import Line, listing

MOST_OFFERED = 5
LONGEST_NAME = 40

Piece = TypeVar("Piece", bound=Value)


class Move(Generic[State, Piece]):
    def __init__(self, game: State, focus: Sequence[Piece]) -> None:
        self.game = game
        self.focus = list(focus)
        self.lines: list[Line] = []
        self.rolls: list[str] = []

    def apply(self, game: State) -> None:
        self.game = game

    def say(self, *lines: Line) -> None:
        self.lines += lines

    def throw(self, sides: int = 6) -> int:
        """With the `dice` of the game's state."""
        game: Any = self.game
        roll, dice = game.dice.roll(sides)
        self.game = replace(game, dice=dice)
        return int(roll)

    def record(self, purpose: str, roll: int) -> int:
        """Note a roll, whoever made it, for the log and the battle report."""
        self.rolls.append(f"{purpose}: {roll}")
        return roll

    def outcome(self) -> Outcome[State]:
        return Outcome(self.game, self.lines, tuple(self.focus), tuple(self.rolls))


def the_one(candidates: Sequence[Piece], focus: Sequence[Value], noun: str) -> Piece:
    """The piece that "it" means: the one last spoken of, or the only one. `noun` is also the slot."""
    match [piece for piece in candidates if piece in focus] or candidates:
        case [piece]:
            return piece
        case []:
            raise Illegal(f"There is no such {noun} in play.")
    raise which(candidates, noun)


def which(candidates: Sequence[Value], noun: str) -> Ambiguous:
    shown = [piece.upper() if isinstance(piece, str) and len(piece) == 1 else piece for piece in candidates]
    offer = f": {listing(shown, 'or')}" if len(shown) <= MOST_OFFERED else ""
    return Ambiguous(f"Which {noun}{offer}?", noun, list(map(str, candidates)))


def hand_over(dice: Dice, command: Command) -> tuple[Dice, str]:
    """The dice after "I roll" or "you roll", and the echo."""
    player_rolls = command.flag("player")
    return replace(
        dice, player_rolls=player_rolls
    ), "You roll the dice." if player_rolls else "I roll the dice."


def switching(book: Book[Any]) -> Callable[[Move[Any, Any], Command], None]:
    """The handler that sets one of a book's switches in the `rules` of the game's state."""

    def switch(move: Move[Any, Any], command: Command) -> None:
        rules, echo = book.switch(move.game.rules, command)
        move.apply(replace(move.game, rules=rules))
        move.say(echo)

    return switch


def check_name(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise Illegal(f"A name can have up to {LONGEST_NAME} letters.")
    numbers = {"blip", *words.NUMBERS}
    if all(word in numbers or words.numeral(word) is not None for word in words.split(name)):
        raise Illegal("Numbers already have a meaning. Choose a word.")
    return name


def inches(command: Command) -> tuple[float, float]:
    """The least and the most that the player may mean by a distance."""
    slot = next(slot for slot in ("inches", "feet", "within", "under", "beyond") if command.has(slot))
    measured = (command.measure(slot) + 0.5 * command.flag("and_a_half")) * (12 if slot == "feet" else 1)
    if measured < 0:
        raise Illegal("A distance cannot be less than nothing.")
    if slot == "beyond":
        return math.nextafter(measured, math.inf), math.inf
    if slot in ("within", "under"):
        return 0, measured if slot == "within" else math.nextafter(measured, 0)
    return measured, measured
