"""A recogniser in a worker, so that the game outlives it."""

from pathlib import Path

from companion.audio.sound import Samples
from companion.language.grammar import Grammar
from companion.language.words import Words
from companion.workers import START_UP, Worker

PATIENCE = 10
"""Seconds for one step of decoding."""


class Isolated:
    def __init__(self, model: Path | None) -> None:
        """Vosk with that model, or else PocketSphinx."""
        engine = ("companion.listening.vosk:Vosk", model) if model else ("companion.listening.sphinx:Sphinx",)
        self._worker = Worker("recogniser", *engine)
        self.name = f"Vosk with {model.name}" if model else "PocketSphinx"

    def knows(self, word: str) -> bool:
        return bool(self._worker.call("knows", word, patience=PATIENCE))

    def expect(self, grammar: Grammar) -> None:
        self._worker.call("expect", grammar, patience=START_UP)

    def begin(self, called: bool) -> None:
        self._worker.call("begin", called, patience=PATIENCE)

    def feed(self, samples: Samples) -> None:
        self._worker.call("feed", samples, patience=PATIENCE)

    def so_far(self) -> Words:
        return tuple(self._worker.call("so_far", patience=PATIENCE))

    def finish(self) -> list[Words]:
        return list(self._worker.call("finish", patience=PATIENCE))

    def close(self) -> None:
        self._worker.close()
