"""Listening all evening, whatever becomes of the microphone or the recogniser."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile

import numpy as np

from companion.dialogue.table import Table
from companion.errors import Explained
from companion.listening.frames import Frame
from companion.listening.listener import Listener
from companion.listening.microphone import Microphone
from companion.listening.passes import Passes

LAG = 6
"""Seconds. A command that is older than this by the time it is decoded is better dropped than obeyed."""
LONGEST_WAIT = 5
"""Seconds between two tries."""
NAG = 300
"""Seconds before it says again that it fell behind."""
METER_RANGE = 60
"""Decibels."""


class _Behind(Exception):
    """Sound came faster than it was taken."""


class _Deaf(Exception):
    """The microphone's failure, as against the recogniser's."""


class Supervisor:
    def __init__(
        self,
        table: Table,
        microphone: Callable[[], Microphone],
        passes: Callable[[], Passes],
        listener: Callable[[Passes], Listener],
    ) -> None:
        """The first microphone and passes are made at once, and others as they are needed."""
        self._table, self._machine = table, table.machine
        self._new_microphone, self._new_passes, self._new_listener = microphone, passes, listener
        self.on_listening: Callable[[], None] = lambda: None
        self._wait, self._apologised = 0.0, -math.inf
        self._microphone: Microphone | None = microphone()
        try:
            self._passes: Passes | None = passes()
        except BaseException:
            self._microphone.close()
            raise

    def run(self) -> None:
        """Until the player leaves."""
        while not self._table.closed.wait(self._wait):
            self._wait = min(LONGEST_WAIT, self._wait + 1)
            try:
                self._passes = self._passes or self._new_passes()
                listener = self._new_listener(self._passes)
                listener.listen(self._frames(listener))
            except _Behind:
                self._apologise()
            except _Deaf as trouble:
                self._fail(
                    "microphone", f"{trouble} I will keep looking for it. Until then, type or use the page."
                )
                _close(self._microphone)
                self._microphone = None
            except Explained as trouble:
                self._fail("recogniser", f"{trouble} I am starting it again.")
                _close(self._passes)
                self._passes = None

    def close(self) -> None:
        _close(self._microphone)
        _close(self._passes)

    def _frames(self, listener: Listener) -> Iterator[Frame]:
        try:
            self._microphone = self._microphone or self._new_microphone()
            microphone = self._microphone
            frames = takewhile(
                lambda _: microphone.is_wanted, microphone.listen(lambda: listener.ear.is_idle)
            )
            yield from self._watched(frames)
            microphone.close()
            self._microphone, self._wait = None, 0
        except Explained as trouble:
            raise _Deaf(trouble) from trouble

    def _watched(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        machine = self._machine
        for frame in frames:
            # Waiting for a second pass that has hung must not cost the command as well.
            if self._passes and time.monotonic() - max(frame.time, self._passes.fell_back_at) > LAG:
                raise _Behind
            if not machine.listening:
                machine.listening, self._wait = True, 1
                machine.works("microphone", "I can hear you now.")
                machine.works("recogniser", "I can hear you now.")
                self.on_listening()
            if machine.muted:
                frame = frame._replace(samples=np.zeros_like(frame.samples))
            loudness = (
                1 + 10 * math.log10(frame.samples @ frame.samples / len(frame.samples) + 1e-12) / METER_RANGE
            )
            machine.level = min(1, max(loudness, 0.9 * machine.level))
            if test := machine.running_test:
                test.peak = max(test.peak, float(np.abs(frame.samples).max()))
            yield frame

    def _fail(self, part: str, trouble: str) -> None:
        self._machine.listening, self._machine.level = False, 0
        if not self._table.closed.is_set() and part not in self._machine.faults:
            self._machine.failed(part, trouble)

    def _apologise(self) -> None:
        self._wait = 0
        if time.monotonic() - self._apologised > NAG:
            self._apologised = time.monotonic()
            self._machine.announce(
                "I fell behind, and have dropped what I had not yet heard. If that was for me, say it again."
            )


def _close(part: Microphone | Passes | None) -> None:
    if part:
        part.close()
