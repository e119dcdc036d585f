"""PocketSphinx, whose English model comes in its wheel. It takes the grammar exactly."""

from itertools import groupby, pairwise

import numpy as np
from pocketsphinx import Decoder

from companion.audio.sound import Samples, pcm
from companion.language.grammar import Grammar
from companion.language.words import UNHEARD, Words
from companion.listening import conditioning, frames, phones

GRAMMAR_WEIGHT = 6
"""How much the grammar's odds count against the sound."""
FILLER = 1e-4
"""The chance of each phone of speech that is outside the grammar. Higher rejects more."""
FAINT_FILLER = 1e-14
WIDE_VOCABULARY = 300
"""Words. Nonsense seldom fits a grammar of fewer, so its filler can be fainter and lose less to noise."""
CHATTER = 1e-4
"""The same before the wake word, where most speech is."""
SECOND_FILLER = 1e-16
"""The same in the second pass."""
BRIEF = 1.0
"""Seconds. Anything longer gets no second pass, where too much nonsense would find a match."""
CLICK = 2
"""Phones. So few, outside any sentence, are a knock or a breath."""

_SETTINGS = {
    "lm": None,
    "loglevel": "FATAL",
    "bestpath": False,  # With a grammar and noise, the lattice pass can run for minutes.
    "beam": 1e-64,
    "wbeam": 1e-52,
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
        self._grammar = Grammar((), frozenset(), 0)
        self._searches: set[str] = set()
        self._speech: list[Samples] = []
        self._called = False
        for word, phone in _FILLERS.items():
            self._decoder.add_word(word, phone, False)
        # Ours are entered under other names, since the dictionary's own cannot be removed.
        self._own = phones.ours()
        for word, pronunciations in self._own.items():
            for variant, pronunciation in enumerate(pronunciations, 1):
                entry = self._entry(word) + (f"({variant})" if variant > 1 else "")
                self._decoder.add_word(entry, pronunciation, False)

    def knows(self, word: str) -> bool:
        if not self._decoder.lookup_word(self._entry(word)) and (guess := phones.guess(word)):
            self._decoder.add_word(word, guess, False)
        return bool(self._decoder.lookup_word(self._entry(word)))

    def expect(self, grammar: Grammar) -> None:
        self._grammar, self._searches = grammar, set()
        self._search(second=False)

    def begin(self, called: bool) -> None:
        self._speech, self._called = [], called
        self._search(second=False)
        self._decoder.start_utt()

    def feed(self, samples: Samples) -> None:
        self._speech.append(conditioning.widened(samples))
        self._decoder.process_raw(pcm(self._speech[-1]))

    def so_far(self) -> Words:
        hypothesis = self._decoder.hyp()
        heard: list[str] = []
        for is_junk, run in groupby(hypothesis.hypstr.split() if hypothesis else (), _FILLERS.__contains__):
            entries = [entry.rstrip("+") for entry in run]
            heard += [UNHEARD] * (len(entries) > CLICK) if is_junk else entries
        return tuple(heard)

    def finish(self) -> list[Words]:
        self._decoder.end_utt()
        heard = self.so_far()
        call = tuple(word for word in heard if word != UNHEARD)
        if call == self._grammar.wake_word and (call or self._called):
            return [call + second if (second := self._second_pass()) is not None else heard]
        return [heard]

    def _second_pass(self) -> Words | None:
        """The wake word was sure, and a word or two after it were not: hear those again by themselves."""
        call = {self._entry(word) for word in self._grammar.wake_word}
        ends = [part.end_frame + 1 for part in self._decoder.seg() or () if part.word.split("(")[0] in call]
        rest = conditioning.trimmed(np.concatenate(self._speech), max(ends, default=0))
        if not 0 < len(rest) <= BRIEF * frames.RATE:
            return None if len(rest) else ()
        usual_mean = self._decoder.get_cmn()
        self._search(second=True)
        self._decoder.start_utt()
        self._decoder.process_raw(pcm(rest), full_utt=True)
        self._decoder.end_utt()
        self._decoder.set_cmn(usual_mean)
        return self.so_far()

    def _search(self, second: bool) -> None:
        """Building a search takes a while, so the second waits until it is needed."""
        name = "second" if second else "first"
        if name not in self._searches:
            self._searches.add(name)
            self._decoder.add_fsg(name, self._decoder.create_fsg(name, *self._graph(second)))
        self._decoder.activate_search(name)

    def _graph(self, second: bool) -> tuple[int, int, list[tuple[object, ...]]]:
        """The first and last state, and the arcs: the grammar's own, and a way round it for other speech."""
        grammar = self._grammar
        words = filter(self.knows, sorted({arc.word for arc in grammar.arcs if arc.word}))
        known = {"": [], **{word: [self._entry(word)] for word in words}}
        arcs = [
            (arc.source, arc.target, max(arc.weight**GRAMMAR_WEIGHT, _LEAST), *known[arc.word])
            for arc in grammar.arcs
            if arc.word in known
        ]
        end = 1 + max((arc.target for arc in grammar.arcs), default=0)
        junk = end + 1
        if second:  # Something was said, and it was more than a click.
            steps = [grammar.awake, *range(junk + 1, junk + 1 + CLICK), junk, junk]
            loops = [(source, target, SECOND_FILLER) for source, target in pairwise(steps)]
            finals = {*grammar.finals, junk} - {grammar.awake}
        else:
            filler = max(FAINT_FILLER, FILLER * min(1, len(known) / WIDE_VOCABULARY) ** 14)
            loops = [
                (grammar.awake, junk, filler),
                (junk, junk, filler),
                *[(0, 0, CHATTER)] * bool(grammar.awake),
            ]
            finals = {*grammar.finals, 0, junk}
        fillers = [(*loop, word) for loop in loops for word in _FILLERS]
        exits = [(final, end, 1.0) for final in sorted(finals)]
        return grammar.awake if second else 0, end, [*arcs, *fillers, *exits]

    def _entry(self, word: str) -> str:
        return f"{word}+" if word in self._own else word
