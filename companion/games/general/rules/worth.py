"""What a unit can be expected to do to another, in wounds and in the points that those are worth."""

from dataclasses import replace
from functools import lru_cache

from companion.armies.attacks import Victim, best_modes, harm
from companion.armies.datasheets import Datasheet, Statline, Weapon
from companion.armies.profiles import MELEE, Profile
from companion.games.general.rules.state import Battle, Unit

_INFANTRY = frozenset({"infantry"})
KINDS = {
    "light infantry": (Victim(Statline(6, 3, 5, 1, 7, 2), 10, _INFANTRY), 7),
    "heavy infantry": (Victim(Statline(6, 5, 3, 2, 6, 1), 5, _INFANTRY), 11),
    "vehicles": (Victim(Statline(10, 9, 3, 11, 6, 3), 1, frozenset({"vehicle"})), 14),
}
"""Whom it expects when it has no list of the player's, with the points that each wound is worth."""


def victim(unit: Unit, models: int | None = None) -> Victim:
    return _victim(unit.sheet, unit.stats, models or unit.sheet.models)


def of_a_wound(unit: Unit) -> float:
    """In points. Without a price, by how hard it is to take."""
    stats = unit.stats
    return (unit.profile.points or 0) / unit.all_wounds or 2 + stats.toughness + 0.8 * (7 - stats.save)


def of_unit(game: Battle, unit: Unit) -> float:
    return sum(each.wounds * of_a_wound(each) for each in game.whole(unit))


def harm_by(game: Battle, unit: Unit, target: Victim, *, in_melee: bool) -> float:
    """Wounds, by what is left of it and its leaders."""
    return sum(
        _harm(_armed(each.profile) or each.sheet, target, in_melee) * each.models / each.sheet.models
        for each in game.whole(unit)
    )


def power(game: Battle, unit: Unit, *, in_melee: bool) -> float:
    """The points that it destroys in a turn, of whatever suits it best."""
    return max(_worths(game, unit, in_melee))


def kinds_for(game: Battle, unit: Unit, *, in_melee: bool) -> list[str]:
    """The best first."""
    worths = dict(zip(KINDS, _worths(game, unit, in_melee), strict=True))
    return sorted(worths, key=worths.__getitem__, reverse=True)


def _worths(game: Battle, unit: Unit, in_melee: bool) -> list[float]:
    return [harm_by(game, unit, kind, in_melee=in_melee) * points for kind, points in KINDS.values()]


def prefers_melee(game: Battle, unit: Unit) -> bool:
    is_made_for_it = unit.profile.type == MELEE or not reach(game, unit)
    return is_made_for_it or power(game, unit, in_melee=True) > 2 * power(game, unit, in_melee=False)


def reach(game: Battle, unit: Unit) -> float:
    """The range of its main gun, or of its leader's if it has none."""
    guns = (each.profile.max_range or 24 for each in game.whole(unit) if each.profile.guns)
    return next(guns, 0)


def has_only_pistols(game: Battle, unit: Unit) -> bool:
    main = [gun for gun in unit.sheet.guns if gun.name == unit.profile.gun]
    return not unit.is_big and (all(gun.is_pistol for gun in main) if main else not unit.profile.guns)


def staying_power(game: Battle, unit: Unit) -> float:
    """From 0 to 1: how likely it is to be there still after a turn of the player's fire."""
    stats = unit.stats
    best_save = min(stats.save, (stats.invulnerable or 7) - 1)
    bulk = sum(each.wounds for each in game.whole(unit)) * stats.toughness**0.5 / (best_save + 1)
    return float(bulk / (bulk + 3))


def usable(weapons: list[Weapon], target: Victim, *, in_melee: bool, is_big: bool) -> list[Weapon]:
    """The best use of each that can be used together. It never risks a hazardous mode if it has another."""
    safe = {weapon.name for weapon in weapons if not weapon.has("hazardous")}
    chosen = best_modes((w for w in weapons if w.name not in safe or not w.has("hazardous")), target)
    if in_melee:
        return chosen
    rifles = [gun for gun in chosen if not gun.is_pistol]
    return chosen if is_big or not rifles else _with_spare_pistols(rifles, chosen)


def _with_spare_pistols(rifles: list[Weapon], guns: list[Weapon]) -> list[Weapon]:
    """A model fires its pistol or its other guns."""
    spare = sum(gun.count for gun in guns if gun.is_pistol) - sum(gun.count for gun in rifles)
    pistols = (gun for gun in guns if gun.is_pistol and spare > 0)
    return [*rifles, *(replace(gun, count=min(gun.count, spare)) for gun in pistols)]


def one_each(blades: list[Weapon], target: Victim, models: int) -> list[Weapon]:
    """A model strikes with its best melee weapon, and with any that gives extra attacks."""
    found = []
    for blade in sorted(blades, key=lambda blade: -harm(blade, target)):
        count = blade.count if blade.has("extra attacks") else min(blade.count, models)
        models -= 0 if blade.has("extra attacks") else count
        found += [replace(blade, count=count)] * bool(count)
    return found


@lru_cache(maxsize=4096)
def _victim(sheet: Datasheet, stats: Statline, models: int) -> Victim:
    return Victim.of(sheet, stats, models)


@lru_cache(maxsize=20_000)
def _harm(sheet: Datasheet, target: Victim, in_melee: bool) -> float:
    weapons = sheet.blades if in_melee else [gun for gun in sheet.guns if not gun.has("one shot")]
    chosen = usable(weapons, target, in_melee=in_melee, is_big=sheet.is_a("vehicle", "monster"))
    chosen = one_each(chosen, target, sheet.models) if in_melee else chosen
    return sum(harm(weapon, target) * weapon.count for weapon in chosen)


def _armed(profile: Profile) -> Datasheet | None:
    """For planning only: a unit whose weapons are not known gets plain ones that suit its type."""
    sheet = profile.datasheet or Datasheet(profile.name)
    lacks_guns = profile.lacks_its_gun
    if not lacks_guns and sheet.blades:
        return None
    count = max(sheet.models, 5 if sheet.stats is None else 1)
    is_heavy = profile.primary == "vehicles" or (profile.max_range or 0) >= 36
    gun = Weapon(
        "", 24, 8 if is_heavy else 4, "2", ap=int(is_heavy), damage="2" if is_heavy else "1", count=count
    )
    blade = Weapon("", None, 4, "4" if profile.type == MELEE else "1", count=count)
    return replace(sheet, weapons=(*sheet.weapons, *[gun] * lacks_guns, *[blade] * (not sheet.blades)))
