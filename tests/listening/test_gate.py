import numpy as np

from companion.listening import frames
from companion.listening.gate import Gate
from tests.support.speech import RATE, recording


def openings(samples):
    gate = Gate()
    return sum(gate.judge(frame.samples).opens for frame in frames.cut([(0, samples.astype(np.float32))]))


def test_speech_opens_it_and_dice_and_crockery_do_not():
    rng, time = np.random.default_rng(1), np.arange(3 * RATE) / RATE
    room, knocks = rng.normal(0, 0.002, len(time)), np.exp(-(time % 0.4) * 25) * (time > 1)
    assert openings(recording("blip six").samples) > 3
    assert openings(room + knocks * rng.normal(0, 0.3, len(time))) == 0
    assert openings(room + knocks * 0.3 * np.sin(2 * np.pi * 2900 * time)) == 0
