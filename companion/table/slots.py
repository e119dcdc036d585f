"""Reading the slots that every game has: names, distances, and a piece that is in doubt."""

import math
from collections.abc import Mapping
from typing import Any

from companion.language import words
from companion.language.command import Command
from companion.rules.errors import Ambiguous, Illegal
from companion.table.wording import capital, listing

MOST_OFFERED = 5
LONGEST_NAME = 40


def which(choices: Mapping[str, Any], slot: str) -> Ambiguous:
    """`choices` maps each name to the value that would fill the slot."""
    noun = f"{capital(slot)} " if all(name.startswith(f"{capital(slot)} ") for name in choices) else ""
    names = [name.removeprefix(noun) for name in choices]
    offer = f": {listing(names, 'or')}" if len(choices) <= MOST_OFFERED else ""
    return Ambiguous(f"Which {slot}{offer}?", slot, choices)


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
