"""A reply as sound, at the pace and volume that the player has asked for."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.audio.sound import Sound
from companion.speaking.voice import Voice, script
from companion.table.sitting import Delivery

PACE_STEP = 1.12
VOLUME_STEP = 1.5


@dataclass(frozen=True)
class Narrator:
    voice: Voice
    wake_word: str | None

    def read(self, reply: str, delivery: Delivery) -> Iterator[Sound]:
        """A sentence at a time, so that the first can play before the last is rendered."""
        for sentence in script(reply, self.wake_word):
            yield self.voice.render(sentence, PACE_STEP**delivery.pace).scaled(VOLUME_STEP**delivery.volume)
