"""Proposing a unit's main gun, type and target, by what its weapons can be expected to destroy."""

from collections.abc import Sequence

from companion.armies.attacks import Victim, harm
from companion.armies.datasheets import Datasheet, Statline, Weapon
from companion.armies.listed import Listed
from companion.armies.profiles import HYBRID, MANOEUVRE, MELEE, SUPPORT, Profile, Target

LONG_RANGE, SHORT_RANGE, USUAL_RANGE = 36, 18, 24
WEAKEST_AGAINST_ARMOUR, LIGHT_ARMOUR = 4, 7
"""Strengths."""
MOST_OF_A_SQUAD = 0.4
GOOD_IN_A_FIGHT = 2
"""Points destroyed in melee, for each wound that it has. A Space Marine reaches it; a Guardsman does not."""
BRAWLER = 2.5
"""How many times more it must do in melee, for short guns to be beside the point."""

# Whom weapons are tried against, with the points that each of their wounds is worth.
_INFANTRY = frozenset({"infantry"})
_ON_FOOT = (
    (Victim(Statline(6, 3, 5, 1, 7, 2), 10, _INFANTRY), 7),
    (Victim(Statline(6, 4, 3, 2, 6, 2), 5, _INFANTRY), 9),
    (Victim(Statline(5, 5, 2, 3, 6, 1, 4), 5, _INFANTRY), 12),
)
_ARMOUR = ((Victim(Statline(10, 9, 3, 11, 6, 3), 1, frozenset({"vehicle"})), 14),)


def propose(sheet: Datasheet, name: str, points: float, notes: Sequence[str] = ()) -> Listed:
    gun = main_gun(sheet)
    is_in_doubt = bool(sheet.unknown_guns) and _may_be_the_main_gun(sheet, gun)
    unknown, gun = (sheet.unknown_guns[0], None) if is_in_doubt else ("", gun)
    unit_type, why = _type(sheet, gun, unknown)
    is_a_vehicle, is_a_transport = sheet.is_a("vehicle"), sheet.is_a("transport") and sheet.is_a("vehicle")
    primary, secondary, aim = _targets(sheet, gun, unit_type)
    halves = gun and gun.range and (gun.has("rapid fire") or gun.has("melta"))
    profile = Profile(
        name=name,
        type=HYBRID if is_a_transport and unit_type == MELEE else unit_type,
        max_range=gun.range if gun else None,
        half_range=gun.range / 2 if gun and gun.range and halves else None,
        primary=primary,
        secondary=secondary,
        guns=bool(gun or unknown or not (sheet.weapons or sheet.stats)),
        charges=not is_a_vehicle or sheet.is_a("walker"),
        vehicle=is_a_vehicle,
        transport=is_a_transport,
        hatches=is_a_transport and sheet.figure("firing deck") is not None,
        move=(sheet.stats.move or None) if sheet.stats else None,
        strength=gun.strength if gun else None,
        gun=gun.name if gun else unknown,
        bike=sheet.is_a("mounted") and not is_a_vehicle,
        monster=sheet.is_a("monster") and not is_a_vehicle,
        melee_strength=max((weapon.strength for weapon in sheet.blades), default=None),
        points=max(0, points),
        datasheet=sheet,
    )
    others = [each for each in sheet.unknown_guns if each != unknown]
    doubts = [f"unknown to me: {', '.join(others)}"] * bool(others)
    return Listed(profile, sheet.name, "; ".join([why, aim, *notes, *doubts]))


def main_gun(sheet: Datasheet) -> Weapon | None:
    """The one that does most, of those that much of the unit carries. A longer gun fires in more turns."""
    guns = [gun for gun in sheet.guns if not gun.has("one shot")]
    common = [gun for gun in guns if gun.count >= MOST_OF_A_SQUAD * sheet.models]
    rifles = [gun for gun in guns if not gun.is_pistol]
    is_mixed = sum({gun.name: gun.count for gun in rifles}.values()) >= MOST_OF_A_SQUAD * sheet.models
    among = [gun for gun in common if not gun.is_pistol] or (rifles if is_mixed else common) or guns
    best = max(
        among,
        key=lambda gun: _worth([gun]) * (min(gun.range or 0, 2 * LONG_RANGE) / USUAL_RANGE) ** 0.5,
        default=None,
    )
    modes = (gun for gun in guns if best and gun.name == best.name)
    return max(modes, key=lambda gun: (gun.range, gun == best), default=None)


