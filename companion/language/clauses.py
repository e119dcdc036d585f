"""The clauses of a free wording. Each is a sentence, is given one by the encoder, or is an aside."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import dropwhile, pairwise
from pathlib import Path

import numpy as np

from companion.language import encoder, joining, terms, words
from companion.language.command import MENTION, NOTED, SORRY
from companion.language.encoder import Floats, Tags
from companion.language.joining import Wording
from companion.language.language import CONFIRMATION, Language
from companion.language.masking import NUMBER, PIECE, PLACE, Masker, Token, text_of
from companion.language.meanings import GARBLED, TALK, Cast, Meaning, Role
from companion.language.mending import mended
from companion.language.reading import JOINERS, Reading, read
from companion.language.sentences import read_like, vague_words
from companion.language.words import PAUSES, Words

LONGEST = 40
"""Words."""
MOST, LEAST = 4, 0.03
"""How many meanings and wordings are kept, and the lowest odds."""
LEAST_OF_A_PART = 0.15
"""A fainter meaning of one clause among others only shows that it was not understood."""

SHORT, OPENING = 5, 3
"""Tokens."""
EXPECTED = 2
"""How much likelier an answer to the open question is than the encoder holds; and again after a "yeah"."""
AFTER_A_SENTENCE = 0.75
"""The least odds that a new clause begins after one of the game's own sentences."""
SHARPNESS = 1.07
"""Training smooths its labels, so the encoder leaves too much to hundreds of meanings that are not meant."""
CLARITY = 3
"""How much it counts, in cutting a line, that each clause has one clear meaning."""

# Factors of a wording's odds.
DOUBTFUL = 0.3
"""For passing over a "kidding", or a name that is not known."""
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
_HESITATIONS = frozenset({"uh", "um", "er", "erm", "hmm"})
_TAKING_BACK = frozenset({"kidding", "joking", "wrong", "mistake", "or", "unless", "if", "isn't", "aren't"})
_CONDITIONS = frozenset({"if", "unless", "once", "suppose", "supposing", "assuming"})
_INSISTING = frozenset({"anyway", "regardless"})


