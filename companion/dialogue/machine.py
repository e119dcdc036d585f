"""How the equipment is doing, for whatever can show it or say it."""

import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from companion.audio.handset import Handset
from companion.audio.selection import DeviceChoices
from companion.table.lines import Part

LEVELS = {"clipping": 0.98, "good": 0.02, "faint": 0.0005, "silent": 0}
"""The least peak of each."""
TEST_LENGTH = 60
"""Seconds, after which a hearing test that was left on ends."""
TIME_CALLS = {60: "One minute left.", 30: "Thirty seconds.", 10: "Ten seconds.", 0: "Time is up."}
"""By the seconds that are left."""


@dataclass
class HearingTest:
    """While it runs, all speech is written down, and none is obeyed."""

    ends: float = field(default_factory=lambda: time.monotonic() + TEST_LENGTH)
    heard: list[tuple[str, bool]] = field(default_factory=list)
    """The words, and whether the wake word came before them."""
    peak: float = 0.0
    """The highest sample."""

    @property
    def is_on(self) -> bool:
        return time.monotonic() < self.ends

    @property
    def level(self) -> str:
        return next(name for name, least in LEVELS.items() if self.peak >= least)


class Timer:
    """It runs from the moment that it is made, and speaks up as the end nears."""

    def __init__(self, seconds: float, announce: Callable[[str], None], began_in: object) -> None:
        self.began_in = began_in
        """The opponent's turn, if the player's had not been announced. Any later one stops it."""
        self._ends, self._stopped = time.monotonic() + seconds, threading.Event()
        calls = [(left, call) for left, call in TIME_CALLS.items() if left < seconds]
        threading.Thread(target=self._run, args=(calls, announce), daemon=True).start()

    @property
    def left(self) -> int:
        """Seconds."""
        return 0 if self._stopped.is_set() else max(0, round(self._ends - time.monotonic()))

    def stop(self) -> None:
        self._stopped.set()

    def _run(self, calls: list[tuple[int, str]], announce: Callable[[str], None]) -> None:
        for left, call in calls:
            if not self._stopped.wait(self._ends - left - time.monotonic()):
                announce(call)


@dataclass
class VoiceOffer:
    """A better voice, which can be installed while the game goes on."""

    terms: str
    accept: Callable[[], None]
    progress: float | None = None
    """From 0 to 1, once it has been accepted."""
    trouble: str = ""


@dataclass
class Machine:
    unattended: bool = False
    """It has no keyboard, so nobody could start it again if it quit."""
    stopping: threading.Event = field(default_factory=threading.Event)
    listening: bool = False
    muted: bool = False
    """The microphone's sound is thrown away."""
    level: float = 0.0
    """From 0 for silence to 1 for full scale."""
    overheard: str = ""
    """The last speech, whether it was meant for the companion or not."""
    devices: DeviceChoices = field(default_factory=DeviceChoices)
    handset: Handset = field(default_factory=Handset)
    voice_offer: VoiceOffer | None = None
    unspoken: tuple[Part, ...] = ()
    """What the speaker has yet to finish of the last orders."""
    timer: Timer | None = None
    test: HearingTest | None = None
    """The latest, which may be over."""
    directions: Callable[[], str] = lambda: "No page is being served."
    """How to get to the page, as it is said aloud."""
    faults: dict[str, str] = field(default_factory=dict)
    """What is wrong, by the part that it is wrong with."""
    ticks: dict[str, str] = field(default_factory=dict)
    """The orders that the player has ticked off on the page, by piece."""
    _watchers: list[Callable[[str, str], None]] = field(default_factory=list)

    @property
    def running_test(self) -> HearingTest | None:
        return test if (test := self.test) and test.is_on else None

    def recall(self, settings: Mapping[str, Any]) -> None:
        """The devices and the ticks, as they were stored."""
        with suppress(TypeError, ValueError):  # A damaged one must not keep the player from the games.
            self.ticks = dict(settings.get("ticks", {}))
            self.devices.recall(settings)

    def watch(self, watcher: Callable[[str, str], None]) -> None:
        """It is given each piece of news, and the part that it is about."""
        self._watchers.append(watcher)

    def failed(self, part: str, trouble: str) -> None:
        """The player is told once, however often it fails again."""
        if self.faults.get(part) != trouble:
            self.faults = self.faults | {part: trouble}
            self.announce(trouble, part)

    def works(self, part: str, news: str) -> None:
        if part in self.faults:
            self.faults = {other: trouble for other, trouble in self.faults.items() if other != part}
            self.announce(news, part)

    def announce(self, news: str, part: str = "") -> None:
        for watcher in self._watchers:
            watcher(news, part)
