"""Whisper as a whole: was that the wake word, and what came after it?"""

import math
from contextlib import closing
from functools import lru_cache
from pathlib import Path

import numpy as np

from companion.audio.sound import Samples
from companion.errors import DamagedModel
from companion.language import words
from companion.language.language import Language
from companion.language.words import UNHEARD, Candidate, Words
from companion.listening.frames import RATE
from companion.listening.paths import Paths, Place
from companion.listening.stages import Belief, Heard, Wanted
from companion.listening.whisper import ADAPTER, PREPARED
from companion.listening.whisper.network import Network, Transcripts, hiss
from companion.listening.whisper.phrasing import Phrasing
from companion.listening.whisper.prompt import prompt
from companion.listening.whisper.search import Search
from companion.listening.whisper.spelling import EARLIER, NO_SPEECH, NO_TIMES, START, Speller, Tokens
from companion.workers import Worker

# The log probability that an utterance opens with the wake word.
SURE_CALL = -1.5
FAINT_CALL = -4

DISPUTED = -1.3
"""The log probability of a word, below which the published decoder is taken to hear another."""

GREETINGS = ("", "hey ", "hey, ", "okay, ")
"""What may come before the wake word."""
CALLS_LATELY = " {0}, undo. Okay, {1}, stop. Hey, {1}, redo. {0}, what now?"
"""The prompt after which the wake word is scored."""
NOISE = {Wanted.REPLY: 0.22, Wanted.ANYTHING: 0.4}
"""The probability of "no speech" above which a sound with no wake word is ignored."""
GAMES_ODDS = 0.3
"""How far the odds of a sentence in the game take the place of its odds in English."""
MOST_DOUBT = -0.5
"""What those odds can take from the very words that Whisper wrote."""
EAGERNESS = 1
"""Taken from the score of a reply with no wake word. The adapter is too ready to hear one in any remark."""
MUMBLE = -3.0
"""The score of speech that cannot be made out. A sentence must do better."""
LONGEST_CALL = 1.7
"""Seconds for the wake word by itself, with the quiet around it."""
SAID_MORE = 6
"""In log probability: what a second beyond that counts against nothing having followed the wake word."""
TOKENS_A_SECOND = 6
SPARE_TOKENS = 6


