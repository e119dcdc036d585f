"""What the arbiter is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from companion.language import words
from companion.language.command import MENTION, Command
from companion.language.reading import Reading
from companion.language.words import Candidate


class Meant(Enum):
    """Whether a line was meant for the companion."""

    SURELY = auto()
    IF_UNDERSTOOD = auto()
    IF_A_SENTENCE = auto()
    """The wake word was in doubt, so only the game's own wordings count, and only if they are legal."""
    IF_A_REPLY = auto()
    """Only if it answers the open question, or corrects the last command."""


class Speech(NamedTuple):
    candidates: Sequence[Candidate]
    """The likeliest first."""
    meant: Meant = Meant.SURELY
    verbatim: Candidate | None = None
    """The words by their sound alone, with their own log probability. Not every recogniser can give them."""


class Preview(NamedTuple):
    outcome: object
    """Equal for readings that come to the same thing."""
    is_legal: bool = True
    is_harmless: bool = False
    """It would change nothing."""
    lacks_a_part: bool = False
    """The rules would ask "which one?"."""
    is_grave: bool = False
    """It would remove a piece, or end the game."""
    was_turned_down: bool = False
    is_adrift: bool = False
    """It has a bare name or number with nothing to complete."""

    @property
    def is_whole(self) -> bool:
        return self.is_legal and not self.lacks_a_part


Previewer = Callable[[Reading], Preview]


@dataclass(frozen=True)
class Verdict:
    text: str
    readings: Sequence[Reading] = ()
    """Empty if nothing made sense. Of several, the first that is legal is the one that was meant."""
    is_sure: bool = False
    is_talk: bool = False
    """It has no readings because it reports nothing, as a plan or a joke does."""

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.readings[0].commands if self.readings else ()

    @property
    def wording(self) -> str:
        """As the game's own sentences have it. A question keeps its own words."""
        return self.text if self.readings[0].is_a_question else words.join(self.readings[0].wording)

    def goes_on_from(self, first: "Verdict") -> bool:
        """Whether this is more of the same sentence, after a pause.

        A rest that makes no sense is taken for talk, unless the first part was no more than a name. A rest
        such as "yes" or "undo" is a line of its own.
        """
        if not first.readings:
            return bool(self.readings)
        added = len(words.spoken(words.split(self.text))) - len(words.spoken(words.split(first.text)))
        if not self.readings:
            return added > 1 and first.commands[-1].intent == MENTION
        begins, rest = self.commands[: len(first.commands)], self.commands[len(first.commands) :]
        is_a_reply = all(command.source == "table" and command.intent != MENTION for command in rest)
        return added > 0 and not (begins == first.commands and is_a_reply)


def as_said(reading: Reading) -> Preview:
    return Preview((reading.commands, reading.is_a_question))


def with_no_game(reading: Reading) -> Preview:
    """No piece is in play, so a bare name is likelier to be the start of a sentence."""
    return as_said(reading)._replace(is_legal=reading.intent != MENTION)
