"""How players put things: the odds of each next token, by which word follows which in a game's examples."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from companion.language import words
from companion.language.language import Language
from companion.language.sentences import WORD_PAIRS, pieces_of, read_like
from companion.listening.whisper.spelling import END, Speller, Tokens

EDGE, NUMBER, PIECE, ANY = ".", "{n}", "{piece}", ""
"""In a pair of words: either end of a line, any number, any piece, and whatever word came before."""

STRANGE = 3e-5
"""The odds of a word that no example has."""
ABRUPT = 0.003
"""Those of an end where no example has one."""
USUAL = 4.5
"""What a word usually costs, in log probability. It is given back, or the shortest text would always win."""
NOVELTY = 2
"""The more different words follow one, the likelier is yet another."""
SMALL, LARGE = 0.12, 0.02
"""The share among numbers of each that a die shows, and of each of the rest up to twenty-four."""

_WHOLE = -1
"""After the tokens of a word, it says that no more of the word follows."""
_Shares = Counter[Tokens]
"""For each beginning of a word, the odds of the words that begin so."""


class SoFar(NamedTuple):
    """How far a text has got."""

    last_word: str = EDGE
    begun: Tokens = ()


class Phrasing:
    def __init__(self, language: Language, speller: Speller) -> None:
        self._speller = speller
        self._pairs = _pairs(speller, *language.sentences.games)
        self._names = frozenset(_names(language))
        self._pieces = _shares(speller, ((name, 2 / len(self._names)) for name in sorted(self._names)))
        self._numbers = _numbers(speller)

    def after(self, spot: SoFar, token: int) -> tuple[SoFar, float]:
        """Where a token leads, and what speaks for it, in log probability."""
        last, begun = spot
        so_far = math.log(self._odds(last, begun)) if begun else 0
        if begun and self._speller.goes_on_a_word(token):
            return SoFar(last, (*begun, token)), math.log(self._odds(last, (*begun, token))) - so_far
        score = math.log(self._odds(last, (*begun, _WHOLE))) - so_far if begun else 0
        last = self._kind(self._speller.text(begun).lower()) if begun else last
        if token in self._speller.stops:
            return SoFar(last), score
        odds = self._odds(last, (token,))
        return SoFar(last, (token,)), score + (
            math.log(odds + ABRUPT) if token == END else math.log(odds) + USUAL
        )

    def _odds(self, last: str, begun: Tokens) -> float:
        after, anywhere = self._pairs.after(last), self._pairs.after(ANY)
        piece, number = self._pieces[begun], self._numbers[begun]
        near, far = (n.words[begun] + n.piece * piece + n.number * number for n in (after, anywhere))
        return after.trust * near + (1 - after.trust) * far + STRANGE

    def _kind(self, word: str) -> str:
        return NUMBER if word in words.NUMBERS or word.isdigit() else PIECE if word in self._names else word


class _Next(NamedTuple):
    """What follows one word."""

    words: _Shares
    piece: float
    number: float
    trust: float
    """How far the examples can be taken to show all that may follow."""


class _Pairs:
    def __init__(self, speller: Speller, *sentence_files: Path) -> None:
        self._speller = speller
        self._stored = [_stored(read_like(file) / WORD_PAIRS) for file in sentence_files]
        self.after = lru_cache(maxsize=300)(self._after)

    def _after(self, last: str) -> _Next:
        counts = Counter[str]()
        for known, (first, second, count) in self._stored:
            rows = first == known.index(last) if last in known else []
            counts.update({known[at]: n for at, n in zip(second[rows], count[rows].tolist(), strict=True)})
        total = counts.total() or 1
        trust = counts.total() / (total + NOVELTY * len(counts))
        piece, number = counts.pop(PIECE, 0) / total, counts.pop(NUMBER, 0) / total
        return _Next(
            _shares(self._speller, ((w, n / total) for w, n in counts.items())), piece, number, trust
        )


_pairs = lru_cache(maxsize=1)(_Pairs)


@cache
def _stored(model: Path) -> tuple[list[str], np.ndarray]:
    """The words, and three rows: the place of one, that of the next, and how often it follows."""
    with np.load(model) as stored:
        return str(stored["words"]).split(" "), stored["pairs"]


def _names(language: Language) -> Iterator[str]:
    """The words of those in play, or of the whole list where a game names none of a kind."""
    lists = language.sentences.lists
    for kind in (k for file in language.sentences.games for kinds in pieces_of(file).values() for k in kinds):
        named = language.in_play.get(kind, lists[kind].phrases if kind in lists else {})
        yield from (word for name in named for word in name if len(word) > 2 and word not in words.NUMBERS)


@cache
def _numbers(speller: Speller) -> _Shares:
    odds = ((n, SMALL if n <= 6 else LARGE) for n in range(1, 25))
    return _shares(speller, ((way, share) for n, share in odds for way in (words.spell(n)[-1], str(n))))


def _shares(speller: Speller, odds: Iterable[tuple[str, float]]) -> _Shares:
    found = _Shares()
    for word, share in odds:
        ways = {word} if word.startswith("'") else {f" {word}", f" {word.capitalize()}"}
        for tokens in [(END,)] if word == EDGE else map(speller.tokens, ways):
            found.update({(*tokens, _WHOLE)[:length]: share for length in range(1, len(tokens) + 2)})
    return found
