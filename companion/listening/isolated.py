"""A recogniser in a worker, so that the game outlives it."""

from pathlib import Path

import numpy as np

from companion.audio.sound import Samples
from companion.language.words import Words
from companion.listening.grammar import Grammar
from companion.workers import START_UP, Worker

PATIENCE = 10
"""Seconds for one step of decoding."""
BATCH = 3
"""Frames that are sent at once."""


class Isolated:
    def __init__(self, model: Path | None) -> None:
        """Vosk with that model, or else PocketSphinx."""
        engine = ("companion.listening.vosk:Vosk", model) if model else ("companion.listening.sphinx:Sphinx",)
        self._worker = Worker("recogniser", *engine)
        self.name = f"Vosk with {model.name}" if model else "PocketSphinx"
        self.model = model
        self._unsent: list[Samples] = []

    def knows(self, word: str) -> bool:
        return bool(self._worker.call("knows", word, patience=PATIENCE))

    def expect(self, grammar: Grammar) -> None:
        self._worker.call("expect", grammar, patience=START_UP)

    def expect_calls(self, wake_word: Words) -> None:
        self._worker.tell("expect_calls", wake_word, patience=START_UP)

    def begin(self) -> None:
        self._unsent = []
        self._worker.tell("begin", patience=PATIENCE)

    def feed(self, samples: Samples) -> None:
        self._unsent.append(samples)
        if len(self._unsent) >= BATCH:
            self._send()

    def so_far(self) -> Words:
        self._send()
        return tuple(self._worker.call("so_far", patience=PATIENCE))

    def finish(self) -> list[Words]:
        self._send()
        return list(self._worker.call("finish", patience=PATIENCE))

    def close(self) -> None:
        self._worker.close()

    def _send(self) -> None:
        if self._unsent:
            self._worker.tell("feed", np.concatenate(self._unsent), patience=PATIENCE)
        self._unsent = []
