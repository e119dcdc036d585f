"""Playing one line: what every game needs of "it", questions, volunteered facts and pending orders."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any, ClassVar, Generic, TypeVar

from companion.language.command import PICK, Command, Value
from companion.rules.errors import Ambiguous, Illegal
from companion.table.game import Ask, Focus, Outcome, State
from companion.table.house_rules import Book
from companion.table.lines import Line
from companion.table.orders import Given, Order
from companion.table.slots import which
from companion.table.wording import capital

ORDER_OF = "order_of"
"""The intent that gives a piece's order and never rolls for it."""
SET_TURN = "set_turn"
OF_MODELS = "of_models"
"""The slot that lets a word such as "both" be for the models of one piece."""

Id = TypeVar("Id", bound=Value)
Thing = TypeVar("Thing")
Handler = TypeVar("Handler", bound=Callable[[Any, Command], None])


class Move(ABC, Generic[State, Id, Thing]):
    """One line of the player's, while it is being played. The state needs `dice` and `rules` fields.

    A game subclasses this, fills in the abstract methods, and marks its handlers with `on`. Handlers apply
    rules, echo facts and name the pieces to `tell`. Orders are given at the end, once all the facts are in.
    """

    noun: ClassVar[str]
    """The slot that names a piece, and the word in "which one?"."""
    book: ClassVar[Book[Any]]
    asks: ClassVar[Callable[[Any], Ask | None]]
    """Gives a state's open question."""
    fact: ClassVar[type[str]] = str
    """Makes a fact of its name."""
    it_may_be_several: ClassVar[bool] = False
    """Whether "they" can mean pieces of different groups. If not, it asks which."""
    turn_intents: ClassVar[frozenset[str]] = frozenset({"turn_of"})
    """Those that say whose turn begins."""
    handlers: ClassVar[dict[str, Callable[[Any, Command], None]]]

    def __init__(self, game: State, focus: Focus) -> None:
        self.game = game
        self.focus = [piece for piece in self.pieces if piece in focus]
        self.named: list[Id] = []
        """Every piece that this line has been about so far."""
        self.following: Command | None = None
        """The line's next command."""
        self.disclosed: list[str] = []
        """The pieces whose secrets this line has shown."""
        self._lines: list[Line] = []
        self._rolls: list[str] = []
        self._pending: dict[Id, bool] = {}

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.handlers = {
            "yes": cls.answer,
            "no": cls.answer,
            "unsure": cls.set_aside,
            "walk_through": cls.walk_through,
            ORDER_OF: lambda move, command: move.tell(*move.about(command), spelt_out=True),
            "fork": cls._settle_fork,
            "whose_dice": lambda move, command: move.hand_over_dice(command),
            "house_rule": lambda move, command: move.change_rules(cls.book.switch, command),
            "die_table": cls._set_face,
        }

    @classmethod
    def on(cls, *intents: str) -> Callable[[Handler], Handler]:
        """Marks a function as what these intents do."""

        def register(handler: Handler) -> Handler:
            cls.handlers.update(dict.fromkeys(intents, handler))
            return handler

        return register

    @classmethod
    def play(cls, game: State, commands: Sequence[Command], focus: Focus) -> Outcome[State]:
        """A `Game`'s `play`."""
        move, commands = cls(game, focus), cls._numbering_last(commands)
        for command, following in zip_longest(commands, commands[1:]):
            move.following, before = following, move.game
            try:
                move.do(command)
            except (Ambiguous, Illegal) as refusal:
                if not move.disclosed:
                    raise
                # To refuse the whole line would show a secret, and then hide it again.
                move.game = before
                move.say(f"I did no more than that. {refusal}")
                break
        move.finish()
        return Outcome(move.game, move._lines, tuple(move.focus), tuple(move._rolls), tuple(move.disclosed))

    @classmethod
    def _numbering_last(cls, commands: Sequence[Command]) -> Sequence[Command]:
        """ "Turn two, my go" begins one turn. Its number can then only put the count right."""
        if cls.turn_intents.isdisjoint(command.intent for command in commands):
            return commands
        numbers = (c.having("begins").having("mistaken", True) for c in commands if c.intent == SET_TURN)
        return [*(command for command in commands if command.intent != SET_TURN), *numbers]

    # What a game provides.

    @abstractmethod
    def groups(self) -> Sequence[Sequence[Id]]:
        """The pieces in play that take orders. Those that act as one are together."""

    @abstractmethod
    def find(self, piece: Id) -> Thing:
        """Raises `Illegal` if it is not in play."""

    @abstractmethod
    def given(self, piece: Id) -> Given:
        """Its order as things stand."""

    @abstractmethod
    def without_question(self) -> State: ...

    @abstractmethod
    def asking_about(self, pieces: Sequence[Id]) -> State:
        """The game with a question open about the next fork in these pieces' orders."""

    @abstractmethod
    def learn(self, piece: Id, reported: Mapping[Any, bool]) -> State: ...

    @abstractmethod
    def settled(self, game: State) -> State:
        """A new state, with whatever follows from the change, and without questions that it made moot."""

    def resolve(self, said: Sequence[Value]) -> Iterable[Any]:
        """The ids of the pieces that were named."""
        return said

    def name(self, piece: Id) -> str:
        return str(piece)

    def means_its_models(self, pick: str) -> bool:
        """Whether a word such as "both" is for the models of the piece that was last spoken of."""
        return False

    def do(self, command: Command) -> None:
        if command.intent not in self.handlers:  # As when a line that the table answered is corrected.
            raise Illegal("I cannot change that in this way. Say the whole thing again.")
        self.handlers[command.intent](self, command)

    def finish(self) -> None:
        self.give_orders()

    # Changing the game, and replying.

    def apply(self, game: State, *echoes: Line) -> None:
        self.game = self.settled(game)
        self.say(*echoes)

    def each(self, pieces: Iterable[Any], rule: Callable[..., State], *given: Any, **named: Any) -> None:
        """Apply a rule to each piece, and follow through only when all have had it."""
        game = self.game
        for piece in pieces:
            game = rule(game, piece, *given, **named)
        self.apply(game)

    def say(self, *lines: Line) -> None:
        """Two parts of a line may come to the same, which is then said once."""
        for line in filter(None, lines):
            self._lines += [line] * (self._lines[-1:] != [line])

    def tell(self, *pieces: Id, spelt_out: bool = False) -> None:
        """Have these pieces' orders given, with those of their groups."""
        for piece in pieces:
            self._pending[piece] = spelt_out or self._pending.get(piece, False)

    def give_orders(self) -> None:
        """Give the pending orders, one for each piece. Call it before the phase changes."""
        group_of = {piece: group for group in self.groups() for piece in group}
        due: dict[Id, bool] = {}
        for piece, spelt_out in self._pending.items():
            due |= {member: spelt_out or due.get(member, False) for member in group_of.get(piece, ())}
        self.say(*(replace(self.given(piece), spelt_out=spelt_out) for piece, spelt_out in due.items()))
        self._pending.clear()

    def throw(self, sides: int = 6) -> int:
        game: Any = self.game
        roll, dice = game.dice.roll(sides)
        self.game = replace(game, dice=dice)
        return int(roll)

    def record(self, purpose: str, roll: int) -> int:
        """Note a roll, whoever made it, for the log and the battle report."""
        self.log(purpose, roll)
        return roll

    def log(self, purpose: str, result: int | str) -> None:
        self._rolls.append(f"{purpose}: {result}")

    # "It".

    @property
    def pieces(self) -> list[Id]:
        return [piece for group in self.groups() for piece in group]

    def about(self, command: Command, suits: Callable[[Thing], object] | None = None) -> list[Id]:
        """The pieces that a command is about: by name, as "it" or "they", or for want of any other."""
        if command.has(self.noun):
            found: list[Id] = list(dict.fromkeys(self.resolve(command.all(self.noun))))
            for piece in found:
                self.find(piece)
            if command.flag("except"):
                found = [p for group in self.groups() if not set(group) & set(found) for p in group]
        else:
            groups = ([p for p in group if not suits or suits(self.find(p))] for group in self.groups())
            found = self._implied(command, [group for group in groups if group])
        if not found:
            raise Illegal(f"There is no such {self.noun} in play.")
        self.focus = found
        self.named += found
        return found

    def one(self, command: Command, suits: Callable[[Thing], object] | None = None) -> Thing:
        return self.find(self.about(command, suits)[0])

    def about_any(self, command: Command) -> list[Id]:
        """The pieces that a query is about: those named, else those last spoken of, else all."""
        return self.about(command) if command.has(self.noun) else self.focus or self.pieces

    def _implied(self, command: Command, suitable: list[list[Id]]) -> list[Id]:
        if command.flag("all"):
            return [
                p for group in suitable for p in group if not (command.flag("others") and p in self.named)
            ]
        are_models = command.flag(OF_MODELS) and self.means_its_models(command.text(PICK))
        if command.has(PICK) and suitable and not are_models:  # The conversation may know which.
            raise which({self.name(group[0]): group[0] for group in suitable}, self.noun)
        in_focus = [found for group in suitable if (found := [p for p in group if p in self.focus])]
        if len(in_focus or suitable) > 1 and not (in_focus and self.it_may_be_several):
            raise which({self.name(group[0]): group[0] for group in suitable}, self.noun)
        return [piece for group in in_focus or suitable for piece in group]

    # Questions and facts.

    @property
    def question(self) -> Ask | None:
        return type(self).asks(self.game)

    def open_question(self, hint: str = "") -> Ask:
        if (ask := self.question) is None:
            raise Illegal(f"No question is open.{hint}")
        return ask

    def answer(self, command: Command) -> None:
        ask = self.open_question(" To take something back, say undo.")
        if meant := ask.yes if command.intent == "yes" else ask.no:
            self.do(meant)
        elif ask.after_yes:
            self.say(ask.after_yes)
        else:
            raise Illegal(ask.hint)

    def set_aside(self, _: Command) -> None:
        """Close the question, and leave the player orders that cover any answer."""
        ask = self.open_question()
        if ask.needs:
            raise Illegal(ask.needs)
        self.apply(self.without_question(), ask.otherwise)
        self.focus = [piece for piece in self.pieces if piece in ask.about] or self.focus
        self.tell(*(piece for piece in self.focus if piece in ask.about))

    def report(self, pieces: Iterable[Id], facts: Mapping[str, bool]) -> None:
        """Take in what the player can see, and give the orders that follow."""
        for piece in pieces:
            self.apply(self.learn(piece, {self.fact(name): holds for name, holds in facts.items()}))
            self.tell(piece, spelt_out=True)

    def walk_through(self, command: Command) -> None:
        if not (pieces := self.about_any(command)):
            raise Illegal(f"There is no {self.noun} in play.")
        if forked := [piece for piece in pieces if self.given(piece).order.question]:
            self.apply(self.asking_about(forked))
        else:
            self.tell(*pieces, spelt_out=True)

    def _settle_fork(self, command: Command) -> None:
        piece = self.about(command)[0]
        self.apply(self.learn(piece, {self.fact(command.text("fact")): command.flag("holds")}))
        if not self.given(piece).order.question:
            self.tell(piece, spelt_out=True)

    # The referee's say.

    def hand_over_dice(self, command: Command) -> None:
        game: Any = self.game
        dice = replace(game.dice, player_rolls=command.flag("player"))
        self.apply(
            replace(game, dice=dice), "You roll the dice." if dice.player_rolls else "I roll the dice."
        )

    def _set_face(self, command: Command) -> None:
        table, row, result = map(command.text, ("table", "row", "result"))
        self.change_rules(self.book.set_face, table, row, command.number("face"), result)

    def change_rules(self, change: Callable[..., tuple[Any, str]], *how: object) -> None:
        game: Any = self.game
        rules, echo = change(game.rules, *how)
        self.apply(replace(game, rules=rules), echo)


def fork_question(noun: str, piece: Value, order: Order) -> Ask | None:
    """The next step of walking through an order. A game from an earlier release may have none left."""
    if not order.question:
        return None
    fork = Command("fork", ((noun, piece), ("fact", str(order.fact))))
    yes, no = fork.having("holds", True), fork.having("holds", False)
    return Ask("fact", capital(order.question), yes=yes, no=no, about=(piece,))
