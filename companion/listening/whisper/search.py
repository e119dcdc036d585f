"""The sentences of a language that fit an utterance best, and what Whisper writes when left free."""

import math
from collections.abc import Container, Iterator
from typing import NamedTuple

import numpy as np

from companion.language import words
from companion.language.words import NEGATIONS, Candidate, Words
from companion.listening.paths import Paths, Place
from companion.listening.whisper.free_text import FreeText, Text
from companion.listening.whisper.network import Floats, Transcripts
from companion.listening.whisper.phrasing import Phrasing
from companion.listening.whisper.respelling import Respelling, respelt
from companion.listening.whisper.spelling import END, NUMERALS, Branch, Speller, Tokens

BEAM = 6
"""Spellings that are followed at once."""
MOST = 4
"""Sentences that are handed over."""

# In log probability.
WIDTH = 8
"""How far a spelling may fall behind the best."""
HOPELESS = 16
"""How far it may fall behind the free text."""
MISSING_LETTER = 0.5
"""For each letter that a sentence is shorter than the free text. Whisper passes over words too readily."""
LOST_DOUBT = 3
"""For a sentence that states what the free text asks or denies."""
RUN_TOGETHER = 8
"""For a list with no "and". The end of one name is easily heard as another: "charlie b"."""

VAGUENESS = 0.6
"""How much of a free text's score counts. Where Whisper is unsure, many other texts fit as well."""


class _Point(NamedTuple):
    said: Words
    place: Place
    """Where those words lead in the language."""
    branch: Branch | None = None
    """How far the next word has been spelt, if it is begun."""


class _Path(NamedTuple):
    score: float
    tokens: Tokens


