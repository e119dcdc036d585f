"""A line as the encoder sees it: each name replaced by its kind, and each number made one word."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from companion.language import words
from companion.language.command import Value
from companion.language.language import Language
from companion.language.sentences import pieces_of, synonyms, word_for_others
from companion.language.words import Words

NUMBER, PIECE, PLACE = "n", "piece", "place"
"""The kinds of any number, of the pieces that take orders, and of where they go."""
ROLLED = "d6"
"""How the encoder is shown a number that has yet to be rolled."""
HOMOPHONES = {"won": "one", "to": "two", "too": "two", "free": "three", "for": "four", "ate": "eight"}

_AMOUNTS = {"a dozen": "12", "a couple of": "two", "a couple more": "two more", "couple more": "two more"}
_AMOUNTS |= {"a pair of": "two", "half a foot": "6 inches", "a foot": "1 foot", "a yard": "36 inches"}
_PLACES = {"down there": "over there", "down here": "over here"}
"""That "down" is no death."""
_ROLL = re.compile(r"d (three|six|3|6)( (plus|\+) (one|two|three|four|five|six|[1-6]))?\b")
_PET_NAME = re.compile(r"(\w{3,}?)(?:ies|ie|os)|(\w{6})\w{0,3}")
_RANKS = {"second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6}
_AFTER_A_LETTER = frozenset({"and", "is", "'s", "has", "was", "can", "got", "just", "to", *words.PAUSES})
_MOST_NAME_WORDS, _SHORTEST_STEM = 6, 4
_ALIKE = 0.725
"""For a strange word to be taken for a name in play."""


class Token(NamedTuple):
    """A name, a number, or one other word."""

    shown: str
    """What the encoder gets."""
    said: Words
    """What a sentence gets."""
    kind: str | None = None
    is_a_noun: bool = False
    """It is one such as "blip", which makes a piece of the number after it."""
    is_a_piece: bool = False
    """It is a name, or such a number."""
    is_a_term: bool = False

    @property
    def is_a_name(self) -> bool:
        return self.kind not in (None, NUMBER)


def text_of(tokens: Sequence[Token]) -> Words:
    return tuple(word for token in tokens for word in token.said)


def numbered(value: float, said: Words) -> Token:
    """Past a dozen, its size tells nothing more of what a number is for."""
    return Token(words.spell(int(value))[0] if 0 <= value <= 12 else "twenty", said, NUMBER)


class Masker:
    def __init__(self, language: Language, file: Path, knows: Callable[[str], bool] = bool) -> None:
        """For the pieces of one sentence file. A name of a kind such as "blip n" stands for its number."""
        pieces = pieces_of(file) or {PIECE: [name for name in language.names if name != "game"]}
        self._kinds, self._stands_for, self._own = dict[Words, str](), _AMOUNTS | _PLACES, set[Words]()
        for kind, name in ((kind, name) for kind, names in pieces.items() for name in names):
            for phrase, value in _names(language, kind, name).items():
                if kind != PIECE and _is_a_thing(phrase, value, language):
                    continue
                if not kind.endswith(f" {NUMBER}"):
                    self._kinds.setdefault(phrase, kind)
                    self._own.update([phrase] * (str(value).partition(" ")[0] in words.OWN))
                elif not words.NUMBERS.issuperset(words.spoken(phrase)):
                    self._stands_for[" ".join(phrase)] = f"{kind.split()[0]} {value}"
        for other in (other for other in language.sentences.games if other != file):
            theirs = (
                phrase for name in pieces_of(other).get(PIECE, ()) for phrase in _names(language, PIECE, name)
            )
            self._stands_for |= {
                " ".join(p): word_for_others(file) for p in theirs if p[0][1:] and p not in self._kinds
            }
        self._knows, self._nouns = knows, {kind.split()[0] for kind in pieces if " " in kind}
        self._stands_for |= {f"that {noun}": noun for noun in self._nouns}
        for noun in "turn", *self._nouns:
            self._stands_for |= {f"the {nth} {noun}": f"{noun} {n}" for nth, n in _RANKS.items()}
        self._synonyms = synonyms(file)
        self.pieces = {PIECE, *self._nouns} if PIECE in pieces else self._nouns
        """The kinds of which the game knows which one "it" is."""
        self._openings = {phrase[0] for phrase in self._kinds}
        self._names = [name for named in language.in_play.values() for name in named if name in self._kinds]
        self._joined = {
            "".join(name): name for name in self._names if len("".join(name)) > _SHORTEST_STEM + 1
        }

    def tokens(self, line: Words) -> list[Token]:
        text = _swapped(_swapped(" ".join(line), self._synonyms), self._stands_for)
        line = tuple(part for word in self._respaced(text.split()) for part in self._as_a_name(word))
        found, at = list[Token](), 0
        while at < len(line):
            at, more = self._name(line, at) or _number(line, at) or (at + 1, [self._word(line, at)])
            if more[1:] and more[1].is_a_name and found and found[-1].shown == "the":
                more[0] = more[0]._replace(said=found.pop().said)
            follows_a_noun = bool(found) and found[-1].is_a_noun
            found += (t._replace(is_a_piece=t.is_a_name or (follows_a_noun and bool(t.kind))) for t in more)
        return found

    def mentions(self, tokens: Sequence[Token]) -> dict[str, str]:
        """The pieces of each kind, as a list such as "blips four and five". A number needs its noun."""
        found, noun = defaultdict[str, list[str]](list), ""
        for before, token in pairwise([Token("", ("",)), *tokens]):
            if (word := before.shown.removesuffix("s")) not in ("and", ",") and before.kind != NUMBER:
                noun = word if word in self._nouns else ""
            if kind := token.kind if token.is_a_name else token.kind and noun:
                found[kind].append(words.join(token.said))
        listed = {kind: " and ".join(dict.fromkeys(each)) for kind, each in found.items()}
        return {
            kind: f"{kind}{'s' * (' and ' in names)} {names}" if kind in self._nouns else names
            for kind, names in listed.items()
        }

    def _respaced(self, line: Sequence[str]) -> Iterator[str]:
        """With a name that was run together or split as the game has it."""
        at = 0
        while at < len(line):
            length = next(
                (n for n in (2, 1) if line[at + n - 1 :] and "".join(line[at : at + n]) in self._joined), 0
            )
            yield from self._joined["".join(line[at : at + length])] if length else [line[at]]
            at += length or 1

    def _name(self, line: Words, at: int) -> tuple[int, list[Token]] | None:
        """The longest wins."""
        if line[at] not in self._openings:
            return None
        phrases = (line[at : at + length] for length in range(_MOST_NAME_WORDS, 0, -1))
        if not (said := next((phrase for phrase in phrases if phrase in self._kinds), None)):
            return None
        kind = self._kinds[said]
        if _is_a_mere_word(kind, said, line[max(0, at - 2) : at], line[at + 1 : at + 2]):
            return None
        is_own = said in self._own or (said[0] in words.OWN and len(said) > 1)
        owner = [Token("my", ())] * is_own  # The encoder should see whose it is, said or not.
        return at + len(said), [*owner, Token(kind, said, kind)]

    def _word(self, line: Words, at: int) -> Token:
        """The "too" of "blip too" may be a number."""
        word = line[at]
        if word in HOMOPHONES and at and line[at - 1] in self._nouns | {"number"}:
            return Token(word, (HOMOPHONES[word],), NUMBER)
        return Token(word, (word,), is_a_noun=word in self._nouns)

    def _as_a_name(self, word: str) -> Words:
        """The name in play that a strange word sounds like, or that a plural such as "bikes" is cut from."""

        def likeness(name: Words) -> float:
            return words.likeness(word, "".join(name))

        if len(word) < _SHORTEST_STEM or not word.isalpha() or (word,) in self._kinds:
            return (word,)
        if len(stem := word.removesuffix("s")) >= _SHORTEST_STEM and stem != word:
            ends_so = re.compile(rf".{{3}}{stem}r?[sz]$").search
            if cut_from := [name for name in self._names if self._kinds[name] == PIECE and ends_so(name[-1])]:
                return min(cut_from, key=len)
        names = () if self._knows(word) else self._names
        if likeness(name := max(names, key=likeness, default=())) >= _ALIKE:
            return name
        stem = _pet_stem(word)
        begin_so = {name for name in names if stem and not name[1:] and name[0].startswith(stem)}
        return min(begin_so) if len({name[0][: len(stem) + 2] for name in begin_so}) == 1 else (word,)


def _pet_stem(word: str) -> str:
    """What a pet name such as "poxies" or "custodes" keeps of the real one. It may be nothing."""
    found = _PET_NAME.fullmatch(word)
    return (found[1] or found[2]) if found else ""


def _names(language: Language, kind: str, name: str) -> Mapping[Words, Value]:
    """Once a battle has begun, "the marines" are the player's unless the enemy has some."""
    in_play, listed = language.in_play.get(name, {}), language.sentences.lists.get(name)
    if not listed or (kind == PIECE and in_play and not language.likely):
        return in_play
    return language.with_names(listed).phrases


