"""Synthetic players."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from companion.audio.sound import Sound
from tests.support.tools import need

RATE = 16_000


@cache
def spoken(text, voice="slt"):
    text = text.replace("genestealer", "gene stealer")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "speech.wav")
        subprocess.run([need("flite"), "-voice", voice, "-t", text, "-o", file], check=True)
        return Sound.read(file).at(RATE).samples


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def recording(*parts, voice="slt", gap=1.5):
    """Each text is followed by `gap` seconds of quiet. A number is that many seconds more."""
    pieces = [silence(0.5)]
    for part in parts:
        pieces += [spoken(part, voice), silence(gap)] if isinstance(part, str) else [silence(part)]
    samples = np.concatenate(pieces)
    hiss = np.random.default_rng(1).normal(0, 0.001, len(samples)).astype(np.float32)
    return Sound(samples + hiss, RATE)


def record(path, *parts, **how):
    recording(*parts, **how).write(path)
    return path
