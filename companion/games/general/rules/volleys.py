"""Rolling an attack to its wounds, and rolling the saves against those."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from companion.armies import attacks
from companion.armies.attacks import CRITICAL, NO_SAVE, Circumstances, Victim
from companion.armies.datasheets import Roll, Weapon
from companion.games.general.rules import army, worth
from companion.games.general.rules.cup import Cup
from companion.games.general.rules.state import Battle, Gait, Peril, Unit
from companion.rules.clock import Side

USUAL_DISTANCE = 24
"""Inches. With none given, the guns fire that reach so far, or as far as its main gun."""


class Blow(NamedTuple):
    """What the defender needs to know of a wound."""

    ap: int | None
    """None if no save is allowed."""
    damage: Roll


Wounds = Counter[Blow]


def weapons(
    game: Battle,
    unit: Unit,
    target: Victim,
    *,
    in_melee: bool,
    inches: float | None = None,
    models: int | None = None,
) -> list[Weapon]:
    """Those that it and its leaders use. Casualties are taken evenly, but the last of a weapon goes last.

    If only so many `models` can attack, its leaders are among them.
    """
    inches = min(USUAL_DISTANCE, worth.reach(game, unit)) if inches is None else inches
    found, whole = list[Weapon](), game.whole(unit)
    spare = sum(each.models for each in whole) if models is None else models
    for each in reversed(whole):
        able = min(spare, each.models)
        spare -= able
        carried = (
            each.sheet.blades if in_melee else [g for g in _guns(each) if _may_fire(unit, g, target, inches)]
        )
        left = [replace(w, count=math.ceil(w.count * able / each.sheet.models)) for w in carried if able]
        chosen = worth.usable(left, target, in_melee=in_melee, is_big=each.is_big)
        found[:0] = worth.one_each(chosen, target, able) if in_melee else chosen
    return found


def _guns(unit: Unit) -> list[Weapon]:
    """With the main gun's range as the player has corrected it."""
    told = None if unit.profile.is_as_listed else unit.profile.max_range
    return [
        replace(gun, range=told) if told and gun.name == unit.profile.gun else gun for gun in unit.sheet.guns
    ]


def _may_fire(unit: Unit, gun: Weapon, target: Victim, inches: float) -> bool:
    if unit.fighting and not (gun.is_pistol or (unit.is_big and not gun.has("blast"))):
        return False
    if gun.has("one shot") and (unit.has_fired_its_one_shot or target.models > 1):
        return False
    return (gun.range or 0) >= inches and (unit.gait != Gait.ADVANCE or gun.has("assault"))


def with_its_edge(game: Battle, unit: Unit, case: Circumstances) -> Circumstances:
    """With whatever the difficulty gives the general's units."""
    if unit.side == Side.PLAYER or not game.difficulty.rerolls_ones:
        return case
    return replace(case, hits_again=max(1, case.hits_again), wounds_again=max(1, case.wounds_again))


def case_for(weapon: Weapon, case: Circumstances, inches: float | None) -> Circumstances:
    is_near = inches is not None and weapon.range is not None and inches <= weapon.range / 2
    return replace(case, at_half_range=bool(weapon.range) and (case.at_half_range or is_near))


def roll(cup: Cup, weapon: Weapon, target: Victim, case: Circumstances) -> Wounds:
    need, sustained = attacks.needs(weapon, target, case), weapon.figure("sustained hits")
    made = sum(cup.total(each) for each in attacks.attacks(weapon, target, case) for _ in range(weapon.count))
    faces = _thrown(cup, made, need.hit_again) if need.hit else []
    critical = faces.count(CRITICAL)
    hits = sum(face >= need.hit for face in faces) if need.hit else made
    hits += sum(cup.total(sustained) for _ in range(critical)) if sustained else 0
    lethal = critical * weapon.has("lethal hits")
    faces = _thrown(cup, hits - lethal, need.wound_again)
    wounds = lethal + sum(face >= need.wound for face in faces)
    devastating = sum(face >= need.critical_wound for face in faces) * weapon.has("devastating wounds")
    cup.log.append((weapon.name, f"{made} attacks, {hits} hits, {wounds} wounds"))
    damage = attacks.damage(weapon, case)
    return +Counter({Blow(weapon.ap, damage): wounds - devastating, Blow(None, damage): devastating})


def _thrown(cup: Cup, count: int, again: int) -> list[int]:
    """Each face of no more than `again` is rolled once more."""
    faces = [cup.die() for _ in range(count)]
    return [cup.die() if face <= again else face for face in faces]


def roll_all(
    cup: Cup, used: Iterable[Weapon], target: Victim, case: Circumstances, inches: float | None
) -> Wounds:
    return sum((roll(cup, weapon, target, case_for(weapon, case, inches)) for weapon in used), Wounds())


def save_needed(unit: Unit, ap: int | None, case: Circumstances) -> int:
    if ap is None:
        return NO_SAVE
    return attacks.needs(Weapon("", 1, 1, ap=ap), worth.victim(unit), case).save


def as_faced(unit: Unit, wounds: Wounds, case: Circumstances) -> Wounds:
    """A blow whose AP leaves the unit no save is as one that allows none."""
    return Wounds(
        blow if save_needed(unit, blow.ap, case) < NO_SAVE else blow._replace(ap=None)
        for blow in wounds.elements()
    )


def imperil(game: Battle, name: str, wounds: Wounds) -> Battle:
    """Note the saves that the player is to roll for a unit."""
    alike = Counter((str(blow.damage), blow.ap is not None) for blow in wounds.elements())
    perils = tuple(Peril(count, *kind) for kind, count in alike.items())
    return unimperilled(game).amend(name, perils=perils)


def unimperilled(game: Battle) -> Battle:
    """With no saves left to report."""
    return game.with_units(replace(unit, perils=()) for unit in game.army if unit.perils)


class Toll(NamedTuple):
    game: Battle
    failed: int
    """Saves that were rolled."""


def suffer(game: Battle, cup: Cup, name: str, wounds: Wounds, case: Circumstances) -> Toll:
    """Each blow falls on one model, and what is left of it is lost. The leaders are the last to be hit."""
    names: Sequence[str] = [each.name for each in game.whole(game.unit(name))]
    failed = 0
    for blow, count in wounds.items():
        faces = [cup.die() for _ in range(count * (blow.ap is not None))]
        cup.log += [(f"Saves of the {name}", " ".join(map(str, faces)))] * bool(faces)
        for face in faces or [0] * count:
            unit = next((game.by_name[each] for each in names if each in game.by_name), None)
            if unit and face < save_needed(unit, blow.ap, case):
                pain = worth.victim(unit).feels_no_pain
                felt = sum(pain == NO_SAVE or cup.die() < pain for _ in range(cup.total(blow.damage)))
                on_the_model = unit.wounds - (unit.models - 1) * unit.stats.wounds
                game, failed = (
                    army.wound(game, unit.name, min(felt, on_the_model)),
                    failed + (blow.ap is not None),
                )
    return Toll(game, failed)
