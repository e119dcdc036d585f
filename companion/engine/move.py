"""A line to a skirmish, while it is being played, and the commands that every skirmish takes alike."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from rapidfuzz import process

from companion.engine import names, scoring
from companion.engine.rules import objectives, reserves
from companion.engine.rules.state import ACTION, FACT, RESERVE, AnyBattlefield, AnyUnit, Place, Question
from companion.language import words
from companion.language.command import Command, Value
from companion.rules.errors import Illegal
from companion.table import move
from companion.table.game import Focus, Result
from companion.table.slots import thing, which
from companion.table.wording import capital, listing

Choice = TypeVar("Choice")


class Move(move.Move[AnyBattlefield, str, AnyUnit]):
    """A unit is known by its name. A button names it by its number, which lasts."""

    noun = "unit"
    rolled_for: ClassVar[Sequence[str]]
    """The topics of the questions that a roll answers."""

    def __init__(self, game: AnyBattlefield, focus: Focus) -> None:
        super().__init__(game, focus)
        self.before = game
        """As the line found it."""

    @abstractmethod
    def take(self, question: Question, roll: int) -> None:
        """Act on a roll, whoever made it."""

    @abstractmethod
    def announce(self, name: str) -> None:
        """Give the order of a unit that has just rolled or arrived."""

    def roll_for(self, question: Question) -> int:
        return self.throw()

    def need(self, topic: str, name: str = "") -> None:
        """Roll, or ask the player to."""
        if self.game.dice.player_rolls:
            self.game = self.game.ask(topic, name)
        else:
            self.take(question := Question(topic, name), self.roll_for(question))

    def pick(self, purpose: str, among: Sequence[Choice]) -> Choice:
        """By a logged roll, if there is a choice."""
        return among[self.record(purpose, self.throw(len(among))) - 1] if among[1:] else among[0]

    def say_any_new_result(self, result_of: Callable[[AnyBattlefield], Result | None]) -> None:
        if (result := result_of(self.game)) and result != result_of(self.before):
            self.say(result.text)

    def in_turn(self, things: Sequence[Any]) -> Sequence[Any]:
        """In the order in which to need their rolls. The last question that is raised is put first."""
        return things[::-1] if self.game.dice.player_rolls else things

    def call_reserves(self) -> None:
        for unit in self.in_turn(reserves.due(self.game)):
            if reserves.are_certain(self.game):
                self.apply(reserves.arrive(self.game, unit.name))
                self.announce(unit.name)
            else:
                self.need(RESERVE, unit.name)

    def groups(self) -> list[list[str]]:
        return [[unit.name] for unit in self.game.units]

    def find(self, piece: str) -> AnyUnit:
        unit: AnyUnit = self.game.unit(piece)
        return unit

    def without_question(self) -> AnyBattlefield:
        return replace(self.game, questions=self.game.questions[:-1])

    def asking_about(self, pieces: Sequence[str]) -> AnyBattlefield:
        return self.game.drop(FACT).ask(FACT, pieces[0])

    def hand_over_dice(self, command: Command) -> None:
        super().hand_over_dice(command)
        while not self.game.dice.player_rolls and (
            asked := [question for question in self.game.questions if question.topic in self.rolled_for]
        ):
            self.take(asked[-1], self.roll_for(asked[-1]))

    def objective_in(self, command: Command) -> int:
        """The number of the one that it names, or 0."""
        if command.has("goal"):
            return objectives.number_of(self.game, command.text("goal"))
        return command.number("objective", 0)

    def aliases(self) -> Mapping[str, list[str]]:
        return names.aliases(self.game)

    def resolve(self, said: Sequence[Value]) -> list[str]:
        """A name that fits several units is settled by the next, which is the answer to "which one?"."""
        aliases = self.aliases()
        found: list[str] = []
        doubtful: Sequence[str] = []
        for value in said:
            if several := names.together(aliases).get(str(value)) if value not in aliases else None:
                found += several
                continue
            fits = self._numbered(value, doubtful) if isinstance(value, int) else aliases.get(str(value), [])
            if not fits:
                near = process.extractOne(str(value), self.pieces, score_cutoff=70)
                hint = f" Do you mean {self.game.article}{near[0]}?" if near else ""
                raise Illegal(f"There is no unit called {value}.{hint}")
            if doubtful and not set(fits) & set(doubtful):
                break
            doubtful = fits if len(fits) > 1 else []
            found += [] if doubtful else fits
        if doubtful:
            raise which({self.name(name): name for name in doubtful}, "unit")
        return found

    def _numbered(self, number: int, doubtful: Sequence[str]) -> Sequence[str]:
        """Among those in doubt, it is the number in a name, or else a place in the list."""
        if by_name := names.by_their_numbers(doubtful):
            return [by_name[said]] if (said := words.spell(number)[-1]) in by_name else []
        if 0 < number <= len(doubtful):
            return doubtful[number - 1 : number]
        return [unit.name for unit in self.game.units if unit.number == number]


AnyMove = Move[Any, Any]


def add_objectives(move: AnyMove, command: Command) -> None:
    for name in command.all("new"):
        known = [each.name for each in move.game.objectives]
        move.apply(objectives.add(move.game, thing(name, known, "objective")))
    move.say(f"Objectives: {listing([f'the {each.name}' for each in move.game.objectives])}.")


def remove_objective(move: AnyMove, command: Command) -> None:
    echo = f"The {command.text('goal')}: no longer an objective."
    move.apply(objectives.remove(move.game, move.objective_in(command)), echo)


def contest(move: AnyMove, command: Command) -> None:
    """The player's units on a named objective: so many, or as many as theirs."""
    theirs = objectives.theirs(move.game, number := move.objective_in(command))
    if command.flag("level") and not theirs:
        raise Illegal(f"I know of none of theirs on the {command.text('goal')}. Tell me which is.")
    rivals = theirs if command.flag("level") else command.number("rivals")
    move.apply(objectives.set_rivals(move.game, number, rivals))
    move.say(scoring.who_holds(move.game, number))