class Search:
    """The decodings go forward together, a token at a time, so that they share each run of the decoder."""

    def __init__(
        self,
        transcripts: Transcripts,
        opening: Tokens,
        paths: Paths,
        speller: Speller,
        phrasing: Phrasing | None,
    ) -> None:
        """`opening` is taken as written, and the search is for what follows it."""
        self._transcripts, self._opening, self._paths, self._speller = transcripts, opening, paths, speller
        self._sentences: dict[Words, float] = {}
        self._spelt: dict[Tokens, Words] = {}
        """The sentence that each finished spelling stands for."""
        self._free = FreeText(opening, speller, phrasing)
        self._written: Words = ()
        """The free text so far."""
        self._respelt: Respelling | None = None

    def run(self, start: Place, most_tokens: int) -> tuple[dict[Words, float], list[Candidate]]:
        """The best sentences with their scores, and the free texts that are none of them.

        The empty sentence is among them if nothing may have followed the opening.
        """
        beam = {_Point((), start): _Path(0, self._opening)}
        for _ in range(most_tokens):
            texts = [path.tokens for path in beam.values()] + self._free.unfinished
            if not texts:
                break
            odds = self._transcripts.after(list(dict.fromkeys(texts)))
            self._free.write(odds)
            self._written = self._words(self._free.plain)
            beam = self._best(
                [step for at, path in beam.items() for step in self._steps(at, path, odds[path.tokens])]
            )
        self._written = (
            self._spelt.get(self._free.plain.tokens) or self._written
        )  # "Needs to" is "needs two".
        self._respelt = self._respelling(start)
        best = {said: self._score(said) for said in sorted(self._sentences, key=self._score)[-MOST:]}
        return best, [] if self._respelt else self._free_texts(best, start)

    def _respelling(self, start: Place) -> Respelling | None:
        if self._paths.ends(self._reached(self._written, start)):
            return None
        fittest = max(filter(None, self._sentences), key=self._sentences.__getitem__, default=())
        return respelt(self._written, fittest, self._paths, start)

    def with_respelt_names(self, sentences: list[Candidate]) -> list[Candidate]:
        """After a run: the free text's odds go to the sentence that it is but for the spelling of names."""
        if not (found := self._respelt):
            return sentences
        return found.raising(sentences, VAGUENESS * self._free.plain.heard)

    def with_fair_opposites(self, sentences: list[Candidate]) -> list[Candidate]:
        """After a run: the opposite of the best trails it by no more than it does by its sound.

        "Is" and "isn't" sound much alike, and all else that is weighed would turn a toss into a certainty.
        """
        scores = dict(sentences)
        best = max(sentences, key=lambda candidate: candidate.score, default=Candidate("", 0))
        if (said := words.split(best.text)) not in self._sentences:
            return sentences
        for other, sound in self._sentences.items():
            if words.affirmed(other) == words.affirmed(said) and _is_doubtful(other) != _is_doubtful(said):
                fair, text = best.score + sound - self._sentences[said], words.join(other)
                scores[text] = max(scores.get(text, fair), fair)
        return [Candidate(*each) for each in scores.items()]

    def verbatim(self) -> Candidate:
        """After a run: the plain free text. If it is a sentence, it has the odds of all its spellings."""
        if self._respelt:
            return Candidate(words.join(self._respelt.said), self._free.plain.heard - self._respelt.cost)
        return Candidate(
            words.join(self._written), self._sentences.get(self._written, self._free.plain.heard)
        )

    def odds_of_the_last_word(self, judge: Transcripts) -> float:
        """After a run: the log probability, by another decoder, that the free text's last word begins so."""
        tokens, speller = self._free.plain.tokens, self._speller
        places = range(len(self._opening), len(tokens))
        starts = [
            at for at in places if tokens[at] not in speller.stops and not speller.goes_on_a_word(tokens[at])
        ]
        if not (starts and self._written):
            return 0
        before = tokens[: starts[-1]]
        spellings = {tokens[starts[-1]], *(way[0] for way in speller.ways(self._written[-1:]))}
        return float(np.logaddexp.reduce(judge.after([before])[before][[*spellings]]))

    def goes_on(self, start: Place) -> bool:
        """After a run: whether the free text is only the start of a sentence, or ends in a comma.

        The adapter writes that comma where the words or their tune leave something to come.
        """
        place = self._reached(self._written, start)
        return bool(place and not self._paths.ends(place)) or self._free.plain.tokens[
            -1:
        ] == self._speller.tokens(",")

    def _free_texts(self, sentences: Container[Words], start: Place) -> list[Candidate]:
        """The led text takes its share of the plain one's odds. A sentence has odds of its own."""
        plain, led = self._free.plain, self._free.led
        if not self._written or self._written in sentences:
            return []
        is_news = self._words(led) != self._written and not self._paths.ends(
            self._reached(self._words(led), start)
        )
        texts = [led, plain] if is_news else [plain]
        whole = np.logaddexp.reduce([VAGUENESS * text.score for text in texts]).item()
        return [Candidate(self._free.spelt(t), VAGUENESS * (plain.heard + t.score) - whole) for t in texts]

    def _reached(self, said: Words, place: Place) -> Place:
        """Nowhere, if no sentence begins so."""
        for word in said:
            place = self._paths.onward(place).get(word, frozenset())
        return place

    def _words(self, text: Text) -> Words:
        return tuple(w for w in words.spoken(words.split(self._free.spelt(text))) if w not in words.PAUSES)

    def _steps(self, point: _Point, path: _Path, odds: Floats) -> Iterator[tuple[_Path, _Point]]:
        """The likeliest ways on by one token. If the sentence could end here instead, that is noted."""
        (said, place, branch), (score, tokens), stops = point, path, self._speller.stops
        if not branch:
            branch = self._speller.tree(_next_words(self._paths, place))
            if self._paths.ends(place) or not said:
                self._sentences[said] = _either(self._sentences.get(said, -math.inf), score + odds[END])
                self._spelt[tokens] = said
        for token in branch.tokens[np.argsort(-odds[branch.tokens])[: 2 * BEAM]].tolist():
            if token in stops and tokens[-1] in stops:
                continue
            longer, onward = _Path(score + float(odds[token]), (*tokens, token)), branch.onward[token]
            for spelt in onward.spelt:
                yield longer, _Point(said + spelt, self._paths.after(place, spelt))
            if onward.onward:
                yield longer, _Point(said, place, onward)

    def _best(self, steps: list[tuple[_Path, _Point]]) -> dict[_Point, _Path]:
        """Two spellings of the same words become one path, with the odds of both."""
        steps.sort(key=lambda step: -step[0].score)
        best = max([*map(self._score, self._sentences), *(path.score for path, _ in steps[:1])], default=0)
        beam: dict[_Point, _Path] = {}
        followed: set[Tokens] = set()
        for path, point in steps:
            if path.score < max(best - WIDTH, self._free.plain.heard - HOPELESS):
                break
            if point in beam:
                beam[point] = beam[point]._replace(score=_either(beam[point].score, path.score))
            elif path.tokens in followed or len(followed) < BEAM:
                beam[point] = path
                followed.add(path.tokens)
        return beam

    def _score(self, said: Words) -> float:
        if not said:  # The free text is never empty, so it is no yardstick for this.
            return self._sentences[said]
        missing = max(0, len("".join(self._written)) - len("".join(said)))
        lost_doubt = _is_doubtful(self._written) and not _is_doubtful(said)
        oddness = LOST_DOUBT * lost_doubt + RUN_TOGETHER * self._paths.runs_names_together(said)
        return self._sentences[said] - MISSING_LETTER * missing - oddness


def _next_words(paths: Paths, place: Place) -> frozenset[Words]:
    """With the numbers of two words, which Whisper may write as one."""
    onward = paths.onward(place)
    pairs = ((ten, unit) for ten in words.TENS.intersection(onward) for unit in paths.onward(onward[ten]))
    return frozenset([*((word,) for word in onward), *(pair for pair in pairs if pair in NUMERALS)])


def _either(one: float, other: float) -> float:
    return float(np.logaddexp(one, other))


def _is_doubtful(said: Words) -> bool:
    return words.asks(said) or not NEGATIONS.isdisjoint(said)
