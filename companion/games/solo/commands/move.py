"""One line of the player's, while it is being played."""

from collections.abc import Callable

from rapidfuzz import process

from companion.games.solo import names, wording
from companion.games.solo.rules import turns
from companion.games.solo.rules.state import Candidate, Solo, Unit
from companion.language.command import Command, Value
from companion.rules.errors import Illegal
from companion.table import move as moves
from companion.table.game import Focus, Outcome


class Move(moves.Move[Solo, str]):
    def __init__(self, game: Solo, focus: Focus) -> None:
        super().__init__(game, [unit.name for unit in game.units if unit.name in focus])
        self.named: list[str] = []
        """Every unit of this line so far, for "everyone else"."""
        self.candidates: list[Candidate] = []
        self._to_tell: dict[str, None] = {}

    def apply(self, game: Solo) -> None:
        self.game = turns.settle(game)

    def tell(self, *units: str) -> None:
        """Give these units' orders once all the facts of the line are in."""
        self._to_tell |= dict.fromkeys(units)

    def tell_now(self) -> None:
        alive = {unit.name: unit for unit in self.game.units}
        self.say(*wording.orders_of(self.game, [alive[name] for name in self._to_tell if name in alive]))
        self._to_tell.clear()

    def finish(self) -> Outcome[Solo]:
        self.tell_now()
        return self.outcome()

    def units(self, command: Command, suits: Callable[[Unit], object] = lambda _: True) -> list[str]:
        """The units that a command is about: by name, as "it" or "they", or for want of any other."""
        suitable = [unit.name for unit in self.game.units if suits(unit)]
        if command.flag("all"):
            found = [name for name in suitable if not (command.flag("others") and name in self.named)]
            if not found:
                raise Illegal("There is no such unit in play.")
        else:
            found = self.resolve(command.all("unit")) or [moves.the_one(suitable, self.focus, "unit")]
        self.focus = found
        self.named += found
        return found

    def unit(self, command: Command, suits: Callable[[Unit], object] = lambda _: True) -> Unit:
        return self.game.unit(self.units(command, suits)[0])

    def resolve(self, said: list[Value]) -> list[str]:
        """A name that fits several units is settled by the next, which is the answer to "which one?"."""
        aliases = names.aliases(self.game)
        found: list[str] = []
        doubtful: list[str] = []
        for value in said:
            if doubtful and isinstance(value, int) and 0 < value <= len(doubtful):
                fits = [doubtful[value - 1]]
            elif not (fits := aliases.get(value if isinstance(value, str) else f"unit {value}", [])):
                near = process.extractOne(
                    str(value), [unit.name for unit in self.game.units], score_cutoff=70
                )
                raise Illegal(
                    f"There is no unit called {value}.{f' Do you mean the {near[0]}?' if near else ''}"
                )
            if doubtful and not set(fits) & set(doubtful):
                break
            doubtful = fits if len(fits) > 1 else []
            found += [] if doubtful else fits
        if doubtful:
            raise moves.which(doubtful, "unit")
        return list(dict.fromkeys(found))


Handlers = dict[str, Callable[[Move, Command], None]]
