"""Real army lists: how much is known of their units, and how long the command takes."""

import tempfile
import time

from companion.armies import importing
from companion.files import BadFile
from companion.games.general.armies import SENTENCES
from scripts.benchmark.bench import share
from tests.support.command import run


def lists(bench):
    if not bench.rosters:
        return
    units, times = [], []
    for file in sorted(bench.rosters.glob("*.txt")):
        try:
            units += (unit.profile for unit in importing.parse(file.read_bytes(), file.name, SENTENCES).units)
        except BadFile as refusal:
            bench.report(file.name, refusal)
        with tempfile.TemporaryDirectory() as folder:
            began = time.perf_counter()
            run("import", file, "--data-dir", folder, check=True)
            times.append(time.perf_counter() - began)
    armed = [unit for unit in units if unit.guns]
    bench.report(
        f"{len(times)} text lists",
        f"units with a profile {share(sum(bool(unit.datasheet.stats) for unit in units), len(units))}, "
        f"armed units with a range {share(sum(bool(unit.max_range) for unit in armed), len(armed))}; "
        f"imported in {min(times):.1f} to {max(times):.1f} s",
    )
