"""A weapon's profile, in the notation of any edition."""

import re
from dataclasses import dataclass, replace
from typing import Self

from companion.games.solo.rosters.battlescribe import Stats

TEMPLATE = 8
"""Inches."""
WHOLE_TABLE = 120


@dataclass(frozen=True)
class Weapon:
    name: str
    range: float | None
    """None for a melee weapon."""
    strength: int
    shots: float
    skill: int
    """On 7th edition's scale, where the weapon has its own; else 0."""
    notes: str
    """Its name, type and rules, in lower case."""
    is_unknown: bool = False
    """It may be a gun, but nothing says how far it shoots."""
    taken_for: str = ""
    """The weapon whose figures it has been given, for want of its own."""

    @classmethod
    def unknown(cls, name: str) -> Self:
        return cls(name, None, 0, 1, 0, name.casefold(), is_unknown=True)

    @classmethod
    def of(cls, stats: Stats, wielder_strength: int) -> Self:
        kind = stats.get("type", "keywords", "weapon type")
        notes = " ".join([stats.name, kind, stats.get("special rules"), stats.get("traits")]).casefold()
        shots = stats.get("fp", "a") or next(iter(re.findall(r"\b(?:\d*d\d+|\d+)\b", kind.casefold())), "1")
        return cls(
            stats.name.lstrip("\u27a4 "),  # The arrow marks one of a weapon's several profiles.
            None if "melee" in stats.kind else _range(stats.get("range", "r")),
            _strength(stats.get("strength", "s", "rs", "str", "sm"), wielder_strength),
            _average(shots),
            skill(stats.get("ws")),
            notes,
        )

    def called(self, name: str, taken_for: str = "") -> Self:
        return replace(self, name=name, taken_for=taken_for)

    @property
    def shoots(self) -> bool:
        return (bool(self.range) or self.is_unknown) and not self.is_incidental

    @property
    def is_melee(self) -> bool:
        return self.range is None and not (self.is_unknown or self.is_incidental)

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.notes) is not None

    @property
    def is_pistol(self) -> bool:
        return self.has("pistol") and (self.range or 0) <= 18

    @property
    def is_incidental(self) -> bool:
        return self.has(
            r"grenade(?!\w* (launcher|gauntlet))|bomb\b|bombs|one.(use|shot)|limited|hunter.killer|seeker"
        )

    @property
    def punch(self) -> float:
        """Enough to tell a tank's main gun from the others."""
        return float(
            self.strength**3
            * (self.range or 0) ** 0.6
            * self.shots**0.8
            * (3 if self.has("blast|barrage|ord[ia]?nance") else 1)
        )


def is_weapon(stats: Stats) -> bool:
    return "weapon" in stats.kind and "psychic" not in stats.kind


def skill(text: str) -> int:
    """Later editions give the roll needed, so that 3+ is the old 4."""
    number = first_number(text)
    return 7 - number if number and "+" in text else number


def first_number(text: str) -> int:
    return int(found[0]) if (found := re.search(r"\d{1,3}", text)) else 0


def _range(text: str) -> float | None:
    text = text.casefold()
    if numbers := re.findall(r"\d{1,4}", text):
        return min(max(map(float, numbers)), WHOLE_TABLE) or None
    if re.search("template|flame|hellstorm", text):
        return TEMPLATE
    return WHOLE_TABLE if re.search("infinite|unlimited|\u221e", text) else None


def _strength(text: str, wielder: int) -> int:
    text, number = text.casefold().replace(" ", ""), first_number(text)
    if text == "d":
        return 10
    if number and re.search("[x\u00d7]", text):
        return wielder * number
    if "+" in text and "d" not in text:
        return wielder + number
    return round(_average(text)) if number else wielder


def _average(dice: str) -> float:
    if found := re.search(r"(\d{0,2})d(\d{1,2})", dice.casefold()):
        return int(found[1] or 1) * (int(found[2]) + 1) / 2
    return first_number(dice) or 1
