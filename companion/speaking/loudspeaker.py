"""Replies through the handset, or else an output device. A new one cuts the last one short."""

import math
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain

from companion.audio.sound import Sound
from companion.audio.track import Track
from companion.dialogue.exchange import Exchange, Status
from companion.dialogue.machine import Machine
from companion.dialogue.preferences import Delivery
from companion.errors import Explained
from companion.speaking import chimes
from companion.speaking.narrator import Narrator
from companion.speaking.playback import Playback

ECHO = 0.25
"""Seconds for which the room still rings after it has stopped."""
LAST_WORDS = 4
"""Seconds that a goodbye may take."""
RETRIES = (0, 1, 2, 4, 8, 15, 30)
"""Seconds before each further try at a reply. A Pi's sound can come up long after the companion does."""
PART = "speaker"

_Speech = Callable[[], Iterator[Sound]]


class Loudspeaker:
    def __init__(self, narrator: Narrator, playback: Playback, machine: Machine, track: Track) -> None:
        self._narrator, self._playback, self._machine = narrator, playback, machine
        self.track = track
        self._waiting: queue.Queue[tuple[_Speech, threading.Event] | None] = queue.Queue()
        self._stale = threading.Event()
        """Shared by all that has been queued since the last reply, and set by the next."""
        self._spells: deque[tuple[float, float]] = deque(maxlen=16)
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()

    def say(self, exchange: Exchange, delivery: Delivery) -> None:
        self.hush()
        missed = [chimes.MISSED] if exchange.status == Status.UNCLEAR and not exchange.guess else []
        stopgap = None if exchange.status == Status.UNCLEAR else chimes.HEARD
        parts, has_orders = tuple(exchange.parts), any(part.who for part in exchange.parts)

        def reached(place: int) -> None:
            if has_orders:
                self._machine.unspoken = parts[place:]

        reached(0)
        self._queue(lambda: chain(missed, self._narrator.read(map(str, parts), delivery, stopgap, reached)))

    def remark(self, news: str, delivery: Delivery) -> None:
        """After whatever it is saying."""
        self._queue(lambda: self._narrator.read([news], delivery))

    def chime(self, sound: Sound) -> None:
        self.hush()
        self._queue(lambda: iter([sound]))

    def hush(self) -> None:
        stale, self._stale = self._stale, threading.Event()
        stale.set()

    def is_heard_at(self, moment: float) -> bool:
        """Whether its voice was in the air then."""
        return any(start <= moment < end for start, end in list(self._spells))

    def close(self, *, patience: float = LAST_WORDS) -> None:
        """It has that many seconds to finish."""
        self._waiting.put(None)
        self._thread.join(0 if PART in self._machine.faults else patience)
        self.hush()
        self._thread.join(1)
        self._playback.close()
        self._narrator.close()

    def _queue(self, speech: _Speech) -> None:
        self._waiting.put((speech, self._stale))

    def _run(self) -> None:
        while item := self._waiting.get():
            speech, stale = item
            for pause in 0, *RETRIES:
                if stale.wait(pause):
                    break
                try:
                    self._play(speech, stale)
                except Explained as error:
                    if pause:  # A sound server that has restarted only needs opening again.
                        self._machine.failed(PART, f"{error} Replies are in text only.")
                else:
                    self._machine.works(PART, "The speaker works again.")
                    self._narrator.keep_ready()
                    break

    def _play(self, speech: _Speech, stale: threading.Event) -> None:
        if not (link := self._machine.handset.link):
            self._playback.format()
        start = time.monotonic()
        self._spells.append((start, math.inf))
        try:
            (link or self._playback).play(map(self._tracked, speech()), stale.is_set)
        finally:
            self._spells[-1] = start, time.monotonic() + ECHO
            self.track.cut(time.monotonic())

    def _tracked(self, sound: Sound) -> Sound:
        self.track.add(sound, time.monotonic())
        return sound
