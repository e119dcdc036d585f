"""Whisper in a worker, which is replaced if it dies or falls behind."""

import threading
from collections.abc import Callable
from pathlib import Path

from companion.audio.sound import Samples
from companion.errors import Explained
from companion.language.language import Language
from companion.language.words import Words
from companion.listening.frames import RATE
from companion.listening.recogniser import Heard, Wanted
from companion.workers import Worker

PATIENCE = 3
"""Seconds, and a quarter of the length of the speech."""
RESTARTS = 3
"""In a row, with nothing heard between them."""


class SecondPass:
    ENGINE = "companion.listening.whisper.engine:Whisper"

    def __init__(self, folder: Path) -> None:
        """It starts in the background."""
        self.folder = folder
        self.on_failure: Callable[[str], None] = lambda _: None
        self._worker = self._new_worker()
        self._expected: tuple[Language, Words] | None = None
        self._failures, self._is_closed = 0, False
        self.is_ready = True

    def wait(self) -> None:
        """Until it has loaded its model. Raises if it cannot."""
        self._worker.wait()

    def expect(self, language: Language, wake_word: Words) -> None:
        """It gets ready for this language while the caller carries on."""
        if self.is_ready and (language, wake_word) != self._expected:
            self._expected = language, wake_word
            try:
                self._worker.tell("expect", language, wake_word, patience=2 * PATIENCE)
            except Explained as loss:
                self._replace(loss)

    def hear(self, speech: Samples, wanted: Wanted) -> Heard | None:
        """None if it has failed. It is then not ready until another has started."""
        if not (self.is_ready and self._expected):
            return None
        try:
            heard: Heard = self._worker.call(
                "hear", speech, wanted, patience=PATIENCE + len(speech) / RATE / 4
            )
        except Explained as loss:
            self._replace(loss)
            return None
        self._failures = 0
        return heard

    def close(self) -> None:
        self._is_closed = True
        self._worker.close()

    def _new_worker(self) -> Worker:
        return Worker("second pass", self.ENGINE, self.folder)

    def _replace(self, loss: Explained) -> None:
        def start() -> None:
            try:
                self._worker.wait()
            except Explained as failure:
                self._replace(failure)
            else:
                self.is_ready = True

        self._worker.close()
        self.is_ready, self._expected = False, None
        self._failures += 1
        if self._is_closed:
            return
        if self._failures > RESTARTS:
            self.on_failure(f"{loss} I will listen without it.")
            return
        self.on_failure(f"{loss} I am starting it again, and listening meanwhile.")
        self._worker = self._new_worker()
        threading.Thread(target=start, name="second pass start", daemon=True).start()
