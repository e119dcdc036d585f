"""The sentences of a language that fit an utterance best, and beside them what Whisper writes when left free."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.language import words
from companion.language.paths import Paths, Place
from companion.language.tolerance import is_inverted
from companion.language.words import NEGATIONS, Candidate, Words
from companion.listening.whisper.network import Floats, Transcripts
from companion.listening.whisper.spelling import END, NUMERALS, Speller, Tokens

BEAM = 6
"""Spellings that are followed at once."""
MOST = 5
"""Sentences that are handed over."""

# In log probability.
WIDTH = 9
"""How far a spelling may fall behind the best."""
HOPELESS = 16
"""How far it may fall behind the free text."""
MISSING_LETTER = 0.5
"""For each letter that a sentence is shorter than the free text. Whisper passes over words too readily."""
LOST_DOUBT = 3
"""For a sentence that states what the free text asks or denies."""


@dataclass(eq=False)
class _Branch:
    """A point in the spellings of the words that can come next."""

    onward: dict[int, "_Branch"] = field(default_factory=dict)
    spelt: list[tuple[Words, Place]] = field(default_factory=list)
    """The words whose spelling ends here, and where they lead."""
    may_end: bool = False

    @cached_property
    def tokens(self) -> NDArray[np.int64]:
        return np.array(list(self.onward))


class Spellings:
    """A language in Whisper's tokens. It is spelt out only as far as a search goes."""

    def __init__(self, paths: Paths, speller: Speller) -> None:
        self.paths, self.speller = paths, speller
        self.at = lru_cache(maxsize=500)(self._at)

    def _at(self, place: Place) -> _Branch:
        root = _Branch({stop: _Branch(spelt=[((), place)]) for stop in self.speller.stops})
        root.may_end = self.paths.ends(place)
        for said, after in self._next_words(place):
            for tokens in self.speller.ways(said):
                branch = root
                for token in tokens:
                    branch = branch.onward.get(token) or branch.onward.setdefault(token, _Branch())
                branch.spelt.append((said, after))
        return root

    def _next_words(self, place: Place) -> Iterator[tuple[Words, Place]]:
        for word, after in self.paths.onward(place).items():
            yield (word,), after
            if word in words.TENS:
                onward = self.paths.onward(after).items()
                yield from (((word, unit), then) for unit, then in onward if (word, unit) in NUMERALS)


class _Path(NamedTuple):
    score: float
    tokens: Tokens
    said: Words
    branch: _Branch


class Search:
    """Both decodings go forward together, a token at a time, so that they share each run of the decoder."""

    def __init__(self, transcripts: Transcripts, spellings: Spellings, opening: Tokens, start: Place) -> None:
        """`opening` is taken as written, and the sentences follow it from `start`."""
        self._transcripts, self._spellings, self._speller = transcripts, spellings, spellings.speller
        self._opening = opening
        self._beam = [_Path(0, opening, (), spellings.at(start))]
        self._sentences: dict[Words, float] = {}
        self._free, self._free_score, self._free_goes_on = opening, 0.0, True
        self._written: Words = ()
        """The free text so far."""

    def run(self, most_tokens: int) -> tuple[dict[Words, float], Candidate | None]:
        """The best sentences with their scores, and the free text if it is none of them.

        The empty sentence is among them if nothing may have followed the opening.
        """
        for _ in range(most_tokens):
            texts = [*(path.tokens for path in self._beam), *[self._free] * self._free_goes_on]
            if not texts:
                break
            odds = self._transcripts.after(list(dict.fromkeys(texts)))
            if self._free_goes_on:
                self._write_freely(odds[self._free])
            self._advance([step for path in self._beam for step in self._steps(path, odds[path.tokens])])
        best = {said: self._score(said) for said in sorted(self._sentences, key=self._score)[-MOST:]}
        free = Candidate(self._speller.text(self._free[len(self._opening) :]), self._free_score)
        return best, free if self._written and self._written not in best else None

    def _write_freely(self, odds: Floats) -> None:
        token = int(self._speller.speech[odds[self._speller.speech].argmax()])
        own = self._free[len(self._opening) :]
        if self._written and odds[END] > odds[token]:
            token = END
        self._free_score += float(odds[token])
        self._free_goes_on = token != END
        if self._free_goes_on:
            self._free += (token,)
            written = words.spoken(words.split(self._speller.text((*own, token))))
            self._written = tuple(word for word in written if word not in words.PAUSES)

    def _steps(self, path: _Path, odds: Floats) -> Iterator[_Path]:
        score, tokens, said, branch = path
        if branch.may_end or (not said and self._is_between_words(branch)):
            self._sentences[said] = np.logaddexp(
                self._sentences.get(said, -math.inf), score + odds[END]
            ).item()
        stops = self._speller.stops
        for token in branch.tokens[np.argsort(-odds[branch.tokens])[: 2 * BEAM]].tolist():
            if not (token in stops and tokens[-1] in stops):
                yield _Path(score + float(odds[token]), (*tokens, token), said, branch.onward[token])

    def _is_between_words(self, branch: _Branch) -> bool:
        return self._speller.stops <= branch.onward.keys()

    def _advance(self, steps: list[_Path]) -> None:
        """Keep the best. Two spellings of the same words become one path, with the odds of both."""
        steps.sort(key=lambda step: -step.score)
        best = max([*map(self._score, self._sentences), *(step.score for step in steps[:1])], default=0)
        beam: dict[tuple[Words, _Branch], _Path] = {}
        followed: set[Tokens] = set()
        for score, tokens, said, branch in steps:
            if score < max(best - WIDTH, self._free_score - HOPELESS):
                break
            points = [((*said, *word), self._spellings.at(place)) for word, place in branch.spelt]
            for point in points + [(said, branch)] * bool(branch.onward):
                if point in beam:
                    beam[point] = beam[point]._replace(score=np.logaddexp(beam[point].score, score).item())
                elif tokens in followed or len(followed) < BEAM:
                    beam[point] = _Path(score, tokens, *point)
                    followed.add(tokens)
        self._beam = list(beam.values())

    def _score(self, said: Words) -> float:
        if not said:  # The free text is never empty, so it is no yardstick for this.
            return self._sentences[said]
        missing = max(0, len("".join(self._written)) - len("".join(said)))
        lost_doubt = _is_doubtful(self._written) and not _is_doubtful(said)
        return self._sentences[said] - MISSING_LETTER * missing - LOST_DOUBT * lost_doubt


def _is_doubtful(said: Words) -> bool:
    return is_inverted(said[:1]) or not NEGATIONS.isdisjoint(said)
