"""Dice whose whole state is a value, so that undo brings them back with the game."""

from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Self

from companion.rules.errors import Illegal


@dataclass(frozen=True)
class Dice:
    seed: int
    thrown: int = 0
    player_rolls: bool = False

    def roll(self, sides: int = 6) -> tuple[int, Self]:
        """One die, and the dice as they are afterwards."""
        # A hash, not `random`: a saved game must roll the same under every Python version.
        digest = blake2b(f"{self.seed}:{self.thrown}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1, replace(self, thrown=self.thrown + 1)


def check_roll(roll: int, sides: int = 6) -> int:
    """A roll that the player reports, if the die can show it."""
    if not 1 <= roll <= sides:
        raise Illegal(f"A die shows 1 to {sides}, not {roll}.")
    return roll
