"""The streaming recogniser, with its grammar kept up to date and its guesses turned into candidates."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

from companion.audio.sound import Samples
from companion.dialogue.wake_word import parted
from companion.errors import Explained
from companion.language import words
from companion.language.language import Language
from companion.language.reading import read
from companion.language.words import UNHEARD, Candidate, Words
from companion.listening import grammar
from companion.listening.grammar import Grammar
from companion.listening.isolated import Isolated
from companion.listening.recogniser import Heard
from companion.listening.repair import Repairer

# In log probability.
MISFIT = 2.3
"""For a guess that is no sentence. It is made of the grammar's words, so it is a poor rival to one."""
NEXT_BEST = 2.5
"""From one of a recogniser's guesses to the next."""
REPAIR = 1.5
"""For each phone that has to change to make a sentence of a guess."""
OVERRULED = 4
"""For any other guess, when the best is that the words were outside the grammar."""


class FirstPass:
    def __init__(self, recogniser: Isolated, wake_word: Words) -> None:
        self.recogniser, self.wake_word = recogniser, wake_word
        self.spare: Callable[[], Isolated] | None = None
        """If set, each new grammar is built in a recogniser from here, while the old one listens on."""
        self._expected: Language | None = None
        self._repairer: Repairer | None = None
        """None while it listens only for the wake word."""
        self._is_spotting = False
        self._builder = ThreadPoolExecutor(1, "grammar")
        self._next: Future[tuple[Isolated, Grammar]] | None = None

    def expect_calls(self) -> None:
        """Listen only for the wake word and "stop", and err towards hearing them."""
        if not self._is_spotting:
            self._drop_next()
            if self.wake_word:
                self.recogniser.expect_calls(self.wake_word)
            self._is_spotting, self._expected, self._repairer = True, None, None

    def expect(self, language: Language) -> None:
        """Listen for whole sentences. The grammar holds every answer, so only new names change it."""
        self._language = language
        if self._next and self._next.done():
            ready, self._next = self._next, None
            old, (self.recogniser, built) = self.recogniser, ready.result()
            self._repairer = Repairer(built)
            old.close()
        general = replace(language, asked=None, awaited=None, guessing=False)
        if general == self._expected or self._next:
            return
        self._expected, self._is_spotting = general, False
        if self.spare and self._repairer:
            self._next = self._builder.submit(self._build, self.spare, general)
        else:
            self.recogniser.expect(built := grammar.build(general, self.wake_word))
            self._repairer = Repairer(built)

    def begin(self) -> None:
        self.recogniser.begin()

    def feed(self, samples: Samples) -> None:
        self.recogniser.feed(samples)

    def so_far(self) -> Heard:
        called, said = parted(self.recogniser.so_far(), self.wake_word)
        return Heard((Candidate(words.join(said)),), called)

    def finish_call(self) -> bool:
        """Whether the wake word may have been in it."""
        return any(parted(guess, self.wake_word)[0] for guess in self.recogniser.finish())

    def finish(self) -> Heard:
        (called, best), *others = (parted(guess, self.wake_word) for guess in self.recogniser.finish())
        guesses = [best, *(said for also, said in others if said and also == called)]
        fits = [not said or bool(read(self._language, words.join(said), typed=False)) for said in guesses]
        doubt = OVERRULED * (UNHEARD in best)
        found = [
            Candidate(words.join(said), -rank * NEXT_BEST - doubt * bool(rank) - MISFIT * (not fits[rank]))
            for rank, said in enumerate(guesses)
        ]
        may_repair = (called or not self.wake_word) and not fits[0]
        if may_repair and self._repairer and (repair := self._repairer.nearest(best)):
            found.append(Candidate(words.join(repair.sentence), -REPAIR * repair.cost))
        return Heard(tuple(sorted(found, key=lambda candidate: -candidate.score)), called)

    def close(self) -> None:
        self._drop_next()
        self._builder.shutdown(wait=False)
        self.recogniser.close()

    def _build(self, spare: Callable[[], Isolated], language: Language) -> tuple[Isolated, Grammar]:
        recogniser = spare()
        try:
            recogniser.expect(built := grammar.build(language, self.wake_word))
        except BaseException:
            recogniser.close()
            raise
        return recogniser, built

    def _drop_next(self) -> None:
        def close(unwanted: Future[tuple[Isolated, Grammar]]) -> None:
            with suppress(Explained):
                unwanted.result()[0].close()

        if self._next:
            self._next.add_done_callback(close)
        self._next = None
