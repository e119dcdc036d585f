"""What the routes share."""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from flask import abort, current_app

from companion.dialogue.exchange import Exchange
from companion.table.table import Table
from companion.web.events import Events
from companion.web.network import Network
from companion.web.pairing import Pairing

REMEMBERED = 2000
"""Requests."""
RESURVEY = 15
"""Seconds."""
WARNING = (
    "The browser will warn once that the connection is not private, because the companion made its own "
    'certificate. Tap "Advanced" or "Show Details", and go on to the page. Nothing leaves your network.'
)


class Notes(NamedTuple):
    """What was made of the last roster."""

    saved_as: str = ""
    side: str = ""
    lines: Sequence[str] = ()


@dataclass
class Site:
    table: Table
    network: Network
    pairing: Pairing
    events: Events
    import_notes: Notes = field(default_factory=Notes)
    _answered: OrderedDict[Hashable, Exchange] = field(default_factory=OrderedDict)
    _drawn: tuple[str, str] = ("", "")
    _surveyed: float = -math.inf
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def say(self, line: str) -> Exchange:
        return self.table.say(line) or abort(400, "The text is blank.")

    def at_most_once(self, key: Hashable, act: Callable[[], Exchange]) -> Exchange:
        """A repeated request has the same key, and gets the first one's answer."""
        with self._lock:
            if key not in self._answered:
                self._answered[key] = act()
                if len(self._answered) > REMEMBERED:
                    self._answered.popitem(last=False)
            return self._answered[key]

    def survey_devices(self) -> None:
        """Look for sound devices, unless that has just been done. An open page asks again at each change."""
        if (devices := self.table.machine.devices).is_live and time.monotonic() > self._surveyed + RESURVEY:
            self._surveyed = time.monotonic()
            devices.survey()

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
        port = self.network.secure_port or self.network.port
        where = f"{addresses[0].replace('.', ' dot ')}, colon {' '.join(str(port))}"
        if self.network.secure_port:
            where = f"H T T P S, colon slash slash, {where}. The browser warns once; choose to go on"
        return f"The page is at {where}. The pairing code is {', '.join(self.pairing.code)}."

    def drawn_once(self, draw: Callable[[], str]) -> str:
        """Play is drawn once for all the pages that are open."""
        with self.table.held():
            if self._drawn[0] != (version := self.events.version):
                self._drawn = version, draw()
            return self._drawn[1]


def site() -> Site:
    return cast(Site, current_app.extensions["companion"])
