"""Everyday words that sound like a name, for a recogniser that cannot learn new ones."""

from collections.abc import Callable
from pathlib import Path

from pocketsphinx import get_model_path
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from companion.listening import phones

WORST = 0.35
"""The share of a name's phones that may differ."""

_LETTERS = {phone: chr(ord("A") + index) for index, phone in enumerate(phones.ALL)}


class SoundAlikes:
    def __init__(self, usable: Callable[[str], bool]) -> None:
        self._words: dict[str, str] = {}
        with Path(get_model_path("en-us/cmudict-en-us.dict")).open(encoding="utf-8") as dictionary:
            for word, *sounds in map(str.split, dictionary):
                if word.isalpha() and usable(word):
                    self._words.setdefault(_spelt(sounds), word)
        self._sounds = list(self._words)

    def of(self, name: str) -> list[str]:
        """One word or two, the closest first."""
        sound = _spelt((phones.guess(name) or "").split())
        splits = [[sound], *([sound[:at], sound[at:]] for at in range(2, len(sound) - 1))]
        scored = []
        for parts in splits if sound and self._sounds else []:
            nearest = [
                process.extract(part, self._sounds, scorer=Levenshtein.distance, limit=1)[0] for part in parts
            ]
            errors = sum(distance for _, distance, _ in nearest)
            if errors <= WORST * len(sound):
                scored.append(
                    (errors + len(parts) / 2, " ".join(self._words[found] for found, _, _ in nearest))
                )
        return [phrase for _, phrase in sorted(scored)]


def _spelt(sounds: list[str]) -> str:
    """One letter for each phone, so that edit distance counts phones."""
    return "".join(_LETTERS[sound] for sound in sounds)
