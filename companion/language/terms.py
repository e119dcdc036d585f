"""The terms of a report, such as an attack's "AP two" and "in cover". Players scatter them through a line.

They are few and fixed, so they are picked out by their words and put at the end of their clause. The encoder
has then only to say what kind of report it is, and need not know each combination.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from hassil import parse_sentence
from hassil.sample import sample_expression

from companion.language import words
from companion.language.masking import NUMBER, Token
from companion.language.meanings import BLANK
from companion.language.sentences import terms_of
from companion.language.words import Words

_SEAMS = frozenset({",", "and", "but", "so"})

_Term = tuple[int, list[Token]]
"""Its rank, and its plain words."""


class _Part(NamedTuple):
    """Of a line, between two commas or "ands"."""

    rest: list[Token]
    terms: list[_Term]

    @property
    def tokens(self) -> list[Token]:
        return [*self.rest, *(token for _, term in sorted(self.terms) for token in term)]


class Terms:
    def __init__(self, file: Path) -> None:
        self._plain = [tuple(plain.split()) for plain in terms_of(file)]
        """In the order that a sentence has them. An "n" is for a number."""
        self._said = {
            words.split(text): rank
            for rank, ways in enumerate(terms_of(file).values())
            for way in ways
            for text in sample_expression(parse_sentence(way).expression)
        }
        self._longest = max(map(len, self._said), default=0)
        self.bare = cache(self._bare)

    def gathered(self, tokens: Sequence[Token]) -> tuple[Token, ...] | None:
        """With each term after the last part that has a name or a number. A part with only a term goes.

        None if it has no terms, or denies one, or has one twice.
        """
        parts, waiting = list[_Part](), list[_Term]()
        for seam, run in _parted(tokens):
            rest, terms = self._picked(run)
            if terms and not words.NEGATIONS.isdisjoint(token.shown for token in rest):
                return None
            if not terms or any(token.kind for token in rest):
                parts.append(_Part([*seam * bool(parts), *rest], []))
            waiting += terms
            if reports := [part for part in parts if any(token.kind for token in part.rest)]:
                reports[-1].terms.extend(waiting)
                waiting.clear()
        if not any(part.terms for part in parts) or any(len(dict(p.terms)) < len(p.terms) for p in parts):
            return None
        return tuple(token for part in parts for token in part.tokens)

    def _picked(self, tokens: Sequence[Token]) -> tuple[list[Token], list[_Term]]:
        """Those that are of no term, and the terms."""
        rest, terms, at = list[Token](), list[_Term](), 0
        while at < len(tokens):
            runs = (tokens[at : at + length] for length in range(self._longest, 0, -1))
            found = ((run, self._said.get(key)) for run in runs for key in _keys(run))
            run, rank = next((each for each in found if each[1] is not None), (tokens[at : at + 1], None))
            if rank is None:
                rest += run
            else:
                terms.append((rank, [_plainly(word, run) for word in self._plain[rank]]))
            at += len(run)
        return rest, terms

    def _bare(self, plain: str) -> str:
        """A meaning without its terms."""
        said = plain.split()
        shown = (BLANK.sub(r"\g<kind>", word) for word in said)
        rest, _ = self._picked([Token(word, (own,)) for word, own in zip(shown, said, strict=True)])
        return " ".join(token.said[0] for token in rest)


@cache
def of(file: Path) -> Terms:
    return Terms(file)


def _parted(tokens: Sequence[Token]) -> Iterator[tuple[list[Token], list[Token]]]:
    """Each run of words, with the commas and "ands" before it."""
    seam = list[Token]()
    for is_a_seam, run in groupby(tokens, lambda token: token.shown in _SEAMS):
        if is_a_seam:
            seam = [*run]
        else:
            yield seam, [*run]


def _keys(run: Sequence[Token]) -> tuple[Words, Words]:
    """As it was said, and with "n" for each number."""
    return tuple(t.shown for t in run), tuple(NUMBER if t.kind == NUMBER else t.shown for t in run)


def _plainly(word: str, said: Sequence[Token]) -> Token:
    number = next((token for token in said if token.kind == NUMBER), None)
    shown, spelt = (number.shown, number.said) if word == NUMBER and number else (word, (word,))
    return Token(shown, spelt, is_a_term=True)
