"""Letting in the phones whose owners can see or hear the companion."""

import re
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from werkzeug.exceptions import Forbidden, TooManyRequests

from companion.storage.database import StorageError
from companion.storage.store import Store

DIGITS = 6
# How many wrong guesses, in how many seconds.
FROM_ONE_PHONE = 5, 60
FROM_ALL = 30, 3600
"""At this rate, guessing a code takes two years on average."""

_SETTING = "pairing_key"


class Pairing:
    """The code is new at each start. The key that it buys outlives a restart."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.monotonic) -> None:
        self._store = store
        self._clock = clock
        self._misses: deque[tuple[float, str]] = deque(maxlen=FROM_ALL[0])
        self._lock = threading.Lock()
        self.code = _new_code()
        self._key: str | None = store.settings().get(_SETTING)

    def admits(self, key: str) -> bool:
        return self._key is not None and _same(key, self._key)

    def key_for(self, guess: str, phone: str) -> str:
        with self._lock:
            now = self._clock()
            own = [when for when, who in self._misses if who == phone]
            for (most, span), misses in (FROM_ALL, [when for when, _ in self._misses]), (FROM_ONE_PHONE, own):
                if len(misses) >= most and (wait := round(misses[-most] + span - now)) > 0:
                    raise TooManyRequests(f"Too many wrong codes. Wait {wait} seconds.", retry_after=wait)
            if not _same(re.sub(r"[\s-]", "", guess), self.code):
                self._misses.append((now, phone))
                raise Forbidden("That is not the code.")
            if self._key is None:
                self._key = secrets.token_urlsafe(32)
                with suppress(StorageError):  # It then lasts until the next start.
                    self._store.set(_SETTING, self._key)
            return self._key

    def forget_all(self) -> None:
        with self._lock:
            self._store.set(_SETTING, None)
            self._key, self.code = None, _new_code()


def _new_code() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
