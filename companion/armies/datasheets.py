"""A unit's profile, in the terms of 10th and 11th edition. It is saved, so a new field needs a default."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

_ROLL = re.compile(r"(?:(\d{0,2})d(\d{1,2}))?\+?(\d{0,3})")


class Roll(NamedTuple):
    """A figure such as 3, D6 or 2D6+2."""

    dice: int
    sides: int
    plus: int

    def __str__(self) -> str:
        dice = f"{self.dice if self.dice > 1 else ''}D{self.sides}" if self.dice else ""
        return "+".join(filter(None, [dice, str(self.plus or "")]))

    @property
    def mean(self) -> float:
        return self.dice * (self.sides + 1) / 2 + self.plus

    def odds(self) -> dict[int, float]:
        """Of each total."""
        totals = {self.plus: 1.0}
        for _ in range(self.dice):
            onward = Counter[int]()
            for total, chance in totals.items():
                onward.update(dict.fromkeys(range(total + 1, total + self.sides + 1), chance / self.sides))
            totals = dict(onward)
        return totals


@cache
def roll_of(text: str) -> Roll:
    """What is no such figure counts as 1."""
    found = _ROLL.fullmatch(text.casefold().replace(" ", ""))
    if not (found and found[0]) or (found[2] and not int(found[2])):
        return Roll(0, 0, 1)
    return Roll(int(found[1] or 1) if found[2] else 0, int(found[2] or 0), int(found[3] or 0))


@dataclass(frozen=True)
class Weapon:
    """One way to use it. Those with the same name and both guns, or both melee, are alternatives."""

    name: str
    range: float | None
    """None for a melee weapon."""
    strength: int
    attacks: str = "1"
    hits_on: int = 4
    ap: int = 0
    """How much worse it makes a save."""
    damage: str = "1"
    abilities: tuple[str, ...] = ()
    """Such as "blast", "rapid fire 2" and "anti vehicle 4"."""
    count: int = 1
    mode: str = ""

    def has(self, ability: str) -> bool:
        return ability in self.figures

    def figure(self, ability: str) -> Roll | None:
        """The 2 of "rapid fire 2", or 1 if it has none. None if it lacks the ability."""
        return self.figures.get(ability)

    @cached_property
    def figures(self) -> Mapping[str, Roll]:
        return _figures(self.abilities)

    @property
    def is_pistol(self) -> bool:
        return self.has("pistol") or self.has("close quarters")


@dataclass(frozen=True)
class Statline:
    """Of the commonest model."""

    move: float
    toughness: int
    save: int
    wounds: int
    leadership: int
    control: int
    invulnerable: int | None = None


@dataclass(frozen=True)
class Datasheet:
    name: str
    models: int = 1
    stats: Statline | None = None
    """None if neither the list nor the data set has them."""
    keywords: tuple[str, ...] = ()
    """In lower case, such as "infantry" and "fly"."""
    abilities: tuple[str, ...] = ()
    """The core ones that bear on play, such as "deep strike" and "feel no pain 5"."""
    weapons: tuple[Weapon, ...] = ()
    unknown_guns: tuple[str, ...] = ()
    """What it carries that is or may be a gun, but has no profile."""
    capacity: int = 0
    """Models that it can carry."""

    def __hash__(self) -> int:
        """Plans look it up thousands of times, and its weapons are slow to hash."""
        return hash((self.name, self.models))

    def is_a(self, *keywords: str) -> bool:
        return any(keyword in self.keywords for keyword in keywords)

    def figure(self, ability: str) -> Roll | None:
        return _figures(self.abilities).get(ability)

    @cached_property
    def guns(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons if weapon.range]

    @cached_property
    def blades(self) -> list[Weapon]:
        """Its melee weapons."""
        return [weapon for weapon in self.weapons if not weapon.range]


CORE_ABILITIES = re.compile(
    r"deep strike|stealth|fights first|infiltrators|lone operative|(feel no pain|firing deck|scouts)( \d+)?"
    r"|deadly demise \d?d?\d(\+\d)?"
)


@cache
def _figures(abilities: tuple[str, ...]) -> dict[str, Roll]:
    """By each ability's name, without its figure."""
    parts = (re.fullmatch(r"(.*?)(?: (\d*d?\d[\d+ ]*))?", each) for each in reversed(abilities))
    return {found[1]: roll_of(found[2] or "") for found in parts if found}
