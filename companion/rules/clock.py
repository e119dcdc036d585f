"""Turns and phases. The phases of Warhammer 40,000 have names here."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from companion.rules.errors import Illegal

LAST_TURN = 999


class Side(StrEnum):
    PLAYER = auto()
    ENEMY = auto()

    @property
    def other(self) -> "Side":
        return Side.ENEMY if self == Side.PLAYER else Side.PLAYER


class Phase(StrEnum):
    SETUP = auto()
    MOVEMENT = auto()
    SHOOTING = auto()
    ASSAULT = auto()
    OVER = auto()


@dataclass(frozen=True)
class Clock:
    turn: int = 1
    side: Side | None = None
    """Whose turn it is. None until the battle begins."""
    phase: str = Phase.SETUP
    """An opponent file can have its own."""
    first: Side | None = None

    @property
    def begun(self) -> bool:
        return self.phase != Phase.SETUP

    def running(self, side: Side) -> bool:
        return self.side == side and self.phase != Phase.OVER

    def turn_of(self, side: Side, opening: str = Phase.MOVEMENT) -> Self:
        """The other side's turn need not be announced: the same side twice is two turns."""
        new_turn = self.begun and side in (self.first, self.side)
        return type(self)(self.turn + new_turn, side, opening, self.first or side)

    def at_turn(self, turn: int) -> Self:
        return replace(self, turn=check_turn(turn))

    def same_turn(self, other: Self) -> bool:
        return (self.turn, self.side) == (other.turn, other.side)


def check_turn(turn: int) -> int:
    if not 1 <= turn <= LAST_TURN:
        raise Illegal(f"Turns run from 1 to {LAST_TURN}.")
    return turn
