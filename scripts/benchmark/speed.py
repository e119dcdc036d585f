"""Time, processor and memory."""

import tempfile
import time
from itertools import cycle, product
from pathlib import Path

import numpy as np
import psutil

from tests.support.command import Running
from tests.support.player import Player
from tests.support.room import Room, wait_until

STEPS = 5000
TRIALS = 20
QUIET = 15
"""Seconds."""


def typing(bench):
    names = [f"{a} {b}" for a, b in product(["red", "blue", "grey", "iron", "ash", "bone"], "bcdfghjklm")]
    lines = cycle(["enemy turn", *(f"{name} rolled 4" for name in names), "it's turn 2"])
    with tempfile.TemporaryDirectory(dir=Path.home()) as folder, Player(Path(folder)) as player:
        player.table.start("solo")
        player.says(*(f"add unit {name} hybrid range 24 half 12" for name in names))
        times = []
        for _ in range(STEPS):
            line, began = next(lines), time.perf_counter()
            player.says(line)
            times.append(1000 * (time.perf_counter() - began))
    early, late = np.percentile(times[:500], 99), np.percentile(times[-500:], 99)
    bench.report(
        "Typed line to saved reply, p99", f"{early:.0f} ms in the first 500 steps, {late:.0f} in the last"
    )


def live(bench):
    """Through a virtual sound device: from the room's last sound to the reply's first."""
    with tempfile.TemporaryDirectory() as folder, Room() as room:
        began = time.monotonic()
        with Running(
            "play", "hulk", "--port", 0, "--data-dir", folder, *bench.options, env=room.env
        ) as companion:
            companion.notice("Listening for")
            bench.report("Start to listening", f"{time.monotonic() - began:.1f} s")
            room.hear_reply()
            busy = processor_seconds(companion)
            time.sleep(QUIET)
            busy = processor_seconds(companion) - busy
            bench.report("Processor, silent room", f"{100 * busy / QUIET:.1f}%")
            waits = []
            with room.tap("room") as heard:
                for _, line in zip(range(TRIALS), cycle(["marine turn", "blip nine is dead"])):
                    room.say(f"companion, {line}")
                    wait_until(lambda: room.speaker.first_sound, "a reply")
                    waits.append(1000 * (room.speaker.first_sound - heard.last_sound))
                    room.hear_reply()
            bench.report(
                "End of speech to reply",
                f"median {np.median(waits):.0f}, p95 {np.percentile(waits, 95):.0f} ms",
            )
            bench.report("Memory", f"{megabytes(companion):.0f} MB")


def family(companion):
    parent = psutil.Process(companion.process.pid)
    return [parent, *parent.children()]


def processor_seconds(companion):
    return sum(sum(process.cpu_times()[:2]) for process in family(companion))


def megabytes(companion):
    """Of all its processes, with what they share counted once."""
    return sum(process.memory_full_info().pss for process in family(companion)) / 1e6
