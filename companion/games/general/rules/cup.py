"""The dice while a rule is throwing many of them."""

from collections.abc import Sequence
from typing import TypeVar

from companion.armies.datasheets import Roll
from companion.rules.dice import Dice

Choice = TypeVar("Choice")


class Cup:
    """Whoever makes one puts its `dice` back into the game afterwards, and its `log` into the record."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.log: list[tuple[str, int | str]] = []

    def die(self, sides: int = 6) -> int:
        face, self.dice = self.dice.roll(sides)
        return face

    def total(self, roll: Roll) -> int:
        return roll.plus + sum(self.die(roll.sides) for _ in range(roll.dice))

    def logged(self, purpose: str, roll: Roll) -> int:
        self.log.append((purpose, total := self.total(roll)))
        return total

    def among(self, purpose: str, worths: Sequence[tuple[float, Choice]], near: float) -> tuple[Choice, bool]:
        """One of those that are worth `near` of the best or more, and whether there were several."""
        best = max(worth for worth, _ in worths)
        ranked = [
            choice for worth, choice in sorted(worths, key=lambda each: -each[0]) if worth >= near * best
        ]
        if len(ranked) == 1:
            return ranked[0], False
        self.log.append((f"{purpose}, of {len(ranked)}", place := self.die(len(ranked))))
        return ranked[place - 1], True
