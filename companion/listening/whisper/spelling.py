"""Whisper's tokens, and the many ways in which it writes one spoken word."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import tiktoken

from companion import bundled
from companion.language import words
from companion.language.words import Words
from companion.listening import phones

Tokens = tuple[int, ...]

END, START, EARLIER, NO_SPEECH, NO_TIMES = 50256, 50257, 50360, 50361, 50362
"""The tokens that are not text."""
NUMERALS = {words.spell(number): str(number) for number in range(100)}

_STOPS = ",.?!-"
_PIECES = r"'[a-z]+| ?[A-Za-z]+| ?\d+| ?[^\sA-Za-z\d]+"


class Speller:
    def __init__(self, vocabulary: Path) -> None:
        listed = {
            piece.replace("Ġ", " "): token for piece, token in json.loads(vocabulary.read_bytes()).items()
        }
        plain = {text: token for text, token in listed.items() if text.isascii() and token < END}
        ranks = {text.encode(): token for text, token in plain.items()}
        self._encoding = tiktoken.Encoding(
            "whisper", pat_str=_PIECES, mergeable_ranks=ranks, special_tokens={}
        )
        self.stops = frozenset(plain[stop] for stop in _STOPS)
        self.speech = np.array([*self.stops, *(t for text, t in plain.items() if text.strip(" '").isalnum())])
        """The tokens of words and punctuation. The rest would write such things as "[MUSIC]"."""
        self._alike: dict[str, list[str]] = defaultdict(list)
        for entry, pronunciation in phones.dictionary():
            word = entry.partition("(")[0]
            if f" {word}" in plain or f" {word.capitalize()}" in plain:
                self._alike[phones.letters(pronunciation)].append(word)
        self._stand_ins = bundled.read("voices/pronunciations.toml")["stand_ins"]
        self.ways = cache(self._ways)
        """Every way to write a word, or a number of two words."""

    def tokens(self, text: str) -> Tokens:
        unaccented = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
        return tuple(self._encoding.encode_ordinary(unaccented))

    def text(self, tokens: Tokens) -> str:
        return self._encoding.decode(tokens).strip(_STOPS + " ")

    def _ways(self, said: Words) -> list[Tokens]:
        return list(dict.fromkeys(filter(None, map(self.tokens, self._spellings(said)))))

    def _spellings(self, said: Words) -> Iterator[str]:
        if said in NUMERALS:
            yield from (f" {NUMERALS[said]}", NUMERALS[said])
        if len(said) == 1:
            yield (word := said[0])  # After a hyphen, or as the "'s" of "it's".
            for alike in word, *self._stand_ins.get(word, ()), *self._alike.get(phones.sound(word), ()):
                yield from (f" {alike}", f" {alike.capitalize()}")
