"""PocketSphinx, whose English model comes in its wheel. It takes the grammar exactly."""

import tempfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np
from pocketsphinx import Decoder

from companion.audio.sound import Samples, pcm
from companion.language.words import UNHEARD, Words
from companion.listening import conditioning, frames, phones
from companion.listening import sphinx_scores as scores
from companion.listening.grammar import Grammar
from companion.listening.recogniser import STOP

GRAMMAR_WEIGHT = 6
"""How much the grammar's odds count against the sound."""
FILLER = 1e-5
"""The chance of each phone of speech that is outside the grammar. Higher rejects more."""
FAINT_FILLER = 1e-14
WIDE_VOCABULARY = 300
"""Words. Nonsense seldom fits a grammar of fewer, so its filler can be fainter and lose less to noise."""
CHATTER = 1e-4
"""The chance of each phone outside the grammar before the wake word, where most speech is."""
SPOTTING = 1e-9
"""How much worse than any other each phone of the wake word may fit, when a second pass will check."""
SPOTTING_STOP = 1e-4
"""How much worse each phone of a "stop" after the wake word may fit. No second pass checks that."""
STOP_WITHIN = range(-5, 50)
"""When a "stop" may begin, from the end of the wake word, in steps of 10 ms."""
OTHER_LEVEL = 3
"""An utterance that is this many times louder or quieter than the last command is heard again."""
LONGEST_AGAIN = 6 * frames.RATE
"""Samples."""
CLICK = 2
"""Phones. So few, outside any sentence, are a knock or a breath."""
BREATH = 10
"""In steps of 10 ms."""

_SETTINGS = {
    "lm": None,
    "loglevel": "FATAL",
    "bestpath": False,  # With a grammar and noise, the lattice pass can run for minutes.
    "beam": 1e-64,
    "wbeam": 1e-52,
    "pbeam": 1e-64,
    "fillprob": 1e-3,
    "silprob": 0.9,
    "wip": 0.1,
    "cmninit": "56,-2,2,3",  # A usual voice at a usual level. The default loses the first command.
    "compallsen": True,  # Scores are then against every sound, not just those that the search has kept.
}
_FILLERS = {f"_{phone.lower()}": phone for phone in phones.ALL}


