"""A small, seeded share of the benchmark, so that a change which costs accuracy is noticed.

Here the noise is steady, which masks far more than a kitchen's clatter with the same peaks. So the floors
are a little under what it scores in that noise, and well under the published figures.
"""

from collections import Counter

import numpy as np
import pytest
import soundfile

from companion.audio.sound import Sound
from companion.listening.listener import Listener
from scripts.benchmark import hearing
from scripts.benchmark.bench import Bench, framed, playing
from tests.support.command import rows
from tests.support.speech import VOICES, recording

CHATTER = [
    "has anyone seen my tape measure",
    "no, not that one",
    "blip two ate my sergeant",
    "go on then, three",
    "my companion said blip two is dead",
    "the company is closed on Monday",
]


@pytest.fixture
def bench():
    with Bench() as bench:
        yield bench


def test_the_helps_examples_are_heard_at_18_db_slots_and_all(bench):
    bench.every = 7
    count = Counter(hearing.examples_heard(bench))
    assert count["right"] >= 0.79 * count.total(), count
    assert count["wrong"] <= 0.03 * count.total(), count


def test_bare_answers_are_heard_at_18_db(bench):
    bench.every = 2
    count = Counter(hearing.answers_heard(bench))
    assert count["right"] >= 0.72 * count.total(), count
    assert count["wrong"] <= 3, count


def test_chatter_gets_no_reaction_even_after_a_question(bench):
    with playing("hulk") as player:
        player.says("genestealer turn")
        asked = player.table.latest
        for turn, text in enumerate(CHATTER * 2):
            Listener(player.table, bench.passes()).listen(framed(bench.said(text, turn)))
            assert player.table.latest is asked, text


@pytest.mark.parametrize("voice", VOICES)
def test_a_near_miss_or_a_question_kills_nobody(bench, voice):
    with playing("hulk") as player:
        blips = list(player.dice)
        for text in "blip one is red", "is blip three dead", "blip two has gone left":
            Listener(player.table, bench.passes()).listen(framed(bench.said(f"companion, {text}", voice)))
            assert list(player.dice) == blips, player.table.latest


@pytest.mark.parametrize(
    ("text", "meaning"),
    [("marine turn", ("marine_turn", {})), ("merge blips one and two", ("merge", {"blip": [1, 2]}))],
)
def test_quiet_loud_clipped_stereo_and_odd_rates_all_work(tmp_path, engine, text, meaning, request):
    if meaning[1] and {"sphinx", "off"} <= set(engine):
        request.applymarker(
            pytest.mark.xfail(reason='PocketSphinx alone takes a clipped "one" for "twelve".')
        )
    clean = recording(f"companion, {text}", voice="rms")
    kinds = {
        "quiet": Sound(clean.samples * 0.03, clean.rate),
        "clipped": Sound(np.clip(clean.samples * 5, -1, 1), clean.rate),
        "8k": clean.at(8000),
        "48k": clean.at(48000),
    }
    for name, sound in kinds.items():
        sound.write(tmp_path / f"{name}.wav")
    soundfile.write(tmp_path / "stereo.wav", np.stack([clean.samples, 0 * clean.samples], axis=1), clean.rate)
    heard = rows("hear", *engine, *sorted(tmp_path.glob("*.wav")))
    assert [(row["intent"], row["slots"]) for row in heard] == [meaning] * 5
