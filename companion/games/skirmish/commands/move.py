"""A line to a game from an opponent file, while it is being played, and every roll of that game."""

from collections.abc import Callable, Mapping, Sequence

from companion.engine import move
from companion.engine.rules import reserves
from companion.engine.rules.state import ACTION, FACT, RESERVE, Question
from companion.games.skirmish import questions, standing, wording
from companion.games.skirmish.rules import army, orders, turns
from companion.games.skirmish.rules.state import WAVE, Skirmish, Unit
from companion.language.command import Command
from companion.rules.clock import Phase
from companion.table.game import Focus
from companion.table.orders import Given
from companion.table.wording import listing, named


class Move(move.Move[Skirmish, Unit]):
    asks, rolled_for = questions.question, (ACTION, RESERVE, WAVE)

    def __init__(self, game: Skirmish, focus: Focus) -> None:
        super().__init__(game, focus)
        self._before = game
        self.just_rolled: set[str] = set()

    def given(self, piece: str) -> Given:
        return wording.given(self.game, self.find(piece), just_rolled=piece in self.just_rolled)

    def learn(self, piece: str, reported: Mapping[str, bool]) -> Skirmish:
        return orders.learn(self.game, piece, reported)

    def settled(self, game: Skirmish) -> Skirmish:
        return turns.settle(game)

    def about(self, command: Command, suits: Callable[[Unit], object] | None = None) -> list[str]:
        """ "Runners two and five" are two names."""
        numbered = [f"{wording.spoken(command.text('of'))} {n}" for n in command.numbers("nth")]
        return super().about(command.having("unit", *numbered) if numbered else command, suits)

    def roll_for(self, question: Question) -> int:
        die = questions.die_for(self.game, question)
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
        if self.game.dice.player_rolls:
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

    def bring_on(self, types: Sequence[str], places: Sequence[str] = ()) -> None:
        """New pieces, all at one of those places. One with a choice of standing orders rolls for it."""
        numbers: dict[str, list[int]] = {}
        for kind in (kind for kind in types if army.has_room(self.game)):
            choices = self.game.opponent.types[kind].standing
            order = self.pick("Standing order", choices) if choices else None
            self.game = army.bring_on(self.game, kind, order)
            new = self.game.units[-1]
            numbers.setdefault(wording.spoken(kind), []).append(int(new.name.rpartition(" ")[2]))
            self.focus = [new.name] if len(types) == 1 else []
            if self.game.dice.player_rolls and orders.is_busy(self.game, new):
                self.tell(new.name)
        if numbers:
            where = f" at the {self.pick('Place of arrival', places)}" if places else ""
            self.say(f"New{where}: {listing([named(noun, each) for noun, each in numbers.items()])}.")

    def pick(self, purpose: str, among: Sequence[str]) -> str:
        return among[self.record(purpose, self.throw(len(among))) - 1] if among[1:] else among[0]

    def give_orders(self) -> None:
        """A piece chooses among the named objectives just before it is told where to go."""
        for name in self.pieces if self.game.objectives else ():
            if best := orders.objectives_to_choose_from(self.game, self.find(name)):
                chosen = self.pick(f"Objective of {name}", [*map(str, best)])
                self.game = self.game.amend(name, heading_for=int(chosen))
        if self.game.clock.phase != Phase.OVER:
            super().give_orders()

    def finish(self) -> None:
        super().finish()
        if (result := standing.result(self.game)) and result != standing.result(self._before):
            self.say(result.text)


Move.handlers |= move.HANDLERS
on = Move.on
