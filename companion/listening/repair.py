"""The sentence that sounds most like a recogniser's guess, when the guess itself is none."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from companion.language.words import HEDGES, NUMBERS, UNHEARD, Words
from companion.listening import phones
from companion.listening.grammar import SEQUEL, Arc, Grammar

# Costs are in phones.
TOLERANCE = 0.3
"""The share of a guess's phones that may be wrong."""
WORST_WORD = 0.45
"""The share of one word's phones that may be wrong."""
STRAY = 0.45
"""For each phone of a word at either end, where noise is heard as speech."""
MISSED = 1.5
"""For a short word that was not heard at all."""
UNHEARD_AT_THE_END = 1.0
RARITY = 0.08
"""What the grammar's odds count for, enough to break ties."""

_PASSIVE = frozenset({"is", "are", "'s", "'re", "was", "been"})
DEEDS = frozenset(
    "killed kills destroyed wrecked shot wiped pinned immobilised immobilized stunned rammed".split()  # noqa: SIM905
)
"""What follows one of these may be its victim, and so may not be dropped."""
_SLIGHT = frozenset({"a", "an", "the", "is"})


class Repair(NamedTuple):
    sentence: Words
    cost: float


class Repairer:
    """It never adds, drops or changes a word such as "not" or "if", nor turns one number into another."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar

    def nearest(self, guess: Words) -> Repair | None:
        if self._accepts(guess):
            return Repair(guess, 0)
        if set(guess) <= {UNHEARD}:
            return None
        budget = TOLERANCE * sum(len(phones.sound(word)) for word in guess if word != UNHEARD)
        readings = [list(self._readings(guess, at)) for at in range(len(guess))]
        pending: list[tuple[float, float, int, int, Words]] = [(0, 0, 0, self._grammar.awake, ())]
        seen = set()
        while pending:
            rank, cost, at, state, said = heapq.heappop(pending)
            if cost > budget or (at, state) in seen:
                continue
            seen.add((at, state))
            ended = state in self._grammar.finals and bool(said)
            if ended and at == len(guess):
                return Repair(said, cost)
            moves = [(MISSED, at, word) for word in sorted(_SLIGHT)] + (
                readings[at] if at < len(guess) else []
            )
            for extra, after, word in [(0.0, at, ""), *moves]:
                for arc in self._leaving[state].get(word, ()):
                    if extra and arc.weight == SEQUEL:
                        continue
                    step = rank + extra - RARITY * math.log(arc.weight), cost + extra
                    heapq.heappush(pending, (*step, after, arc.target, (*said, word) if word else said))
            may_drop = at < len(guess) and not (
                len(said) > 1 and said[-1] in DEEDS and said[-2] not in _PASSIVE
            )
            if may_drop and (loss := _dropping(guess[at], at == 0, ended)):
                heapq.heappush(pending, (rank + loss, cost + loss, at + 1, state, said))
        return None

    def _accepts(self, guess: Words) -> bool:
        states = {self._grammar.awake}
        for word in guess:
            states |= {arc.target for state in states for arc in self._leaving[state].get("", ())}
            states = {arc.target for state in states for arc in self._leaving[state].get(word, ())}
        return bool(guess and states & self._grammar.finals)

    def _readings(self, guess: Words, at: int) -> Iterator[tuple[float, int, str]]:
        """The words that up to three of the guess's could be: the cost, where they end, the word."""
        yield 0, at + 1, guess[at]
        for end in range(at + 1, min(at + 3, len(guess)) + 1):
            span = guess[at:end]
            if UNHEARD in span or HEDGES.intersection(span):
                return
            sound = "".join(map(phones.sound, span))
            worst = int(WORST_WORD * len(sound) + 0.2)
            near = process.extract(
                sound, self._sounds, scorer=Levenshtein.distance, score_cutoff=worst, limit=8
            )
            for _, distance, word in near:
                if not (word in NUMBERS and NUMBERS.intersection(span)):
                    yield distance + 0.1, end, word

    @cached_property
    def _leaving(self) -> dict[int, dict[str, list[Arc]]]:
        leaving: dict[int, dict[str, list[Arc]]] = defaultdict(lambda: defaultdict(list))
        for arc in self._grammar.arcs:
            leaving[arc.source][arc.word].append(arc)
        return leaving

    @cached_property
    def _sounds(self) -> dict[str, str]:
        vocabulary = {arc.word for arc in self._grammar.arcs if arc.word} - HEDGES
        return {word: phones.sound(word) for word in sorted(vocabulary)}


def _dropping(word: str, at_start: bool, at_end: bool) -> float | None:
    if word == UNHEARD:
        return UNHEARD_AT_THE_END if at_end else None
    if word in HEDGES or (word in NUMBERS and not at_end):
        return None
    return max(1, len(phones.sound(word))) * (STRAY if (at_start or at_end) and word not in NUMBERS else 1)
