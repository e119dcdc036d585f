"""Time, processor and memory."""

import os
import random
import tempfile
import threading
import time
from contextlib import closing, contextmanager, suppress
from itertools import cycle, islice, product
from pathlib import Path
from unittest.mock import patch

import numpy as np
import psutil

from companion.audio.selection import DeviceChoices
from companion.audio.sound import Sound
from companion.dialogue.arbiter import as_said
from companion.listening.listener import AFTER_REPLY
from companion.speaking.playback import Playback
from scripts.benchmark.bench import SET_UPS, WAKE_WORD, playing
from scripts.training.examples import courses, phrasings
from scripts.training.lessons import Course
from tests.support.command import Running
from tests.support.player import Player
from tests.support.room import Room, wait_until
from tests.support.speech import RATE, VOICES, spoken

STEPS = 5000
TRIALS = 20
FREE_LINES = 300
PIECES = {"hulk": ["one", "blip 2"], "solo": ["rhino", "the havocs"], "maniple": ["a", "robot bravo"]}
PIECES["general"] = ["nobz", "my terminators"]
JOINERS = " ", ", ", " and ", " is dead, ", " is toast and "
# In seconds.
QUIET = 20
LOST_AFTER = 10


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


def reading(bench):
    """Free wordings are drawn from the examples. The long lines repeat a piece's name."""
    rng, times, longest = random.Random(1), [], 0
    for folder, files in courses().items():
        if folder.name not in SET_UPS:
            continue
        course = Course(files)
        drawn = rng.sample([phrasing.text for phrasing in phrasings(folder)], FREE_LINES)
        with playing(folder.name) as player:

            def timed(line, game=folder.name):
                before, began = player.state, time.perf_counter()
                player.table.say(line)
                taken = time.perf_counter() - began
                if player.state != before or player.table.asleep:
                    player.table.start(game)
                    player.says("start listening", *SET_UPS[game])
                return 1000 * taken

            timed("zib frob")  # The first such line loads the model.
            times += (timed(course.filled(course.drawn(phrasing))) for phrasing in drawn)
            repeated = (f"{piece}{joiner}" * 250 for piece in PIECES[folder.name] for joiner in JOINERS)
            longest = max(longest, *(timed(line[:size]) for line in repeated for size in (60, 150, 500)))
    median, worst = np.percentile(times, [50, 99])
    bench.report("Typed free wording to saved reply", f"median {median:.0f} ms, p99 {worst:.0f} ms")
    bench.report("Slowest line of up to 500 characters", f"{longest:.0f} ms")


def second_pass(bench):
    """Its processor time for the help's examples of about three seconds: the check, and every look."""
    if not bench.second_pass:
        return
    times, worker = [], None
    for game in SET_UPS:
        with playing(game) as player:
            language = player.table.language
        bench.second_pass.expect(language, WAKE_WORD)
        bench.second_pass.wait()
        worker = worker or next(p for p in psutil.Process().children() if "second pass" in p.cmdline())
        for turn, text in list(enumerate(language.examples()))[:: bench.every]:
            if 2.5 <= len(speech := spoken(f"companion, {text}", VOICES[turn % len(VOICES)])) / RATE <= 3.5:
                began = sum(worker.cpu_times()[:2])
                bench.verdicts(bench.heard(speech), language, as_said)
                times.append(1000 * (sum(worker.cpu_times()[:2]) - began))
    bench.report(
        "Second pass, processor for a 3-second command", f"mean {np.mean(times):.0f} ms, of {len(times)}"
    )