def defer(move: AnyMove, command: Command) -> None:
    """Units go in any order, so there is nothing to remember but the roll, which stays."""
    chosen = move.about(command)
    for name in chosen:
        move.game = move.game.drop(ACTION, name)
    move.say(f"Name {move.game.article}{listing(chosen)} when you are ready.")


def reviving(rule: Callable[[Any, int], Any]) -> Callable[[AnyMove, Command], None]:
    def revive(move: AnyMove, command: Command) -> None:
        move.apply(rule(move.game, number := command.number("fallen")))
        move.focus = [unit.name for unit in move.game.units if unit.number == number]
        move.say(f"{capital(move.focus[0])}: back in play.")

    return revive


def list_units(move: AnyMove, _: Command) -> None:
    units = (f"Unit {unit.number}: {unit.name}." for unit in move.game.units)
    move.say(*units if move.game.units else ["The opponent has no units."])


def in_reserve(move: AnyMove, _: Command) -> None:
    waiting = [unit.name for unit in move.game.units if unit.place == Place.RESERVE]
    move.say(f"In reserve: {listing(waiting)}." if waiting else "Nothing is in reserve.")


def reminder(move: AnyMove, command: Command) -> None:
    move.say(dict(move.game.opponent.rules)[command.text("topic")])


def condition_echo(game: Any, chosen: Sequence[str], name: str, holds: bool) -> str:
    condition = game.opponent.conditions[name]
    means = condition.means.rstrip(".")
    news = condition.called + (means and f"{',' * (not means.startswith('until '))} {means}")
    return f"{capital(listing(chosen))}: {news if holds else condition.over}."


HANDLERS: dict[str, Callable[[AnyMove, Command], None]] = {
    handler.__name__: handler
    for handler in (add_objectives, remove_objective, contest, defer, list_units, in_reserve, reminder)
}
