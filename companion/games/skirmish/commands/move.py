"""A line to a game from an opponent file, while it is being played, and every roll of that game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from companion.engine import move
from companion.engine.opponent import Arrivals
from companion.engine.rules import reserves
from companion.engine.rules.state import ACTION, FACT, MOST_UNITS, RESERVE, Question
from companion.engine.tables import Die
from companion.games.skirmish import questions, standing, vocabulary, wording
from companion.games.skirmish.rules import army, orders, turns
from companion.games.skirmish.rules.state import WAVE, Skirmish, Unit
from companion.language.command import Command, Value
from companion.rules.clock import Phase
from companion.table.game import Focus
from companion.table.orders import Given


class Move(move.Move[Skirmish, Unit]):
    asks, rolled_for = questions.question, (ACTION, RESERVE, WAVE)

    def __init__(self, game: Skirmish, focus: Focus) -> None:
        super().__init__(game, focus)
        self.just_rolled: set[str] = set()
        self.is_opening_a_turn = False
        """Orders then wait until everyone has come on."""

    def given(self, piece: str) -> Given:
        return wording.given(self.game, self.find(piece), just_rolled=piece in self.just_rolled)

    def learn(self, piece: str, reported: Mapping[str, bool]) -> Skirmish:
        return orders.learn(self.game, piece, reported)

    def settled(self, game: Skirmish) -> Skirmish:
        return turns.settle(game)

    def about(self, command: Command, suits: Callable[[Unit], object] | None = None) -> list[str]:
        """ "Runners two and five" are two names, and "runners two to five" those that there are."""
        if numbers := command.numbers("nth"):
            kind = wording.spoken(command.text("of"))
            span = range(numbers[0], min(command.number("last", 0), MOST_UNITS) + 1)
            between = [name for n in span if (name := f"{kind} {n}") in self.pieces]
            command = command.having("unit", *between or (f"{kind} {n}" for n in numbers))
        return super().about(command, suits)

    def resolve(self, said: Sequence[Value]) -> list[str]:
        """A type in the plural is all its pieces."""
        herds = vocabulary.herds(self.game)
        return super().resolve([name for value in said for name in herds.get(str(value), [value])])

    def roll_for(self, question: Question) -> int:
        return self._total(questions.die_for(self.game, question))

    def _total(self, die: Die) -> int:
        return sum(self.throw(die.sides) for _ in range(die.number))

    def take(self, question: Question, roll: int, *, again: bool = False) -> None:
        name = question.unit
        if question.topic == WAVE:
            self._wave(name, roll)
            return
        if question.topic == RESERVE:
            self.apply(reserves.roll(self.game, name, self.record(f"Reserves, {name}", roll)))
        else:
            self.apply(orders.roll(self.game, name, self.record(f"Order of {name}", roll), again=again))
        self.focus = [name]
        self.announce(name)

    def _wave(self, place_in_the_file: str, roll: int) -> None:
        wave = self.game.opponent.waves[int(place_in_the_file)]
        arrivals = wave.table.result(self.record("New arrivals", roll), self.game.clock.turn)
        self.bring_on(arrivals, wave.places)
        self.apply(self.game.drop(WAVE, place_in_the_file))
        if not self.is_opening_a_turn:
            self.say("" if arrivals else "Nobody comes.")
            self.roll_together()

    def roll_together(self) -> None:
        for unit in self.in_turn(orders.waiting(self.game)) if self.game.opponent.rolls_together else ():
            self.need(ACTION, unit.name)

    def announce(self, name: str) -> None:
        self.game = self.game.drop(FACT)
        self.just_rolled.add(name)
        if self.find(name).arrival and not self.find(name).action:
            self.say(f"Coming on: {name}.")
        if self.find(name) in orders.waiting(self.game):
            self.need(ACTION, name)
        else:
            self.tell(name)

    def bring_on(self, arrivals: Arrivals, places: Sequence[str]) -> None:
        """New pieces, all at one of those places. One with a choice of standing orders rolls for it."""
        new = []
        for kind, size, only_once in (
            each for each in arrivals if not (each.only_once and each.type in self.game.met)
        ):
            choices = self.game.opponent.types[kind].standing
            count = self.record(f"How many: {kind}", self._total(size)) if isinstance(size, Die) else size
            for _ in range(min(count, MOST_UNITS - len(self.game.units))):
                order = self.pick("Standing order", choices) if choices else None
                self.game = army.bring_on(self.game, kind, order)
                new.append(self.game.units[-1])
            if only_once:
                self.game = replace(self.game, met=(*self.game.met, kind))
        if new:
            where = f" at the {self.pick('Place of arrival', places)}" if places else ""
            self.say(f"New{where}: {wording.numbered(new)}.")
            self.focus = [] if new[1:] else [new[0].name]
        if not self.is_opening_a_turn:
            self.tell(*(unit.name for unit in new if orders.is_busy(self.game, unit)))

    def give_orders(self) -> None:
        """A piece chooses among the named objectives just before it is told where to go."""
        for name in self.pieces if self.game.objectives else ():
            if best := orders.objectives_to_choose_from(self.game, self.find(name)):
                chosen = self.pick(f"Objective of {name}", best)
                self.game = self.game.amend(name, heading_for=chosen)
        if self.game.clock.phase != Phase.OVER:
            super().give_orders()

    def finish(self) -> None:
        super().finish()
        self.say_any_new_result(standing.result)
        if self.before.stopped_at and self.game.clock.phase != Phase.OVER:
            self.say("The game goes on.")


Move.handlers |= move.HANDLERS
on = Move.on
