"""Datasheets for units that are known only by name: those described by hand, or saved without one."""

from collections.abc import Sequence
from dataclasses import replace

from companion.armies import judging
from companion.armies.catalogue import catalogue
from companion.armies.datasheets import Datasheet
from companion.armies.outfitting import Item, outfit
from companion.armies.profiles import Profile


def filled_in(army: Sequence[Profile]) -> list[Profile]:
    faction = catalogue().army_of(profile.listed_as or profile.name for profile in army)
    return [profile if profile.datasheet else _filled_in(profile, faction) for profile in army]


def looked_up(name: str, size: int, beside: Sequence[Profile]) -> Profile:
    """A new unit for that army."""
    faction = catalogue().army_of(each.datasheet.name for each in beside if each.datasheet)
    sheet, _ = outfit(name, [], army=faction or catalogue().only_army_with(name), size=size, taught={})
    return judging.propose(sheet, name, 0).profile


def equipped(profile: Profile, weapon: str, count: int) -> Profile | None:
    """With so many of that weapon. None if the data set does not have it."""
    sheet = profile.datasheet or Datasheet(profile.name)
    entry = catalogue().unit(sheet.name, catalogue().only_army_with(sheet.name))
    own = catalogue().own_weapon(weapon, entry) if entry else ()
    if not (modes := own or catalogue().weapon(weapon, entry.faction if entry else None)):
        return None
    others = (each for each in sheet.weapons if each.name != modes[0].name)
    sheet = replace(sheet, weapons=(*(replace(mode, count=count) for mode in modes if count), *others))
    known = judging.propose(sheet, profile.name, 0).profile
    return replace(
        profile, datasheet=sheet, gun=known.gun, guns=known.guns, max_range=known.max_range, type=known.type
    )


def _filled_in(profile: Profile, faction: str | None) -> Profile:
    """What the army says of it stands, but for a range from the table of guns that we once had."""
    gun = [Item(f"{profile.gun}s")] if profile.gun else []
    name = profile.listed_as or profile.name
    sheet, _ = outfit(name, gun, army=faction, points=profile.points or 0, taught={})
    known = judging.propose(sheet, profile.name, 0).profile
    if sheet.stats is None:
        return replace(profile, datasheet=sheet)
    return replace(
        profile,
        datasheet=sheet,
        gun=known.gun,
        guns=known.guns,
        max_range=known.max_range if profile.gun or not profile.max_range else profile.max_range,
        half_range=None,
        vehicle=known.vehicle or profile.transport,
        monster=known.monster,
        bike=known.bike,
        transport=known.transport or profile.transport,
    )
