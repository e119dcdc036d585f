"""A line to the solo opponent, while it is being played."""

from collections.abc import Mapping
from dataclasses import replace

from companion.engine import move
from companion.engine.rules.state import Question
from companion.games.solo import questions, scoring, wording
from companion.games.solo.commands import rolls
from companion.games.solo.house_rules import BOOK
from companion.games.solo.rules import facts, objectives, transports, turns
from companion.games.solo.rules.state import Sighting, Solo, Topic, Unit
from companion.rules.clock import Phase
from companion.table.game import Focus
from companion.table.orders import Given


class Move(move.Move[Solo, Unit]):
    book, asks, rolled_for = BOOK, questions.question, tuple(rolls.PURPOSES)

    def __init__(self, game: Solo, focus: Focus) -> None:
        super().__init__(game, focus)
        self.placed: set[str] = set()
        """The units that this line has itself put on an objective or taken off one."""
        self.just_rolled: set[str] = set()
        self.candidates: list[Sighting] = []
        """The targets that this line has listed so far."""

    def take(self, question: Question, roll: int) -> None:
        rolls.take(self, question, roll)

    def announce(self, name: str) -> None:
        """With the question that decides whether its passengers get out."""
        self.tell(name)
        self.just_rolled.add(name)
        self.game = self.game.drop(Topic.FACT)
        for passenger in transports.may_get_out(self.game, name):
            self.game = self.game.ask(Topic.DISEMBARK, passenger.name)

    def given(self, piece: str) -> Given:
        order = wording.order(self.game, unit := self.find(piece), just_rolled=piece in self.just_rolled)
        return Given(f"unit-{unit.number}", piece, order)

    def without_question(self) -> Solo:
        return replace(super().without_question(), deploying=False)

    def learn(self, piece: str, reported: Mapping[str, bool]) -> Solo:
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
                chosen = self.pick(f"Objective of the {name}", best)
                self.game = self.game.amend(name, heading_for=chosen)
                if self.game.clock.phase == Phase.MOVEMENT:
                    self.tell(name)
        super().give_orders()

    def finish(self) -> None:
        super().finish()
        self.say(*scoring.moves_by_order(self.before, self.game, self.placed))
        self.say_any_new_result(scoring.result)


Move.handlers |= move.HANDLERS
on = Move.on
