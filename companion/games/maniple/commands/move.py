"""A line to the maniple, while it is being played."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from companion.games.maniple import questions, wording
from companion.games.maniple.house_rules import BOOK
from companion.games.maniple.rules import programs, turns
from companion.games.maniple.rules.state import (
    LETTERS,
    Controller,
    Fact,
    Maniple,
    Question,
    Robot,
    Topic,
    call_sign,
)
from companion.language.command import Command, Value
from companion.rules.errors import Illegal
from companion.table import move
from companion.table.game import Focus
from companion.table.orders import Given
from companion.table.slots import which


class Move(move.Move[Maniple, Any, Robot]):
    """A robot is known by its letter. The saved focus also has the number of the Controller who is "he"."""

    noun, book, it_may_be_several = "robot", BOOK, True
    asks, fact = questions.question, Fact

    def __init__(self, game: Maniple, focus: Focus) -> None:
        super().__init__(game, focus)
        self.he = [number for number in focus if isinstance(number, int)]

    def groups(self) -> list[list[str]]:
        return [[robot.letter for robot in group] for group in self.game.groups()]

    def find(self, piece: str) -> Robot:
        return self.game.robot(piece)

    def name(self, piece: str) -> str:
        return call_sign(piece)

    def resolve(self, said: Sequence[Value]) -> list[str]:
        """Number 1 is Alpha. The robots need not exist."""
        return [LETTERS[n - 1] if isinstance(n, int) and 0 < n <= len(LETTERS) else str(n) for n in said]

    def given(self, piece: str) -> Given:
        return Given(f"robot-{piece}", call_sign(piece), wording.order(self.game, self.find(piece)))

    def without_question(self) -> Maniple:
        return self.game.asking(None)

    def asking_about(self, pieces: Sequence[str]) -> Maniple:
        asked = {
            self.game.group(p)[0].letter: p
            for p in sorted(pieces, key=lambda p: not self.find(p).immobilised)
        }
        return self.game.asking(Question(Topic.FACT, tuple(sorted(asked.values()))))

    def learn(self, piece: str, reported: Mapping[Fact, bool]) -> Maniple:
        return programs.learn(self.game, piece, reported)

    def settled(self, game: Maniple) -> Maniple:
        return turns.settle(game)

    def finish(self) -> None:
        super().finish()
        self.focus = [*self.focus, *self.he]

    def robots(self, command: Command, suits: Callable[[Robot], object] = lambda _: True) -> list[Robot]:
        letters = self.about(
            command, lambda robot: suits(robot) and (robot.slaved_to or not command.flag("slaved"))
        )
        return list(map(self.find, letters))

    def controller(
        self, command: Command, suits: Callable[[Controller], object] = lambda _: True
    ) -> Controller:
        """The one that is named, or "he", or the only one that suits."""
        suitable = list(filter(suits, self.game.controllers)) or self.game.controllers
        suitable = [c for c in suitable if command.flag("he") and c.number in self.he] or suitable
        if command.flag("other") and self.he:
            suitable = [c for c in self.game.controllers if c.number not in self.he]
        if command.has("controller"):
            suitable = [self.game.controller(command.numbers("controller")[-1])]
        if not suitable:
            raise Illegal("There is no Controller.")
        if suitable[1:]:
            named = {wording.controller_named(self.game, c): c.number for c in suitable}
            raise which(named, "controller")
        self.he = [suitable[0].number]
        return suitable[0]


on = Move.on
