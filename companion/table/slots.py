"""Reading the slots that every game has: names, distances, and a piece that is in doubt."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

from companion.language import words
from companion.language.command import Command
from companion.rules.errors import Ambiguous, Illegal
from companion.table.wording import capital, listing

MOST_OFFERED = 5
LONGEST_NAME = 40


def which(choices: Mapping[str, Any], slot: str, kind: str = "") -> Ambiguous:
    """`choices` maps each name to the value that would fill the slot. Their `kind` is by default the slot."""
    noun = f"{capital(slot)} " if all(name.startswith(f"{capital(slot)} ") for name in choices) else ""
    names = [name.removeprefix(noun) for name in choices]
    offer = f": {listing(names, 'or')}" if 0 < len(choices) <= MOST_OFFERED else ""
    return Ambiguous(f"Which {kind or slot}{offer}?", slot, choices)


def check_name(name: str, *nouns: str) -> str:
    """A name as it was given, if it can be told from a number. The `nouns` are those that go with numbers."""
    parts = [word for word in words.split(name) if words.is_sayable(word)]
    if len(name) > LONGEST_NAME:
        raise Illegal(f"A name can have up to {LONGEST_NAME} letters.")
    if not parts:
        raise Illegal("A name needs a letter in it.")
    if all(word in (*nouns, *words.NUMBERS) or words.numeral(word) is not None for word in parts):
        raise Illegal("Numbers already have a meaning. Choose a word.")
    return name


def thing(given: object, known: Iterable[str] = (), *nouns: str) -> str:
    """A name that replies put "the" before. One that is `known` keeps its spelling."""
    name = check_name(re.sub(r"^the +(?=\S)", "", str(given), flags=re.IGNORECASE), *nouns)
    return next((other for other in known if is_same_name(other, name)), name)


def is_same_name(one: str, other: str) -> bool:
    first, second = (words.of_name(name) for name in (one, other))
    return "".join(first[first[:1] == ("the",) :]) == "".join(second[second[:1] == ("the",) :])


def inches(command: Command) -> tuple[float, float]:
    """The least and the most that the player may mean by a distance."""
    slot = next(slot for slot in ("inches", "feet", "within", "under", "beyond") if command.has(slot))
    measured = (command.measure(slot) + 0.5 * command.flag("and_a_half")) * (12 if slot == "feet" else 1)
    if measured < 0:
        raise Illegal("A distance cannot be less than nothing.")
    if slot == "beyond":
        return math.nextafter(measured, math.inf), math.inf
    if slot in ("within", "under"):
        return 0, measured if slot == "within" else math.nextafter(measured, 0)
    return measured, measured