def live(bench):
    """Through a virtual sound device. When `close`, the room is silent."""
    with tempfile.TemporaryDirectory() as folder, Room() as room:
        if bench.condition != "close":
            room.surround(bench.surroundings, bench.condition)
        began = time.monotonic()
        with Running(
            "play", "hulk", "--port", 0, "--data-dir", folder, *bench.options, env=room.env
        ) as companion:
            companion.notice("Listening for")
            bench.report("Start to listening", f"{time.monotonic() - began:.1f} s")
            room.hear_reply()
            time.sleep(AFTER_REPLY)
            busy = processor_seconds(companion)
            time.sleep(QUIET)
            busy = processor_seconds(companion) - busy
            bench.report("One core, with nothing said to it", f"{100 * busy / QUIET:.1f}%")
            companion.exchange()
            lines = ["marine turn", "new blip rolled four", "blip one is dead", "undo", "how many blips"]
            bench.report("End of speech to reply", _waits(room, companion, lines))
            bench.report("Memory", f"{megabytes(companion):.0f} MB")


def slow(bench):
    """The solo game with a quarter of one core for all its processes: a stand-in for a Pi 4."""
    lines = ["havocs rolled four", "target is nine inches away", "the cultists are destroyed", "undo"]
    lines += ["berserkers rolled two", "next turn", "enemy turn"]
    with tempfile.TemporaryDirectory() as folder, Room() as room:
        options = "--port", 0, "--data-dir", folder, *bench.options
        with Running("play", "solo", *options, env=room.env) as companion:
            companion.exchange()
            companion.notice("Listening for")
            for line in [*SET_UPS["solo"], "stop"]:
                companion.type(line)
            room.hear_reply()
            with _throttled(companion):
                bench.report("End of speech to reply, on a quarter of a core", _waits(room, companion, lines))


def playback(bench):
    """Three seconds of a tone, while the companion is busy for 0.4 seconds at a time."""
    tone = Sound(0.3 * np.sin(np.arange(3 * RATE, dtype=np.float32) / 5), RATE)
    with Room() as room, patch.dict(os.environ, room.env), closing(Playback(DeviceChoices())) as device:
        device.play([tone], lambda: bool(time.sleep(0.4)))
        wait_until(lambda: time.monotonic() - (room.speaker.last_sound or 0) > 0.5, "silence")
        took = room.speaker.last_sound - room.speaker.first_sound
        bench.report(
            "A 3-second sound from a busy companion", f"{room.speaker.audible:.2f} s heard in {took:.2f} s"
        )


def _waits(room, companion, lines):
    """From the player's last sound to the reply's first."""
    waits, lost = [], 0
    with room.tap("player") as heard:
        for line in islice(cycle(lines), TRIALS):
            room.say(f"companion, {line}")
            exchange = companion.exchange_within(LOST_AFTER)
            lost += not exchange or exchange["status"] == "unclear"
            if exchange:
                wait_until(lambda: room.speaker.first_sound, "a reply")
                waits.append(1000 * (room.speaker.first_sound - heard.last_sound))
                companion.type("stop")
                room.hear_reply()
    return f"median {np.median(waits):.0f}, p95 {np.percentile(waits, 95):.0f} ms; {lost} of {TRIALS} lost"


@contextmanager
def _throttled(companion):
    """All its processes share one core, and are stopped for 15 ms in every 20."""

    def throttle():
        while not over.is_set():
            processes = family(companion)
            for _ in range(25):
                for action, seconds in (psutil.Process.suspend, 0.015), (psutil.Process.resume, 0.005):
                    for process in processes:
                        with suppress(psutil.NoSuchProcess):
                            action(process)
                    time.sleep(seconds)

    for thread in (thread for process in family(companion) for thread in process.threads()):
        os.sched_setaffinity(thread.id, {0})
    over = threading.Event()
    (throttling := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        over.set()
        throttling.join()


def family(companion):
    parent = psutil.Process(companion.process.pid)
    return [parent, *parent.children()]


def processor_seconds(companion):
    return sum(sum(process.cpu_times()[:2]) for process in family(companion))


def megabytes(companion):
    """Of all its processes, with what they share counted once."""
    return sum(process.memory_full_info().pss for process in family(companion)) / 1e6
