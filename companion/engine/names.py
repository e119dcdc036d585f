"""All the things that a player might call a unit."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any

from companion.engine.rules.state import Battlefield
from companion.language import words
from companion.language.command import Names
from companion.table.wording import ORDINALS, singular

NTH = {words.spell(number)[0]: ordinal for number, ordinal in enumerate(ORDINALS, 1)}
MOST_LISTED = 4
# Words that would be mistaken for part of a command if they stood for a unit by themselves.
RESERVED = frozenset(
    """the of and in on a 's unit enemy objective target charge hold engage support melee hybrid assault fire
    strike heavy command left right infantry vehicle robot controller cover range battle shock
    fight""".split()  # noqa: SIM905
).union(words.NUMBERS)
_LINKS = frozenset({"the", "of", "and", "in", "on", "with", "a", "'s"})

Called = tuple[int, str, tuple[str, ...]]
"""A unit's number, its name, and its other names."""
Nicknames = tuple[tuple[str, tuple[str, ...]], ...]


def in_play(game: Battlefield[Any]) -> Names:
    """For the lists of a sentence file."""
    goals = {objective.name: objective.name for objective in game.objectives}
    known = aliases(game)
    units = {name: name for name in (*known, *together(known))}
    return {"unit": units, "fallen": fallen(game), **({"goal": goals} if goals else {})}


def aliases(game: Battlefield[Any]) -> dict[str, list[str]]:
    """Each phrase, with the units that it could mean."""
    units = tuple((unit.number, unit.name, unit.also_called) for unit in game.units)
    return aliases_of(units, game.opponent.nicknames)


def by_their_numbers(names: Sequence[str]) -> dict[str, str]:
    """By the last word of each, if all end in a number, as "shambler 3" does."""
    found = {words.of_name(name)[-1]: name for name in names}
    return found if len(found) == len(names) and words.NUMBERS.issuperset(found) else {}


def together(known: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """Phrases for several units of one kind, such as "hounds one and two", and "both hounds"."""
    found = {}
    for stem, units in known.items():
        if units[1:] and stem.endswith(("s", "z")):
            found[f"all the {stem}"] = units
            found |= (
                {f"both {the}{stem}": units for the in ("", "the ", "of the ")} if len(units) == 2 else {}
            )
            numbered = {word: known[f"{stem} {word}"] for word in NTH if f"{stem} {word}" in known}
            for some in (some for count in (2, 3) for some in combinations([*numbered][:MOST_LISTED], count)):
                named = [unit for word in some for unit in numbered[word]]
                found |= {
                    f"{stem} {between.join(some[:-1])} and {some[-1]}": named
                    for between in (" ", ", ", " and ")
                }
    return found


def fallen(game: Battlefield[Any]) -> dict[str, int]:
    """Each phrase that names a destroyed unit and no living one, with that unit's number."""
    dead = [unit for unit in game.army if unit.destroyed]
    loose = {alias: unit.number for unit in dead for alias in _variants(unit.name, game.opponent.nicknames)}
    exact = {alias: unit.number for unit in dead for alias in (unit.name, f"unit {unit.number}")}
    living = aliases(game)
    return {alias: number for alias, number in (loose | exact).items() if alias not in living}


@lru_cache(maxsize=8)
def aliases_of(units: tuple[Called, ...], nicknames: Nicknames) -> dict[str, list[str]]:
    loose: dict[str, list[str]] = defaultdict(list)
    for _, name, others in units:
        for alias in dict.fromkeys([*_variants(name, nicknames), *(o for o in others if o not in RESERVED)]):
            loose[alias].append(name)
    numbered = {f"unit {number}": [name] for number, name, _ in units}
    return loose | numbered | {alias: [name] for _, name, _ in units for alias in (name, name.lower())}


def _variants(name: str, nicknames: Nicknames) -> Iterator[str]:
    parts, slang = words.of_name(name), {singular(of.replace("_", " ")): others for of, others in nicknames}
    number = parts[-1] if len(parts) > 1 and parts[-1] in words.NUMBERS else None
    stem = parts[:-1] if number else parts
    shorter = [word for word in stem if word not in RESERVED and len(word) > 2 and word not in ORDINALS]
    clipped = (part for part in (stem[:-1], stem[1:]) if part[1:] and _LINKS.isdisjoint((part[0], part[-1])))
    for phrase in dict.fromkeys([words.join(stem), *map(words.join, clipped), *shorter]):
        one = singular(phrase)
        for form in phrase, one, f"{one}s", f"{one} squad", *slang.get(one, ()):
            if form not in RESERVED:
                yield form
            if number:
                yield f"{form} {number}"
            if number in NTH:
                yield f"{NTH[number]} {form}"
