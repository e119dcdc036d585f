"""The liberties that may be taken with a typed line that matches no sentence as it stands.

None of them passes over a number, a name, or a word that makes a negation, a question or a "what if".
"""

import re
from collections.abc import Iterator
from itertools import groupby

from companion.language import words
from companion.language.language import Language
from companion.language.words import HEDGES, PAUSES, Words

SLIGHT = frozenset(
    """a an the that this those these his its their of is are was were has have had been got just
    's 're 've i we there it really totally completely finally actually definitely officially basically
    also too again here about roughly currently today all damn bloody little lovely up
    let let's me us be being go going gonna get getting do doing make then for with some as 'll 'm am will
    only even round around anymore yet else both""".split()  # noqa: SIM905
)
"""Words that may be passed over."""
OMISSIBLE = ("a", "an", "the", "is", "are", "has", "to", "of", "on", "in", "for", "with")

MOST_UNKNOWN = 0.4
"""The share of a line's words that may be passed over for being unknown."""

_BEFORE_A_CLAUSE = PAUSES | {"and", "so", "but", "okay", "ok", "now", "um", "right", "well", "hey", "then"}
SECOND_THOUGHTS = frozenset({"sorry", "wait", "actually", "kidding", "joking", "wrong", "mistake", "but"})
_NAMING_LAST = frozenset({"for", "with", "using", "from"})


def paraphrased(language: Language, tokens: Words) -> str:
    text = " ".join(tokens)
    for pattern, plain in language.sentences.loose.paraphrases:
        text = re.sub(rf"(?<![\w'])(?:{pattern})(?![\w'])", plain, text)
    return text


def in_plainer_words(language: Language, tokens: Words) -> Iterator[Words]:
    if not is_inverted(tokens):
        yield _joined(_clauses(language, tokens))


def in_fewer_words(language: Language, tokens: Words) -> Iterator[Words]:
    """With less and less of it."""
    if is_inverted(tokens):
        return
    clauses = [clause for clause in _clauses(language, tokens) if not _is_aside(language, clause)]
    yield _joined(clauses)
    known = [_known(language, clause) for clause in clauses]
    if sum(map(len, known)) >= (1 - MOST_UNKNOWN) * sum(map(len, clauses)):
        yield _joined(known)
        yield _joined([_name_first(language, clause) for clause in known])


def _clauses(language: Language, tokens: Words) -> list[Words]:
    plain = words.split(paraphrased(language, tokens))
    return [tuple(run) for pause, run in groupby(plain, PAUSES.__contains__) if not pause]


def alternatives(word: str) -> list[str]:
    """The word with its other endings."""
    if word in HEDGES or not word.isalpha() or len(word) <= 3:
        return []
    stem = re.sub(r"(s|ed|ing)$", "", word)
    return [form for ending in ("", "s", "e", "es", "ed", "ing") if (form := stem + ending) not in HEDGES]


def _joined(clauses: list[Words]) -> Words:
    return tuple(word for clause in clauses for word in (*clause, ","))


def is_inverted(tokens: Words) -> bool:
    """Some clause opens with its verb, as "is blip two dead" does."""
    openings = (
        word for before, word in zip((",", *tokens), tokens, strict=False) if before in _BEFORE_A_CLAUSE
    )
    return any(word in ("is", "are", "was", "were", "has", "have", "had") for word in openings)


def _known(language: Language, clause: Words) -> Words:
    deed = next((at for at, word in enumerate(clause) if word in words.DEEDS), len(clause))
    return (*(word for word in clause[:deed] if _matters(language, word)), *clause[deed:])


def _matters(language: Language, word: str) -> bool:
    forms = {word, *alternatives(word)}
    return not word.isalpha() or word in HEDGES | SECOND_THOUGHTS or not forms.isdisjoint(language.vocabulary)


def _is_aside(language: Language, clause: Words) -> bool:
    """A remark, such as "kettle's boiling": largely in words that the game lacks, naming nothing in it."""
    telling = [word for word in clause if word not in SLIGHT and not word.startswith("'")]
    listed = (language.vocabulary - language.sentences.keywords) | HEDGES | SECOND_THOUGHTS | words.NUMBERS
    if any(word in listed or not word.isalpha() for word in telling):
        return False
    return 2 * sum(word not in language.vocabulary for word in telling) >= max(1, len(telling))


def _name_first(language: Language, clause: Words) -> Words:
    """As from "nothing in sight for the marines"."""
    for at in reversed(range(1, len(clause) - 1)):
        if clause[at] in _NAMING_LAST and not language.sentences.keywords.issuperset(clause[at + 1 :]):
            return (*clause[at + 1 :], *clause[:at])
    return clause