class Sphinx:
    def __init__(self) -> None:
        self._decoder = Decoder(**_SETTINGS)
        self._grammar: Grammar | None = None
        """None while it listens only for calls."""
        self._speech: list[Samples] = []
        self._decoding = False
        self._loudest = self._last_loudest = conditioning.USUAL_LEVEL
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
        self._end()
        self._grammar = grammar
        self._decoder.add_fsg("game", self._decoder.create_fsg("game", *self._graph(grammar)))
        self._decoder.activate_search("game")

    def expect_calls(self, wake_word: Words) -> None:
        """By keyword search, which costs far less than a grammar with a way round it."""
        self._end()
        self._grammar = None
        with (
            tempfile.TemporaryDirectory() as folder,
            Path(folder, "keywords").open("w", encoding="utf-8") as file,
        ):
            for phrase, slack in (wake_word, SPOTTING), ((STOP,), SPOTTING_STOP):
                length = sum(len(phones.sound(word)) for word in filter(self.knows, phrase))
                print(*map(self._entry, phrase), f"/{max(slack**length, 1e-300)}/", file=file, flush=True)
            self._decoder.add_kws("calls", file.name)
        self._decoder.activate_search("calls")

    def begin(self) -> None:
        self._end()
        self._speech, self._loudest = [], 0.0
        self._decoder.start_utt()
        self._decoding = True

    def feed(self, samples: Samples) -> None:
        self._speech.append(samples)
        self._loudest = max(self._loudest, conditioning.loudest(samples))
        self._decoder.process_raw(pcm(conditioning.with_hiss(samples, self._loudest, len(self._speech))))

    def so_far(self) -> Words:
        if not self._grammar:
            return self._spotted()
        heard: list[str] = []
        for is_junk, run in groupby(self._entries(self._grammar.wake_word), _FILLERS.__contains__):
            entries = [entry.rstrip("+") for entry in run]
            heard += [UNHEARD] * (len(entries) > CLICK) if is_junk else entries
        return tuple(heard)

    def _spotted(self) -> Words:
        found = [(tuple(part.word.replace("+", "").split()), part) for part in self._decoder.seg() or ()]
        stops = [part.start_frame for said, part in found if said == (STOP,)]
        calls = [(said, part.end_frame) for said, part in found if said != (STOP,)]
        is_stopped = any(stop - end in STOP_WITHIN for stop in stops for _, end in calls)
        return calls[0][0] + (STOP,) * is_stopped if calls else ()

    def _end(self) -> None:
        if self._decoding:
            self._decoder.end_utt()
        self._decoding = False

    def _entries(self, wake_word: Words) -> Iterator[str]:
        """Those of the best path. A wake word that fits its sound badly was some other words."""
        run_on = 0
        for part in self._decoder.seg() or ():
            entry = part.word.split("(")[0]
            calls = scores.word(part) in wake_word
            if calls and not scores.is_a_true_call(part, in_passing=run_on > CLICK):
                yield from [min(_FILLERS)] * (CLICK + 1)
            elif entry and entry[0] not in "<[":
                yield entry
            run_on = run_on + 1 if entry in _FILLERS else 0 if scores.length(part) >= BREATH else run_on

    def finish(self) -> list[Words]:
        self._end()
        change = self._loudest / self._last_loudest
        if not 1 / OTHER_LEVEL < change < OTHER_LEVEL and 0 < sum(map(len, self._speech)) <= LONGEST_AGAIN:
            self._decode_again()
        heard = self.so_far()
        if set(heard) - {UNHEARD}:
            self._last_loudest = self._loudest
        if self._grammar and scores.is_forced(self._decoder.seg() or (), self._grammar.wake_word):
            return [(*self._grammar.wake_word, UNHEARD), heard]
        return [heard]

    def _decode_again(self) -> None:
        """Taken whole, speech is judged by its own level and tone, and not by what came before."""
        speech, usual_mean = np.concatenate(self._speech), self._decoder.get_cmn()
        self._decoder.reinit_feat()  # Its estimate of the noise was for the other level.
        self._decoder.start_utt()
        self._decoder.process_raw(pcm(conditioning.with_hiss(speech, self._loudest)), full_utt=True)
        self._decoder.end_utt()
        self._decoder.set_cmn(self._decoder.get_cmn() if set(self.so_far()) - {UNHEARD} else usual_mean)

    def _graph(self, grammar: Grammar) -> tuple[int, int, list[tuple[object, ...]]]:
        """The first and last state, and the arcs: the grammar's own, and a way round it for other speech."""
        words = filter(self.knows, sorted({arc.word for arc in grammar.arcs if arc.word}))
        known = {"": [], **{word: [self._entry(word)] for word in words}}
        arcs = [
            (arc.source, arc.target, max(arc.weight**GRAMMAR_WEIGHT, scores.LEAST), *known[arc.word])
            for arc in grammar.arcs
            if arc.word in known
        ]
        end = 1 + max((arc.target for arc in grammar.arcs), default=0)
        junk = end + 1
        filler = max(FAINT_FILLER, FILLER * min(1, len(known) / WIDE_VOCABULARY) ** 14)
        loops = [
            (grammar.awake, junk, filler),
            (junk, junk, filler),
            *[(0, 0, CHATTER)] * bool(grammar.awake),
        ]
        dead_ends = grammar.finals - {arc.source for arc in grammar.arcs}
        loops += ((state, state, CHATTER) for state in dead_ends)  # A knock after a bare "yes".
        fillers = [(*loop, word) for loop in loops for word in _FILLERS]
        exits = [(final, end, 1.0) for final in sorted({*grammar.finals, 0, junk})]
        return 0, end, [*arcs, *fillers, *exits]

    def _entry(self, word: str) -> str:
        return f"{word}+" if word in self._own else word
