"""One line or tap in, one reply out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, Self

from companion.formats.steps import Moment
from companion.table.lines import Part
from companion.table.wording import sentences


class Status(StrEnum):
    OK = auto()
    UNCLEAR = auto()
    REFUSED = auto()


@dataclass(frozen=True)
class Reply:
    """What a command comes to, before the open question is added."""

    text: str
    in_full: str | None = None
    asks_again: bool = False
    """Put the open question even though it is not new."""
    aside: bool = False
    """About the conversation rather than the game, so "repeat" passes over it."""
    status: Status = Status.OK
    paragraphs: Sequence[Part] = ()
    """The text in parts, if it has more than an echo."""
    rolls: Sequence[str] = ()

    @classmethod
    def of(cls, moment: Moment[Any], *, asks_again: bool = False) -> Self:
        talk = moment.talk
        return cls(moment.reply, talk.in_full, asks_again, paragraphs=talk.parts, rolls=talk.rolls)

    @property
    def parts(self) -> tuple[Part, ...]:
        return tuple(self.paragraphs) or (Part(self.text),) * bool(self.text)

    def before(self, ending: str | None) -> Self:
        if not ending:
            return self
        return replace(self, text=sentences(self.text, ending), paragraphs=(*self.parts, Part(ending)))

    def after(self, opening: str | None) -> Self:
        if not opening:
            return self
        return replace(self, text=sentences(opening, self.text), paragraphs=(Part(opening), *self.parts))


@dataclass(frozen=True)
class Exchange:
    heard: str | None
    """None for a greeting."""
    status: Status
    reply: str
    question: str | None
    state: dict[str, Any]
    guess: str | None = None
    """The plain wording that a "yes" would now play."""
    parts: Sequence[Part] = ()
    """The reply as echoes, orders and a question."""
    rolls: Sequence[str] = ()
