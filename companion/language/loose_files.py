"""Reading a game that has no model: by its `sentences.loose.yaml`, or by passing over a word or two."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

from companion.language import words
from companion.language.language import Language
from companion.language.words import HEDGES, NEGATIONS, Words

_REFERENCE = re.compile(r"\{(\w+?)(2?)\}|<(\w+)>")
_MOST_SPARE = 10
_DIGITS = {words.spell(number)[0]: str(number) for number in range(21)}


def wordings(language: Language, tokens: Words) -> Iterator[str]:
    """Plain wordings that the line may have. They are not always sentences."""
    for file in language.sentences.loose:
        text = " ".join(tokens)
        for pattern, plain in file.get("paraphrases", ()):
            text = re.sub(_whole(pattern), plain, text)
        yield text
        for kind, doubts in ("reports", HEDGES), ("requests", NEGATIONS):
            for means, *cues in file.get(kind, ()) if kind == "requests" or not words.asks(tokens) else ():
                cues += (slot for slot in re.findall(r"\{\w+\}", means) if slot not in "".join(cues))
                rest, named = _in_digits(text.split()), dict.fromkeys(re.findall(r"\{(\w+)\}", means), "")
                for cue in cues:
                    if not (found := re.search(_whole(_expanded(language, file, cue)), rest)):
                        break
                    rest = f"{rest[: found.start()]} _ {rest[found.end() :]}"
                    named |= {name: value for name, value in found.groupdict().items() if value}
                else:
                    if doubts.isdisjoint(rest.split()) and not re.search(r"\d", rest):
                        yield means.format_map(named)
    yield from _thinned(language, tokens) if language.sentences.lacks_a_model else ()


def _thinned(language: Language, tokens: Words) -> Iterator[str]:
    """Without a word or two, but never a name, a number or a doubt."""
    kept = (language.vocabulary - language.sentences.keywords) | HEDGES | words.NUMBERS | words.OWN
    spare = [at for at, word in enumerate(tokens) if word.isalpha() and word not in kept]
    for count in (1, 2) if len(spare) <= _MOST_SPARE and not words.asks(tokens) else ():
        for dropped in combinations(spare, count) if len(tokens) > 2 * count else ():
            yield words.join(tuple(word for at, word in enumerate(tokens) if at not in dropped))


def _expanded(language: Language, file: Mapping[str, Any], cue: str) -> str:
    def expand(reference: re.Match[str]) -> str:
        name = reference[1] or reference[3]
        if term := file["terms"].get(name):
            body = _expanded(language, file, term if isinstance(term, str) else "|".join(term))
        else:
            kinds = file.get("pieces", ()) if name == "piece" else [name]
            lists = (language.with_names(language.sentences.lists[kind]) for kind in kinds)
            spelt = {_in_digits(phrase) for choices in lists for phrase in choices.phrases} - {"", "a"}
            body = "|".join(map(re.escape, sorted(spelt, key=len, reverse=True))) or "(?!)"
        return f"(?P<{name}{reference[2]}>{body})" if reference[1] else f"(?:{body})"

    return _REFERENCE.sub(expand, cue)


def _whole(pattern: str) -> str:
    return rf"(?<![\w'])(?:{pattern})(?![\w'])"


def _in_digits(said: Words | list[str]) -> str:
    return " ".join(_DIGITS.get(word, word) for word in said)
