"""Whether anything grows over a long evening."""

import tempfile
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import numpy as np
import psutil
import soundfile

from scripts.benchmark.speed import family, megabytes
from tests.support.command import Running
from tests.support.speech import RATE, recording

HOURS = 4
TALK = [
    *["companion, new blip rolled three", "yes", "has anyone seen my tape measure", "companion, marine turn"],
    *["I think I will open that door", "companion, genestealer turn", "companion, undo", "companion, undo"],
    *["companion, undo", "companion, undo"],
]


def four_hours(bench):
    """Something is said every quarter of a minute, and the questions and the pieces keep changing."""
    with tempfile.TemporaryDirectory() as folder:
        clips = cycle([recording(line, gap=13 if at else 3).samples for at, line in enumerate(TALK)])
        with soundfile.SoundFile(file := Path(folder, "evening.flac"), "w", RATE, 1) as sink:
            while sink.frames < HOURS * 3600 * RATE / bench.every:
                sink.write(next(clips))
        options = "--audio", file, "--data-dir", folder, "--say-to", Path(folder, "replies"), *bench.options
        with Running("play", "hulk", *options) as companion:
            companion.exchange()
            readings = list(_readings(companion))
            replies = len(companion.remaining_exchanges())
    tenth = len(readings) // 10
    early, late = np.median(readings[tenth : 2 * tenth], axis=0), np.median(readings[-tenth:], axis=0)
    changes = (
        f"{a:.0f} to {b:.0f} {what}"
        for a, b, what in zip(early, late, ["MB", "threads", "files"], strict=True)
    )
    bench.report(
        f"{HOURS / bench.every:g} hours, {replies} replies, second tenth to last", ", ".join(changes)
    )


def _readings(companion):
    while companion.process.poll() is None:
        with suppress(psutil.Error):
            processes = family(companion)
            threads, files = sum(p.num_threads() for p in processes), sum(p.num_fds() for p in processes)
            yield megabytes(companion), threads, files
        time.sleep(0.5)
