"""All the things that a player might call a unit."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from companion.games.solo.rules.state import Solo
from companion.language import words

ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "four": "fourth",
    "five": "fifth",
    "six": "sixth",
}
SLANG = {
    "terminator": ["termies"],
    "dreadnought": ["dread"],
    "berserker": ["berzerkers", "zerkers"],
    "berzerker": ["berserkers", "zerkers"],
    "devastator": ["devs"],
    "tactical": ["tacs"],
    "trukk": ["truck"],
    "boyz": ["boys"],
}
# Words that would be mistaken for part of a command if they stood for a unit by themselves.
RESERVED = frozenset(
    {
        "the",
        "of",
        "and",
        "in",
        "on",
        "a",
        "'s",
        "unit",
        "enemy",
        "objective",
        "target",
        "charge",
        "hold",
        "engage",
    }
    | {
        "support",
        "melee",
        "hybrid",
        "assault",
        "fire",
        "strike",
        "heavy",
        "command",
        "left",
        "right",
        "infantry",
    }
    | {"vehicle", "robot", "controller", "cover", "range", "one", "two", "three", "four", "five", "six"}
)


def aliases(game: Solo) -> dict[str, list[str]]:
    """Each phrase, with the units that it could mean."""
    return _aliases(tuple((u.name, u.number, u.profile.vehicle, u.profile.transport) for u in game.units))


@lru_cache(maxsize=4)
def _aliases(units: tuple[tuple[str, int, bool, bool], ...]) -> dict[str, list[str]]:
    loose: dict[str, list[str]] = defaultdict(list)
    for name, _, vehicle, transport in units:
        kinds = ["tank"] * vehicle + ["transport"] * transport
        for alias in dict.fromkeys([*_variants(name), *kinds]):
            loose[alias].append(name)
    exact = {alias: [name] for name, number, *_ in units for alias in (f"unit {number}", name)}
    return loose | exact


def _variants(name: str) -> Iterator[str]:
    parts = words.spoken(words.split(name))
    number = parts[-1] if len(parts) > 1 and parts[-1] in ORDINALS else None
    stem = parts[:-1] if number else parts
    shorter = [
        word for word in stem if word not in RESERVED and len(word) > 2 and word not in ORDINALS.values()
    ]
    for phrase in dict.fromkeys([words.join(stem), *shorter]):
        singular = re.sub(r"(?<!s)s$", "", phrase)
        for form in phrase, singular, f"{singular}s", f"{singular} squad", *SLANG.get(singular, ()):
            if form not in RESERVED:
                yield form
            if number:
                yield from (f"{form} {number}", f"{ORDINALS[number]} {form}")
