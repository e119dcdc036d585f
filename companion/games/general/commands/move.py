"""A line to the general, while it is being played."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from companion.engine import move
from companion.engine.rules.state import Question
from companion.games.general import questions, standing, vocabulary, wording
from companion.games.general.house_rules import BOOK
from companion.games.general.rules import army, scoring, turns
from companion.games.general.rules.cup import Cup
from companion.games.general.rules.state import MINE, SHOCK, Battle, Tally, Unit
from companion.language.command import Command, Value
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.orders import Given
from companion.table.wording import capital


class Move(move.Move[Battle, Unit]):
    book, asks, rolled_for = BOOK, questions.question, (SHOCK,)

    def aliases(self) -> Mapping[str, list[str]]:
        return vocabulary.aliases(self.game)

    def name(self, piece: str) -> str:
        return wording.called(self.find(piece)).removeprefix("the ")

    def given(self, piece: str) -> Given:
        return wording.given(self.game, self.find(piece), in_full=piece in self.named)

    def learn(self, piece: str, reported: Mapping[str, bool]) -> Battle:
        return self.game

    def settled(self, game: Battle) -> Battle:
        return turns.settle(game)

    def announce(self, name: str) -> None:
        self.tell(name)

    @contextmanager
    def rolling(self) -> Iterator[Cup]:
        yield (cup := Cup(self.game.dice))
        self.game = replace(self.game, dice=cup.dice)
        for purpose, result in cup.log:
            self.log(capital(purpose), result)

    def roll_for(self, question: Question) -> int:
        return self.throw() + self.throw()

    def take(self, question: Question, roll: int) -> None:
        """The only roll that it asks for is a battle-shock test."""
        if not 2 <= roll <= 12:
            raise Illegal(f"Two dice show 2 to 12, not {roll}.")
        unit = self.find(question.unit)
        self.record(f"Battle-shock of the {unit.name}", roll)
        self.shock(unit.name, roll < army.leadership(self.game, unit))

    def shock(self, name: str, is_shocked: bool) -> None:
        unit, before = self.find(name), scoring.score(self.game)
        self.apply(turns.shock(self.game, name, is_shocked))
        self.say(f"{wording.heading([unit])}: {'battle-shocked' if is_shocked else 'not battle-shocked'}.")
        self.say_any_new_score(before)

    def say_any_new_score(self, before: Tally) -> None:
        if scoring.score(self.game) != before and not scoring.wiped_out(self.game):
            self.say(f"Now {standing.lead(self.game)}.")

    def units(self, command: Command, suits: Callable[[Unit], object] | None = None) -> list[Unit]:
        """Those that it is about. "Everything" is the general's."""
        chosen = [*map(self.find, self.about(command, suits))]
        if command.flag("except"):
            side = self.find(self.resolve(command.all("unit"))[0]).side
            chosen = [unit for unit in chosen if unit.side == side]
        self.focus = [unit.name for unit in chosen]
        return chosen

    def bodies(self, command: Command, suits: Callable[[Unit], object] | None = None) -> list[Unit]:
        """The same, with its unit in place of each leader."""
        return [
            *{(body := self.game.body_of(u.name)).name: body for u in self.units(command, suits)}.values()
        ]

    def on_side(self, said: Sequence[Value], side: Side) -> list[Unit]:
        """A name that both armies have is for that side's unit."""
        known = self.aliases()
        names = [
            MINE + str(each) if side == Side.PLAYER and MINE + str(each) in known else each for each in said
        ]
        bodies = [self.game.body_of(name) for name in self.resolve(names)]
        if strays := [unit for unit in bodies if unit.side != side]:
            raise Illegal(f"{wording.heading(strays)}: on the same side.")
        return bodies

    def finish(self) -> None:
        super().finish()
        self.say_any_new_result(standing.result)
        if self.before.phase_before_the_end and not self.game.phase_before_the_end:
            self.say("The battle goes on.")


Move.handlers |= {name: move.HANDLERS[name] for name in ("add_objectives", "remove_objective", "reminder")}
on = Move.on
