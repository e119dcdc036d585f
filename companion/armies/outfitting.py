"""The datasheet of a unit that a list gives only in words: its name, and what it says that it has."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from companion.armies.catalogue import catalogue, key, stems
from companion.armies.data_set import Entry
from companion.armies.datasheets import Datasheet, Statline, Weapon

MOST_MODELS = 100

Taught = Mapping[str, Sequence[Weapon]]
"""The modes of weapons that other rosters gave, by `key`."""


@dataclass(frozen=True)
class Item:
    name: str
    count: int | None = None
    """None if the list does not say."""
    has_gear: bool = False
    """Others are listed as its own, so it is a model or a choice among options."""
    is_an_aside: bool = False
    """It is under a label of its own, or has a price. It is a gun only if its name says so."""


class Outfitted(NamedTuple):
    sheet: Datasheet
    notes: list[str]
    """What was assumed, and what was passed over."""


def outfit(
    name: str, items: Sequence[Item], *, army: str | None, size: int = 0, points: float = 0, taught: Taught
) -> Outfitted:
    entry = catalogue().unit(name, army, [item.name for item in items]) or _by_its_models(items, army)
    arms = {
        item: modes for item in items if not item.has_gear and (modes := _modes(item, entry, army, taught))
    }
    people = [item for item in items if item not in arms and _is_a_model(item, name, entry)]
    strange = [
        item
        for item in items
        if not (item in arms or item in people or item.has_gear or catalogue().is_wargear(item.name))
    ]
    armed = [item for item in items if item in arms]
    size = min(MOST_MODELS, size or _size(entry, people, armed if entry else [*armed, *strange], points))
    weapons = _counted(armed, arms, entry, size)
    notes = [f"taken for {entry.name}"] if entry and entry not in catalogue().units(name) else []
    guns, blades = ([i for i in strange if catalogue().shoots(i.name) is shoots] for shoots in (True, False))
    in_melee = sum(item.count or size for item in blades)
    if entry and (standard := _missing(entry, weapons, size, in_melee, has_a_gun=bool(guns))):
        notes += [f"with its usual {', '.join(dict.fromkeys(weapon.name for weapon in standard))}"]
        weapons += standard
    if not (entry or guns or any(weapon.range for weapon in weapons)):  # Any of them may be its gun.
        guns = [item for item in strange if item not in blades and not item.is_an_aside]
    if passed_over := [
        item.name for item in strange if item not in guns and (item.count or not item.is_an_aside)
    ]:
        notes.append(f"passed over: {', '.join(dict.fromkeys(passed_over))}")
    sheet = Datasheet(name, size, weapons=tuple(weapons), unknown_guns=tuple({item.name: 0 for item in guns}))
    return Outfitted(with_its_body(sheet, entry) if entry else _of_a_stranger(sheet), notes)


def with_its_body(sheet: Datasheet, entry: Entry) -> Datasheet:
    return replace(
        sheet,
        stats=_typical(entry),
        keywords=entry.keywords,
        abilities=entry.abilities,
        capacity=entry.capacity,
    )


def _modes(item: Item, entry: Entry | None, army: str | None, taught: Taught) -> Sequence[Weapon]:
    own = catalogue().own_weapon(item.name, entry) if entry else ()
    return own or catalogue().weapon(item.name, army) or taught.get(key(item.name), ())


def _by_its_models(items: Sequence[Item], army: str | None) -> Entry | None:
    """A unit that the player has given a name of their own."""
    commonest = max((item for item in items if item.has_gear), key=lambda item: item.count or 1, default=None)
    entry = commonest and catalogue().unit(commonest.name, army, gear := [item.name for item in items])
    return entry if entry and any(catalogue().own_weapon(name, entry) for name in gear) else None


def _is_a_model(item: Item, unit: str, entry: Entry | None) -> bool:
    kinds = [unit, *(model.name for model in entry.models)] if entry else [unit]
    if any(stems(item.name) == stems(kind) for kind in kinds):
        return True
    is_gear = catalogue().is_wargear(item.name) or catalogue().shoots(item.name) is not None
    shares_a_word = any({*stems(item.name)} & {*stems(kind)} for kind in kinds)
    return not (is_gear or item.is_an_aside) and (shares_a_word or (item.has_gear and not entry))


def _size(entry: Entry | None, people: Sequence[Item], armed: Sequence[Item], points: float) -> int:
    """By its models, or else by its commonest weapon and its price."""
    counted = sum(item.count or 1 for item in people)
    if entry is None:
        return counted or max((item.count or 1 for item in armed if (item.count or 0) > 2), default=1)
    if entry.most == 1 or (people and 0.6 * entry.least <= counted <= 2 * entry.most):
        return 1 if entry.most == 1 else counted
    carried = max((item.count or 0 for item in armed), default=0)
    nearest = min(entry.prices, key=lambda price: abs(price[1] - points), default=(entry.least, 0))
    by_price = nearest[0] if points else entry.least
    is_telling = entry.least <= carried <= entry.most and 2 * carried > by_price and nearest[1] != points
    return carried if is_telling else by_price


def _counted(
    armed: Sequence[Item], arms: Mapping[Item, Sequence[Weapon]], entry: Entry | None, size: int
) -> list[Weapon]:
    """With no number, everyone has a usual weapon or one in the plural, and one model has any other."""
    usual = {key(name) for name in _usual(entry, size)} if entry else None
    counts, modes = Counter[str](), dict[str, Sequence[Weapon]]()
    for item in armed:
        name = key(arms[item][0].name)
        is_plural = item.name.casefold().endswith("s") and not arms[item][0].name.endswith("s")
        counts[name] += item.count or (size if usual is None or name in usual or is_plural else 1)
        modes.setdefault(name, arms[item])
    return [replace(mode, count=count) for name, count in counts.items() for mode in modes[name]]


def _usual(entry: Entry, size: int) -> Counter[str]:
    """The weapons that so many models come with, by name."""
    commonest = max(entry.models, key=lambda model: model.most, default=None)
    others = sum(model.least for model in entry.models if model is not commonest)
    found = Counter[str]()
    for model in entry.models:
        found.update(model.weapons * (max(1, size - others) if model is commonest else model.least))
    return found


def _missing(
    entry: Entry, listed: Sequence[Weapon], size: int, in_melee: int, *, has_a_gun: bool
) -> list[Weapon]:
    """A builder lists every model's melee weapon. A list that does not has left out what is usual."""
    guns, blades = (
        {weapon.name: weapon for weapon in listed if bool(weapon.range) == shoots} for shoots in (True, False)
    )
    unarmed = size - in_melee - sum(weapon.count for weapon in blades.values())
    without_guns = size - has_a_gun - sum(gun.count for gun in guns.values() if not gun.is_pistol)
    if unarmed <= 0 and (
        size == 1 or guns or any(weapon.count > 1 for weapon in blades.values()) or in_melee
    ):
        return []
    found = []
    for name, count in _usual(entry, size).items():
        for mode in catalogue().weapons_of(entry)[key(name)]:
            lacking = without_guns if mode.range else unarmed
            if lacking > 0 and name not in (guns if mode.range else blades):
                found.append(replace(mode, count=max(1, round(count * lacking / size))))
    if unarmed == size and all(weapon.range for weapon in found):  # The data set names no usual one.
        blade = min((w for w in entry.weapons if not w.range), key=lambda w: w.strength, default=None)
        found += [replace(blade, count=size)] if blade else []
    return found


def _typical(entry: Entry) -> Statline:
    commonest = max(entry.models, key=lambda model: model.most, default=None)
    alike = (stats for name, stats in entry.stats.items() if commonest and key(name) == key(commonest.name))
    return next(alike, next(iter(entry.stats.values())))


def _of_a_stranger(sheet: Datasheet) -> Datasheet:
    return replace(sheet, keywords=catalogue().body_of(sheet.name, [weapon.name for weapon in sheet.blades]))
