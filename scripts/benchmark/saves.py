"""The memory and time that a very long game takes to export and to load."""

import re
import subprocess
import tempfile
import time
from itertools import cycle, islice, product
from pathlib import Path

import requests

from tests.support.command import COMMAND, Running
from tests.support.player import Player

STEPS = 3000


def long_game(bench):
    names = list(
        map(" ".join, product(["red", "blue", "grey", "iron", "ash"], ["wolves", "crows", "bears", "boars"]))
    )
    with tempfile.TemporaryDirectory() as root:
        played, file = Path(root, "played"), Path(root, "game.json")
        with Player(played) as player:
            player.table.start("solo")
            player.says(*(f"add unit {name} hybrid range 24 half 12" for name in names))
            player.says(
                *islice(cycle(["enemy turn", *(f"{name} rolled 4" for name in names), "it's turn 2"]), STEPS)
            )
        bench.report(
            "Export", _cost("export", "--save", file, "--report", Path(root, "md"), "--data-dir", played)
        )
        bench.report("Size of the export", f"{file.stat().st_size / 1e6:.0f} MB")
        bench.report("Load in the terminal", _cost("load", file, "--data-dir", Path(root, "terminal")))
        with Running("play", "--port", 0, "--data-dir", Path(root, "page"), *bench.options) as companion:
            address, began = companion.address, time.monotonic()
            with file.open("rb") as upload:
                requests.post(f"{address}games", files={"file": upload}).raise_for_status()
            took = time.monotonic() - began
            assert requests.get(f"{address}games/1.json").content == file.read_bytes()
            bench.report("Load on the page, and export again", f"{_peak(companion.process)} MB; {took:.1f} s")


def _cost(*arguments):
    began, peak = time.monotonic(), 0
    with subprocess.Popen([COMMAND, *arguments], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = _peak(process) or peak
            time.sleep(0.01)
    assert process.returncode == 0
    return f"{peak} MB; {time.monotonic() - began:.1f} s"


def _peak(process):
    """In megabytes, of that process alone. None once it has ended."""
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    return found and round(int(found[1]) * 1024 / 1e6)
