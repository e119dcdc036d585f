import random
import time

from tests.support.command import Running
from tests.support.player import Player


def test_kill_9_loses_no_step_that_was_answered(tmp_path):
    rng = random.Random(1)
    with Player(tmp_path) as player:
        player.table.start("hulk")
    for _ in range(8):
        with Running("play", "--text", "--data-dir", tmp_path) as companion:
            answered = [companion.exchange(), companion.type("genestealer turn")]
            print("genestealer turn\n" * 100, file=companion.process.stdin, flush=True)
            time.sleep(rng.uniform(0, 0.15))
            companion.process.kill()
            answered += companion.remaining_exchanges()
        with Player(tmp_path) as player:
            player.table.resume()
            assert player.state["turn"] - answered[-1]["state"]["turn"] in (0, 1)
