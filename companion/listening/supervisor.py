"""Listening all evening, whatever becomes of the microphone or the recogniser."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile

import numpy as np

from companion.audio.handset import LinkLost
from companion.errors import Explained
from companion.language import encoder
from companion.listening.frames import Frame
from companion.listening.listener import Listener, Mouth
from companion.listening.microphone import Microphone, of_a_handset
from companion.listening.recognisers import Recognisers
from companion.listening.whisper import second_pass
from companion.table.table import Table
from companion.workers import WorkerLost

LAG = 6
"""Seconds. A command that is older than this by the time it is decoded is better dropped than obeyed."""
LONGEST_WAIT = 5
"""Seconds between two tries."""
MENDING = 2
"""Seconds that a handset has to come back in, before this machine's microphone takes over."""
GLANCE = 0.05
"""Seconds between two looks for a handset."""
NAG = 300
"""Seconds before it says again that it fell behind."""
MOST_LOSSES, LOSSES_WITHIN = 4, 600
"""If the second pass is lost so often in so many seconds, the first listens alone."""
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
        recognisers: Callable[[bool], Recognisers],
        mouth: Mouth | None,
    ) -> None:
        """The first microphone and recognisers are made at once, and others as they are needed.

        `recognisers` is told whether the second pass is still worth trying.
        """
        self._table, self._machine, self._mouth = table, table.machine, mouth
        self._new_microphone, self._new_recognisers = microphone, recognisers
        self.on_listening: Callable[[], None] = lambda: None
        self._wait, self._apologised = 0.0, -math.inf
        self._losses: deque[float] = deque([-math.inf] * MOST_LOSSES, MOST_LOSSES)
        """When the second pass last crashed or hung."""
        self._microphone: Microphone | None = microphone()
        try:
            self._recognisers: Recognisers | None = recognisers(True)
        except BaseException:
            self._microphone.close()
            raise

    def run(self) -> None:
        """Until the player leaves."""
        while self._has_waited():
            self._wait = min(LONGEST_WAIT, self._wait + 1)
            try:
                self._recognisers = self._recognisers or self._new_recognisers(not self._has_given_up)
                encoder.shipped()  # Now, and not while the first free wording waits for it.
                listener = Listener(self._table, self._recognisers, self._mouth)
                if link := self._machine.handset.link:
                    listener.listen(self._watched(of_a_handset(link)))
                else:
                    listener.listen(self._frames(self._open_microphone(), listener))
            except LinkLost:
                self._machine.listening, self._machine.level, self._wait = False, 0, MENDING
            except _Behind:
                self._apologise()
            except _Deaf as trouble:
                self._fail(
                    "microphone", f"{trouble} I will keep looking for it. Until then, type or use the page."
                )
                _close(self._microphone)
                self._microphone = None
            except Explained as trouble:
                self._drop_recognisers(trouble)

    def close(self) -> None:
        _close(self._microphone)
        _close(self._recognisers)

    def _has_waited(self) -> bool:
        """False if the player has left. A handset need not wait for the next look for a microphone."""
        until, machine = time.monotonic() + self._wait, self._machine
        while time.monotonic() < until and not (machine.handset.link and self._recognisers):
            if self._table.closed.wait(GLANCE):
                break
        return not self._table.closed.is_set()

    @property
    def _has_given_up(self) -> bool:
        return self._losses[-1] - self._losses[0] < LOSSES_WITHIN

    def _drop_recognisers(self, trouble: Explained) -> None:
        cure = "I am starting it again."
        if isinstance(trouble, WorkerLost) and trouble.role == second_pass.ROLE:
            self._losses.append(time.monotonic())
            cure = "I will listen without it." if self._has_given_up else cure
        self._wait = 0 if self._machine.listening else self._wait
        self._fail("recogniser", f"{trouble} {cure}")
        _close(self._recognisers)
        self._recognisers = None

    def _open_microphone(self) -> Microphone:
        with _as_the_microphones():
            self._microphone = self._microphone or self._new_microphone()
            self._microphone.format()
            return self._microphone

    def _frames(self, microphone: Microphone, listener: Listener) -> Iterator[Frame]:
        handset = self._machine.handset
        with _as_the_microphones():
            frames = microphone.listen(lambda: listener.ear.is_idle)
            yield from self._watched(takewhile(lambda _: microphone.is_wanted and not handset.link, frames))
        microphone.close()
        self._microphone, self._wait = None, 0

    def _watched(self, frames: Iterable[Frame]) -> Iterator[Frame]:
        machine = self._machine
        for frame in frames:
            if time.monotonic() - frame.time > LAG:
                raise _Behind
            if not machine.listening:
                machine.listening, self._wait = True, 1
                machine.works("microphone", "I can hear you now.")
                machine.works("recogniser", "I can hear you now. Please say that again.")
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


@contextmanager
def _as_the_microphones() -> Iterator[None]:
    try:
        yield
    except Explained as trouble:
        raise _Deaf(trouble) from trouble


def _close(part: Microphone | Recognisers | None) -> None:
    if part:
        part.close()
