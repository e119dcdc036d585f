"""Everyday words that sound like a name, for a recogniser that cannot learn new ones."""

from collections.abc import Callable

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from companion.listening import phones

WORST = 0.35
"""The share of a name's phones that may differ."""


class SoundAlikes:
    def __init__(self, usable: Callable[[str], bool]) -> None:
        self._words: dict[str, str] = {}
        for word, sound in phones.dictionary():
            if word.isalpha() and usable(word):
                self._words.setdefault(phones.letters(sound), word)
        self._sounds = list(self._words)

    def of(self, name: str) -> list[str]:
        """One word or two, the closest first."""
        sound = phones.sound(name)
        splits = [[sound], *([sound[:at], sound[at:]] for at in range(2, len(sound) - 1))]
        scored = []
        for parts in splits if sound and self._sounds else []:
            nearest = [process.extractOne(part, self._sounds, scorer=Levenshtein.distance) for part in parts]
            errors = sum(distance for _, distance, _ in nearest)
            if errors <= WORST * len(sound):
                scored.append(
                    (errors + len(parts) / 2, " ".join(self._words[found] for found, _, _ in nearest))
                )
        return [phrase for _, phrase in sorted(scored)]
