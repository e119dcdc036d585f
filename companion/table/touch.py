"""A game for fingers: its pieces, and buttons that each carry a command. A screen needs no rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, Generic, Self, TypeVar

from companion.language.command import Command, Value
from companion.table.orders import Order
from companion.table.wording import capital

State = TypeVar("State")

CLEARED = "cleared"
"""The slot that names each optional setting which the player has emptied."""


class Input(StrEnum):
    NAME = auto()
    """Kept as it is typed, and never parsed."""
    NUMBER = auto()
    CHOICE = auto()
    SEVERAL = auto()


@dataclass(frozen=True)
class Field:
    """A slot of a command, for the player to fill."""

    label: str
    slot: str
    input: Input = Input.NAME
    value: Value | None = None
    choices: Mapping[Value, str] = field(default_factory=dict)
    """The label of each value."""
    optional: bool = False

    @classmethod
    def choice(cls, label: str, slot: str, among: Iterable[Any], value: Value | None = None) -> Self:
        shown = among if isinstance(among, Mapping) else {v: capital(str(v).replace("_", " ")) for v in among}
        return cls(label, slot, Input.CHOICE, value, shown)

    @classmethod
    def several(cls, label: str, slot: str, among: Mapping[Any, str]) -> Self:
        return cls(label, slot, Input.SEVERAL, choices=among)

    @classmethod
    def number(cls, label: str, slot: str, value: float | None = None, *, optional: bool = False) -> Self:
        return cls(label, slot, Input.NUMBER, value, optional=optional)


@dataclass(frozen=True)
class Button:
    """It is left off the page while the rules forbid its command, or while that would change nothing."""

    label: str
    command: Command
    fields: Sequence[Field] = ()
    die: int | None = None
    """A face to draw."""
    is_setting: bool = False
    """Its one field shows how something stands, and takes effect as soon as it is changed."""
    is_query: bool = False
    """It is worth showing although it changes nothing."""
    warning: Callable[[Command], str | None] = lambda _: None
    """Given the filled-in command, any question that the player must say yes to first."""
    subject: str = ""
    """The name of its piece or row, for the log. The screen fills this in."""

    def asking_first(self, question: str | None) -> Self:
        return replace(self, warning=lambda _: question)


class Buttons:
    """Makes the buttons of one game. Keywords are slots, and those given here go into every command."""

    def __init__(self, source: str = "", /, **slots: Value) -> None:
        self._source, self._slots = source, slots

    def about(self, **slots: Value) -> "Buttons":
        return Buttons(self._source, **self._slots | slots)

    def __call__(
        self, label: str, intent: str, /, *fields: Field, **slots: Value | Sequence[Value]
    ) -> Button:
        return Button(label, Command.of(intent, self._source, **{**self._slots, **slots}), fields)

    def query(self, label: str, intent: str, /, **slots: Value) -> Button:
        return replace(self(label, intent, **slots), is_query=True)

    def setting(self, intent: str, shown: Field, /, **slots: Value) -> Button:
        return replace(self("Set", intent, shown, **slots), is_setting=True)

    def faces(self, sides: int, intent: str, slot: str) -> list[Button]:
        each = (self(str(face), intent, **{slot: face}) for face in range(1, sides + 1))
        return [replace(button, die=face if sides == 6 else None) for face, button in enumerate(each, 1)]

    def explanations(self) -> list[Button]:
        return [
            self.query("Say its order", "orders"),
            self.query("Why", "why"),
            self("Walk me through it", "walk_through"),
        ]

    def referee(self, turn: int, player_rolls: bool) -> "Section":
        whose = Field.choice("Who rolls", "player", {False: "The companion", True: "I do"}, player_rolls)
        settings = [
            self.setting("whose_dice", whose),
            self.setting("set_turn", Field.number("Turn", "turn", turn)),
        ]
        return Section("Dice and turn", settings, hint="Either can be changed at any moment.")


@dataclass(frozen=True)
class Sheet:
    """A table to correct. Each cell is a setting."""

    rows: Mapping[str, Sequence[Button]]


@dataclass(frozen=True)
class Section:
    title: str
    taps: Sequence[Button] = ()
    sheet: Sheet | None = None
    hint: str = ""
    done: bool = False
    """In Set-up: nothing more is needed here."""
    force: str = ""
    """In Set-up: the kind of saved force that is loaded and saved here."""
    uploads: bool = False
    """In Set-up: the game's `imports` are offered here."""
    side: str = ""
    """In Set-up: a force that is loaded or uploaded here has this in its slot `side`."""
    begins: bool = False
    """In Set-up: its buttons begin the game, and so lead to Play."""


@dataclass(frozen=True)
class Piece:
    key: str
    """Letters, digits and hyphens. It stays the same for as long as the piece is in play."""
    name: str
    doing: str
    notes: Sequence[str] = ()
    die: int | None = None
    badge: str = ""
    """In place of a die."""
    done: bool = False
    actions: Callable[[], Sequence[Section]] = tuple
    order: Callable[[], Order | None] = lambda: None
    """What it is to do in this phase, if anything."""
    entries: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """What programs are told of it, by name. A group has an entry for each member."""
    value: Value | None = None
    """What stands for it in a command for several pieces."""


@dataclass(frozen=True)
class Tray:
    title: str
    pieces: Sequence[Piece]
    token: str = ""
    """What the pieces' dice or badges show, as a column's heading."""
    map: str = ""
    """The map in an exchange's `state` that holds the pieces' entries."""
    together: Sequence[Button] = ()
    """For several pieces at once. The one field of each is filled by picking them."""


@dataclass(frozen=True)
class Mark:
    """Something on a map."""

    name: str
    letter: str
    squares: Sequence[tuple[int, int]]
    states: Sequence[str]
    """Shown in the legend. "Squad", "asset", "goal", "entry" and "sealed" also have a look of their own."""
    button: Button
    """What a tap on it does."""
    news: str = ""
    badge: str = ""
    """The news in a few characters, for the picture."""


@dataclass(frozen=True)
class Chart:
    """A map of squares, each a column and a row. With no squares, only the legend is drawn."""

    squares: Sequence[tuple[int, int]]
    marks: Sequence[Mark]
    buttons: Sequence[Button] = ()


@dataclass(frozen=True)
class Touch(Generic[State]):
    trays: Callable[[State], Sequence[Tray]]
    steps: Callable[[State], Sequence[Button]]
    """What is likely to come next, the likeliest first."""
    set_up: Callable[[State], Sequence[Section]] = lambda _: ()
    """In the order that a newcomer should take them."""
    house_rules: Callable[[State], Sequence[Section]] = lambda _: ()
    """Any that the game's books do not describe."""
    chart: Callable[[State], Chart | None] = lambda _: None
    scoring: Callable[[State], Sequence[Button]] = lambda _: ()
    """What is offered beside the score."""
