"""Proposing a type and a target for a unit, from its models and its main weapon."""

import re
from collections import Counter

from companion.games.solo.rosters import weapons
from companion.games.solo.rosters.listed import Listed
from companion.games.solo.rosters.squads import Squad
from companion.games.solo.rosters.weapons import Weapon
from companion.games.solo.rules.profiles import HYBRID, MANOEUVRE, MELEE, SUPPORT, Profile, Target

LONG_RANGE = 36
SHORT_RANGE = 12
FLYING_SPEED = 20
TANK_HUNTING_STRENGTH = 8
WEAKEST_AGAINST_ARMOUR = 4
TRAINED = 4
"""Weapon Skill, Strength or Toughness: a Space Marine's."""

_FAST = re.compile(r"bike|cavalry|jump|beast|antigrav|mounted")
_RIDING = re.compile(r"bike|cavalry \(antigrav")
_BIG = re.compile(r"monst|walker|dreadnought|knight|automata")
_FLYING = re.compile(r"flyer|aircraft")
_TOKEN_BLADE = r"armoured|close combat weapon|bayonet|combat blade$|hull|tracks|wheels|feet|limbs|bulk|ram\b"


def propose(squad: Squad) -> Listed:
    gun = _main_gun(squad)
    unit_type, why = _type(squad, gun)
    if gun and gun.taken_for:
        why += f"; taken for a {gun.taken_for}"
    if others := [
        *squad.passed_over,
        *(c.weapon.name for c in squad.arms if c.weapon.is_unknown and c.weapon != gun),
    ]:
        why += f"; unknown to me: {', '.join(dict.fromkeys(others))}"
    if squad.is_transport and unit_type == MELEE:
        unit_type = HYBRID
    primary, secondary, aim = _targets(squad, gun, unit_type)
    halves = gun and gun.range and gun.has("rapid.?fire|salvo|melta")
    selection = squad.selection
    profile = Profile(
        name=selection.custom_name or selection.name,
        type=unit_type,
        max_range=gun.range if gun else None,
        half_range=gun.range / 2 if gun and gun.range and halves else None,
        primary=primary,
        secondary=secondary,
        guns=gun is not None or not squad.arms,
        charges=not squad.is_vehicle or _walks(squad),
        vehicle=squad.is_vehicle,
        transport=squad.is_transport,
        hatches=squad.is_transport and squad.has_hatches,
        move=_move(squad),
        strength=gun.strength or None if gun else None,
        gun=gun.name if gun else "",
        bike=bool(_RIDING.search(squad.keywords)) and not squad.is_vehicle,
        melee_strength=_melee_strength(squad) or None if squad.listed_arms is None else None,
        points=max(0, selection.total_cost),
    )
    return Listed(profile, selection.name, f"{why}; {aim}", bool(selection.custom_name), squad.carrier)


def _main_gun(squad: Squad) -> Weapon | None:
    """What most of a squad carries, or the biggest gun of a single machine or monster."""
    counts: Counter[Weapon] = Counter()
    for carried in squad.arms:
        if carried.weapon.shoots:
            counts[carried.weapon] += carried.count
    pistols = [weapon for weapon in counts if weapon.is_pistol]
    guns = [weapon for weapon in counts if not weapon.is_pistol]
    if not guns or (pistols and _blades(squad) and 2 * sum(counts[gun] for gun in guns) < squad.size):
        return max(pistols, key=counts.__getitem__, default=None)
    if squad.is_vehicle or squad.size == 1 or _BIG.search(squad.keywords):
        # An unknown cannon beside a known rifle is the likelier to be the big one.
        big = [
            gun
            for gun in guns
            if gun.strength >= TANK_HUNTING_STRENGTH or (not gun.strength and gun.has("cannon"))
        ]
        guns = big if any(not gun.strength for gun in big) else guns
        return max(guns, key=lambda gun: (gun.punch * counts[gun] ** 0.5, gun.range or 0))
    heavy = [gun for gun in guns if (gun.range or 0) >= LONG_RANGE]
    if 5 * sum(counts[gun] for gun in heavy) >= 2 * squad.size:
        guns = heavy
    return max(guns, key=lambda gun: (counts[gun], gun.range or 0, gun.punch))


