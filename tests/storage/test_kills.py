import random
import subprocess
import sys
import time
from pathlib import Path

from tests.support.command import Running
from tests.support.player import Player


def test_kill_9_loses_no_step_that_was_answered(tmp_path):
    rng = random.Random(1)
    with Player(tmp_path) as player:
        player.table.start("hulk")
    for _ in range(3):
        with Running("play", "--text", "--data-dir", tmp_path) as companion:
            answered = [companion.exchange(), companion.type("genestealer turn")]
            print("genestealer turn\n" * 100, file=companion.process.stdin, flush=True)
            time.sleep(rng.uniform(0, 0.15))
            companion.process.kill()
            answered += companion.remaining_exchanges()
        with Player(tmp_path) as player:
            player.table.resume()
            assert player.state["turn"] - answered[-1]["state"]["turn"] in (0, 1)


def test_200_kills_in_writes_backups_and_migrations_lose_nothing(tmp_path):
    command = [sys.executable, "-m", "tests.support.power_cuts", tmp_path, "200"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    moments = {moment: int(kills) for moment, kills in map(str.split, done.stdout.splitlines())}
    assert sum(moments.values()) == 200
    assert {"writing", "migrating"} <= moments.keys()