class Whisper:
    def __init__(self, folder: Path) -> None:
        if not (folder / PREPARED).exists():
            with closing(Worker("preparation", f"{__package__}.preparation:prepare", folder)) as apart:
                apart.wait()  # In a process of its own, so that the memory is given back.
        try:
            self._speller, self._network = Speller(folder / PREPARED), Network(folder / PREPARED)
        except Exception as error:  # NumPy, JSON and the runtime each have their own kinds.
            raise DamagedModel(f"{folder} is not Whisper tiny.en, or is damaged.") from error
        with np.load(ADAPTER) as adapter:
            self._learned = frozenset(adapter["sources"].tolist())
        self._on_noise = self._network.hear(hiss()).unadapted()
        self._prior = lru_cache(maxsize=2)(self._prompted_on_noise)

    def expect(self, language: Language, wake_word: Words) -> None:
        """It takes some milliseconds, or longer for a game that it has not met."""
        self._paths = Paths(language)
        self._paths.onward(self._paths.start | self._paths.questions)
        self._is_taught = any(form.source in self._learned for form in language.sentences.forms)
        self._phrasing = None if language.sentences.lacks_examples else Phrasing(language, self._speller)
        self._opening = (EARLIER, *prompt(language, wake_word, self._speller, self._learned), START, NO_TIMES)
        self._prior(self._opening)
        call = words.join(wake_word)
        lately = CALLS_LATELY.format(call.capitalize(), call)
        self._before_a_call = (EARLIER, *self._speller.tokens(lately), START, NO_TIMES)
        calls = (f"{greeting}{call}".capitalize() for greeting in GREETINGS)
        self._calls = [self._speller.tokens(f" {text}") for text in (*calls, call) if call]

    def check(self, sound: Samples) -> Belief:
        """By the published decoder. The adapter expects the wake word so firmly that "company" would pass."""
        scores = _odds_of(self._calls, self._network.hear(sound).unadapted(), self._before_a_call)
        score = np.logaddexp.reduce([*scores.values()])
        return Belief.SURE if score > SURE_CALL else Belief.FAINT if score > FAINT_CALL else Belief.NONE

    def hear(self, sound: Samples, wanted: Wanted) -> Heard:
        transcripts, paths, called = self._network.hear(sound), self._paths, wanted == Wanted.CALL
        transcripts = transcripts if self._is_taught else transcripts.unadapted()
        if not called and self._odds_of_noise(transcripts) >= NOISE[wanted]:
            return Heard()
        start = paths.replies if wanted == Wanted.REPLY else paths.start | paths.questions
        opening = self._opening + (self._call_in(transcripts) if called else ())
        search = Search(transcripts, opening, paths, self._speller, self._phrasing if called else None)
        sentences, found = search.run(start, SPARE_TOKENS + round(TOKENS_A_SECOND * len(sound) / RATE))
        if (nothing := sentences.pop((), None)) is not None:
            found.append(
                Candidate("", nothing - SAID_MORE * min(1, max(0, len(sound) / RATE - LONGEST_CALL)))
            )
        sentences = {said: score - EAGERNESS * (wanted == Wanted.REPLY) for said, score in sentences.items()}
        weighed = self._with_the_games_odds(sentences, start, called, search.verbatim().text)
        found += search.with_fair_opposites(search.with_respelt_names(weighed))
        if not found or max(found, key=lambda candidate: candidate.score).text:  # It was more than a call.
            found.append(Candidate(UNHEARD, MUMBLE))
        return Heard(
            tuple(sorted(found, key=lambda candidate: -candidate.score)),
            search.goes_on(start),
            self._verbatim(search, transcripts),
        )

    def _verbatim(self, search: Search, transcripts: Transcripts) -> Candidate:
        """The adapter knows how reports end, and may write "wrecked" for "red". So both decoders judge."""
        text, score = search.verbatim()
        odds = search.odds_of_the_last_word(transcripts.unadapted()) if self._is_taught else 0
        return Candidate(text, score + odds * (odds < DISPUTED))

    def _odds_of_noise(self, transcripts: Transcripts) -> float:
        """With no prompt, after which Whisper would take any noise for more of the same."""
        return math.exp(transcripts.unadapted().after([(START,)])[(START,)][NO_SPEECH])

    def _call_in(self, transcripts: Transcripts) -> Tokens:
        """The wake word, with whatever greeting it had."""
        scores = _odds_of(self._calls[: len(GREETINGS)], transcripts, self._opening)
        return max(scores, key=scores.__getitem__)

    def _with_the_games_odds(
        self, sentences: dict[Words, float], start: Place, called: bool, verbatim: str
    ) -> list[Candidate]:
        """Take away part of Whisper's prior, and add as much of the grammar's.

        Whisper holds "stealer turn" unlikely before it hears a thing. Its score on mere noise shows how far.
        No sentence gains more by this than the one that fits best, or the odder would beat it for being odd.
        After a call, one that Whisper wrote by itself loses little, however much the prompt suggested it.
        """
        if not sentences:
            return []
        lines = [words.join(said) for said in sentences]
        opening = self._opening + (self._calls[0] + self._speller.tokens(",") if called else ())
        texts = [self._speller.tokens(f" {line if called else line.capitalize()}.") for line in lines]
        in_english = self._prior(self._opening).copy().scores(opening, texts)
        _, rarest = max(zip(sentences.values(), in_english, strict=True))
        found = []
        for line, (said, score), bias in zip(lines, sentences.items(), in_english, strict=True):
            shift = GAMES_ODDS * (self._paths.log_odds(start, said) - max(bias, rarest))
            found.append(
                Candidate(line, score + (max(shift, MOST_DOUBT) if called and line == verbatim else shift))
            )
        return found

    def _prompted_on_noise(self, opening: Tokens) -> Transcripts:
        """What Whisper expects after this opening, with no speech to go by."""
        (transcripts := self._on_noise.copy()).after([opening])
        return transcripts


def _odds_of(calls: list[Tokens], transcripts: Transcripts, opening: Tokens) -> dict[Tokens, float]:
    """The log probability of each that begins nearly as well as the best."""
    first = transcripts.after([opening])[opening]
    calls = [call for call in calls if first[call[0]] > max(first[other[0]] for other in calls) + FAINT_CALL]
    beginnings = {opening + call[:length]: None for call in calls for length in range(1, len(call))}
    odds = {opening: first} | (transcripts.after([*beginnings]) if beginnings else {})
    return {call: sum(float(odds[opening + call[:at]][t]) for at, t in enumerate(call)) for call in calls}
