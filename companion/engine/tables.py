"""Dice, and the tables that they are read from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from companion.rules.errors import Illegal

Result = TypeVar("Result")


class Die(NamedTuple):
    """One die, or several of a kind that are added up."""

    number: int = 1
    sides: int = 6

    def __str__(self) -> str:
        return f"{self.number if self.number > 1 else ''}D{self.sides}"

    @property
    def faces(self) -> range:
        return range(self.number, self.number * self.sides + 1)

    def check(self, roll: int) -> int:
        """A roll that the player reports, if it can come up."""
        if roll not in self.faces:
            raise Illegal(f"A {self} shows {self.faces[0]} to {self.faces[-1]}, not {roll}.")
        return roll


@dataclass(frozen=True)
class RollTable(Generic[Result]):
    results: Mapping[int, Result]
    """For every total from the lowest to the highest. One beyond those reads as the nearer."""
    die: Die = field(default_factory=Die)
    modifiers: Mapping[int, int] = field(default_factory=dict)
    """What is added to the roll, by the turn from which it counts."""

    def modifier(self, turn: int) -> int:
        return self.modifiers.get(max((start for start in self.modifiers if start <= turn), default=0), 0)

    def result(self, roll: int, turn: int) -> Result:
        total = self.die.check(roll) + self.modifier(turn)
        return self.results[min(max(total, min(self.results)), max(self.results))]

    def rows(self) -> list[tuple[str, Result]]:
        """Each run of totals that have one result, such as "3 to 6"."""
        runs = [[*run] for _, run in groupby(sorted(self.results), self.results.get)]
        spans = [f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs]
        if runs[-1][-1] > self.die.faces[-1]:
            spans[-1] = f"{runs[-1][0]} or more"
        return [(span, self.results[run[0]]) for span, run in zip(spans, runs, strict=True)]
