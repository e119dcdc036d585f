"""The line of stages, from frames of sound to scored utterances.

spot the wake word -> check it      -> take the utterance -> let the words end it -> score it
spotting              calls.checked    take.Take             ending                  scoring.Scorer
"""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import Protocol

from companion.language.language import Language
from companion.listening import calls
from companion.listening.ending import HESITATION, PAUSE
from companion.listening.frames import SECONDS, Frame, counted
from companion.listening.scoring import Look, Scorer, Utterance
from companion.listening.spotting import Span, Spotting
from companion.listening.stages import Spotter, Transcriber, Wanted
from companion.listening.take import Take
from companion.listening.tape import Tape

# In seconds.
LONGEST = 15
AFTER_WAKE_WORD = 5

EARLY_LOOKS = 4
"""After so many it passes over short pauses, or an unsteady noise would be decoded again at each."""
ECHOING = 0.4
"""The share of the time that it speaks for which the microphone hears a voice, if it hears itself."""


class Attention(Protocol):
    """What the table is listening for."""

    @property
    def language(self) -> Language: ...

    def wanted(self, moment: float) -> Wanted | None:
        """Of speech that begins then, with no wake word."""


class Signal(Enum):
    CUT_IN = auto()
    """It is called over its own voice (barge-in), or the button is pressed. The speech is heard out."""
    WAITING = auto()
    """The wake word has come by itself."""
    LAPSED = auto()
    """Nothing has followed it."""


class Ear:
    def __init__(self, spotter: Spotter, transcriber: Transcriber, attention: Attention) -> None:
        self._transcriber, self._attention, self._tape = transcriber, attention, Tape()
        self._spotting = Spotting(self._tape, spotter)
        self._scorer = Scorer(transcriber, spotter.wake_word)
        self._take: Take | None = None
        self._look: Look | None = None
        """At the take, in its present pause."""
        self._level: float | None = None
        """The player's, as at their last call."""
        self._echo = 1.0
        self._is_pressed = False

    @property
    def is_idle(self) -> bool:
        return not self._take

    def hear(self, frames: Iterable[Frame]) -> Iterator[Utterance | Signal]:
        """When the frames end, silence follows for as long as anything is under way."""
        self._scorer.expect(self._attention.language)
        for frame in frames:
            yield from self._after(frame)
        while self._take or not self._spotting.is_idle:
            last = self._tape[self._tape.end - 1]
            yield from self._after(Frame(last.time + SECONDS, 0 * last.samples))

    def _after(self, frame: Frame) -> Iterator[Utterance | Signal]:
        self._tape.add(frame)
        is_voiced = self._tape.is_voiced(self._tape.end - 1)
        if frame.is_over_a_reply:
            self._echo += (is_voiced - self._echo) * SECONDS
        was_pressed, self._is_pressed = self._is_pressed, frame.is_pressed
        if frame.is_pressed and not was_pressed:
            self._take = None
            yield Signal.CUT_IN
        if self._take:
            self._take.follow()
        for span in self._spotting.spots():
            yield from self._take_from_a_call(span)
        if is_voiced and not self._take:
            self._take_without_a_call(frame)
        if self._take:
            yield from self._follow(self._take)

    def _take_from_a_call(self, span: Span) -> Iterator[Signal]:
        """A sure call drops whatever was under way, and a faint one what had no call and made no sense."""
        if self._take and self._take.is_in_the_command(span.start):
            return
        self._scorer.expect(self._attention.language)
        call = calls.checked(self._tape, span, self._transcriber)
        is_busy = self._take and (self._take.call or (self._look and self._look.verdict.is_sure))
        if call and (call.is_sure or not is_busy):
            self._take, self._look = Take(self._tape, Wanted.CALL, call.level, call), None
            if call.is_sure:
                self._spotting.settle(call.end)
            if self._take.cuts_in:
                yield Signal.CUT_IN

    def _take_without_a_call(self, frame: Frame) -> None:
        """Where the button is held, a reply is invited, or the rest of a sentence may come."""
        if frame.is_pressed:
            self._take, self._look = Take(self._tape, Wanted.ANYTHING, None, is_pressed=True), None
            return
        may_be_its_own = frame.is_over_a_reply and self._echo > ECHOING
        may_be_a_rest = self._scorer.awaits_the_rest(self._tape.end) and not may_be_its_own
        wanted = None if frame.is_over_a_reply else self._attention.wanted(frame.time)
        if wanted or may_be_a_rest:
            usual = None if wanted == Wanted.ANYTHING else self._level
            self._take, self._look = Take(self._tape, wanted, usual, may_be_a_rest=may_be_a_rest), None

    def _follow(self, take: Take) -> Iterator[Utterance | Signal]:
        """It looks at the words when a pause begins, and once more if they are then in doubt."""
        if not take.has_speech or (take.pause and take.is_only_talk):
            self._take = None
        elif not (pause := take.pause if take.seconds < LONGEST else AFTER_WAKE_WORD):
            self._look = None
            self._transcriber.follow(take.sound())
        elif pause >= PAUSE or not (take.is_only_a_call or take.looks >= EARLY_LOOKS):
            if not self._look or (counted(pause) == counted(PAUSE) and not self._look.verdict.is_sure):
                take.looks += 1
                self._look = self._scorer.look(take, self._attention.language, echoes=self._echo > ECHOING)
            is_held_open = self._is_pressed and take.seconds < LONGEST
            needed = 0 if take.is_pressed else self._look.pause_needed
            if counted(pause) >= counted(needed) and not is_held_open:
                yield from self._end(take, self._look, pause)

    def _end(self, take: Take, look: Look, pause: float) -> Iterator[Utterance | Signal]:
        """After the wake word by itself, the take stays open."""
        utterance, is_called = look.utterance, take.is_surely_called
        if utterance.heard.text or utterance.with_the_last:
            self._take = None
            if is_called or (take.call and look.verdict.is_sure):
                self._level = take.level
            self._scorer.hand_over(take, look, self._attention.language)
            yield utterance
            self._scorer.expect(self._attention.language)
        elif not (is_called and utterance.heard.candidates):
            self._take = None
        elif pause >= AFTER_WAKE_WORD:
            self._take = None
            yield Signal.LAPSED
        elif counted(pause) == counted(HESITATION):
            yield Signal.WAITING
