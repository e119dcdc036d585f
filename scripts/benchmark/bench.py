"""What every measure needs: a recogniser, clips, and a game in progress."""

import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from companion.audio.sound import Sound
from companion.listening import frames
from companion.listening.ear import Ear
from scripts.benchmark import baselines
from tests.support.player import Player
from tests.support.speech import RATE, silence, spoken

HELD_OUT_VOICES = ("rms", "kal16")
"""Flite voices that no setting was tuned on."""

SET_UPS = {
    "hulk": ["add asset nest", "there is a way behind", "new blips rolled 1, 2, 4 and 1", "marine turn"],
    "solo": [
        *["add unit rhino manoeuvre transport range 24", "add unit marines hybrid range 24 half 12"],
        *["add unit berserkers melee", "add unit terminators hybrid range 24 deep strike"],
        *["add unit havocs support range 48", "add unit cultists manoeuvre range 24 half 12"],
        *["marines ride in rhino", "I roll", "enemy turn", "enemy turn", "I don't know"],
    ],
    "maniple": [
        *["add 2 controllers", "a and b assault", "c secure bunker", "d destroy tanks", "movement phase"],
    ],
}


@dataclass
class Bench:
    audio: Path | None
    chatter: Path | None
    model: Path | None
    every: int
    general: bool

    @cached_property
    def recogniser(self):
        return baselines.recogniser(self.model, self.general)

    @property
    def options(self):
        return ["--model", self.model] if self.model else ["--engine", "sphinx"]

    def ear(self, language, wake_word=("companion",)):
        return Ear(self.recogniser, wake_word, language)

    def report(self, measure, figure):
        engine = f"Vosk, {self.model.name}" if self.model else "PocketSphinx"
        print(f"{measure} [{engine}{', general model' * self.general}]: {figure}", flush=True)

    def noisy(self, speech, decibels):
        """The loudest 2,048 samples of the speech stand this far above those of the noise."""
        noise, rng = self._noise
        start = rng.integers(len(noise) - len(speech))
        noise = noise[start : start + len(speech)]
        mixed = speech + noise * np.sqrt(_loudest(speech) / _loudest(noise) / 10 ** (decibels / 10))
        return halved(mixed)

    def said(self, text, turn, decibels=18):
        """In the held-out voices by turns."""
        speech = spoken(text, HELD_OUT_VOICES[turn % len(HELD_OUT_VOICES)])
        return self.noisy(np.concatenate([silence(0.7), speech, silence(1)]), decibels)

    @cached_property
    def _noise(self):
        rng = np.random.default_rng(1)
        if self.audio:
            return read(self.audio / "kitchen-noise.flac"), rng
        pink = np.fft.rfft(rng.normal(size=60 * RATE)) / np.sqrt(np.fft.rfftfreq(60 * RATE, 1 / RATE) + 100)
        return np.fft.irfft(pink), rng


def read(path):
    return Sound.read(path).at(RATE).samples


def halved(samples):
    return (samples / np.abs(samples).max() / 2).astype(np.float32)


def framed(samples):
    return frames.cut([(len(samples) / RATE, samples)])


def share(count, total):
    return f"{100 * count / total:.0f}% ({count} of {total})"


@contextmanager
def playing(game):
    with tempfile.TemporaryDirectory() as folder, Player(Path(folder)) as player:
        player.table.start(game)
        player.says(*SET_UPS[game])
        yield player


def _loudest(samples):
    return np.square(samples[: len(samples) // 2048 * 2048]).reshape(-1, 2048).sum(axis=1).max()
