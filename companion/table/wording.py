"""The pieces from which replies are made."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from companion.rules.decisions import Fact, If, Order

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


def tersely(lines: Iterable[Line], told: Iterable[str]) -> tuple[str, tuple[str, ...]]:
    """The reply, and the topics that have been told in full once it is given."""
    topics = dict.fromkeys(told)
    parts = []
    for line in lines:
        if isinstance(line, Wordy):
            parts.append(line.terse if line.topic in topics else line.full)
            topics[line.topic] = None
        else:
            parts.append(line)
    return sentences(*parts), tuple(topics)


def in_full(lines: Iterable[Line]) -> str:
    return sentences(*(line.full if isinstance(line, Wordy) else line for line in lines))


def sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def conditional(
    tree: Order | If[Fact, Order],
    phrases: Callable[[Order | If[Fact, Order]], str | None],
    condition: Callable[[Fact, bool], str],
) -> str:
    """A decision tree as one sentence without its full stop.

    `phrases` words every order, as "" if it is to do nothing, and any fork that one phrase can cover.
    """
    phrase = phrases(tree)
    if phrase is not None or not isinstance(tree, If):
        return phrase or ""
    then, otherwise = (
        conditional(tree.then, phrases, condition),
        conditional(tree.otherwise, phrases, condition),
    )
    if not then:
        return otherwise and f"{condition(tree.fact, False)}, {otherwise}"
    link = (
        "; failing that, "
        if isinstance(tree.otherwise, If) and phrases(tree.otherwise) is None
        else "; otherwise "
    )
    return f"{condition(tree.fact, True)}, {then}{link + otherwise if otherwise else ''}"


def sentence(phrase: str) -> str:
    return phrase and f"{capital(phrase)}."


def listing(items: Sequence[object], conjunction: str = "and") -> str:
    """As in "1, 2 and 3"."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def singular(noun: str) -> str:
    return re.sub(r"(?<!s)s$", "", noun)


def printable(text: str) -> str:
    """Without anything that could steer a terminal or reorder a line."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]", GARBLED, text)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
