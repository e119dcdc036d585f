"""Weighing all that a line may have been, to settle whether to act on it, ask, or own up to missing it.

Each candidate is read, and previewed against the rules. Those that would come to the same thing pool their
odds. The likeliest outcome is acted on only if it leaves little to the rest, nonsense included.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from companion.language import words
from companion.language.command import Command
from companion.language.language import CONFIRMATION, Language
from companion.language.reading import Reading, read
from companion.language.words import UNHEARD, Candidate
from companion.table.corrections import MENTION

# In log probability.
ILLEGAL_PENALTY = 2.5
LOOSE_FIT_PENALTY = 2.0
"""For a line with a second clause, or with a word that is passed over, such as "instead"."""
NO_SENTENCE_PENALTY = 2.9
"""For words that are no sentence of the game."""
NO_REPLY_PENALTY = 4.2
"""The same just after a question. An answer is short, and easily taken for some other word."""
NONSENSE_PENALTY = 0.5
"""On top of that, if not even a loose reading makes sense of them."""
OUT_OF_THE_RUNNING = 12
"""A candidate that trails the likeliest by this much is not even read."""

# Shares of all the odds.
SURE = 0.78
SURE_IF_HARMLESS = 0.45
WORTH_ASKING = 0.02
WORTH_INTERRUPTING = 0.3
"""To ask about speech that may not have been meant for the companion."""

SHORT_REPLY = 3
"""Words. With no wake word, a longer sentence that fits worse than a mumble was made out of noise."""


class Meant(Enum):
    """Whether a line was meant for the companion."""

    SURELY = auto()
    IF_UNDERSTOOD = auto()
    IF_A_REPLY = auto()
    """Only if it answers the open question, or corrects the last command."""


class Preview(NamedTuple):
    outcome: object
    """Equal for readings that come to the same thing."""
    is_legal: bool = True
    is_harmless: bool = False
    """It would change nothing."""


@dataclass(frozen=True)
class Verdict:
    text: str
    readings: Sequence[Reading] = ()
    """Empty if nothing made sense. Of several, the first that is legal is the one that was meant."""
    is_sure: bool = False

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


@dataclass
class _Option:
    text: str
    readings: list[Reading]
    preview: Preview
    odds: float


Previewer = Callable[[Reading], Preview]


def as_said(reading: Reading) -> Preview:
    """The preview where there is no game to ask."""
    return Preview((reading.commands, reading.is_a_question))


def on_typing(language: Language, line: str, preview: Previewer) -> Verdict:
    """The words are certain, so it asks only if equally good loose readings would end differently."""
    readings = read(language, line)
    rivals = [(r, preview(r)) for r in readings] if readings[1:] and readings[0].is_a_guess else []
    legal = [(reading, seen.outcome) for reading, seen in rivals if seen.is_legal and not seen.is_harmless]
    if any(outcome != legal[0][1] for _, outcome in legal):
        return Verdict(line, [legal[0][0]])
    return Verdict(line, readings, is_sure=bool(readings))


def on_hearing(
    language: Language, candidates: Sequence[Candidate], meant: Meant, preview: Previewer = as_said
) -> Verdict:
    """`candidates` has the likeliest first. A loose reading is never sure."""
    options: list[_Option] = []
    mumble = dict(candidates).get(UNHEARD, -math.inf)
    for text, score in candidates:
        is_made_up = meant == Meant.IF_A_REPLY and score < mumble and len(text.split()) > SHORT_REPLY
        if score > candidates[0].score - OUT_OF_THE_RUNNING and not is_made_up:
            _pool(options, _option(language, text, score - candidates[0].score, meant, preview))
    best = max(
        (option for option in options if option.readings), key=lambda option: option.odds, default=None
    )
    share = best.odds / sum(option.odds for option in options) if best else 0
    if not best or share < (WORTH_ASKING if meant == Meant.SURELY else WORTH_INTERRUPTING):
        return Verdict(
            next((candidate.text for candidate in candidates if candidate.text not in ("", UNHEARD)), "")
        )
    harmless = best.preview.is_harmless and meant == Meant.SURELY
    is_sure = share >= (SURE_IF_HARMLESS if harmless else SURE) and not best.readings[0].is_a_guess
    if candidates[0].text == UNHEARD and not harmless:
        is_sure = False  # It fits worse than a mumble would.
    if meant == Meant.IF_A_REPLY and not language.guessing and _rides_on_a_yes(best.readings[0]):
        is_sure = False
    return Verdict(best.text, best.readings, is_sure)


def _rides_on_a_yes(reading: Reading) -> bool:
    """Any scrap of talk can sound like yes or no, so a command after that needs more than this."""
    first, *rest = reading.commands
    return first.intent in CONFIRMATION and any(c.source != "table" and c.intent != MENTION for c in rest)


def _option(language: Language, text: str, score: float, meant: Meant, preview: Previewer) -> _Option:
    readings = read(language, text, typed=False)
    if readings:
        score -= LOOSE_FIT_PENALTY * bool(readings[0].cost)
    else:
        score -= NO_REPLY_PENALTY if meant == Meant.IF_A_REPLY else NO_SENTENCE_PENALTY
        if meant != Meant.IF_A_REPLY and UNHEARD not in text:
            readings = [reading.as_a_guess() for reading in read(language, text)]
    if meant == Meant.IF_A_REPLY and readings:
        readings = [reading for reading in readings if language.invites(reading.opening)]
    if not readings:
        return _Option(text, [], Preview(None), math.exp(score - NONSENSE_PENALTY))
    previews = [preview(reading) for reading in readings]
    seen = next((seen for seen in previews if seen.is_legal), previews[0])
    return _Option(text, readings, seen, math.exp(score - ILLEGAL_PENALTY * (not seen.is_legal)))


def _pool(options: list[_Option], new: _Option) -> None:
    """A loose reading lends no odds to a sentence, or it could make that sure."""

    def kind(option: _Option) -> object:
        return option.preview.outcome, [reading.is_a_guess for reading in option.readings[:1]]

    if same := next((option for option in options if kind(option) == kind(new)), None):
        same.odds += new.odds
    else:
        options.append(new)
