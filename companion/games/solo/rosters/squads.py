"""Finding the units in a tree of selections. A unit is whatever has a model below it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from companion.games.solo.rosters import weapons
from companion.games.solo.rosters.battlescribe import Document, Selection, Stats
from companion.games.solo.rosters.listed import Skipped
from companion.games.solo.rosters.weapons import Weapon

_ARMOUR = ("front", "front armour", "front armor", "f", "primary", "exposed")
_RETINUE = re.compile(
    r"royal court|command squad|retinue|honou?r guard|bodyguard|court of|seer council", re.I
)


@dataclass(frozen=True)
class Carried:
    weapon: Weapon
    count: int


@dataclass(frozen=True)
class Squad:
    selection: Selection
    carrier: int | None = None
    listed_arms: tuple[Carried, ...] | None = None
    """Where the list names its weapons, but has no profiles of them beneath it."""
    passed_over: tuple[str, ...] = ()
    """Wargear that meant nothing to us."""

    @cached_property
    def models(self) -> list[tuple[Stats, int]]:
        """Each profile, with how many have it."""
        return [(stats, s.number) for s in self.selection.walk() for stats in s.stats if is_a_model(stats)]

    @cached_property
    def size(self) -> int:
        typed = sum(selection.number for selection in self.selection.walk() if selection.is_model)
        return max(typed, sum(s.number for s in self.selection.walk() if any(map(is_a_model, s.stats))), 1)

    @cached_property
    def typical(self) -> Stats:
        return max(self.models, key=lambda model: model[1])[0] if self.models else Stats("", "", {})

    @cached_property
    def keywords(self) -> str:
        own = [self.selection, *(s for s in self.selection.walk() if any(map(is_a_model, s.stats)))]
        kinds = (f"{stats.kind} {stats.get('unit type', 'type')}" for stats, _ in self.models)
        categories = (category for selection in own for category in sorted(selection.categories))
        return " | ".join([*categories, *kinds]).casefold()

    @property
    def is_vehicle(self) -> bool:
        armoured = bool(self.typical.get(*_ARMOUR))
        kinds = "vehicle|dreadnought" if "monst" in self.keywords else "vehicle|dreadnought|flyer|aircraft"
        return armoured or re.search(rf"(^|\| |unit )({kinds})", self.keywords) is not None

    @property
    def is_transport(self) -> bool:
        stats = [stats for selection in self.selection.walk() for stats in selection.stats]
        seats = any(weapons.first_number(s.get("transport capacity", "capacity")) for s in stats)
        return self.is_vehicle and (seats or "transport" in self.keywords)

    @property
    def has_hatches(self) -> bool:
        stats = [stats for selection in self.selection.walk() for stats in selection.stats]
        ports = any(
            re.match(r"[1-9]|one|two|three|four|five|up to", s.get("fire points"), re.I) for s in stats
        )
        return ports or any(
            re.search("open.topped|firing deck", f"{s.name} {s.get('type')}", re.I) for s in stats
        )

    @cached_property
    def arms(self) -> list[Carried]:
        """Wargear that is listed once for a whole squad is carried by all of it."""
        if self.listed_arms is not None:
            return list(self.listed_arms)
        strength = weapons.first_number(self.typical.get("s", "strength")) or 4
        found = [
            (Weapon.of(stats, strength), selection, personal)
            for selection, personal in _with_owners(self.selection, personal=self.size == 1)
            for stats in selection.stats
            if weapons.is_weapon(stats)
        ]
        fighters = sum(s.number for weapon, s, _ in found if weapon.is_melee) > 1
        guns = (s for weapon, s, _ in found if weapon.shoots and not weapon.is_pistol and s.number > 1)
        all_armed = sum(gun.number for gun in guns) >= self.size - 1 > 0
        return [
            Carried(weapon, s.number if personal or all_armed or (s.cost and fighters) else self._issued(s))
            for weapon, s, personal in found
        ]

    def _issued(self, selection: Selection) -> int:
        """A paid-for weapon gives way to a free one that the whole squad has."""
        return selection.number if selection.number > 1 else max(1, self.size - bool(selection.cost))


def find(document: Document) -> tuple[list[Squad], list[Skipped]]:
    squads: list[Squad] = []
    skipped = []
    for selection in document.selections:
        fortified = any("fortification" in category for category in selection.categories)
        if (_has_models(selection) or _is_armed_model(selection)) and not fortified:
            _add(selection, squads)
        else:
            reason = (
                "a fortification"
                if fortified
                else "no model's profile"
                if selection.total_cost
                else "an option"
            )
            skipped.append(Skipped(selection.name, reason, selection.total_cost))
    return squads, skipped


def _add(selection: Selection, squads: list[Squad]) -> None:
    """A formation is several units; a transport or a retinue that was bought for a unit is another."""
    parts = [child for child in selection.children if _has_models(child)]
    whole = [part for part in parts if any(map(_has_models, part.children))]
    are_several = len({part.name for part in whole}) > 1 or sum(Squad(part).size > 2 for part in whole) > 1
    if are_several and not any(map(is_a_model, selection.stats)) and not _detachable(selection):
        own_cost = selection.total_cost - sum(part.total_cost for part in parts)
        for part in replace(parts[0], cost=parts[0].cost + own_cost), *parts[1:]:
            _add(part, squads)
        return
    attached = _detachable(selection)
    place = len(squads)
    squads.append(Squad(_without(selection, attached)))
    for part in attached:
        if Squad(part).is_transport and squads[place].carrier is None:
            squads[place] = replace(squads[place], carrier=len(squads))
        _add(part, squads)


def _detachable(selection: Selection) -> list[Selection]:
    def search(parent: Selection) -> Iterator[Selection]:
        for child in filter(_has_models, parent.children):
            if _RETINUE.search(child.name) or _is_only_transport(child):
                yield child
            else:
                yield from search(child)

    found = list(search(selection))
    rest = _without(selection, found)
    return found if _has_models(rest) and not Squad(rest).is_vehicle else []


def _is_only_transport(selection: Selection) -> bool:
    bearers = [s for s in selection.walk() if any(map(is_a_model, s.stats))]
    return all(Squad(bearer).is_vehicle for bearer in bearers) and Squad(selection).is_transport


def _without(selection: Selection, parts: list[Selection]) -> Selection:
    children = tuple(_without(child, parts) for child in selection.children if child not in parts)
    return replace(selection, children=children)


def _with_owners(selection: Selection, personal: bool) -> Iterator[tuple[Selection, bool]]:
    """Each selection, and whether it belongs to particular models."""
    yield selection, personal
    for child in selection.children:
        yield from _with_owners(child, personal or child.is_model or any(map(is_a_model, child.stats)))


def _has_models(selection: Selection) -> bool:
    return any(is_a_model(stats) for each in selection.walk() for stats in each.stats)


def _is_armed_model(selection: Selection) -> bool:
    """Some catalogues leave a model's profile out."""
    return any(each.is_model for each in selection.walk()) and bool(Squad(selection).arms)


def is_a_model(stats: Stats) -> bool:
    return not weapons.is_weapon(stats) and any(name in stats.values for name in ("t", "toughness", *_ARMOUR))
