"""A small, seeded share of the benchmark, so that a change which costs accuracy is noticed."""

import numpy as np
import soundfile

from companion.audio.sound import Sound
from scripts.benchmark import hearing
from scripts.benchmark.bench import Bench, playing
from tests.support.command import rows
from tests.support.speech import recording

HISS = 28
"""Decibels below the speech. Steady noise masks far more than a kitchen's clatter with the same peaks."""
CHATTER = [
    "has anyone seen my tape measure",
    "no, not that one",
    "blip two ate my sergeant",
    "go on then, three",
]


def test_most_examples_are_heard_in_noise_and_chatter_is_not():
    bench = Bench(audio=None, chatter=None, model=None, every=1, general=False)
    with playing("hulk") as player:
        language = player.table.language
    ear = bench.ear(lambda: language)
    examples = [form for form in language.forms if form.example and form.source == "hulk"][::2]
    clips = (bench.said(f"companion, {form.example}", n, HISS) for n, form in enumerate(examples))
    heard = [hearing.heard(ear, language, clip) for clip in clips]
    right = sum(
        [c[0].intent for c in got] == [form.intent] for got, form in zip(heard, examples, strict=True)
    )
    assert right >= 0.75 * len(examples)
    assert not any(hearing.heard(ear, language, bench.said(text, n, HISS)) for n, text in enumerate(CHATTER))


def test_quiet_loud_clipped_stereo_and_odd_rates_all_work(tmp_path, engine):
    clean = recording("companion, marine turn", voice="rms")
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
    assert [row["intent"] for row in heard] == ["marine_turn"] * 5
