"""What the table needs from a game. A game is a folder in `companion/games` whose `game.py` has a `GAME`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from companion.language.command import Command, Names, Value
from companion.rules.clock import Side
from companion.rules.dice import Dice
from companion.table.house_rules import Book
from companion.table.lines import Line
from companion.table.touch import Button, Chart, Touch

State = TypeVar("State")

Focus = tuple[Value, ...]
"""The pieces that "it" and "why" would refer to."""

COMMON_SENTENCES = Path(__file__).with_name("sentences.yaml")
"""What can be said in any game."""
MUSTER = "muster"
"""The intent that brings a saved force into a game. Its slots are `kind`, `name` and `content`."""


@dataclass(frozen=True)
class Outcome(Generic[State]):
    state: State
    lines: Sequence[Line]
    focus: Focus = ()
    rolls: tuple[str, ...] = ()
    disclosed: tuple[str, ...] = ()
    """The pieces whose secrets the lines give away. If the step is taken back, the log still says so."""


@dataclass(frozen=True)
class Ask:
    """A question, and what each answer to it means."""

    topic: str
    """What sentence files name in `requires_context` and `answers`."""
    text: str
    answers: Sequence[Button] = ()
    """What the page offers beside any yes and no. With neither, it offers a plain yes and no."""
    yes: Command | None = None
    no: Command | None = None
    hint: str = "That question needs a number."
    """The reply to a yes or a no that means nothing here."""
    after_yes: str = ""
    """The reply to a yes that is true but not enough, as to "is one or two near?"."""
    needs: str = ""
    """If it cannot be set aside, the reply to "I don't know"."""
    about: Focus = ()
    """The pieces whose orders are given if the question is set aside."""
    otherwise: str = ""
    """What is said if it is set aside."""


@dataclass(frozen=True)
class Panel:
    """A table of text, such as the pieces of one kind."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Board:
    """The pieces, as the terminal and the battle report show them."""

    title: str
    panels: Sequence[Panel] = ()


@dataclass(frozen=True)
class Imported:
    """A force, such as an army or a mission, as it is saved."""

    kind: str
    name: str
    content: str
    notes: Sequence[str] = ()
    """What was guessed, and what was skipped."""
    chart: Chart | None = None
    lessons: Sequence["Imported"] = ()
    """What later imports should know. Each is saved in place of any other of its kind and name."""
    panels: Sequence[Panel] = ()
    """Tables for its preview."""


Saved = Callable[[str], Mapping[str, str]]
"""Gives the saved forces of a kind, by name."""


@dataclass(frozen=True)
class Upload:
    """How the page offers a game's `imports`."""

    label: str = "A file"
    suffix: str = ""
    """With no game under way, a file that ends so is taken to be for this one."""
    sample: str = ""
    """What an empty box for typing or pasting shows."""
    is_text: bool = False
    """The force is saved as text that a player can edit, so the box begins with the present one."""
    marks: str = ""
    """A pattern in a file's name or text which shows that it is for this game, whichever is under way."""
    credit: tuple[str, str] | None = None
    """The words and the link for the data that it is read against."""

    def claims(self, name: str, content: bytes) -> bool:
        text = content[:100_000].decode(errors="ignore").replace("\0", "")
        is_named_so = bool(self.suffix) and name.lower().endswith(self.suffix)
        return bool(self.marks) and (is_named_so or any(re.search(self.marks, each) for each in (name, text)))


@dataclass(frozen=True)
class Result:
    winner: Side | None
    """None for a draw."""
    text: str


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

    about: str = ""
    """A line for the list of games."""
    rank: int = 100
    """Its place in that list."""
    question: Callable[[State], Ask | None] = lambda _: None
    names: Callable[[State], Names] = lambda _: {}
    example: Sequence[str] = ()
    """The lines that set up a ready-made game, as far as its first order."""
    books: Sequence[Book[Any]] = ()
    house_rules: Callable[[State], Sequence[str]] = lambda _: ()
    """The house rules that are in force, in words."""
    forces: Mapping[str, Callable[[State], str]] = field(default_factory=dict)
    """What can be saved for another game, such as an "army", and how to get it as JSON."""
    imports: Callable[[bytes, str, Mapping[str, Any], Saved], Imported] | None = None
    """Makes a force of a file, from its content and name, the house rules and what is saved, or `BadFile`."""
    prefers: Callable[[State, Command, Focus], bool] = lambda *_: True
    """Decides between readings that are otherwise equal."""
    rules: Callable[[State], Mapping[str, Any]] = lambda _: {}
    """This game's house rules, by section. With them, the page can change each and keep them all."""
    corrected: Callable[[State], Imported | None] = lambda _: None
    """The force that was loaded or saved, as JSON, while it can be corrected. The saved one follows suit."""
    saved: Callable[[State, str, str], State] = lambda state, _kind, _name: state
    """The state once its force of a kind has been saved under a name."""
    veiled: Callable[[State], State] = lambda state: state
    """With every secret made the same. Guesses and buttons go by this, so that they give none away."""
    upload: Upload = Upload()
    shipped: Callable[[str], Mapping[str, str]] = lambda _: {}
    """The forces of a kind that come with the game, by name."""
    score: Callable[[State], str | None] = lambda _: None
    """The answer to "who is winning?"."""
    result: Callable[[State], Result | None] = lambda _: None
    opponent: Callable[[State], str] = lambda _: ""
    """The mission or the army that is being played against, for the player's record."""
    examples: Callable[[State], Mapping[str, str]] = lambda _: {}
    """By intent, what the help shows in place of the sentence file's example. With "", it shows none."""
    sequel: Callable[[State, Dice], Outcome[State]] | None = None
    """The start of the game that follows on from this one. Raises `Illegal` if there is none."""
    variant: Callable[[str, str], "Game[State]"] | None = None
    """From the name and content of a force, the game against that. Each force is then listed as a game."""


def loses_a_piece(then: Mapping[str, Any], now: Mapping[str, Any]) -> bool:
    """Between two views."""
    maps = ((had, now.get(kind) or {}) for kind, had in then.items() if isinstance(had, dict))
    return any(identified(had).keys() - identified(has).keys() for had, has in maps)


def identified(pieces: Mapping[str, Any]) -> dict[object, str]:
    """The names in a map of a view, by number where they have one, so that a renamed piece is not a loss."""
    return {
        each.get("number", name) if isinstance(each, dict) else name: name for name, each in pieces.items()
    }
