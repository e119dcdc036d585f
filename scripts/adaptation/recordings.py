"""The adapter's lines, spoken. That is the slow part, so each batch is kept for as long as its lines stay."""

import pickle
import random
import sys
import zlib
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from companion.listening.whisper import PREPARED
from companion.listening.whisper.spelling import Speller
from scripts.adaptation.lines import Players
from scripts.adaptation.voices import SPEAKERS
from tests.support.speech import MISPRONOUNCED
from tests.support.tools import whisper_model

KEPT = Path(sys.prefix, "share", "recordings")
LINES = 500
"""In a batch."""


def recordings(batches):
    """Each line, with its samples."""
    KEPT.mkdir(exist_ok=True)
    with ProcessPoolExecutor() as pool:
        found = [recording for batch in pool.map(_batch, range(batches)) for recording in batch]
    return random.Random(0).sample(found, len(found))


def _batch(seed):
    players, rng = Players(Speller(whisper_model() / PREPARED), seed), np.random.default_rng(seed)
    lines = [players.against_a_file() if seed % 4 == 3 else players.line() for _ in range(LINES)]
    texts = [line.whole for line in lines]
    if not (file := KEPT / f"{zlib.crc32(repr(texts).encode()):08x}.pickle").exists():
        file.write_bytes(pickle.dumps([_spoken(text, rng) for text in texts]))
    return list(zip(lines, pickle.loads(file.read_bytes()), strict=True))


def _spoken(text, rng):
    """Players do not always pause after the wake word, and some stop dead."""
    text = text.replace(", ", rng.choice([", ", " ", ". "], p=[0.6, 0.25, 0.15]), 1)
    for word, respelt in MISPRONOUNCED.items():
        text = text.replace(word, respelt)
    return rng.choice(list(SPEAKERS), p=list(SPEAKERS.values()))(text, rng).astype(np.float16)
