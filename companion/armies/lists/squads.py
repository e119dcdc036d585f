"""A unit in a tree of selections, and the datasheet that its own profiles make."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from companion.armies.datasheets import CORE_ABILITIES, Datasheet, Weapon
from companion.armies.lists import notation
from companion.armies.lists.battlescribe import Selection, Stats
from companion.armies.lists.notation import first_number, is_a_model

FLYING_SPEED, FAST, WALKING = 20, 12, 6
"""Inches, for the editions that give no move."""

_KEYWORDS = {
    "aircraft": r"flyer|aircraft",
    "walker": r"walker|dreadnought|knight\b(?!s)",
    "monster": r"monst|automata",
    "mounted": r"bike|cavalry|mounted",
    "jump pack": r"jump",
    "beast": r"beast",
    "character": r"character|\bhq\b",
    "fly": r"\bfly\b",
    "titanic": r"titanic|super.heavy",
    "psyker": r"psyker",
    "terminator": r"terminator",
    "dedicated transport": r"dedicated transport",
}
"""With what the editions call each."""


@dataclass(frozen=True)
class Squad:
    selection: Selection
    carrier: int | None = None
    """The place in the roster of its own transport."""

    @cached_property
    def models(self) -> list[tuple[Stats, int]]:
        """Each profile, with how many have it."""
        return [(stats, s.number) for s in self.selection.walk() for stats in s.stats if is_a_model(stats)]

    @cached_property
    def size(self) -> int:
        typed = sum(selection.number for selection in self.selection.walk() if selection.is_model)
        return max(typed, sum(s.number for s in self.selection.walk() if any(map(is_a_model, s.stats))), 1)

    @property
    def is_vehicle(self) -> bool:
        armoured = bool(self._typical.get(*notation.ARMOUR))
        kinds = "vehicle|dreadnought" if "monst" in self._kinds else "vehicle|dreadnought|flyer|aircraft"
        return armoured or re.search(rf"(^|\| |unit )({kinds})", self._kinds) is not None

    @property
    def is_transport(self) -> bool:
        return self.is_vehicle and (self._seats > 0 or "transport" in self._kinds)

    @cached_property
    def datasheet(self) -> Datasheet:
        keywords = [keyword for keyword, signs in _KEYWORDS.items() if re.search(signs, self._kinds)]
        keywords += ["vehicle"] * self.is_vehicle + ["transport"] * self.is_transport
        keywords += ["walker"] * ("aircraft" not in keywords and self.is_vehicle and self._fights_on_foot)
        keywords += ["infantry"] * {"vehicle", "monster", "mounted", "beast"}.isdisjoint(keywords)
        is_fast = re.search("bike|cavalry|jump|beast|antigrav|mounted", self._kinds)
        speed = FLYING_SPEED if "aircraft" in keywords else FAST if is_fast else WALKING
        return Datasheet(
            self.selection.name,
            self.size,
            notation.statline(self._typical, speed, self._invulnerable) if self.models else None,
            tuple(dict.fromkeys(keywords)),
            self._abilities,
            (*self.arms, *self._bare_hands),
            capacity=self._seats,
        )

    @cached_property
    def arms(self) -> list[Weapon]:
        """Wargear that is listed once for a whole squad is carried by all of it."""
        found = [
            (notation.weapon(stats, self._typical), selection, personal)
            for selection, personal in _with_owners(self.selection, personal=self.size == 1)
            for stats in selection.stats
            if notation.is_a_weapon(stats)
        ]
        lasting = [(weapon, s) for weapon, s, _ in found if not weapon.has("one shot")]
        fighters = sum(s.number for weapon, s in lasting if not weapon.range) > 1
        guns = (s for weapon, s in lasting if weapon.range and not weapon.is_pistol and s.number > 1)
        all_armed = sum(gun.number for gun in guns) >= self.size - 1 > 0
        counts = Counter[Weapon]()
        for weapon, s, personal in found:
            counts[weapon] += s.number if personal or all_armed or (s.cost and fighters) else self._issued(s)
        return [replace(weapon, count=count) for weapon, count in counts.items()]

    @cached_property
    def _typical(self) -> Stats:
        return max(self.models, key=lambda model: model[1])[0] if self.models else Stats("", "", {})

    @cached_property
    def _kinds(self) -> str:
        """All that the roster calls it, in lower case."""
        own = [self.selection, *(s for s in self.selection.walk() if any(map(is_a_model, s.stats)))]
        kinds = (f"{stats.kind} {stats.get('unit type', 'type')}" for stats, _ in self.models)
        categories = (c for selection in own for c in sorted(selection.categories) if "faction" not in c)
        return " | ".join([*categories, *kinds]).casefold()

    @cached_property
    def _profiles(self) -> list[Stats]:
        return [stats for selection in self.selection.walk() for stats in selection.stats]

    @property
    def _fights_on_foot(self) -> bool:
        """Of a vehicle, in the editions that have no word for a walker."""
        is_skilled = bool(self._typical.get("ws")) and any(not w.range and w.hits_on <= 3 for w in self.arms)
        return bool(self._typical.get("i")) or (is_skilled and not self.is_transport)

    @property
    def _seats(self) -> int:
        return max((first_number(s.get("transport capacity", "capacity")) for s in self._profiles), default=0)

    @property
    def _invulnerable(self) -> int | None:
        saves = (s for s in self._profiles if s.name.casefold().startswith("invulnerable save"))
        return next((first_number(f"{s.name} {s.get('description')}") or None for s in saves), None)

    @property
    def _abilities(self) -> tuple[str, ...]:
        names = [rule for each in self.selection.walk() for rule in each.rules]
        names += (stats.name.casefold() for stats in self._profiles)
        ports = (
            s
            for s in self._profiles
            if re.match(r"[1-9]|one|two|three|f[oi]|up to", s.get("fire points"), re.I)
        )
        is_open = any(ports) or re.search("open.topped", " ".join([self._kinds, *names]))
        found = [each[0] for each in map(CORE_ABILITIES.match, names) if each] + ["firing deck"] * bool(
            is_open
        )
        return tuple(dict.fromkeys(sorted(found, reverse=True)))

    @property
    def _bare_hands(self) -> list[Weapon]:
        """For the models that have no melee weapon."""
        blades = {w.name: w.count for w in self.arms if not w.range and not w.has("one shot")}
        unarmed = self.size - sum(blades.values())
        fights = self._typical.get("ws") and (not self.is_vehicle or self._typical.get("a"))
        return [replace(notation.bare_hands(self._typical), count=unarmed)] if unarmed > 0 and fights else []

    def _issued(self, selection: Selection) -> int:
        """A paid-for weapon gives way to a free one that the whole squad has."""
        return selection.number if selection.number > 1 else max(1, self.size - bool(selection.cost))


def _with_owners(selection: Selection, personal: bool) -> Iterator[tuple[Selection, bool]]:
    """Each selection, and whether it belongs to particular models."""
    yield selection, personal
    for child in selection.children:
        yield from _with_owners(child, personal or child.is_model or any(map(is_a_model, child.stats)))
