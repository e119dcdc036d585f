"""The third stage: taking one utterance from the tape, by where the player is speaking."""

from dataclasses import dataclass

import numpy as np

from companion.audio.sound import Samples
from companion.listening.calls import Call
from companion.listening.detector import CONTEXT, LINGER
from companion.listening.frames import LENGTH, SECONDS, counted
from companion.listening.spotting import MARGIN
from companion.listening.stages import Wanted
from companion.listening.tape import Tape

BEGINS, ENDS = 0.6, 0.2
"""The detector's odds at which speech is taken to begin, and to end."""

# In frames.
KEPT_BEFORE, KEPT_AFTER = counted(0.24), counted(0.33)
"""At each end of a pause. Whisper would take more for the end of the speech."""
SOFT_START = counted(0.3)
RECENT = counted(0.6)
LONGEST_REPLY = counted(5)
"""Longer speech with no wake word is only talk."""

# In decibels.
SWING = 4
"""The most that a player's voice rises or sinks within an utterance."""
FURTHER_OFF = 8
"""A voice that is so much quieter than the player's is someone else's."""


@dataclass
class Take:
    tape: Tape
    wanted: Wanted | None
    """None if it matters only as the rest of a sentence."""
    usual: float | None
    """The player's level. If it is not known, the loudest voice is theirs."""
    call: Call | None = None
    """It begins with this, or else with the latest frame."""
    may_be_a_rest: bool = False
    is_pressed: bool = False
    """It began while the button to talk was held, and ends when that is let go."""
    looks: int = 0
    """How often its words have been worked out."""

    def __post_init__(self) -> None:
        tape, call = self.tape, self.call
        self._start = call.start if call else tape.end - 1
        self._level = tape.voice_level(tape.end - CONTEXT, tape.end) if self.usual is None else self.usual
        self._speaks = [True] * (call.end - call.start) if call else []
        """For each frame from its start."""
        self.follow()

    def follow(self) -> None:
        """Catch up with the tape."""
        loudest = self.tape.voice_level(self._start, self.tape.end)
        if self.usual is not None:
            self._level = min(max(self.usual, loudest), self.usual + SWING)
        elif loudest > self._level + SWING:
            self._level, self._speaks = loudest, []
        if self.wanted == Wanted.REPLY:
            self._drop_the_lead_in(loudest)
        if (reached := self._start + len(self._speaks)) < self.tape.end:
            for odds in self.tape.odds(reached, self._recent_level()).player:
                self._speaks.append(bool(odds > (ENDS if self._speaks[-1:] == [True] else BEGINS)))

    def _recent_level(self) -> float:
        """A voice sinks as a sentence goes on, so each word is judged by those just before it."""
        spoken = self._start + np.flatnonzero(self._speaks)[-RECENT:]
        if len(spoken) < RECENT:
            return self._level
        return float(np.clip(self.tape.level(spoken[0], spoken[-1] + 1), self._level - SWING, self._level))

    def _drop_the_lead_in(self, loudest: float) -> None:
        """A reply is brief, so what went on more quietly for long before it was someone else."""
        while (
            self.tape.end - self._start > SOFT_START
            and self.tape.level(self._start, self._start + SOFT_START) < loudest - FURTHER_OFF
        ):
            self._start, self._speaks = self._start + 1, self._speaks[1:]

    @property
    def has_speech(self) -> bool:
        return any(self._speaks)

    @property
    def first(self) -> int:
        """The place of the player's first sound."""
        return self._start + self._speaks.index(True)

    @property
    def last(self) -> int:
        """The place at which the player was last taken to be speaking."""
        return self._start + len(self._speaks) - 1 - self._speaks[::-1].index(True)

    @property
    def pause(self) -> float:
        """Seconds since the player's last sound, or 0 while they speak."""
        return 0 if self._speaks[-1] else (self.tape.end - 1 - self.last + LINGER - 1) * SECONDS

    @property
    def seconds(self) -> float:
        return len(self._speaks) * SECONDS

    @property
    def level(self) -> float:
        """Of its loudest syllable, in decibels."""
        return self.tape.level(self.first, self.last + 1)

    @property
    def is_surely_called(self) -> bool:
        return self.call is not None and self.call.is_sure

    def is_in_the_command(self, place: int) -> bool:
        """Whether the player, after a sure call, had been speaking without a break up to there."""
        at = place - self._start
        return self.is_surely_called and all(self._speaks[max(0, at - MARGIN) : at] or [False])

    @property
    def is_only_a_call(self) -> bool:
        return self.call is not None and self.last < self.call.end + MARGIN + LINGER

    @property
    def cuts_in(self) -> bool:
        """It was surely called while it spoke."""
        return self.call is not None and self.call.is_sure and self.tape[self.call.end - 1].is_over_a_reply

    @property
    def is_only_talk(self) -> bool:
        """With no wake word, speech must be brief, and at the player's level or well above other voices."""
        if self.wanted in (Wanted.CALL, Wanted.ANYTHING):
            return False
        before = self.first - KEPT_BEFORE
        others = self.tape.voice_level(before - CONTEXT, before)
        least = others + FURTHER_OFF if self.usual is None else self.usual - FURTHER_OFF
        return self.level < least or self.last - self.first > LONGEST_REPLY

    def sound(self) -> Samples:
        """With long pauses cut short."""
        near = np.convolve(self._speaks, np.ones(KEPT_BEFORE + 1 + KEPT_AFTER)) > 0
        frames = self.tape.sound(self._start - KEPT_BEFORE, self.tape.end).reshape(-1, LENGTH)
        return frames[near[: len(frames)]].ravel()
