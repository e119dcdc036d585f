"""The first pass as the transcriber too, where there is no Whisper: it gets a grammar of the whole game."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import numpy as np

from companion.audio.sound import Samples
from companion.dialogue.wake_word import parted
from companion.errors import Explained
from companion.language import words
from companion.language.language import Language
from companion.language.reading import read
from companion.language.words import UNHEARD, Candidate, Words
from companion.listening import frames, grammar
from companion.listening.first_pass import FirstPass
from companion.listening.grammar import Grammar
from companion.listening.repair import Repairer
from companion.listening.stages import Belief, Heard, Wanted

# In log probability.
MISFIT = 2.3
"""For a guess that is no sentence. It is made of the grammar's words, so it is a poor rival to one."""
NEXT_BEST = 2.5
"""From one of a recogniser's guesses to the next."""
REPAIR = 1.5
"""For each phone that has to change to make a sentence of a guess."""
OVERRULED = 4
"""For any other guess, when the best is that the words were outside the grammar."""

BATCH = 3 * frames.LENGTH
"""Samples that are decoded at once."""


class Alone:
    """A `Transcriber`. It knows no words but the game's, so it cannot tell "is red" from "is dead"."""

    def __init__(self, first: FirstPass, *, is_live: bool = False) -> None:
        """If it `is_live`, each new grammar is built in a spare worker, while the old one listens on."""
        self._first, self._is_live = first, is_live
        self._expected: tuple[Language, Words] | None = None
        self._builder = ThreadPoolExecutor(1, "grammar")
        self._next: Future[tuple[FirstPass, Grammar]] | None = None
        self._fed: Samples | None = None
        """What the recogniser has had of the utterance that it is decoding."""

    def expect(self, language: Language, wake_word: Words) -> None:
        """The grammar holds every answer, so only new names change it."""
        self._language, self._wake_word = language, wake_word
        if self._next and self._next.done():
            (spare, built), self._next = self._next.result(), None
            self._first.take_over(spare)
            self._repairer, self._fed = Repairer(built), None
        general = replace(language, asked=None, awaited=None, guessing=False, likely=()), wake_word
        if general == self._expected or self._next:
            return
        if self._is_live and self._expected:
            self._next = self._builder.submit(self._build, *general)
        else:
            self._first.expect(built := grammar.build(*general))
            self._repairer, self._fed = Repairer(built), None
        self._expected = general

    def check(self, sound: Samples) -> Belief:
        """In noise it can tell only from the whole utterance, so `hear` has the last word."""
        called, _ = self._decoded(sound)[0]
        return Belief.SURE if called else Belief.FAINT

    def follow(self, sound: Samples) -> None:
        self._feed(sound[: len(sound) // BATCH * BATCH])

    def hear(self, sound: Samples, wanted: Wanted) -> Heard:
        (called, best), *others = self._decoded(sound)
        if wanted == Wanted.CALL and not called:
            return Heard()
        guesses = [best, *(said for also, said in others if said and also == called)]
        fits = [not said or bool(read(self._language, words.join(said), typed=False)) for said in guesses]
        doubt = OVERRULED * (UNHEARD in best)
        found = [
            Candidate(words.join(said), -rank * NEXT_BEST - doubt * bool(rank) - MISFIT * (not fits[rank]))
            for rank, said in enumerate(guesses)
        ]
        may_repair = (called or not self._wake_word) and not fits[0]
        if may_repair and (repair := self._repairer.nearest(best)):
            found.append(Candidate(words.join(repair.sentence), -REPAIR * repair.cost))
        return Heard(tuple(sorted(found, key=lambda candidate: -candidate.score)))

    def close(self) -> None:
        def close_spare(unwanted: Future[tuple[FirstPass, Grammar]]) -> None:
            with suppress(Explained):
                unwanted.result()[0].close()

        if self._next:
            self._next.add_done_callback(close_spare)
        self._builder.shutdown(wait=False)

    def _decoded(self, sound: Samples) -> list[tuple[bool, Words]]:
        """Each guess: whether it has the wake word, and what follows that."""
        self._feed(sound)
        self._fed = None
        return [parted(guess, self._wake_word) for guess in self._first.finish()]

    def _feed(self, sound: Samples) -> None:
        """Only what is new, if it begins with what has been fed."""
        if self._fed is None or not np.array_equal(self._fed, sound[: len(self._fed)]):
            self._first.begin()
            self._fed = sound[:0]
        for at in range(len(self._fed), len(sound), BATCH):
            self._first.feed(sound[at : at + BATCH])
        self._fed = sound

    def _build(self, language: Language, wake_word: Words) -> tuple[FirstPass, Grammar]:
        spare = FirstPass(self._first.model, self._first.wake_word)
        try:
            spare.expect(built := grammar.build(language, wake_word))
        except BaseException:
            spare.close()
            raise
        return spare, built
