"""Whisper's tokens, and the many ways in which it writes one spoken word."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np
import tiktoken
from numpy.typing import NDArray

from companion import bundled
from companion.language import words
from companion.language.words import Words

Tokens = tuple[int, ...]

TOKENS = 51864
END, START, EARLIER, NO_SPEECH, NO_TIMES = 50256, 50257, 50360, 50361, 50362
"""The tokens that are not text."""
NUMERALS = {words.spell(number): str(number) for number in range(100)}

_STOPS = ",.?!-"
_PIECES = r"'[a-z]+| ?[A-Za-z]+| ?\d+| ?[^\sA-Za-z\d]+"


def pieces(vocabulary: Path) -> dict[str, int]:
    """The token of each piece of text. Only ASCII is kept: the games are in English."""
    listed = (
        (piece.replace("Ġ", " "), token) for piece, token in json.loads(vocabulary.read_bytes()).items()
    )
    return {text: token for text, token in listed if text.isascii() and token < END}


class Branch:
    """A point in the spellings of some words. What lies beyond is sorted out if a search gets there."""

    def __init__(self, endings: list[tuple[Tokens, Words]]) -> None:
        self._endings = endings
        self.spelt = [said for rest, said in endings if not rest]
        """The words whose spelling ends here."""

    @cached_property
    def onward(self) -> dict[int, "Branch"]:
        grouped = defaultdict(list)
        for rest, said in self._endings:
            if rest:
                grouped[rest[0]].append((rest[1:], said))
        return {token: Branch(endings) for token, endings in grouped.items()}

    @cached_property
    def tokens(self) -> NDArray[np.int64]:
        return np.array(list(self.onward))


class Speller:
    def __init__(self, prepared: Path) -> None:
        plain = pieces(prepared / "vocabulary.json")
        ranks = {text.encode(): token for text, token in plain.items()}
        self._encoding = tiktoken.Encoding(
            "whisper", pat_str=_PIECES, mergeable_ranks=ranks, special_tokens={}
        )
        self.stops = frozenset(plain[stop] for stop in _STOPS)
        self.only_speech = np.full(TOKENS, -np.inf, np.float32)
        """Added to the odds, it leaves words and punctuation. The rest write such things as "[MUSIC]"."""
        self.only_speech[
            [*self.stops, *(token for text, token in plain.items() if text.strip(" '").isalnum())]
        ] = 0
        self._alike: dict[str, list[str]] = json.loads((prepared / "homophones.json").read_bytes())
        ours = bundled.read("voices/pronunciations.toml")
        self._stand_ins = ours["stand_ins"] | ours["written_as"]
        self.ways = cache(self._ways)
        """Every way to write a word, or a number of two words."""
        self.tree = lru_cache(maxsize=60)(self._tree)
        """The spellings of all these. A stop may come first, and spells no word."""

    def tokens(self, text: str) -> Tokens:
        unaccented = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
        return tuple(self._encoding.encode_ordinary(unaccented))

    def text(self, tokens: Tokens) -> str:
        return self._encoding.decode(tokens).strip(_STOPS + " ")

    def goes_on_a_word(self, token: int) -> bool:
        return token < END and self._encoding.decode([token])[0].isalnum()

    def _tree(self, choices: frozenset[Words]) -> Branch:
        stops: list[tuple[Tokens, Words]] = [((stop,), ()) for stop in self.stops]
        return Branch(stops + [(tokens, said) for said in sorted(choices) for tokens in self.ways(said)])

    def _ways(self, said: Words) -> list[Tokens]:
        return list(dict.fromkeys(filter(None, map(self.tokens, self._spellings(said)))))

    def _spellings(self, said: Words) -> Iterator[str]:
        if said in NUMERALS:
            yield from (f" {NUMERALS[said]}", NUMERALS[said])
        if len(said) == 1:
            yield (word := said[0])  # After a hyphen, or as the "'s" of "it's".
            for alike in word, *self._stand_ins.get(word, ()), *self._alike.get(word, ()):
                yield from (f" {alike}", f" {alike.capitalize()}")
