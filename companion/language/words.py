"""Text as a list of words, however it was typed."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import dropwhile
from typing import NamedTuple

from jellyfish import metaphone
from rapidfuzz import fuzz
from unicode_rbnf import RbnfEngine

Words = tuple[str, ...]


class Candidate(NamedTuple):
    """One thing that may have been said."""

    text: str
    score: float = 0.0
    """A log probability, which counts only beside those of its rivals."""


UNHEARD = "[unk]"
"""What a recogniser reports for speech outside its grammar. It matches nothing."""

PAUSES = frozenset(",.;:!?…")

NEGATIONS = frozenset(
    """not no never nothing none nobody neither without cannot can't isn't aren't wasn't weren't don't
    doesn't didn't hasn't haven't won't wouldn't couldn't shouldn't except""".split()  # noqa: SIM905
)
HEDGES = NEGATIONS | frozenset(
    """if unless whether suppose supposing assuming would could might should maybe perhaps probably almost
    nearly wish hope hoping what why who which how can does did off supposedly apparently possibly hopefully
    imagine pretend think thought guess bet expect doubt unlikely when once until before after soon later
    eventually either or barely hardly far failed missed survived avoided escaped saved tried trying want
    wanted need plan planning yesterday earlier last used tomorrow always usually
    'll will gonna try""".split()  # noqa: SIM905
)
"""Words that turn a fact into its opposite, a question or a guess. A guess may not pass over one."""

PRONOUNS = frozenset({"it", "they", "them", "he", "him"})
OWN = frozenset({"my", "our"})
"""What follows one of these is never the enemy's."""

_AUXILIARIES = frozenset({"is", "are", "was", "were", "has", "did", "does", "should", "would"})
LEAD_INS = frozenset({"and", "so", "but", "okay", "ok", "now", "um", "right", "well", "hey", "then"})

_TOKEN = re.compile(
    r"""
      \[unk\]
    | (?<!\w)-\d+ | \d{1,3}(?:,\d{3})+(?!\d) | \d+(?:\.\d+)?   # -1  1,500  12.5
    | [^\W\d_]+n't | [^\W\d_]+ | '(?:s|re|ve|ll|d|m)\b         # isn't  three  's
    | [^\s"'()\#/_-]                                          # any other sign, so that "> 6" is never "6"
    """,
    re.VERBOSE,
)
_speller = cache(RbnfEngine.for_language)
_NUMERAL = re.compile(r"-?\d+(\.\d+)?")
_PLAIN = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2013": "-", "\u2212": "-"}
    | {"\u2010": "-", "\u2012": "-", "\u00ad": "", "\u2014": ", ", "&": " and ", "\u200b": "", "\ufeff": ""}
)
_HALF = re.compile(r"\b(\d+)(?:[ -]1/2| ?1\u20442)\b")
_NUMBER_RANGE = re.compile(r"(?<=\d)-(?=\d)")
_MISSING_APOSTROPHE = re.compile(r"\b(is|are|was|do|does|did|has|have|ca)nt\b|\b(what|that|there|who|let)s\b")


@lru_cache(maxsize=4096)
def split(text: str) -> Words:
    text = unicodedata.normalize("NFKC", text).casefold().translate(_PLAIN)
    text = _HALF.sub(r"\1.5", text)
    text = _NUMBER_RANGE.sub(" through ", text)
    text = _MISSING_APOSTROPHE.sub(lambda found: f"{found[1]}n't" if found[1] else f"{found[2]}'s", text)
    return tuple(token if token == "," else token.replace(",", "") for token in _TOKEN.findall(text))


def without_pauses(said: Words) -> Words:
    return tuple(word for word in said if word not in PAUSES)


def is_sayable(word: str) -> bool:
    return any(map(str.isalnum, word))


@lru_cache(maxsize=4096)
def of_name(name: str) -> Words:
    """A name as it is said, whatever its capitals and signs. Two names with the same words are the same."""
    return spoken(tuple(filter(is_sayable, split(name))))


def likeness(one: str, other: str) -> float:
    """From 0 to 1, half by their spelling and half by their sound."""
    return (fuzz.ratio(one, other) + fuzz.ratio(_sound(one), _sound(other))) / 200


@lru_cache(maxsize=4096)
def _sound(word: str) -> str:
    """Many accents sound an R only before a vowel."""
    return metaphone(re.sub(r"r(?![aeiouy])", "", word))


def affirmed(said: Words) -> Words:
    """Without its denials, so that "isn't near" and "is near" give the same."""
    plain = (re.sub(r"^(can)(?:not|'t)$|n't$", r"\1", word) for word in said)
    return tuple(word for word in plain if word != "not")


def join(words: Words) -> str:
    return " ".join(words).replace(" '", "'")


def asks(clause: Words) -> bool:
    """It opens with its verb, as "is blip two dead" does. Speech has no question mark."""
    verb, subject, *_ = *dropwhile(LEAD_INS.__contains__, clause), "", ""
    return (verb in _AUXILIARIES and subject != "you") or (
        verb in ("do", "have", "will", "can") and subject in ("it", "they", "he")
    )


def echoes(line: Words, at: int) -> bool:
    """Whether this is the "so" of "two is dead and so is three"."""
    word, verb, *_ = *line[at : at + 2], "", ""
    return at > 2 and word == "so" and verb in _AUXILIARIES | {"do", "have"}


@lru_cache(maxsize=4096)
def numeral(word: str) -> int | float | None:
    """The value of a number that is written in digits."""
    if not (found := _NUMERAL.fullmatch(word)):
        return None
    return float(word) if found[1] and not float(word).is_integer() else int(word.partition(".")[0])


@cache
def spell(number: float) -> Words:
    if abs(number) >= 10**15:  # English runs out of names soon after.
        return (str(number),)
    return split(_speller("en").format_number(number).text)


@lru_cache(maxsize=4096)
def spoken(words: Words) -> Words:
    """The same words, with any digits spelt out."""
    return sum(((word,) if (value := numeral(word)) is None else spell(value) for word in words), ())


TENS = frozenset(["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"])
NUMBERS = TENS | frozenset(
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen""".split()  # noqa: SIM905
)
AND_A_HALF = ("and", "a", "half")


def number_at(line: Words, at: int) -> tuple[int, int | float] | None:
    """The end and the value of a number that begins there: "24", "thirty and a half", "twelve point five"."""
    value, end = numeral(line[at]), at + 1
    if value is None:
        end += line[at : at + 2] in _values() and end < len(line)
        if (value := _values().get(line[at:end])) is None:
            return None
    if line[end : end + 3] == AND_A_HALF:
        return end + 3, value + 0.5
    tenths = _values().get(spoken(line[end + 1 : end + 2]), 10) if line[end : end + 1] == ("point",) else 10
    return (end + 2, value + tenths / 10) if tenths < 10 else (end, value)


@cache
def _values() -> dict[Words, int]:
    return {spell(number): number for number in range(100)}
