"""A line as it would have been without a slip: "delta's wrecked, no wait, echo" is "echo's wrecked"."""

import re

from companion.language import words
from companion.language.masking import Masker, text_of
from companion.language.words import Words

_FIRM = r"no (?:sorry|wait|actually|hang on)|(?:sorry|wait|actually|or) no|i meant?"
_FIRM += "|tell a lie|make that|correction"
_MILD = r"sorry|wait|oops|hang on|my mistake|scratch that|(?:uh|um|er) no"
_NO = rf"no(?= (?:[,.]|\d|{_FIRM}|{'|'.join(words.NUMBERS - {'one'})}))"
"""Not that of "no tanks" or "no one"."""
_LEAD_IN = r"(?:(?:make|call) it |it (?:'s|was) |only )?"
_SLIP = re.compile(rf"((?:(?: [,.])?(?: [ao]h)? (?:{_FIRM}|{_MILD}|{_NO})\b)+ [,. ]*){_LEAD_IN}")
_CARRIERS = frozenset({"the", "a", "is", "are", "was", "does", "do", "did", "has", "have", *words.PAUSES})
"""Words that may come with the right name or number, and add nothing."""


def mended(line: Words, masker: Masker) -> Words:
    """What follows the cue replaces a name or a number before it, or else the whole of the last clause."""
    first, cue, rest, *_ = *_SLIP.split(" ".join(line), 1), "", ""
    if not rest or rest.startswith("with "):  # That mends only how it was done.
        return line
    before, after = (masker.tokens(tuple(half.split())) for half in (first, rest))
    values = [token for token in after if token.kind]
    places = [at for at, token in enumerate(before) if len(values) == 1 and token.kind == values[0].kind]
    news = [
        token for token in after if not token.kind and token not in before and token.shown not in _CARRIERS
    ]
    if places and not news:
        noun = after[: after.index(values[0])][-1:]  # "Blip three" mends the number that followed "blip".
        at = next((at for at in places if noun and before[at - 1 : at] == noun), places[-1])
        return text_of([*before[:at], *values, *before[at + 1 :]])
    if places[-1:] == [len(before) - 1] and after[0] == values[0]:  # It was cut short.
        return text_of(before[:-1] + after)
    # A bare "wait" may be a part of the sentence.
    if not (any(token.kind for token in before) and re.search(rf"{_FIRM}|[,.].*\w.*[,.]", cue)):
        return line
    start = max((at + 1 for at, token in enumerate(before) if token.shown in ("and", ",")), default=0)
    subject = "" if masker.mentions(after) else next(iter(masker.mentions(before[start:]).values()), "")
    return text_of(before[:start]) + words.split(subject) + text_of(after)
