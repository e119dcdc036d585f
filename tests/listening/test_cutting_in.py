"""Calling it while its own voice comes back through the microphone and leaves no pause."""

import math
import subprocess

import numpy as np
import pytest

from companion.listening import frames
from companion.listening.listener import verdicts_on
from scripts.benchmark.bench import Bench, framed, read
from tests.support.speech import RATE, silence, spoken
from tests.support.tools import need

REPLY = (
    "You can say: new blip rolled four. Blip two is dead. Genestealer turn. Marine turn. "
    "Company commander and cultists: move towards the objective, then stop."
)
ECHO = 0.35
"""Of the player's level."""
SLOW_TO_STOP = 0.25
"""Seconds."""


@pytest.fixture(scope="module")
def bench():
    with Bench() as bench:
        yield bench


@pytest.fixture(scope="module")
def own_voice(tmp_path_factory):
    file = tmp_path_factory.mktemp("voice") / "reply.wav"
    subprocess.run([need("espeak-ng"), "-s", "100", "-w", file, REPLY], check=True)
    return read(file) / np.abs(read(file)).max()


def over(echo, player, ear):
    """When the reply was cut short, and what was then sure to have been said."""
    now, hushed = 0, math.inf

    def hush():
        nonlocal hushed
        hushed = min(hushed, now)

    def room():
        nonlocal now
        hiss = np.random.default_rng(1).normal(0, 0.001, len(echo) + 2 * RATE).astype(np.float32)
        hiss[: len(player)] += player
        for count, frame in enumerate(framed(hiss)):
            now, own = frame.time, echo[count * frames.LENGTH :][: frames.LENGTH]
            is_heard = len(own) == frames.LENGTH and now < hushed + SLOW_TO_STOP
            yield frame._replace(samples=frame.samples + own) if is_heard else frame

    ear.on_stop, ear.talking = hush, lambda moment: moment < min(hushed + 0.35, len(echo) / RATE)
    verdicts = verdicts_on(ear, room())
    return hushed, [verdict.wording for verdict in verdicts if verdict.is_sure]


@pytest.mark.parametrize("into_the_reply", [0, 0.4, 0.9, 1.5, 2.2, 3, 3.9, 4.9])
def test_stop_at_any_point_of_a_reply(bench, own_voice, hulk, into_the_reply):
    call = spoken("companion, stop")
    echo = own_voice[round(into_the_reply * RATE) :][: 7 * RATE] * ECHO * np.abs(call).max()
    hushed, said = over(echo, np.concatenate([silence(2), call]), bench.ear(hulk.table.language))
    assert 2 < hushed < 2.5 + len(call) / RATE
    assert said == ["stop"]


def test_it_does_not_interrupt_itself(bench, own_voice, hulk):
    assert over(own_voice / 2, silence(1), bench.ear(hulk.table.language)) == (math.inf, [])
