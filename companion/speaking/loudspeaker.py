"""Replies through the default output device. A new one cuts the last one short."""

import math
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from companion.audio.devices import portaudio
from companion.audio.errors import AudioError
from companion.audio.sound import Sound
from companion.speaking import chimes
from companion.speaking.narrator import Narrator
from companion.table.exchange import Exchange, Status
from companion.table.sitting import Delivery

BLOCK = 0.05
"""Seconds: how soon it can stop."""
ECHO = 0.25
"""Seconds for which the room still rings after it has."""
LAST_WORDS = 4
"""Seconds that a goodbye may take."""


class Loudspeaker:
    def __init__(self, narrator: Narrator, report: Callable[[str], None]) -> None:
        with portaudio("speaker") as sounddevice:
            self._rate = round(sounddevice.query_devices(kind="output")["default_samplerate"])
        self._narrator = narrator
        self._report = report
        self._replies: queue.SimpleQueue[Iterator[Sound] | None] = queue.SimpleQueue()
        self._spells: deque[tuple[float, float]] = deque(maxlen=16)
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()

    def say(self, exchange: Exchange, delivery: Delivery) -> None:
        missed = [chimes.MISSED] if exchange.status == Status.UNCLEAR else []
        self._replies.put(chain(missed, self._narrator.read(exchange.reply, delivery)))

    def chime(self, sound: Sound) -> None:
        self._replies.put(iter([sound]))

    def quiet_since(self, moment: float) -> float:
        """When the last reply that began before `moment` died away: later than `moment` if it had not."""
        return max((end for start, end in list(self._spells) if start <= moment), default=-math.inf)

    def close(self, *, finish: bool) -> None:
        deadline = time.monotonic() + LAST_WORDS * finish
        while (now := time.monotonic()) < deadline and (
            self.quiet_since(now) > now or not self._replies.empty()
        ):
            time.sleep(BLOCK)
        self._replies.put(None)
        self._thread.join(LAST_WORDS)

    def _run(self) -> None:
        reported = False
        while reply := self._replies.get():
            if not self._replies.empty():
                continue
            start = time.monotonic()
            self._spells.append((start, math.inf))
            try:
                with portaudio("speaker") as sounddevice:
                    self._play(sounddevice, reply)
                reported = False
            except AudioError as error:
                if not reported:
                    self._report(f"{error} Replies are in text only.")
                reported = True
            finally:
                self._spells[-1] = start, time.monotonic() + ECHO

    def _play(self, sounddevice: Any, reply: Iterator[Sound]) -> None:
        block = round(self._rate * BLOCK)
        with sounddevice.OutputStream(self._rate, channels=1, dtype="float32") as stream:
            for sentence in reply:
                samples = sentence.at(self._rate).samples
                for at in range(0, len(samples), block):
                    if not self._replies.empty():
                        stream.abort()
                        return
                    stream.write(samples[at : at + block])
