"""The last stage: what an utterance says, by itself and as the rest of the one before."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from companion.audio.sound import Samples
from companion.dialogue import arbiter
from companion.dialogue.arbiter import Meant, Speech, Verdict
from companion.language.language import Language
from companion.language.words import Candidate, Words
from companion.listening import ending
from companion.listening.frames import RATE, counted
from companion.listening.stages import Heard, Transcriber, Wanted
from companion.listening.take import Take

LONGEST_BEGUN = 7.5
"""Seconds of a sentence that may still go on after a pause."""
LIKE_STOP = 2
"""Words. So few, making no sense after a call over its own voice, were "stop"."""


@dataclass(frozen=True)
class Utterance:
    heard: Heard
    meant: Meant
    is_called: bool = False
    with_the_last: "Utterance | None" = None
    """The utterance before it and this one, heard as one, if it followed closely enough."""

    @property
    def speech(self) -> Speech:
        return Speech(self.heard.candidates, self.meant, self.heard.verbatim)


class Look(NamedTuple):
    """What an utterance was, if it ends at this pause."""

    utterance: Utterance
    verdict: Verdict
    """By the words alone, without the rules."""
    pause_needed: float


class _Begun(NamedTuple):
    """A sentence that has been handed over, and may yet go on."""

    sound: Samples
    language: Language
    wanted: Wanted
    until: int
    """The place on the tape by which the rest must begin."""


class Scorer:
    def __init__(self, transcriber: Transcriber, wake_word: Words) -> None:
        self._transcriber, self._wake_word = transcriber, wake_word
        self._begun: _Begun | None = None

    def expect(self, language: Language) -> None:
        self._transcriber.expect(language, self._wake_word)

    def awaits_the_rest(self, place: int) -> bool:
        """Whether speech that begins there may be more of the last sentence."""
        return self._begun is not None and place <= self._begun.until

    def look(self, take: Take, language: Language, *, echoes: bool) -> Look:
        """It `echoes` if the microphone hears the loudspeaker."""
        heard = self._heard(take.sound(), language, take.wanted) if take.wanted else Heard()
        look = _judged(Utterance(heard, _meant(take), bool(take.call)), language, echoes)
        is_like_stop = heard.text and len((heard.verbatim or heard).text.split()) <= LIKE_STOP
        if echoes and take.cuts_in and is_like_stop and not look.verdict.readings:
            return _judged(replace(look.utterance, heard=Heard((Candidate("stop"),))), language, echoes)
        if not (take.may_be_a_rest and (begun := self._begun)):
            return look
        whole = self._heard(np.concatenate([begun.sound, take.sound()]), begun.language, begun.wanted)
        meant = Meant.IF_A_REPLY if begun.wanted == Wanted.REPLY else Meant.IF_UNDERSTOOD
        joined = _judged(Utterance(whole, meant), begun.language, echoes)
        decides = look if look.verdict.is_sure and take.wanted == Wanted.REPLY else joined
        return decides._replace(utterance=replace(look.utterance, with_the_last=joined.utterance))

    def hand_over(self, take: Take, look: Look, language: Language) -> None:
        """The utterance has ended so."""
        begun, self._begun, until = self._begun, None, take.last + counted(ending.HESITATION)
        if begun and look.utterance.with_the_last:
            if len(sound := np.concatenate([begun.sound, take.sound()])) < LONGEST_BEGUN * RATE:
                self._begun = begun._replace(sound=sound, until=until)
        elif take.wanted and look.verdict.readings:
            self._begun = _Begun(take.sound(), language, take.wanted, until)

    def _heard(self, sound: Samples, language: Language, wanted: Wanted) -> Heard:
        self.expect(language)
        return self._transcriber.hear(sound, wanted)


def _judged(utterance: Utterance, language: Language, echoes: bool) -> Look:
    verdict, is_wanted = arbiter.on_hearing(language, utterance.speech), utterance.meant != Meant.IF_A_REPLY
    needed = ending.pause_needed(
        language, verdict, goes_on=utterance.heard.goes_on, is_wanted=is_wanted, echoes=echoes
    )
    return Look(utterance, verdict, needed)


def _meant(take: Take) -> Meant:
    if take.is_pressed:
        return Meant.SURELY
    if not take.call:
        return Meant.IF_UNDERSTOOD if take.wanted == Wanted.ANYTHING else Meant.IF_A_REPLY
    if not take.call.is_sure:
        return Meant.IF_A_SENTENCE
    return Meant.IF_UNDERSTOOD if take.cuts_in else Meant.SURELY
