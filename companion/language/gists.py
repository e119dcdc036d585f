"""The gist of a typed line that is like no sentence: who it names, and the cues that say what about them.

A gist must account for every number and name in the line. A report must also account for every word that
could make it a negation, a question or a "what if".
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from companion.language import words
from companion.language.language import Language
from companion.language.loose_files import Gist
from companion.language.tolerance import SECOND_THOUGHTS, SLIGHT, is_inverted, paraphrased
from companion.language.words import HEDGES, NEGATIONS, PAUSES, Words

MOST_SEAMS = 6
SLACK = 5
"""Words of one clause that a gist may leave unexplained."""

_SEAMS = PAUSES | {"and", "but", "so", "then"}
_ASKING = frozenset({"should", "shall", "did", "does", "will", "would"})
_REFERENCE = re.compile(r"\{(\w+?)(2?)\}|<(\w+)>")
_PRONOUN = re.compile(r"\b(that|this|last|the|which|wrong|next|other|no) one\b(?! (?:inch|square))")


def plainly(language: Language, tokens: Words, is_sentence: Callable[[str], bool]) -> str | None:
    """The line as sentences of the game."""
    text = _PRONOUN.sub(r"\1", paraphrased(language, tokens))
    said = _in_digits(tuple(text.split()))

    @cache
    def between(start: int, end: int) -> str | None:
        clause = said[start:end]
        if (start, end) != (0, len(said)) and is_sentence(" ".join(clause)):
            return " ".join(clause)
        wordings = sorted(_wordings(language, clause), key=lambda scored: -scored[0])
        if found := next((wording for _, wording in wordings if is_sentence(wording)), None):
            return found
        for seam in (at for at in range(start, end) if said[at] in _SEAMS):
            if (first := between(start, seam)) is not None and (rest := between(seam + 1, end)) is not None:
                return ", ".join(filter(None, [first, rest]))
        return "" if _says_nothing(language, clause, HEDGES | SECOND_THOUGHTS) else None

    return None if sum(word in _SEAMS for word in said) > MOST_SEAMS else between(0, len(said)) or None


def _wordings(language: Language, clause: Words) -> Iterator[tuple[int, str]]:
    """Each with the number of letters that its cues explain."""
    text, asks = " ".join(clause), is_inverted(clause) or bool(_ASKING.intersection(clause[:1]))
    for gist in language.sentences.loose.gists:
        rest, named = text, defaultdict[str, str](str)
        for cue in gist.cues:
            if not (found := pattern(language, gist, cue).search(rest)):
                break
            rest = f"{rest[: found.start()]} _ {rest[found.end() :]}"
            named.update((name, value) for name, value in found.groupdict().items() if value)
        else:
            left = tuple(word for word in rest.split() if word != "_")
            doubts = HEDGES | SECOND_THOUGHTS if gist.is_report else NEGATIONS
            if _says_nothing(language, left, doubts) and not (gist.is_report and asks):
                yield len(text) - len(" ".join(left)), gist.means.format_map(named)


def _says_nothing(language: Language, rest: Words, doubts: frozenset[str]) -> bool:
    names = _pieces(language)
    named = any(
        rest[at:end] in names for at in range(len(rest)) for end in (at + 1, at + 2) if rest[at] != "a"
    )
    unexplained = [word for word in rest if word not in SLIGHT | _SEAMS | {"my", "our"}]
    if named or len(unexplained) > SLACK:
        return False
    return not any(word in doubts or not word.replace("'", "").isalpha() for word in unexplained)


def pattern(language: Language, gist: Gist, cue: str) -> re.Pattern[str]:
    def expand(reference: re.Match[str]) -> str:
        name = reference[1] or reference[3]
        body = _REFERENCE.sub(expand, gist.terms[name]) if name in gist.terms else _listed(language, name)
        return f"(?P<{name}{reference[2]}>{body})" if reference[1] else f"(?:{body})"

    return _whole_words(_REFERENCE.sub(expand, cue))


@lru_cache(maxsize=2000)
def _whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'])(?:{pattern})(?![\w'])")


@lru_cache(maxsize=32)
def _alternatives(phrases: frozenset[Words]) -> str:
    spelt = {" ".join(_in_digits(phrase)) for phrase in phrases} - {"", "a"}
    return "|".join(map(re.escape, sorted(spelt, key=lambda phrase: (-len(phrase), phrase)))) or "(?!)"


def _listed(language: Language, name: str) -> str:
    listed = _pieces(language) if name == "piece" else language.phrases(language.sentences.lists[name])
    return _alternatives(frozenset(listed))


def _pieces(language: Language) -> set[Words]:
    return {name for kind in language.sentences.loose.pieces for name in language.in_play.get(kind, ())}


def _in_digits(tokens: Words) -> Words:
    said: list[str] = []
    for before, word in zip(("", *tokens), tokens, strict=False):
        if (before, word) in _VALUES:
            said[-1] = _VALUES[before, word]
        else:
            said.append(_VALUES.get((word,), word))
    return tuple(said)


_VALUES = {words.spell(number): str(number) for number in range(100)}
