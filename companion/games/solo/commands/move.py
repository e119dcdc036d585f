"""A line to the solo opponent, while it is being played."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rapidfuzz import process

from companion.games.solo import names, questions, scoring, wording
from companion.games.solo.house_rules import BOOK
from companion.games.solo.rules import facts, objectives, turns
from companion.games.solo.rules.state import Fact, Sighting, Solo, Topic, Unit
from companion.language.command import Value
from companion.rules.clock import Phase
from companion.rules.errors import Illegal
from companion.table import move
from companion.table.game import Focus
from companion.table.orders import Given
from companion.table.slots import which


class Move(move.Move[Solo, str, Unit]):
    """A unit is known by its name. A button names it by its number, which lasts."""

    noun, book = "unit", BOOK
    asks, fact = questions.question, Fact

    def __init__(self, game: Solo, focus: Focus) -> None:
        super().__init__(game, focus)
        self._before = game
        self.placed: set[str] = set()
        """The units that this line has itself put on an objective or taken off one."""
        self.just_rolled: set[str] = set()
        self.candidates: list[Sighting] = []
        """The targets that this line has listed so far."""

    def groups(self) -> list[list[str]]:
        return [[unit.name] for unit in self.game.units]

    def find(self, piece: str) -> Unit:
        return self.game.unit(piece)

    def given(self, piece: str) -> Given:
        order = wording.order(self.game, unit := self.find(piece), just_rolled=piece in self.just_rolled)
        return Given(f"unit-{unit.number}", piece, order)

    def without_question(self) -> Solo:
        return replace(self.game, questions=self.game.questions[:-1], deploying=False)

    def asking_about(self, pieces: Sequence[str]) -> Solo:
        return self.game.drop(Topic.FACT).ask(Topic.FACT, pieces[0])

    def learn(self, piece: str, reported: Mapping[Fact, bool]) -> Solo:
        return facts.learn(self.game, piece, reported)

    def settled(self, game: Solo) -> Solo:
        return turns.settle(game, self.game)

    def unit_of(self, name: str) -> str:
        """A character that has joined a unit stands for that unit."""
        return self.find(name).profile.joins or name

    def give_orders(self) -> None:
        """A unit chooses among the named objectives just before it is told where to go."""
        for name in self.pieces if self.game.objectives else ():
            if best := objectives.choices(self.game, self.find(name)):
                roll = self.record(f"Objective of the {name}", self.throw(len(best))) if best[1:] else 1
                self.game = self.game.amend(name, heading_for=best[roll - 1])
                if self.game.clock.phase == Phase.MOVEMENT:
                    self.tell(name)
        super().give_orders()

    def finish(self) -> None:
        super().finish()
        self.say(*scoring.moves_by_order(self._before, self.game, self.placed))
        if (result := scoring.result(self.game)) and result != scoring.result(self._before):
            self.say(result.text)

    def resolve(self, said: Sequence[Value]) -> list[str]:
        """A name that fits several units is settled by the next, which is the answer to "which one?"."""
        aliases = names.aliases(self.game)
        found: list[str] = []
        doubtful: list[str] = []
        for value in said:
            if several := names.together(self.game).get(str(value)) if value not in aliases else None:
                found += several
                continue
            if doubtful and isinstance(value, int) and 0 < value <= len(doubtful):
                fits = [doubtful[value - 1]]
            elif isinstance(value, int):
                fits = [unit.name for unit in self.game.units if unit.number == value]
            else:
                fits = aliases.get(str(value), [])
            if not fits:
                near = process.extractOne(str(value), self.pieces, score_cutoff=70)
                raise Illegal(
                    f"There is no unit called {value}.{f' Do you mean the {near[0]}?' if near else ''}"
                )
            if doubtful and not set(fits) & set(doubtful):
                break
            doubtful = fits if len(fits) > 1 else []
            found += [] if doubtful else fits
        if doubtful:
            raise which({name: name for name in doubtful}, "unit")
        return found


on = Move.on
