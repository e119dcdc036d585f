"""What the table needs from a game. A game is a folder in `companion/games` whose `game.py` has a `GAME`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from companion.language.command import Command, Value
from companion.language.language import Names
from companion.rules.dice import Dice
from companion.table.house_rules import Book
from companion.table.touch import Touch
from companion.table.wording import Line

State = TypeVar("State")

Focus = tuple[Value, ...]
"""The pieces that "it" and "why" would refer to."""

MUSTER = "muster"
"""The intent that brings a saved force into a game. Its slots are `kind` and `content`."""


@dataclass(frozen=True)
class Outcome(Generic[State]):
    state: State
    lines: Sequence[Line]
    focus: Focus = ()
    rolls: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ask:
    topic: str
    """What sentence files name in `requires_context` and `answers`."""
    text: str


@dataclass(frozen=True)
class Panel:
    """Pieces of one kind."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Board:
    """The pieces, as the terminal and the battle report show them."""

    title: str
    panels: Sequence[Panel] = ()


@dataclass(frozen=True)
class Imported:
    kind: str
    name: str
    content: str
    notes: Sequence[str]
    """What was guessed, and what was skipped."""


@dataclass(frozen=True)
class Game(Generic[State]):
    name: str
    title: str
    called: Sequence[str]
    """What players call it aloud."""
    sentences: Sequence[Path]
    state_type: type[State]
    """A frozen dataclass. It is saved as JSON, and a step is whatever makes it unequal."""

    start: Callable[[Dice, Mapping[str, Any]], Outcome[State]]
    """Takes the house rules, by section."""
    play: Callable[[State, Sequence[Command], Focus], Outcome[State]]
    """The commands of one line, all or nothing. Raises `Illegal` or `Ambiguous`."""
    recap: Callable[[State], str]
    suggestions: Callable[[State], Sequence[str]]
    """The intents most likely to be wanted now. Help reads out their examples."""
    view: Callable[[State], dict[str, Any]]
    """The game's part of `state` in an exchange."""
    board: Callable[[State], Board]
    touch: Touch[State]

    question: Callable[[State], Ask | None] = lambda _: None
    names: Callable[[State], Names] = lambda _: {}
    example: Sequence[str] = ()
    """The lines that set up a ready-made game, as far as its first order."""
    books: Sequence[Book[Any]] = ()
    house_rules: Callable[[State], Sequence[str]] = lambda _: ()
    """Those that are in force."""
    forces: Mapping[str, Callable[[State], str]] = field(default_factory=dict)
    """What can be saved for another game, such as an "army", and how to get it as JSON."""
    imports: Callable[[bytes, str, Mapping[str, Any]], Imported] | None = None
    """Makes a force of a file, given its content, its name and the house rules. Raises `BadFile`."""
    prefers: Callable[[State, Command, Focus], bool] = lambda *_: True
    """Decides between readings that are otherwise equal."""
