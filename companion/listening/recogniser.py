"""What the listener needs from a speech recogniser."""

from typing import Protocol

from companion.audio.sound import Samples
from companion.language.grammar import Grammar
from companion.language.words import Words


class Recogniser(Protocol):
    """Used from one thread, one utterance at a time. Speech outside the grammar comes back as `UNHEARD`."""

    def knows(self, word: str) -> bool:
        """Whether it can listen for this word at all."""

    def expect(self, grammar: Grammar) -> None:
        """Listen for these sentences from the next utterance on. One that is under way is dropped."""

    def begin(self, called: bool) -> None:
        """`called` if the wake word came just before, by itself."""

    def feed(self, samples: Samples) -> None: ...

    def so_far(self) -> Words: ...

    def finish(self) -> list[Words]:
        """What it may have heard, the likeliest first."""
