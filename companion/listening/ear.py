"""Cutting a stream of frames into utterances, and recognising each while it is still being spoken."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from companion.language import grammar, words
from companion.language.grammar import Grammar
from companion.language.language import Language
from companion.language.reading import read
from companion.language.words import UNHEARD, Words
from companion.listening.frames import SECONDS, Frame
from companion.listening.gate import Gate, Level
from companion.listening.recogniser import Recogniser
from companion.listening.repair import Repairer

# In seconds.
LEAD_IN = 0.3
ONSET = 0.09
PAUSE = 0.45
"""The silence that ends a whole sentence."""
HESITATION = 1.2
"""The silence that ends anything."""
LONGEST = 15
AFTER_WAKE_WORD = 5


@dataclass(frozen=True)
class Utterance:
    start: float
    end: float
    words: Words
    """Without the wake word."""
    addressed: bool
    """The wake word came before it."""
    understood: bool

    @property
    def text(self) -> str:
        return words.join(self.words)


class Ear:
    def __init__(self, recogniser: Recogniser, wake_word: Words, language: Callable[[], Language]) -> None:
        self._recogniser = recogniser
        self.wake_word = wake_word
        self.on_call: Callable[[], None] = lambda: None
        """Run when the wake word has come by itself."""
        self.on_lapse: Callable[[], None] = lambda: None
        """Run when nothing has followed it."""
        self._language = language
        self._expected: tuple[Language, Words] | None = None
        self._repairer = Repairer(Grammar((), frozenset(), 0))
        self._called = -math.inf

    def utterances(
        self, frames: Iterable[Frame], talking: Callable[[float], bool] = lambda _: False
    ) -> Iterator[Utterance]:
        """`talking` tells whether the companion's own voice was in the air at a given time."""
        gate = Gate()
        gated = ((frame, gate.judge(frame.samples)) for frame in frames)
        recent: deque[Frame] = deque(maxlen=round((LEAD_IN + ONSET) / SECONDS))
        voiced, self._called = 0, -math.inf
        self._tune(0)
        for frame, level in gated:
            if recent and talking(recent[-1].time) and not talking(frame.time):
                recent.clear()
            recent.append(frame)
            if self._called > -math.inf and not self._is_called(frame.time - ONSET) and not voiced:
                self._called = -math.inf
                self.on_lapse()
                self._tune(frame.time)
            chiming = self._is_called(frame.time) and talking(frame.time)
            voiced = voiced + 1 if level.opens and not chiming else 0
            if voiced >= round(ONSET / SECONDS):
                start = recent[-min(voiced, len(recent))].time
                utterance = self._follow(
                    start, chain(((early, Level(True, True)) for early in recent), gated), talking
                )
                if utterance.words:
                    yield utterance
                if utterance.understood:
                    self._called = -math.inf
                elif utterance.addressed and not self._is_called(start):
                    self._called = -math.inf if utterance.words else utterance.end
                    if not utterance.words and not talking(start):
                        self.on_call()
                recent.clear()
                voiced = 0
                self._tune(utterance.end)

    def _is_called(self, moment: float) -> bool:
        """The wake word by itself addresses whatever is said next."""
        return moment - self._called <= AFTER_WAKE_WORD

    def _tune(self, moment: float) -> Language:
        """Let the grammar follow the game. Done ahead of need where possible, since it takes a while."""
        expected = self._language(), () if self._is_called(moment) else self.wake_word
        if expected != self._expected:
            self._recogniser.expect(built := grammar.build(*expected))
            self._repairer = Repairer(built)
            self._expected = expected
        return expected[0]

    def _follow(
        self, start: float, gated: Iterator[tuple[Frame, Level]], talking: Callable[[float], bool]
    ) -> Utterance:
        language, end, silent = self._tune(start), start, 0
        over_own_voice = talking(start)
        self._recogniser.begin(self._is_called(start))
        for frame, level in gated:
            self._recogniser.feed(frame.samples)
            end, silent = frame.time, 0 if level.holds else silent + 1
            if silent * SECONDS >= HESITATION or end - start >= LONGEST:
                break
            if silent == round(PAUSE / SECONDS):
                so_far = self._judge(start, end, self._recogniser.so_far(), language)
                if so_far.understood or (self.wake_word and not so_far.addressed):
                    break
            if over_own_voice and end > start and not talking(end):
                over_own_voice = False
                if not self._judge(start, end, self._recogniser.so_far(), language).addressed:
                    break  # That was only itself. An answer may follow at once.
        best, *others = (self._judge(start, end, guess, language) for guess in self._recogniser.finish())
        plausible = (other for other in others if other.understood and other.addressed == best.addressed)
        if self.wake_word and not best.addressed:
            return best
        repaired = self._repairer.nearest(best.words)
        if repaired and read(language, words.join(repaired), typed=False):
            return replace(best, words=repaired, understood=True)
        return best if best.understood or UNHEARD in best.words else next(plausible, best)

    def _judge(self, start: float, end: float, guess: Words, language: Language) -> Utterance:
        calls = [at for at in range(len(guess)) if guess[at : at + len(self.wake_word)] == self.wake_word]
        addressed = bool(self.wake_word and calls)
        said = guess[calls[-1] + len(self.wake_word) :] if addressed else guess
        understood = bool(read(language, words.join(said), typed=False))
        return Utterance(start, end, said, addressed or self._is_called(start), understood)
