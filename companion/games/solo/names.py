"""All the things that a player might call a unit."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from pathlib import Path

from companion.games.solo.rules.profiles import Profile
from companion.games.solo.rules.state import Solo
from companion.language import words
from companion.table import phases
from companion.table.wording import ORDINALS, singular

SENTENCES = phases.SENTENCES, Path(__file__).with_name("sentences.yaml")
"""A name must not be mistaken for one of these."""
NTH = {words.spell(number)[0]: ordinal for number, ordinal in enumerate(ORDINALS, 1)}
MOST_LISTED = 4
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
    """the of and in on a 's unit enemy objective target charge hold engage support melee hybrid assault fire
    strike heavy command left right infantry vehicle robot controller cover range""".split()  # noqa: SIM905
).union(NTH)
GROUPS = frozenset(
    "squad squadron team unit mob cohort maniple phalanx talon covenant battery brood pack detachment".split()  # noqa: SIM905
)


def aliases(game: Solo) -> dict[str, list[str]]:
    """Each phrase, with the units that it could mean."""
    return _aliases(tuple((unit.number, unit.profile) for unit in game.units))


def together(game: Solo) -> dict[str, list[str]]:
    """Phrases for several units of one kind, such as "hounds one and two", and "both hounds"."""
    found, known = {}, aliases(game)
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


def fallen(game: Solo) -> dict[str, int]:
    """Each phrase that names a destroyed unit and no living one, with that unit's number."""
    dead = [unit for unit in game.army if unit.destroyed]
    loose = {alias: unit.number for unit in dead for alias in _variants(unit.name)}
    exact = {alias: unit.number for unit in dead for alias in (unit.name, f"unit {unit.number}")}
    living = aliases(game)
    return {alias: number for alias, number in (loose | exact).items() if alias not in living}


@lru_cache(maxsize=4)
def _aliases(units: tuple[tuple[int, Profile], ...]) -> dict[str, list[str]]:
    loose: dict[str, list[str]] = defaultdict(list)
    for _, unit in units:
        kinds = ["tank"] * unit.vehicle + ["transport"] * unit.transport
        listed = [
            alias for alias in (unit.listed_as, unit.listed_as.rpartition(" ")[2]) if _tells_apart(alias)
        ]
        for alias in dict.fromkeys([*_variants(unit.name), *kinds, *listed]):
            loose[alias].append(unit.name)
    numbered = {f"unit {number}": [unit.name] for number, unit in units}
    exact = numbered | {alias: [unit.name] for _, unit in units for alias in (unit.name, unit.name.lower())}
    return loose | exact


def _tells_apart(alias: str) -> bool:
    return len(alias) > 3 and alias not in RESERVED | GROUPS and not alias.isdigit()


def _variants(name: str) -> Iterator[str]:
    parts = words.of_name(name)
    number = parts[-1] if len(parts) > 1 and parts[-1] in NTH else None
    stem = parts[:-1] if number else parts
    shorter = [word for word in stem if word not in RESERVED and len(word) > 2 and word not in ORDINALS]
    for phrase in dict.fromkeys([words.join(stem), *shorter]):
        one = singular(phrase)
        for form in phrase, one, f"{one}s", f"{one} squad", *SLANG.get(one, ()):
            if form not in RESERVED:
                yield form
            if number:
                yield from (f"{form} {number}", f"{NTH[number]} {form}")
