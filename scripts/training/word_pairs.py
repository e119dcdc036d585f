"""Which word follows which in a game's examples. The second pass is led by it."""

import random
import re
from collections import Counter
from itertools import pairwise

import numpy as np

from companion.language import words
from companion.listening.whisper.phrasing import ANY, EDGE, NUMBER, PIECE
from scripts.training.examples import drawn, phrasings

SAMPLES = 10
"""The most that are drawn of one phrasing."""


def counted(files):
    found, rng = Counter(), random.Random(1)
    for phrasing in (each for folder in {file.parent: None for file in files} for each in phrasings(folder)):
        line = " ".join(clause.text for clause in phrasing.clauses)
        for text in dict.fromkeys(drawn(line, rng) for _ in range(SAMPLES if "|" in line else 1)):
            for first, second in pairwise([EDGE, *_words(text), EDGE]):
                found.update([(first, second), (ANY, second)])
    return found


def write(files, file):
    pairs = counted(files)
    places = {word: place for place, word in enumerate(sorted({word for pair in pairs for word in pair}))}
    rows = [(places[first], places[second], count) for (first, second), count in sorted(pairs.items())]
    np.savez_compressed(file, words=" ".join(places), pairs=np.array(rows, np.uint16).T)


def _words(text):
    for at, part in enumerate(re.split(r"\{([a-z]+)\d?\}", text)):
        if at % 2:
            yield NUMBER if part == "n" else PIECE
        else:
            said = words.without_pauses(words.spoken(words.split(part)))
            yield from (NUMBER if word in words.NUMBERS else word for word in said)