def _type(squad: Squad, gun: Weapon | None) -> tuple[str, str]:
    reach = (gun and gun.range) or 0
    armed = f"{gun.name} at {reach:g} inches" if gun else "no guns"
    if gun and gun.is_unknown:
        armed = f"{gun.name}, whose range I do not know"
    fights = _fights_well(squad)
    if squad.is_vehicle and not _walks(squad):
        if reach >= LONG_RANGE and not (_FLYING.search(squad.keywords) or squad.is_transport):
            return SUPPORT, f"a vehicle with {armed}"
        return MANOEUVRE, f"a {'flyer' if _FLYING.search(squad.keywords) else 'vehicle'} with {armed}"
    if not squad.arms:
        return HYBRID if fights else MANOEUVRE, "the list gives no weapons"
    if gun is None or _is_a_brawler(squad, gun):
        return MELEE, f"only {armed}" if gun else armed
    would_rather_fight = fights and _blades(squad) and gun.strength <= _melee_strength(squad)
    if reach >= LONG_RANGE and not would_rather_fight and not _FAST.search(squad.keywords):
        return SUPPORT, f"long range: {armed}"
    return (
        (HYBRID, f"{armed}, and good in a fight") if fights else (MANOEUVRE, f"{armed}, and poor in a fight")
    )


def _is_a_brawler(squad: Squad, gun: Weapon) -> bool:
    if gun.is_pistol:
        return _blades(squad) or (_fights_well(squad) and (gun.range or 0) <= SHORT_RANGE)
    return 0 < (gun.range or 0) <= SHORT_RANGE and _fights_well(squad) and _blades(squad)


def _targets(squad: Squad, gun: Weapon | None, unit_type: str) -> tuple[Target, Target | None, str]:
    if gun and unit_type != MELEE and gun.strength >= TANK_HUNTING_STRENGTH and not gun.has('large blast|5"'):
        return Target.VEHICLES, Target.INFANTRY, f"strength {gun.strength} hunts vehicles"
    strongest = max([_melee_strength(squad), *(carried.weapon.strength for carried in squad.arms)])
    if squad.models and squad.arms and strongest < WEAKEST_AGAINST_ARMOUR:
        return Target.INFANTRY, None, "too weak to hurt vehicles"
    return Target.INFANTRY, Target.VEHICLES, "best against infantry"


def _stat(squad: Squad, *names: str) -> int:
    return max((weapons.first_number(stats.get(*names)) for stats, _ in squad.models), default=0)


def _weapon_skill(squad: Squad) -> int:
    own = squad.typical.get("ws")
    if own == "*" or not squad.models:  # It falls with damage, or is not given.
        return TRAINED
    return weapons.skill(own) or max((carried.weapon.skill for carried in squad.arms), default=0)


def _blades(squad: Squad) -> bool:
    """At least half of it has a real melee weapon."""
    melee = (c for c in squad.arms if c.weapon.is_melee)
    return (
        2 * sum(c.count for c in melee if not c.weapon.has(_TOKEN_BLADE) or c.weapon.has("chain"))
        >= squad.size
    )


def _walks(squad: Squad) -> bool:
    fights = _blades(squad) and _weapon_skill(squad) >= TRAINED and not _FLYING.search(squad.keywords)
    fights = fights and not (squad.is_transport and not squad.models)
    return bool(_BIG.search(squad.keywords)) or fights


def _fights_well(squad: Squad) -> bool:
    skilled, typical = _weapon_skill(squad) >= TRAINED, squad.typical
    tough = max(weapons.first_number(typical.get(name)) for name in ("s", "t")) >= TRAINED
    tough = tough or (not squad.models and "tough" in squad.keywords)
    sluggish = 0 < weapons.first_number(typical.get("i")) <= 2 and weapons.first_number(typical.get("a")) == 1
    mighty = weapons.first_number(typical.get("s")) >= 6 and _weapon_skill(squad) >= TRAINED - 1
    return mighty or (skilled and (_blades(squad) or (tough and not sluggish)))


def _melee_strength(squad: Squad) -> int:
    return max([_stat(squad, "s"), *(c.weapon.strength for c in squad.arms if c.weapon.range is None)])


def _move(squad: Squad) -> float | None:
    listed = weapons.first_number(squad.typical.get("m", "move", "movement"))
    if not listed and _FLYING.search(squad.keywords):
        return FLYING_SPEED
    return listed or (12 if _FAST.search(squad.keywords) else 6)
