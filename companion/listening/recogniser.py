"""What the listener needs from a streaming recogniser, and what either pass makes of an utterance."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from companion.audio.sound import Samples
from companion.language.words import Candidate, Words
from companion.listening.grammar import Grammar

STOP = "stop"


class Recogniser(Protocol):
    """Used from one thread, one utterance at a time. Speech outside the grammar comes back as `UNHEARD`."""

    def knows(self, word: str) -> bool:
        """Whether it can listen for this word at all."""

    def expect(self, grammar: Grammar) -> None:
        """Listen for these sentences from the next utterance on."""

    def expect_calls(self, wake_word: Words) -> None:
        """Listen only for the wake word, and `STOP` after it. Err towards waking: a second pass checks."""

    def begin(self) -> None:
        """An utterance that is under way is dropped."""

    def feed(self, samples: Samples) -> None: ...

    def so_far(self) -> Words: ...

    def finish(self) -> list[Words]:
        """What it may have heard, the likeliest first."""


class Wanted(Enum):
    """What is worth hearing in an utterance that does not open with the wake word."""

    NOTHING = auto()
    REPLIES = auto()
    """Answers and corrections."""
    ANYTHING = auto()
    THE_REST = auto()
    """It is known to open with the wake word, and to go on."""


@dataclass(frozen=True)
class Heard:
    candidates: tuple[Candidate, ...] = ()
    """The likeliest first, and without the wake word."""
    called: bool = False
    """It opened with the wake word."""
    is_faint: bool = False
    """The wake word may have been some other."""

    @property
    def text(self) -> str:
        return self.candidates[0].text if self.candidates else ""
