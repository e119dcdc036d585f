"""Sound cards on plain ALSA, with no sound server: each is a pipe that is read or written in real time."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

import numpy as np

from tests.support.speech import RATE, recording

BLOCK = 0.06
"""Seconds: what the microphone takes at once. ALSA would fill a short read with rubbish."""
OUTPUT_RATE = 48_000


class Card:
    """It plays stereo at 48 kHz, and records mono at 16 kHz if it has a microphone."""

    def __init__(self, folder, name, *, plays=True, records=False):
        self.name, self.plays, self.records = name, plays, records
        self._played, self._recorded = Path(folder, f"{name}.played"), Path(folder, f"{name}.recorded")
        self._to_say, self._is_open = np.zeros(0, np.float32), True
        self.audible = 0
        """Seconds."""
        for pipe, work in (self._played, self._play), (self._recorded, self._record):
            os.mkfifo(pipe)
            threading.Thread(
                target=work, args=[os.open(pipe, os.O_RDWR | os.O_NONBLOCK)], daemon=True
            ).start()

    @property
    def definition(self):
        def direction(name, pipe, rate, channels):
            file = f"type file slave.pcm {{ type null }} format raw {pipe}"
            form = f"format FLOAT_LE rate {rate} channels {channels}"
            return f"{name}.pcm {{ type plug slave {{ pcm {{ {file} }} {form} }} }}"

        playback = direction("playback", f'file "{self._played}"', OUTPUT_RATE, 2)
        capture = direction("capture", f'file "/dev/null" infile "{self._recorded}"', RATE, 1)
        return f"{{ type asym {playback * self.plays} {capture * self.records} }}"

    def say(self, text):
        self._to_say = recording(text).samples

    def close(self):
        self._is_open = False

    def _play(self, pipe):
        for _ in self._ticks(pipe):
            with suppress(BlockingIOError):
                block = os.read(pipe, 8 * round(OUTPUT_RATE * BLOCK))
                self.audible += BLOCK * (np.frombuffer(block, np.float32).std() > 0.005)

    def _record(self, pipe):
        length = round(RATE * BLOCK)
        for _ in self._ticks(pipe):
            block = np.random.default_rng().normal(0, 0.001, length).astype(np.float32)
            block[: len(self._to_say)] += self._to_say[:length]
            with suppress(BlockingIOError):
                os.write(pipe, block.tobytes())
                self._to_say = self._to_say[length:]

    def _ticks(self, pipe):
        due = time.monotonic()
        while self._is_open:
            due += BLOCK
            time.sleep(max(0, due - time.monotonic()))
            yield
        os.close(pipe)


def plug_in(*cards):
    """In this order, for the test's own machine. As in ALSA, the default is the first."""
    lines = [f'pcm."{card.name}" {card.definition}' for card in cards]
    Path(os.environ["ALSA_CONFIG_PATH"]).write_text("\n".join([*lines, f"pcm.default {cards[0].definition}"]))
