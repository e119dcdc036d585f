"""One line of the player's, while it is being played."""

from collections.abc import Callable

from companion.games.maniple import wording
from companion.games.maniple.rules import turns
from companion.games.maniple.rules.state import LETTERS, Controller, Maniple, Robot
from companion.language.command import Command, Value
from companion.table import move as moves
from companion.table.game import Focus, Outcome


class Move(moves.Move[Maniple, Value]):
    """The focus holds robots by letter and a Controller by number."""

    def __init__(self, game: Maniple, focus: Focus) -> None:
        super().__init__(game, focus)
        self._to_tell: set[str] = set()

    def apply(self, game: Maniple) -> None:
        self.game = turns.settle(game)

    def tell(self, *letters: str) -> None:
        """Give the orders of these robots' groups once all the facts of the line are in."""
        self._to_tell.update(robot.letter for letter in letters for robot in self.game.group(letter))

    def finish(self) -> Outcome[Maniple]:
        self.say(
            *wording.orders(self.game, [robot for robot in self.game.robots if robot.letter in self._to_tell])
        )
        return self.outcome()

    def letters(self, command: Command) -> list[str]:
        """The robots that a command names, whether or not they exist. Number 1 is A."""
        said = command.all("robot")
        letters = (LETTERS[n - 1] if isinstance(n, int) and 0 < n <= len(LETTERS) else str(n) for n in said)
        return list(dict.fromkeys(letters))

    def robots(self, command: Command, suits: Callable[[Robot], object] = lambda _: True) -> list[Robot]:
        """The robots that a command is about: by name, as "it" or "they", or for want of any other."""
        suitable = [r for r in self.game.robots if suits(r) and (r.slaved_to or not command.flag("slaved"))]
        if command.has("robot"):
            found = [self.game.robot(letter) for letter in self.letters(command)]
        elif command.flag("all") and suitable:
            found = suitable
        else:
            found = self._implied(suitable)
        self.focus = [*(robot.letter for robot in found), *(n for n in self.focus if isinstance(n, int))]
        return found

    def _implied(self, suitable: list[Robot]) -> list[Robot]:
        if in_focus := [robot for robot in suitable if robot.letter in self.focus]:
            return in_focus
        leads = [group[0].letter for group in self.game.groups() if any(robot in suitable for robot in group)]
        return [robot for robot in self.game.group(moves.the_one(leads, (), "robot")) if robot in suitable]

    def controller(
        self, command: Command, suits: Callable[[Controller], object] = lambda _: True
    ) -> Controller:
        everyone = [controller.number for controller in self.game.controllers]
        suitable = [
            controller.number for controller in self.game.controllers if suits(controller)
        ] or everyone
        if command.has("controller"):
            number = command.numbers("controller")[-1]
        else:
            number = moves.the_one(suitable, self.focus if command.flag("he") else (), "controller")
        self.focus = [*(letter for letter in self.focus if isinstance(letter, str)), number]
        return self.game.controller(number)


Handlers = dict[str, Callable[[Move, Command], None]]
