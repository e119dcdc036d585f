"""Whisper as a whole: was that the wake word, and what came after it?"""

import math
from pathlib import Path

import numpy as np

from companion.audio.errors import DamagedModel
from companion.audio.sound import Samples
from companion.language import words
from companion.language.language import Language
from companion.language.paths import Paths
from companion.language.words import Candidate, Words
from companion.listening.frames import RATE
from companion.listening.recogniser import Heard, Wanted
from companion.listening.whisper import FILES
from companion.listening.whisper.network import Network, Transcripts
from companion.listening.whisper.prompt import prompt
from companion.listening.whisper.search import Search, Spellings
from companion.listening.whisper.spelling import EARLIER, NO_SPEECH, NO_TIMES, START, Speller, Tokens

# The log probability that an utterance opens with the wake word.
SURE_CALL = -1.5
FAINT_CALL = -5

GREETINGS = ("", "hey ", "hey, ", "okay, ")
"""What may come before the wake word."""
SILENCE = 0.6
"""The probability of "no speech" above which a sound was only noise."""
LONGEST_CALL = 1.4
"""Seconds for the wake word by itself, with the quiet around it."""
SAID_MORE = 5
"""What counts against "nothing followed it" in longer speech, in log probability: so much a second, at most."""
TOKENS_A_SECOND = 7
SPARE_TOKENS = 6


class Whisper:
    def __init__(self, folder: Path) -> None:
        encoder, decoder, vocabulary = (folder / name for name in FILES)
        try:
            self._network = Network(encoder, decoder)
            self._speller = Speller(vocabulary)
        except Exception as error:  # Protobuf, JSON and the runtime each have their own kinds.
            raise DamagedModel(f"{folder} is not Whisper tiny.en, or is damaged.") from error

    def expect(self, language: Language, wake_word: Words) -> None:
        """Takes a few milliseconds, but for the first language of each game."""
        self._spellings = Spellings(Paths(language), self._speller)
        self._spellings.at(self._spellings.paths.start)
        self._opening = (EARLIER, *prompt(language, wake_word, self._speller), START, NO_TIMES)
        call = words.join(wake_word)
        calls = (f"{greeting}{call}".capitalize() for greeting in GREETINGS)
        self._calls = [self._speller.tokens(f" {text}") for text in (call, *calls) if call]

    def hear(self, speech: Samples, wanted: Wanted) -> Heard:
        """`wanted` is what to listen for if the wake word does not come first."""
        transcripts, paths = self._network.hear(speech), self._spellings.paths
        silence, call, call_score = self._how_it_opens(transcripts)
        self.debug = silence, call_score
        called = call_score > (FAINT_CALL if wanted == Wanted.NOTHING else SURE_CALL * 2)
        if not called and (wanted == Wanted.NOTHING or silence > SILENCE):
            return Heard()
        start = paths.start if called or wanted == Wanted.ANYTHING else paths.replies
        search = Search(transcripts, self._spellings, self._opening + call * called, start)
        candidates = search.candidates(SPARE_TOKENS + TOKENS_A_SECOND * len(speech) // RATE)
        more = min(SAID_MORE, SAID_MORE * max(0, len(speech) / RATE - LONGEST_CALL))
        candidates = [found if found.text else Candidate("", found.score - more) for found in candidates]
        candidates.sort(key=lambda found: -found.score)
        return Heard(tuple(candidates), called, is_faint=called and call_score < SURE_CALL)

    def _how_it_opens(self, transcripts: Transcripts) -> tuple[float, Tokens, float]:
        """The probability of no speech, the likeliest spelling of a call, and the log probability of any."""
        opening = self._opening
        beginnings = [opening + call[:length] for call in self._calls for length in range(len(call))]
        odds = transcripts.after(list(dict.fromkeys([opening[:-1], *beginnings])))
        scores = {
            call: sum(float(odds[opening + call[:at]][token]) for at, token in enumerate(call))
            for call in self._calls
        }
        best = max(scores, key=scores.__getitem__, default=())
        return math.exp(odds[opening[:-1]][NO_SPEECH]), best, np.logaddexp.reduce([*scores.values()]).item()
