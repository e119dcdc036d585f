"""One clause of a free wording. It is a sentence, is given one by the encoder, or is an aside."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise

from companion.language import words
from companion.language.command import MENTION, NOTED, SORRY
from companion.language.joining import Wording
from companion.language.language import CONFIRMATION
from companion.language.masking import NUMBER, PIECE, PLACE, text_of
from companion.language.meanings import GARBLED, TALK, Cast, Meaning, Role
from companion.language.reading import JOINERS, Reading
from companion.language.sentences import vague_words
from companion.language.tagging import LEAST, FreeLine, shares

LEAST_OF_A_PART = 0.15
"""A fainter meaning of one clause among others only shows that it was not understood."""
SHORT, OPENING = 5, 3
"""Tokens."""
EXPECTED = 2
"""How much likelier an answer to the open question is than the encoder holds; and again after a "yeah"."""
SAID_OUTRIGHT = 0.75
"""The least odds that what follows a question says the same as a fact."""

# Factors of a wording's odds.
DOUBTFUL = 0.3
"""For passing over a "kidding" or an "if", or a name that is not known."""
AMBIVALENT = 0.42
"""For an "it" that may be something else."""
NOVEL = 0.8
"""For a short report with a word that none of its examples has."""
UNREAD = 0.9
"""For leaving a clause that says something unread."""

_ALL_BUT = re.compile(
    r"\b(?:all|every\w*)(?: the| of them)?(?: (?!dead|done)\w+)?? (?:but|bar|except|apart from)\b"
)
_PICK = re.compile(r"\b(?:(first|second|other|(?<=the )last) one|both|the (?:pair|two) of them)\b")
_AFTER_OWN = re.compile(r"\b(?:my|our)(?: \w+){1,2}(?: ,| and)+ (?:it|they)\b")
_TAKING_BACK = frozenset({"kidding", "joking", "wrong", "mistake", "or", "unless", "if", "isn't", "aren't"})
_CONDITIONS = frozenset({"if", "unless", "once", "suppose", "supposing", "assuming"})
_INSISTING = frozenset({"anyway", "regardless"})


class Clause:
    def __init__(self, line: FreeLine, start: int, end: int) -> None:
        self._line, self._language, self._start, self._end = line, line.language, start, end
        self._tokens = line.tokens[start:end]
        self._said = text_of(self._tokens)
        self._asks = bool(line.tags.asks[start:end].mean() > 0)

    def wordings(self) -> dict[Wording, float]:
        """With the odds of each."""
        line, clause = self._line, tuple(dropwhile(JOINERS.__contains__, self._said))
        is_whole, said = self._tokens == line.tokens, words.without_pauses(clause)
        if not said or said in self._language.sentences.fillers:
            return {Wording(): 1}
        meanings, exact = line.meanings(self._start, self._end), self._sentence(" ".join(clause))
        is_a_scrap = exact and (exact[0].has_a_scrap or (exact[0].intent == MENTION and not is_whole))
        if exact and meanings[0][0].plain != TALK and not is_a_scrap:
            return {Wording((_asking(exact) if self._asks else exact,)): self._anchoring(exact[0])}
        found, least = defaultdict[Wording, float](float), LEAST if is_whole else LEAST_OF_A_PART
        for meaning, share in (each for each in meanings if each[1] > least and each[0].plain != GARBLED):
            if meaning.plain == TALK:
                found[Wording()] += share
                continue
            for readings, fit in self._readings(meaning):
                if is_whole or [command.intent for command in readings[0].commands] != [SORRY]:
                    found[Wording((readings,))] += share * fit
        answers = [each for each in found if each.clauses and self._answers(each.clauses[0][0])]
        opens_as_one = any(reading.intent in CONFIRMATION for reading in line.read(said[0]))
        expected = EXPECTED**2 if opens_as_one else EXPECTED
        whole = 1 + (expected - 1) * sum(found[each] for each in answers)
        for each in found:
            found[each] *= (expected if each in answers else 1) / whole
        if not is_whole:
            found[Wording(unread=(words.join(said),))] = UNREAD * (1 - sum(found.values()))
        takes_back = self._start and _TAKING_BACK.intersection(said)
        return {each: odds * DOUBTFUL for each, odds in found.items()} if takes_back else found

    def _readings(self, meaning: Meaning) -> Iterator[tuple[tuple[Reading, ...], float]]:
        """For each way to fill the meaning's blanks that gives a sentence of the game."""
        roles = shares(self._line.tags.role[self._start : self._end]).tolist()
        insisted = [" anyway", ""] if meaning.is_a_report and _INSISTING.intersection(self._said) else [""]
        terms = "".join(f" {word}" for word in text_of([token for token in self._tokens if token.is_a_term]))
        opens_as_a_question = self._opens_as_a_question(meaning)
        novelty = NOVEL if self._hangs_on_a_new_word(meaning) else 1
        for cast, fit in meaning.casts(self._tokens, roles):
            wordings = meaning.wordings(self._sparing(meaning, cast), self._unnamed())
            sentences = (self._sentence(wording + terms + more) for wording in wordings for more in insisted)
            if fit > LEAST and (readings := next(filter(None, sentences), ())):
                first = readings[0]
                asks = self._asks or (opens_as_a_question and not self._answers(first))
                odds = fit * self._anchoring(first) * self._familiarity(first) * novelty
                yield _asking(readings) if meaning.is_a_report and asks else readings, odds

    def _opens_as_a_question(self, meaning: Meaning) -> bool:
        """Not "and did four wounds", which shares an earlier subject, nor "is it me, right, my turn"."""
        tokens = self._tokens
        goes_on = self._start and tokens[0].shown == "and" and any(t.kind == NUMBER for t in tokens[2:3])
        if goes_on or not words.asks(self._said):
            return False
        rest = tuple(dropwhile(lambda token: token.shown != ",", tokens))[1:]
        if not rest or words.asks(text_of(rest)):
            return True
        tags = self._line.tags_of(rest)
        odds = shares(tags.meaning.mean(0))
        says_so = self._line.encoder.meanings[odds.argmax()] == meaning and odds.max() > SAID_OUTRIGHT
        return not (says_so and tags.asks.mean() < 0)

    def _hangs_on_a_new_word(self, meaning: Meaning) -> bool:
        """In so short a report as "blip two is wrapped", one word is all that it has to go by."""
        plain = (token.shown for token in self._tokens if not (token.kind or token.is_a_term))
        strange = (word for word in plain if word not in self._language.vocabulary)
        return len(self._tokens) <= SHORT and not all(
            self._line.encoder.has_seen(w, meaning) for w in strange
        )

    def _sparing(self, meaning: Meaning, cast: Cast) -> Cast:
        """After "all but", a report is about every piece that it does not name."""
        if "except" in meaning.plain or not _ALL_BUT.search(" ".join(self._said)):
            return cast
        return {
            blank: [f"everything except {' and '.join(texts)}"]
            if blank.role == Role.SUBJECT and texts
            else texts
            for blank, texts in cast.items()
        }

    def _unnamed(self) -> dict[str, Sequence[str]]:
        """What may stand for a subject that the clause leaves out. Which piece "it" is, the game knows."""
        line, masker = self._line, self._line.masker
        earlier = masker.mentions(line.tokens[: self._start])
        if self._follows_two_parties():
            earlier.pop(PIECE)
        last = {kind: named for kind, named in (line.spoken_of | earlier).items() if " and " not in named}
        is_plural = {"they", "them", "their", "those"}.intersection(self._said)
        picks = (f"the {nth} one" if nth else "both" for nth in _PICK.findall(" ".join(self._said))[:1])
        pronouns = [*picks, *["they", "them"] * bool(is_plural), "it", ""]
        found = {kind: [f"the {named}", named] if kind == PLACE else [named] for kind, named in last.items()}
        found |= {kind: [earlier[kind]] if kind in earlier else [] for kind in masker.pieces}
        vague = dict.fromkeys(masker.pieces, pronouns) | vague_words(line.file)
        return {kind: [*found.get(kind, ()), *vague.get(kind, ())] for kind in {*found, *vague}}

    def _follows_two_parties(self) -> bool:
        """What follows "the boyz charge my scouts" is about one of them, and not both."""
        roles = zip(self._line.tokens[: self._start], self._line.tags.role.argmax(-1).tolist(), strict=False)
        return {Role.SUBJECT, Role.OBJECT} <= {role for token, role in roles if token.kind == PIECE}

    def _anchoring(self, reading: Reading) -> float:
        """After "the havocs shot my tank", or a line about a place, an "it" may be no piece of theirs.

        And what follows "if I get there" has not happened, however the line is cut.
        """
        if reading.intent == NOTED or self._answers(reading):
            return 1
        line = text_of(self._line.tokens)
        opening = next(dropwhile(words.LEAD_INS.union(",").__contains__, line), "")
        if opening in _CONDITIONS and reading.opening.source != "table":
            return DOUBTFUL
        is_after_a_place = self._line.latest_kind == PLACE and {"it", "they", "them"} & {*reading.wording}
        is_after_own = _AFTER_OWN.search(" ".join(line))
        return AMBIVALENT if is_after_a_place or is_after_own or self._may_be_a_newcomer(reading) else 1

    def _may_be_a_newcomer(self, reading: Reading) -> bool:
        """In set-up, "some raptors, pure melee" is not about the piece that was added before it."""
        tokens = self._line.tokens
        opening = {token.shown for token in tokens[:OPENING]}
        is_implied = words.PRONOUNS.intersection(reading.wording) and not self._line.names_a_piece()
        leans_on_it = len(tokens) <= OPENING or not opening.isdisjoint({*words.PRONOUNS, "that", "its"})
        return bool(self._language.likely and is_implied and not leans_on_it)

    def _familiarity(self, reading: Reading) -> float:
        """ "The wibblers" may be a piece that is not in play, and so must not be taken for "it"."""
        things = (word for before, word in pairwise(self._said) if before == "the")
        is_strange = any(
            not (self._line.encoder.knows(word) or word in self._language.vocabulary) for word in things
        )
        return DOUBTFUL if is_strange and words.PRONOUNS.intersection(reading.wording) - {*self._said} else 1

    def _sentence(self, text: str) -> tuple[Reading, ...]:
        """An answer to the open question goes first."""
        return tuple(sorted(self._line.read(text), key=lambda reading: not self._answers(reading)))

    def _answers(self, reading: Reading) -> bool:
        return self._language.is_answered_by(reading.opening)


def _asking(readings: Sequence[Reading]) -> tuple[Reading, ...]:
    return tuple(replace(reading, is_a_question=True) for reading in readings)
