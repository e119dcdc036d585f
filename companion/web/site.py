"""What the routes share."""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import cast

from flask import abort, current_app

from companion.table import screen
from companion.table.exchange import Exchange
from companion.table.screen import Glance
from companion.table.table import Table
from companion.web.network import Network
from companion.web.pairing import Pairing
from companion.web.pulse import Pulse

REMEMBERED = 2000
"""Requests."""
RESURVEY = 15
"""Seconds."""


@dataclass
class Site:
    table: Table
    network: Network
    pairing: Pairing
    pulse: Pulse
    import_notes: tuple[str, Sequence[str]] = ("", ())
    """The game into which a roster last came, and what was made of it."""
    _answered: OrderedDict[Hashable, Exchange] = field(default_factory=OrderedDict)
    _glance: tuple[str, Glance] | None = None
    _surveyed: float = -math.inf
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def say(self, line: str, *, seen: str = "", once: str = "", filled_in: bool = False) -> Exchange:
        """`seen` is the moment that the sender was looking at. `once` is the same on a repeated request."""

        def answer() -> Exchange:
            with self.table.held() as sitting:
                if not sitting.moment.startswith(seen):
                    abort(409, "The game has moved on since that was shown, so nothing was done.")
                if filled_in and not screen.is_one_command(sitting, line):
                    abort(422, "I cannot use that. A name is up to four plain words, and a number is digits.")
                return self.table.say(line) or abort(400, "The text is blank.")

        return self.at_most_once((once, hash(line)), answer) if once else answer()

    def at_most_once(self, key: Hashable, act: Callable[[], Exchange]) -> Exchange:
        with self._lock:
            if key not in self._answered:
                self._answered[key] = act()
                if len(self._answered) > REMEMBERED:
                    self._answered.popitem(last=False)
            return self._answered[key]

    def survey_devices(self) -> None:
        """Unless that has just been done. An open page asks again at each change."""
        if (sockets := self.table.machine.sockets).is_live and time.monotonic() > self._surveyed + RESURVEY:
            self._surveyed = time.monotonic()
            sockets.survey()

    @property
    def pairing_link(self) -> str | None:
        page = self.network.lan_page
        return page and f"{page}pair?code={self.pairing.code}"

    def directions(self) -> str:
        """Put so that it can be taken down by ear."""
        if not self.network.lan:
            return f"The page is on this machine only, at localhost, port {self.network.port}."
        if not (addresses := self.network.addresses()):
            return "I am not on a network yet."
        where = f"{addresses[0].replace('.', ' dot ')}, colon {' '.join(str(self.network.port))}"
        return f"The page is at {where}. The pairing code is {', '.join(self.pairing.code)}."

    def glance(self) -> Glance:
        """Worked out once for all the pages that are open."""
        with self.table.held() as sitting:
            if self._glance is None or self._glance[0] != self.pulse.version:
                self._glance = self.pulse.version, screen.glance(sitting)
            return self._glance[1]


def site() -> Site:
    return cast(Site, current_app.extensions["companion"])
