"""PocketSphinx, whose English model comes in its wheel. It takes the grammar exactly."""

from itertools import groupby

from pocketsphinx import Decoder

from companion import bundled
from companion.audio.sound import Samples, pcm
from companion.language.grammar import Grammar
from companion.language.words import UNHEARD, Words
from companion.listening import phones

FILLER = 1e-7
"""The chance of each phone of speech that is outside the grammar. Higher rejects more."""
CHATTER = 1e-3
"""The same before the wake word, where most speech is."""

GRAMMAR_WEIGHT = 6
"""How much the grammar's odds count against the sound."""

_SETTINGS = {
    "lm": None,
    "loglevel": "FATAL",
    "bestpath": False,  # With a grammar and noise, the lattice pass can run for minutes.
    "beam": 1e-64,
    "wbeam": 1e-48,
    "pbeam": 1e-64,
    "fillprob": 0.05,
    "silprob": 0.9,
    "wip": 0.1,
}
_LEAST = 1e-36
"""Odds are single-precision floats."""
_FILLERS = {f"_{phone.lower()}": phone for phone in phones.ALL}


class Sphinx:
    def __init__(self) -> None:
        self._decoder = Decoder(**_SETTINGS)
        for word, phone in _FILLERS.items():
            self._decoder.add_word(word, phone, False)
        # Ours are entered under other names, since the dictionary's own cannot be removed.
        self._own = bundled.read("voices/pronunciations.toml")["phones"]
        for word, pronunciations in self._own.items():
            for variant, pronunciation in enumerate(pronunciations, 1):
                entry = self._entry(word) + (f"({variant})" if variant > 1 else "")
                self._decoder.add_word(entry, pronunciation, False)

    def knows(self, word: str) -> bool:
        if not self._decoder.lookup_word(self._entry(word)) and (guess := phones.guess(word)):
            self._decoder.add_word(word, guess, False)
        return bool(self._decoder.lookup_word(self._entry(word)))

    def expect(self, grammar: Grammar) -> None:
        words = filter(self.knows, sorted({arc.word for arc in grammar.arcs if arc.word}))
        known = {"": [], **{word: [self._entry(word)] for word in words}}
        junk = 1 + max((arc.target for arc in grammar.arcs), default=0)
        end = junk + 1
        arcs = [
            (arc.source, arc.target, max(arc.weight**GRAMMAR_WEIGHT, _LEAST), *known[arc.word])
            for arc in grammar.arcs
            if arc.word in known
        ]
        loops = [(grammar.awake, junk, FILLER), (junk, junk, FILLER)]
        loops += [(0, 0, CHATTER)] if grammar.awake else []
        fillers = [(*loop, word) for loop in loops for word in _FILLERS]
        exits = [(final, end, 1.0) for final in sorted({*grammar.finals, 0, junk})]
        self._decoder.add_fsg("table", self._decoder.create_fsg("table", 0, end, [*arcs, *fillers, *exits]))
        self._decoder.activate_search("table")

    def begin(self) -> None:
        self._decoder.start_utt()

    def feed(self, samples: Samples) -> None:
        self._decoder.process_raw(pcm(samples))

    def so_far(self) -> Words:
        hypothesis = self._decoder.hyp()
        runs = groupby(hypothesis.hypstr.split() if hypothesis else (), _FILLERS.__contains__)
        return tuple(word.rstrip("+") for is_junk, run in runs for word in ([UNHEARD] if is_junk else run))

    def finish(self) -> list[Words]:
        self._decoder.end_utt()
        return [self.so_far()]

    def _entry(self, word: str) -> str:
        return f"{word}+" if word in self._own else word
