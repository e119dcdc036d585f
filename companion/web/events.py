"""Telling open pages, by server-sent events, that there is something new to show."""

import json
import secrets
import threading
import time
import zlib
from collections.abc import Callable, Iterator

from companion.dialogue.exchange import Exchange
from companion.table.table import Table

MOST_STREAMS = 40
"""Each holds one of the server's threads."""
TICK = 0.2
"""Seconds between two readings of the microphone's level."""
HEARTBEAT = 5
"""Seconds. A page that hears nothing for much longer connects again."""


class Events:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._run = secrets.token_hex(4)
        self._changes = 0
        self._changed = threading.Condition()
        self._streams = threading.BoundedSemaphore(MOST_STREAMS)
        self.exchanges = 0
        table.watch(self._count)
        table.machine.watch(self.beat)

    @property
    def version(self) -> str:
        machine = self._table.machine
        testing = f"{len(test.heard)}{test.level}" if (test := machine.running_test) else ""
        devices = zlib.crc32(repr([device.in_use for device in machine.devices.by_role.values()]).encode())
        listening = f"{machine.listening:d}{bool(machine.handset.link):d}"
        progress = offer.progress if (offer := machine.voice_offer) else None
        installing = "" if progress is None else f"{progress:.2f}"
        return f"{self._run}-{self._changes}-{listening}-{devices}-{testing}-{installing}"

    def beat(self, *_cause: object) -> None:
        with self._changed:
            self._changes += 1
            self._changed.notify_all()

    def _count(self, _: Exchange) -> None:
        self.exchanges += 1
        self.beat()

    def stream(self, is_wanted: Callable[[], bool]) -> Iterator[str]:
        """With no room left, a page is told how things stand and asks again: it is slower, but not lost."""
        yield f"retry: 500\n{self._event()}"
        if not self._streams.acquire(blocking=False):
            return
        try:
            sent, sent_at = "", 0.0
            while is_wanted() and not self._table.closed.is_set():
                with self._changed:
                    if self._event() == sent:
                        self._changed.wait(TICK)
                if (event := self._event()) != sent or time.monotonic() - sent_at > HEARTBEAT:
                    sent, sent_at = event, time.monotonic()
                    yield event
        finally:
            self._streams.release()

    def _event(self) -> str:
        machine = self._table.machine
        news = {"version": self.version, "level": round(machine.level, 1), "overheard": machine.overheard}
        news["timer"] = timer.left if (timer := machine.timer) else 0
        return f"data: {json.dumps(news)}\n\n"