class FreeLine:
    def __init__(self, language: Language, said: Words, file: Path) -> None:
        self._language, self._encoder, self._game = language, encoder.shipped(), read_like(file).name
        self._masker = Masker(language, file, self._encoder.knows)
        self._file, self._vague, self._terms = file, vague_words(file), terms.of(file)
        self.tokens = tuple(self._masker.tokens(_tidied(mended(said, self._masker))))
        self._read = cache(lambda text: tuple(r for r in read(language, text, typed=False) if r.is_exact))
        self._from, self._cuts = cache(self._wordings_from), cache(self._cuts_from)
        self._mentioned = cache(self.mentions)

    def with_its_terms_gathered(self) -> "FreeLine | None":
        """None if it has none."""
        if not (tokens := self._terms.gathered(self.tokens)):
            return None
        line = FreeLine(self._language, (), self._file)
        line.tokens = tokens
        return line

    def names_a_piece(self) -> bool:
        return any(token.shown in self._masker.pieces for token in self.tokens)

    def wordings(self) -> dict[Wording, float]:
        """With the odds of each."""
        return self._from(0) if self.tokens else {}

    def mentions(self, text: str) -> dict[str, str]:
        """By kind, what a text names, such as "blips four and five"."""
        return self._masker.mentions(self._masker.tokens(words.split(text)[:LONGEST]))

    @cached_property
    def _spoken_of(self) -> dict[str, str]:
        """By kind, the last that either side has named, the latest first."""
        found: dict[str, str] = {}
        for text in self._language.lately:
            found |= {kind: named for kind, named in self._mentioned(text).items() if kind not in found}
        return found

    @cached_property
    def _latest_kind(self) -> str | None:
        return next((kind for text in self._language.lately for kind in self._mentioned(text)), None)

    @cached_property
    def _cues(self) -> frozenset[str]:
        language = self._language
        return frozenset({self._game, *language.cues, f"{language.asked}?", f"{{{self._latest_kind}}}"})

    @cached_property
    def _tags(self) -> Tags:
        tags = self._encoder.tags(self.tokens, self._cues)
        seams = (end for end in range(1, len(self.tokens) - 1) if self._ends_a_sentence(0, end))
        if (end := next(seams, 0)) and tags.begins[end : end + 2].max() < 0:
            # It took the rest for more of that sentence, so it has not said what the rest means by itself.
            rest = self._encoder.tags(self.tokens[end + 1 :], self._cues)
            return Tags(
                *(np.concatenate([own[:end], more[:1], more]) for own, more in zip(tags, rest, strict=True))
            )
        return tags

    def _wordings_from(self, start: int) -> dict[Wording, float]:
        """Of the line, from that token to its end."""
        if start == len(self.tokens):
            return {Wording(): 1}
        found, cuts = defaultdict[Wording, float](float), self._cuts(start)
        for end, weight in cuts.items():
            for own, odds in self._wordings_of(start, end).items():
                for rest, more in self._from(end).items():
                    if not (own.unread and rest.has_a_pronoun):  # That could be for what was not read.
                        share = weight / sum(cuts.values()) * odds * more
                        found[joining.before(own, rest, self._language)] += share
        best = sorted(found, key=found.__getitem__, reverse=True)[:MOST]
        return {wording: found[wording] for wording in best if found[wording] > LEAST}

    def _cuts_from(self, start: int) -> dict[int, float]:
        """Where a clause that begins there may end. Two that are run together have no one clear meaning."""
        found, unbroken = {}, 1.0
        for end, breaks in enumerate([*_chance(self._tags.begins[start + 1 :]).tolist(), 1], start + 1):
            is_a_sentence = self._ends_a_sentence(start, end)
            breaks = max(breaks, AFTER_A_SENTENCE) if is_a_sentence else breaks
            breaks *= not any(token.is_a_term for token in self.tokens[end : end + 1])
            if unbroken * breaks > LEAST / 2:
                onward = sum(self._cuts(end).values()) if end < len(self.tokens) else 1
                clarity = self._meanings(start, end)[0][1] ** CLARITY * onward
                found[end] = unbroken * breaks * (1 if is_a_sentence else clarity)
            unbroken *= 1 - breaks
        return found

    def _ends_a_sentence(self, start: int, end: int) -> bool:
        """Whether a whole report of the game's own wording comes before a comma or an "and" there."""
        is_a_seam = end - start > 2 and self.tokens[end : end + 1] and self.tokens[end].shown in (",", "and")
        readings = self._read(" ".join(text_of(self.tokens[start:end]))) if is_a_seam else ()
        return bool(readings) and readings[0].opening.source != "table" and not self._is_a_name(end + 1)

    def _is_a_name(self, at: int) -> bool:
        """Or a number, with which a list may go on."""
        return any(token.kind for token in self.tokens[at : at + 1])

    @cached_property
    def _opens_with_a_condition(self) -> bool:
        """What follows "if I get there" has not happened, however it is cut."""
        return (
            next(dropwhile(words.LEAD_INS.union(",").__contains__, text_of(self.tokens)), "") in _CONDITIONS
        )

    def _asks(self, start: int, end: int) -> bool:
        return bool(self._tags.asks[start:end].mean() > 0)

    def _meanings(self, start: int, end: int) -> list[tuple[Meaning, float]]:
        """The likeliest few. If the clause has terms, those that differ only in theirs are one."""
        odds, found = _shares(SHARPNESS * self._tags.meaning[start:end].mean(0)), Counter[Meaning]()
        has_terms = any(token.is_a_term for token in self.tokens[start:end])
        for at in np.argsort(-odds)[: MOST * (3 if has_terms else 1)]:
            plain, is_a_report = self._encoder.meanings[at]
            found[Meaning(self._terms.bare(plain) if has_terms else plain, is_a_report)] += odds[at].item()
        return [*found.most_common(MOST)]

    def _wordings_of(self, start: int, end: int) -> dict[Wording, float]:
        """Of those tokens, as one clause."""
        clause = tuple(dropwhile(JOINERS.__contains__, text_of(self.tokens[start:end])))
        is_whole, said = end - start == len(self.tokens), words.without_pauses(clause)
        if not said or said in self._language.sentences.fillers:
            return {Wording(): 1}
        meanings, exact = self._meanings(start, end), self._sentence(" ".join(clause))
        is_a_scrap = exact and (exact[0].has_a_scrap or (exact[0].intent == MENTION and not is_whole))
        if exact and meanings[0][0].plain != TALK and not is_a_scrap:
            return {
                Wording((_asking(exact) if self._asks(start, end) else exact,)): self._anchoring(exact[0])
            }
        found, least = defaultdict[Wording, float](float), LEAST if is_whole else LEAST_OF_A_PART
        for meaning, share in (each for each in meanings if each[1] > least and each[0].plain != GARBLED):
            if meaning.plain == TALK:
                found[Wording()] += share
                continue
            for readings, fit in self._readings(meaning, start, end):
                if is_whole or [command.intent for command in readings[0].commands] != [SORRY]:
                    found[Wording((readings,))] += share * fit
        answers = [each for each in found if each.clauses and self._answers(each.clauses[0][0])]
        opens_as_one = any(reading.intent in CONFIRMATION for reading in self._read(said[0]))
        expected = EXPECTED**2 if opens_as_one else EXPECTED
        whole = 1 + (expected - 1) * sum(found[each] for each in answers)
        for each in found:
            found[each] *= (expected if each in answers else 1) / whole
        if not is_whole:
            found[Wording(unread=(words.join(said),))] = UNREAD * (1 - sum(found.values()))
        takes_back = start and _TAKING_BACK.intersection(said)
        return {each: odds * DOUBTFUL for each, odds in found.items()} if takes_back else found

    def _readings(
        self, meaning: Meaning, start: int, end: int
    ) -> Iterator[tuple[tuple[Reading, ...], float]]:
        """For each way to fill the meaning's blanks that gives a sentence of the game."""
        tokens, roles = self.tokens[start:end], _shares(self._tags.role[start:end]).tolist()
        clause, is_tagged_so = text_of(tokens), self._asks(start, end)
        insisted = [" anyway", ""] if meaning.is_a_report and _INSISTING.intersection(clause) else [""]
        ending = "".join(f" {word}" for word in text_of([token for token in tokens if token.is_a_term]))
        opens_as_a_question = self._opens_as_a_question(meaning, start, end)
        novelty = NOVEL if self._hangs_on_a_new_word(meaning, tokens) else 1
        for cast, fit in meaning.casts(tokens, roles):
            wordings = meaning.wordings(self._sparing(meaning, cast, clause), self._unnamed(start, clause))
            sentences = (self._sentence(wording + ending + more) for wording in wordings for more in insisted)
            if fit > LEAST and (readings := next(filter(None, sentences), ())):
                first = readings[0]
                if meaning.is_a_report and (
                    is_tagged_so or (opens_as_a_question and not self._answers(first))
                ):
                    readings = _asking(readings)
                yield readings, fit * self._anchoring(first) * self._familiarity(clause, first) * novelty

    def _opens_as_a_question(self, meaning: Meaning, start: int, end: int) -> bool:
        """Not "and did four wounds", which shares an earlier subject, nor "is it me, right, my turn"."""
        clause = self.tokens[start:end]
        if not words.asks(text_of(clause)):
            return False
        if start and clause[0].shown == "and" and any(token.kind == NUMBER for token in clause[2:3]):
            return False
        rest = tuple(dropwhile(lambda token: token.shown != ",", clause))[1:]
        if not rest or words.asks(text_of(rest)):
            return True
        tags = self._encoder.tags(rest, self._cues)
        odds = _shares(tags.meaning.mean(0))
        says_so = self._encoder.meanings[odds.argmax()] == meaning and odds.max() > AFTER_A_SENTENCE
        return not (says_so and tags.asks.mean() < 0)

    def _hangs_on_a_new_word(self, meaning: Meaning, clause: Sequence[Token]) -> bool:
        """In so short a report as "blip two is wrapped", one word is all that it has to go by."""
        plain = [
            token.shown
            for token in clause
            if not (token.kind or token.is_a_term or token.shown in self._language.vocabulary)
        ]
        return len(clause) <= SHORT and not all(self._encoder.has_seen(word, meaning) for word in plain)

    def _sparing(self, meaning: Meaning, cast: Cast, clause: Words) -> Cast:
        """After "all but", a report is about every piece that it does not name."""
        if "except" in meaning.plain or not _ALL_BUT.search(" ".join(clause)):
            return cast
        return {
            blank: [f"everything except {' and '.join(texts)}"]
            if blank.role == Role.SUBJECT and texts
            else texts
            for blank, texts in cast.items()
        }

    def _unnamed(self, start: int, clause: Words) -> dict[str, Sequence[str]]:
        """What may stand for a subject that the clause leaves out. Which piece "it" is, the game knows."""
        earlier = self._masker.mentions(self.tokens[:start])
        earlier = {
            kind: earlier[kind] for kind in earlier if kind != PIECE or not self._has_two_parties(start)
        }
        last = {kind: named for kind, named in (self._spoken_of | earlier).items() if " and " not in named}
        is_plural = {"they", "them", "their", "those"}.intersection(clause)
        picks = (f"the {nth} one" if nth else "both" for nth in _PICK.findall(" ".join(clause))[:1])
        pronouns = [*picks, *["they", "them"] * bool(is_plural), "it", ""]
        found = {kind: [f"the {named}", named] if kind == PLACE else [named] for kind, named in last.items()}
        found |= {kind: [earlier[kind]] if kind in earlier else [] for kind in self._masker.pieces}
        vague = dict.fromkeys(self._masker.pieces, pronouns) | self._vague
        return {kind: [*found.get(kind, ()), *vague.get(kind, ())] for kind in {*found, *vague}}

    def _has_two_parties(self, end: int) -> bool:
        """Before that token. What follows "the boyz charge my scouts" is about one of them, and not both."""
        roles = zip(self.tokens[:end], self._tags.role.argmax(-1).tolist(), strict=False)
        return {Role.SUBJECT, Role.OBJECT} <= {role for token, role in roles if token.kind == PIECE}

    def _anchoring(self, reading: Reading) -> float:
        """After "the havocs shot my tank", or a line about a place, an "it" may be no piece of theirs."""
        if reading.intent == NOTED or self._answers(reading):
            return 1
        if self._opens_with_a_condition and reading.opening.source != "table":
            return DOUBTFUL
        is_after_a_place = self._latest_kind == PLACE and {"it", "they", "them"} & {*reading.wording}
        is_after_own = _AFTER_OWN.search(" ".join(text_of(self.tokens)))
        return AMBIVALENT if is_after_a_place or is_after_own or self._may_be_a_newcomer(reading) else 1

    def _may_be_a_newcomer(self, reading: Reading) -> bool:
        """In set-up, "some raptors, pure melee" is not about the piece that was added before it."""
        opening = {token.shown for token in self.tokens[:OPENING]}
        is_implied = words.PRONOUNS.intersection(reading.wording) and not self.names_a_piece()
        leans_on_it = len(self.tokens) <= OPENING or not opening.isdisjoint({*words.PRONOUNS, "that", "its"})
        return bool(self._language.likely and is_implied and not leans_on_it)

    def _familiarity(self, clause: Words, reading: Reading) -> float:
        """ "The wibblers" may be a piece that is not in play, and so must not be taken for "it"."""
        things = (word for before, word in pairwise(clause) if before == "the")
        is_strange = any(
            not (self._encoder.knows(word) or word in self._language.vocabulary) for word in things
        )
        return DOUBTFUL if is_strange and words.PRONOUNS.intersection(reading.wording) - {*clause} else 1

    def _sentence(self, text: str) -> tuple[Reading, ...]:
        """An answer to the open question goes first."""
        return tuple(sorted(self._read(text), key=lambda reading: not self._answers(reading)))

    def _answers(self, reading: Reading) -> bool:
        return self._language.is_answered_by(reading.opening)


def _asking(readings: Sequence[Reading]) -> tuple[Reading, ...]:
    return tuple(replace(reading, is_a_question=True) for reading in readings)


def _tidied(said: Words) -> Words:
    """With one comma for each run of stops, and none at either end."""
    text = " ".join("," if word in PAUSES else word for word in said if word not in _HESITATIONS)
    return tuple(re.sub(r"(, )+", ", ", text).strip(", ").split())


def _chance(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds)))


def _shares(log_odds: Floats) -> Floats:
    odds: Floats = np.exp(log_odds - log_odds.max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True))
