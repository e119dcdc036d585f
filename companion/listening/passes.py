"""The two passes together: the first lets an utterance through, and the second says what it was."""

import math
import time
from collections import deque
from collections.abc import Sequence

import numpy as np

from companion.audio.sound import Samples
from companion.language.language import Language
from companion.listening.first_pass import FirstPass
from companion.listening.frames import SECONDS
from companion.listening.recogniser import STOP, Heard, Wanted
from companion.listening.whisper.second_pass import SecondPass

# In frames.
KEPT_AFTER, KEPT_BEFORE = 7, 9
"""How much is kept at each end of a pause. Whisper would take more for the end of the speech."""
ONLY_A_CALL = round(1.4 / SECONDS)
"""The wake word by itself, with the quiet around it."""
CALL_LENGTHS = round(0.8 / SECONDS), round(1.05 / SECONDS)
"""How long ago a wake word may have begun when the first pass spots it."""
SECOND_LOOK = round(0.55 / SECONDS)
"""From then until "stop" would have been said too."""
LONGEST_REPLY = round(5 / SECONDS)
"""Longer speech with no wake word is only talk."""


class Passes:
    """Without a second pass, or while that is being replaced, the first hears everything by itself."""

    def __init__(self, first: FirstPass, second: SecondPass | None = None) -> None:
        self.first, self.second = first, second
        self.wake_word = first.wake_word
        self.sound: list[Samples] = []
        """The frames of the utterance, from its wake word on if it has one."""
        self.fell_back_at = -math.inf
        """When the first pass last had to take over an utterance, by the monotonic clock."""

    @property
    def name(self) -> str:
        return self.first.recogniser.name + ", then Whisper" * bool(self.second)

    def expect(self, language: Language) -> None:
        """Between utterances. It is quick if nothing has changed."""
        self._language = language
        if self.second:
            self.second.expect(language, self.wake_word)
        self._alone = not (self.second and self.second.is_ready)
        self.first.expect(language) if self._alone else self.first.expect_calls()

    def begin(self, wanted: Wanted, call: Sequence[Samples] = ()) -> None:
        """`call` is the wake word, if it came by itself just before. It is heard again with what follows."""
        self._wanted, self.sound, self._heard = wanted, [], Heard()
        self._silence = self._pause_at = 0
        self._has_news, self._was_spotted, self._follows_a_call = False, False, bool(call)
        self._spotted_at: int | None = None
        self._unkept: deque[Samples] = deque(maxlen=KEPT_BEFORE)
        if self._alone or self.wake_word:
            self.first.begin()
        for samples in call:
            self._keep(samples)
        if call and not self._alone:
            self.first.begin()
            self._pause_at = len(call)

    def feed(self, samples: Samples, *, is_voiced: bool) -> None:
        self._silence = 0 if is_voiced else self._silence + 1
        self._has_news |= is_voiced
        self._unkept.append(samples)
        while self._unkept and self._silence <= KEPT_AFTER:
            self._keep(self._unkept.popleft())

    def is_told_to_stop(self) -> bool:
        """By the first pass alone, which need not wait for a pause. Its own voice may leave none."""
        if not (self._alone or self._awaits_call):
            return False
        so_far = self.first.so_far()
        return so_far.called and so_far.text.split()[:1] == [STOP]

    def is_called_just_now(self) -> bool:
        """For when its own voice leaves no pause around the wake word."""
        if self._alone or not self._awaits_call:
            return self._heard.called
        if self._spotted_at is None and self.first.so_far().called:
            self._spotted_at = len(self.sound)
            return self._finds_the_call(self._spotted_at)
        if self._spotted_at is not None and len(self.sound) >= self._spotted_at + SECOND_LOOK:
            spotted_at, self._spotted_at, self._was_spotted = self._spotted_at, None, True
            self.first.begin()
            return self._finds_the_call(spotted_at)
        return False

    def take_a_breath(self) -> None:
        """The speech may be over, so the second pass sets to work, unless there is only the wake word yet."""
        is_brief = len(self.sound) <= ONLY_A_CALL
        if not (self._alone or (is_brief and self._awaits_call and self.first.so_far().called)):
            self.so_far()

    def so_far(self) -> Heard:
        """For a pause in the speech. Asking again costs nothing until the speech goes on."""
        if self._has_news and not self._alone:
            self._has_news = False
            self._listen_again()
        return self.first.so_far() if self._alone else self._heard

    def finish(self) -> Heard:
        self.so_far()
        return self.first.finish() if self._alone else self._heard

    def hear_whole(self, sound: list[Samples], language: Language, wanted: Wanted) -> Heard:
        self.expect(language)
        if self.second and not self._alone and (heard := self.second.hear(np.concatenate(sound), wanted)):
            return heard
        self._start_over_alone(sound)
        return self.first.finish()

    def close(self) -> None:
        self.first.close()
        if self.second:
            self.second.close()

    def _keep(self, samples: Samples) -> None:
        self.sound.append(samples)
        if self._alone or self._awaits_call:
            self.first.feed(samples)

    @property
    def _awaits_call(self) -> bool:
        return bool(self.wake_word) and not self._heard.called

    def _listen_again(self) -> None:
        """The wake word counts if it opens the utterance, or follows a pause in it."""
        last_pause_at, self._pause_at = self._pause_at, len(self.sound) - min(self._silence, KEPT_AFTER)
        spotted = self._awaits_call and (self.first.finish_call() or self._was_spotted)
        spotted_at, self._spotted_at, self._was_spotted = self._spotted_at, None, False
        if self._awaits_call:
            self.first.begin()
            if spotted_at is not None and self._finds_the_call(spotted_at):
                return
        if spotted and last_pause_at and (since := self._second_pass(last_pause_at, Wanted.NOTHING)).called:
            self._heard, self.sound = since, self.sound[last_pause_at:]  # What came before was only talk.
        elif self._heard.called or self._follows_a_call:
            self._heard = self._second_pass(0, Wanted.THE_REST)
        elif (spotted and not last_pause_at) or self._is_wanted():
            self._heard = self._second_pass(0, self._wanted)
        else:
            self._heard = Heard()

    def _finds_the_call(self, spotted_at: int) -> bool:
        """Whether the second pass agrees with the first. If so, what came before the wake word is dropped."""
        for start in dict.fromkeys(max(0, spotted_at - length) for length in CALL_LENGTHS):
            heard = self._second_pass(start, Wanted.NOTHING)
            if heard.called and (not heard.is_faint or heard.text == STOP):
                self._heard, self.sound, self._pause_at = heard, self.sound[start:], 0
                return True
        return False

    def _is_wanted(self) -> bool:
        if self._wanted == Wanted.REPLIES:
            return len(self.sound) <= LONGEST_REPLY
        return self._wanted == Wanted.ANYTHING

    def _second_pass(self, start: int, wanted: Wanted) -> Heard:
        heard = self.second and self.second.hear(np.concatenate(self.sound[start:]), wanted)
        if not heard and not self._alone:
            self._start_over_alone(self.sound)
            self.fell_back_at = time.monotonic()
        return heard or Heard()

    def _start_over_alone(self, sound: list[Samples]) -> None:
        self.expect(self._language)
        self.first.begin()
        for samples in sound:
            self.first.feed(samples)