def _may_be_the_main_gun(sheet: Datasheet, known: Weapon | None) -> bool:
    """Of a gun with no profile. A tank's cannon may be, beside a storm bolter. One in a squad is not."""
    is_light = known is None or (known.strength <= 5 and known.damage in "12")
    return known is None or known.is_pistol or (sheet.models == 1 and is_light)


def _worth(weapons: Sequence[Weapon], victims: Sequence[tuple[Victim, int]] = _ON_FOOT + _ARMOUR) -> float:
    """The points that they destroy of whichever suits them best."""

    def against(victim: Victim) -> float:
        each = sorted((harm(weapon, victim) * weapon.count, weapon.name) for weapon in weapons)
        return sum({name: most for most, name in each}.values())

    return max(against(victim) * points for victim, points in victims)


def _type(sheet: Datasheet, gun: Weapon | None, unknown: str) -> tuple[str, str]:
    reach = (gun and gun.range) or 0
    armed = f"{gun.name} at {reach:g} inches" if gun else "no guns"
    armed = f"{unknown}, whose range I do not know" if unknown else armed
    if sheet.is_a("aircraft") or (sheet.is_a("vehicle") and not sheet.is_a("walker")):
        stays_back = reach >= LONG_RANGE and not sheet.is_a("aircraft", "transport")
        return (
            SUPPORT if stays_back else MANOEUVRE,
            f"a {'flyer' if sheet.is_a('aircraft') else 'vehicle'} with {armed}",
        )
    if not (sheet.weapons or sheet.stats or unknown):
        return MANOEUVRE, "I know neither it nor its weapons"
    melee, shooting = _worth(sheet.blades), _worth([g for g in sheet.guns if not g.has("one shot")])
    fights = sheet.stats is not None and melee >= GOOD_IN_A_FIGHT * sheet.models * sheet.stats.wounds
    is_a_sidearm = gun and (gun.is_pistol or (reach <= SHORT_RANGE and melee >= BRAWLER * shooting))
    if not (gun or unknown) or (is_a_sidearm and melee > shooting / (1 + fights)):
        return MELEE, f"only {armed}" if gun else armed
    is_fast = sheet.is_a("mounted", "jump pack")
    if reach >= LONG_RANGE and not is_fast and not (fights and melee > 1.5 * shooting):
        return SUPPORT, f"long range: {armed}"
    in_a_fight = f", and {'good' if fights else 'poor'} in a fight" if sheet.stats else ""
    return HYBRID if fights else MANOEUVRE, armed + in_a_fight


def _can_crack_armour(gun: Weapon) -> bool:
    return gun.strength >= LIGHT_ARMOUR or gun.has("anti vehicle")


def _targets(sheet: Datasheet, gun: Weapon | None, unit_type: str) -> tuple[Target, Target | None, str]:
    if (
        gun
        and unit_type != MELEE
        and _can_crack_armour(gun)
        and _worth([gun], _ARMOUR) > _worth([gun], _ON_FOOT)
    ):
        return Target.VEHICLES, Target.INFANTRY, f"strength {gun.strength} hunts vehicles"
    strongest = max((weapon.strength for weapon in sheet.weapons), default=WEAKEST_AGAINST_ARMOUR)
    if strongest < WEAKEST_AGAINST_ARMOUR and sheet.stats and not sheet.unknown_guns:
        return Target.INFANTRY, None, "too weak to hurt vehicles"
    return Target.INFANTRY, Target.VEHICLES, "best against infantry"