def _is_a_thing(phrase: Words, value: Value, language: Language) -> bool:
    """As "the flamer" is. It may stand for whoever carries it, but mostly it is only the weapon."""
    is_his_name = not isinstance(value, str) or {*phrase} <= {*words.of_name(value)}
    return bool(value) and not is_his_name and language.sentences.keywords.issuperset(phrase)


def _swapped(text: str, swaps: Mapping[str, str]) -> str:
    """Whole phrases only, and the longest first."""
    present = frozenset(phrase for phrase in swaps if phrase in text)
    return _any_of(present).sub(lambda found: swaps[found[0]], text) if present else text


@lru_cache(maxsize=64)
def _any_of(phrases: frozenset[str]) -> re.Pattern[str]:
    longest_first = map(re.escape, sorted(phrases, key=lambda phrase: (-len(phrase), phrase)))
    return re.compile(rf"(?<!\S)({'|'.join(longest_first)})(?!\S)")


def _number(line: Words, at: int) -> tuple[int, list[Token]] | None:
    """Feet become inches. A roll such as "D6 plus one" is a number too."""
    if roll := _ROLL.match(" ".join(line[at : at + 4])):
        return at + len(said := tuple(roll[0].replace("+", "plus").split())), [Token(ROLLED, said, NUMBER)]
    if not (found := words.number_at(line, at)):
        return None
    end, value = found
    if line[end : end + 1] in (("foot",), ("feet",), ("ft",)):
        half = line[end + 1 : end + 4] == words.AND_A_HALF
        inches = 12 * (value + half / 2)
        return end + 1 + 3 * half, [numbered(inches, (f"{inches:g}",)), Token("inches", ("inches",))]
    return end, [numbered(value, line[at:end] if isinstance(value, int) else (str(value),))]


def _is_a_mere_word(kind: str, said: Words, before: Words, after: Words) -> bool:
    """As in "a tank" and "my assault squad": a name after "my" is never the enemy's."""
    if said == ("a",):
        return before[-1:] != ("robot",) and not _AFTER_A_LETTER.issuperset(after)
    if said[0] in words.OWN:
        return False
    is_owned = words.OWN.intersection(
        before[-1:] if {"the", "and", *words.PAUSES}.intersection(before) else before
    )
    return kind == PIECE and bool(is_owned or before[-1:] in (("a",), ("an",)))
