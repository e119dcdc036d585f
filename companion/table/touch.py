"""A game for fingers. Every button is a sentence that could have been said, so a screen needs no rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from companion.table.wording import capital

State = TypeVar("State")


@dataclass(frozen=True)
class Blank:
    """A part of a sentence for the player to fill in."""

    label: str
    wording: str = "{}"
    value: object = None
    choices: Mapping[str, str] | None = None
    """What to show for each thing that can be said here."""
    numeric: bool = False
    optional: bool = False


@dataclass(frozen=True)
class Tap:
    label: str
    line: str
    blanks: Sequence[Blank] = ()
    """They follow the line."""
    die: int | None = None
    """A face to draw."""
    is_setting: bool = False
    """Its one blank shows how something stands, and takes effect as soon as it is changed."""


@dataclass(frozen=True)
class Sheet:
    """A table to correct. Each cell is a setting."""

    rows: Mapping[str, Sequence[Tap]]


@dataclass(frozen=True)
class Section:
    title: str
    taps: Sequence[Tap] = ()
    """Those that the rules forbid at the moment are left out for you."""
    sheet: Sheet | None = None


@dataclass(frozen=True)
class Piece:
    key: str
    """Letters, digits and hyphens."""
    name: str
    doing: str
    notes: Sequence[str] = ()
    die: int | None = None
    badge: str = ""
    """In place of a die."""
    done: bool = False
    actions: Callable[[], Sequence[Section]] = tuple


@dataclass(frozen=True)
class Tray:
    title: str
    pieces: Sequence[Piece]


@dataclass(frozen=True)
class Touch(Generic[State]):
    trays: Callable[[State], Sequence[Tray]]
    steps: Callable[[State], Sequence[Tap]]
    """What is likely to come next, the likeliest first."""
    answers: Callable[[State], Sequence[Tap]] = lambda _: YES_OR_NO
    set_up: Callable[[State], Sequence[Section]] = lambda _: ()
    house_rules: Callable[[State], Sequence[Section]] = lambda _: ()


def plain(*lines: str) -> list[Tap]:
    """Sentences that serve as their own labels."""
    return [Tap(capital(line), line) for line in lines]


def about(who: str, reports: Mapping[str, str]) -> list[Tap]:
    """Sentences by their labels, with `who` in place of {}."""
    return [Tap(label, line.format(who)) for label, line in reports.items()]


def faces(sides: int, line: str = "rolled {}") -> list[Tap]:
    return [
        Tap(str(face), line.format(face), die=face if sides == 6 else None) for face in range(1, sides + 1)
    ]


def choice(label: str, among: Iterable[object], value: object = None, wording: str = "{}") -> Blank:
    shown = among if isinstance(among, Mapping) else {each: capital(str(each)) for each in among}
    return Blank(label, wording, value, {str(said): text for said, text in shown.items()})


def number(label: str, wording: str = "{}", value: float | None = None, *, optional: bool = False) -> Blank:
    return Blank(label, wording, None if value is None else f"{value:g}", numeric=True, optional=optional)


def setting(line: str, blank: Blank) -> Tap:
    return Tap("Set", line, [blank], is_setting=True)


def referee(turn: int, player_rolls: bool) -> Section:
    whose = {"you": "The companion", "I": "I do"}
    dice = choice("Who rolls", whose, "I" if player_rolls else "you", "{} roll the dice")
    return Section("Dice and turn", [setting("", dice), setting("it's turn", number("Turn", value=turn))])


YES_OR_NO: list[Tap] = plain("yes", "no", "I don't know")
