"""Nothing that the player is shown depends on a counter that has not been revealed."""

import random
import re
import tempfile
from pathlib import Path

import pytest

from companion.dialogue.arbiter import Speech
from companion.formats import exports
from companion.games.hulk import mission_file
from companion.language.words import Candidate
from companion.web.screens import code, every_button
from tests.support.player import Player

LINES = """
    blip {n} lost {m}; blip {n} is {m} genestealers; blip {n} has {m} left; blip {n} is dead
    bring back blip {n}; is blip {n} {m} genestealers; did blip {n} lose {m}; reveal blip {n}?
    is blip {n} revealed; I killed {m}; split {m} from blip {n}; merge blip {n} and blip {m}; new blip
    genestealer turn; marine turn; yes; no; undo; why blip {n}; how many blips; where were we
    decide for them; what's the mission; flip number {n} over maybe; reveal blip {n}
    reveal blip {n} and blip {n} lost {m}; reveal blip {n} and split {m} from blip {n}
"""


def start(player, counter):
    text = f'name = "Test"\nblips_at_start = 3\nentries = ["vent"]\nstack = {[counter] * 5}'
    player.table.start("hulk", mission_file.imported(text.encode(), "test.toml"))
    player.says("genestealer turn")


def shown(player, line, is_spoken):
    """What it makes of a line and then offers, and whether that revealed anything."""
    speech = Speech([Candidate(line)])
    exchange = (player.table.hear(speech) if is_spoken else player.table.say(line)) or player.table.latest
    with player.table.held() as now:
        if now.match.moment.talk.disclosed:
            return (exchange.status, exchange.guess), True
        return (exchange, [*map(code, every_button(now))]), False


@pytest.mark.parametrize("seed", range(6))
def test_games_that_differ_only_in_their_counters_look_the_same(seed):
    rng, lines = random.Random(seed), [line.strip() for line in re.split("[;\n]", LINES) if line.strip()]
    with (
        tempfile.TemporaryDirectory() as folder,
        Player(Path(folder, "a")) as a,
        Player(Path(folder, "b")) as b,
    ):
        for player, counter in zip((a, b), rng.sample([0, 1, 3, 6], 2), strict=True):
            start(player, counter)
        for line in rng.sample(lines, len(lines)):
            said = line.format(n=rng.randint(1, 3), m=rng.randint(1, 4)), rng.random() < 0.5
            seen = shown(a, *said)
            assert seen == shown(b, *said), said
            if seen[1]:
                assert a.says("undo") == b.says("undo")


def test_a_reveal_stands_when_the_rest_of_its_line_cannot(player):
    start(player, 2)
    reply = player.says("reveal blip two and blip two lost three")
    assert ("is 2 Genestealers" in reply, "can lose 1 to 2" in reply) == (True, True)
    assert player.state["blips"]["2"]["models"] == 2


@pytest.mark.parametrize("retraction", ["undo", "no sorry, blip three"])
def test_the_log_and_the_report_say_what_was_seen_and_taken_back(player, retraction):
    start(player, 2)
    player.says("reveal blip one", retraction, "marine turn")
    player.restart()
    with player.table.held() as now:
        assert now.match.save.seen == ("Blip 1 was seen in turn 1, before an undo.",)
        assert "Blip 1 was seen in turn 1" in now.match.report()


def test_an_export_does_not_show_a_counter_at_a_glance(player):
    start(player, 3)
    hidden = re.findall(r'"hidden":(-?\d+)', "".join(exports.dump(player.store, player.store.saves()[0])))
    assert len(set(hidden)) == 3
    assert all(int(value) not in range(7) for value in hidden)


def test_a_six_can_be_set_back_to_six(player):
    start(player, 6)
    player.says("reveal blip one", "blip one lost one", "blip one is six genestealers")
    assert player.state["blips"]["1"]["models"] == 6
