"""What the speaker needs from a speech synthesiser, and the text that it is given."""

import re
from functools import cache
from typing import Protocol

from companion import bundled
from companion.audio.sound import Sound
from companion.dialogue.wake_word import dropped_from_reply

PATIENCE = 10
"""Seconds for one sentence."""


class Voice(Protocol):
    name: str

    def render(self, text: str, speed: float) -> Sound:
        """`speed` is 1 for the usual pace. Raises `Explained`."""

    def close(self) -> None: ...


def script(reply: str, wake_word: str | None) -> list[str]:
    """A reply as sentences, spelt for the ear."""
    reply = re.sub(r" \([^()]*[/\\][^()]*\)", "", reply)  # A file's path is for reading.
    reply = dropped_from_reply(reply, wake_word)
    reply = re.sub(r"(?<=[a-z,] )A\b", "eigh", reply)  # The letter, not the article.
    reply = re.sub(r"\w+", lambda word: _respellings().get(word[0].lower(), word[0]), reply)
    return [sentence for sentence in re.split(r"(?<=[.?!]) ", reply) if re.search(r"\w", sentence)]


def common_replies() -> list[str]:
    return list(bundled.read("voices/common.toml")["replies"])


@cache
def _respellings() -> dict[str, str]:
    return dict(bundled.read("voices/pronunciations.toml")["say"])
