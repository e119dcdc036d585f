"""The things that a line may come to, with their odds. Typed and heard lines are weighed by these alike."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.dialogue.arbiter.verdicts import Preview, Previewer
from companion.language.command import NOTED
from companion.language.guessing import interpretations
from companion.language.language import Language
from companion.language.reading import Reading

NONSENSE_PENALTY = 0.5
"""In log probability, for the chance that words which are no sentence mean nothing."""

# Shares of all the odds.
SURE_IF_HARMLESS = 0.45
"""A query, or what the rules would refuse, does no harm if it is wrong."""
SURE_OF_MEANING = 0.7
"""For typed words that are no sentence, and for heard ones that would do no harm."""
SURE_OF_A_LOSS = 0.82
"""For words that are no sentence, and would remove a piece or decide the game."""
SURE_OF_THE_END = 0.92
"""For words that are no sentence, and would end the game, or the evening."""
ILLEGAL_GUESS = 0.3
"""What is left of a guess that the rules refuse or cannot finish, if they allow another."""
CERTAIN = 0.95
"""No guess is surer than this."""
WORTH_A_GUESS = 0.3
"""To ask whether words that are no sentence had some meaning."""
WORTH_A_GRAVE_GUESS = 0.5
"""The same for a loss or an end, which must never be the opposite of what was said."""

ENDINGS = frozenset({"end_game", "quit"})


@dataclass
class Option:
    text: str
    readings: list[Reading]
    preview: Preview
    odds: float
    is_guessed: bool = False
    is_talk: bool = False
    is_forced: bool = False
    """It is a long sentence that fits the sound worse than a mumble would, and no other words mean it."""


def meanings_of(language: Language, text: str, odds: float, preview: Previewer) -> list[Option]:
    """The meanings of words that are no sentence share those words' odds. Having none comes last."""
    found, talk = list[Option](), 0.0
    for readings, fit in interpretations(language, text):
        if not readings:
            talk = fit
        elif same := with_the_outcome_of(found, seen := previewed(readings, preview)):
            same.odds = min(1, same.odds + fit)
        else:
            found.append(Option(text, readings, seen, fit, is_guessed=True))
    if noted := next((option for option in found if option.readings[0].intent == NOTED), None):
        noted.odds, talk = min(1, noted.odds + talk), 0  # Either way, nothing is to change.
    doubted = [o for o in found if not o.preview.is_whole] if any(o.preview.is_whole for o in found) else []
    whole = 1 - sum(option.odds for option in doubted) * (1 - ILLEGAL_GUESS)
    for option in found:
        option.odds = min(CERTAIN, option.odds * (ILLEGAL_GUESS if option in doubted else 1) / whole)
    worthy = (o for o in found if o.odds >= (WORTH_A_GRAVE_GUESS if o.preview.is_grave else WORTH_A_GUESS))
    kept = [replace(option, odds=odds * option.odds) for option in worthy]
    rest = odds - sum(option.odds for option in kept) if kept else odds * math.exp(-NONSENSE_PENALTY)
    return [*kept, Option(text, [], Preview(None), rest, is_talk=talk >= SURE_IF_HARMLESS)]


def needed_for(option: Option, usually: float) -> float:
    ends = any(command.intent in ENDINGS for command in option.readings[0].commands)
    if not option.is_guessed:
        return usually
    return SURE_OF_THE_END if ends else SURE_OF_A_LOSS if option.preview.is_grave else usually


def previewed(readings: Sequence[Reading], preview: Previewer) -> Preview:
    """Of readings that are equally literal, the first that is legal is the one that was meant."""
    previews = [preview(reading) for reading in readings]
    return next((seen for seen in previews if seen.is_legal), previews[0])


def with_the_outcome_of(options: Sequence[Option], seen: Preview) -> Option | None:
    return next((option for option in options if option.preview.outcome == seen.outcome), None)
