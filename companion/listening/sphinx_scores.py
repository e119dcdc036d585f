"""Whether the words on PocketSphinx's best path were really said. Any speech matches some words.

A word's fit is its log likelihood for each 10 ms, against the sound that fits best at each moment.
"""

import math
from collections.abc import Iterable

from pocketsphinx import Segment

from companion.language.words import Words
from companion.listening import phones

POOREST_FIT = -6.8
"""The worst acoustic score at which a wake word is believed."""
POOREST_FIT_IN_PASSING = -5.0
"""The worst score for a wake word that follows other speech without a breath, as most false ones do."""
SHORTEST_PHONE = 4.5
"""The least mean length of a wake word's phones, in steps of 10 ms."""
SLACK = 1.5
"""How much worse than its wake word any word of a command may fit."""
DOUBT, DOUBT_PER_WORD = 140, 15
"""The most that a command's misfit past that slack and its log odds in the grammar may come to."""
LEAST = 1e-36
"""Odds are single-precision floats."""

_SCALE = 1024
"""The decoder divides its log scores by this."""


def word(part: Segment) -> str:
    """Empty for a jump between states."""
    return str(part.word.split("(")[0].rstrip("+"))


def length(part: Segment) -> int:
    """In steps of 10 ms."""
    return int(1 + part.end_frame - part.start_frame)


def is_a_true_call(part: Segment, *, in_passing: bool) -> bool:
    hasty = length(part) < SHORTEST_PHONE * len(phones.sound(word(part)))
    return _fit(part) >= (POOREST_FIT_IN_PASSING if in_passing else POOREST_FIT) and not hasty


def is_forced(best_path: Iterable[Segment], wake_word: Words) -> bool:
    """Speech from outside the grammar comes out as an odd sentence that fits badly.

    The wake word shows how well this voice, in this room, fits a word that it really said.
    """
    path = [part for part in best_path if part.word[0] not in "<[_"]  # Silence, noise and fillers.
    said = list(filter(word, path))
    calls = [at for at, part in enumerate(said) if word(part) in wake_word]
    if not calls:
        return False
    command, expected = said[calls[-1] + 1 :], _fit(said[calls[-1]]) - SLACK
    misfit = sum(max(0, expected - _fit(part)) * length(part) for part in command)
    oddness = -sum(_log(part.lscore) for part in path)
    return misfit + oddness > DOUBT + DOUBT_PER_WORD * len(command)


def _fit(part: Segment) -> float:
    return _log(part.ascore) / length(part)


def _log(score: float) -> float:
    return _SCALE * math.log(score or LEAST)
