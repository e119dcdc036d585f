"""Small pieces of English: lists, plurals and sentences."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from companion.language.command import Value

GARBLED = "\ufffd"
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
FAREWELL = "Good game. It is saved. For another, say: new game."


@dataclass(frozen=True)
class Wordy:
    """Said in full the first time that its topic comes up in a game, and tersely afterwards."""

    topic: str
    full: str
    terse: str


Line = str | Wordy
"""An echo. A game's lines may also hold orders."""


def sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def sentence(phrase: str) -> str:
    return phrase and f"{capital(phrase)}."


def listing(items: Sequence[object], conjunction: str = "and") -> str:
    """As in "1, 2 and 3"."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def named(noun: str, names: Sequence[Value], conjunction: str = "and") -> str:
    """As in "blips 1 and 2". Numbers are put in order."""
    ordered = sorted(dict.fromkeys(names), key=lambda name: name if isinstance(name, int) else 0)
    are_several = noun and len(ordered) > 1 and conjunction == "and"
    return sentences(plural(noun) if are_several else noun, listing(ordered, conjunction))


def counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun if count == 1 else plural(noun)}"


def plural(noun: str) -> str:
    """One that seems to be in the plural already stays as it is."""
    if re.search("[^su]s$|[^t]z$|men$", noun):
        return noun
    for ending, several in ("(?<=[^aeiou])y", "ies"), ("(?<=[aeo]l)f", "ves"), (r"(?<!hu)man", "men"):
        if re.search(f"{ending}$", noun):
            return re.sub(f"{ending}$", several, noun)
    return noun + ("es" if re.search("(s|x|z|ch|sh)$", noun) else "s")


def singular(noun: str) -> str:
    """Good enough to match one name with another. Replies keep a name as it was given."""
    return re.sub(r"(?<=x|z)es$|(?<=ch|sh|ss)es$|(?<!s)s$", "", re.sub(r"(?<=\w{3}[^aeiou])ies$", "y", noun))


def printable(text: str) -> str:
    """Without anything that could steer a terminal or reorder a line."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]", GARBLED, text)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
