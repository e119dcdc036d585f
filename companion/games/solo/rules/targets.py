"""What a unit can hurt, and which of several targets it takes."""

import math
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from companion.armies.profiles import Aim, Profile
from companion.games.solo.rules import facts
from companion.games.solo.rules.state import Action, Fact, Sighting, Solo, Unit
from companion.rules.clock import Phase

HALF = 0.5


class Purpose(StrEnum):
    MOVE = "move on"
    FIRE = "fire at"
    CHARGE = "charge"


def wounds_on(strength: int, toughness: int) -> int | None:
    return min(6, max(2, 4 + toughness - strength)) if strength + 3 >= toughness else None


def glances_on(strength: int, armour: int) -> int | None:
    return max(1, armour - strength) if strength + 6 >= armour else None


def frag_is_better(models_covered: int) -> bool:
    return models_covered >= 2


def picks(game: Solo, unit: Unit) -> dict[Purpose, list[Sighting]]:
    """For each thing that it does in this phase, the best of its candidates. Several are an exact tie."""
    profile, phase, found = replace(unit.profile, guns=unit.armed), game.clock.phase, {}
    if phase == Phase.MOVEMENT and unit.command == Aim.ENEMY and unit.action != Action.HOLD:
        found[Purpose.MOVE] = to_move_on(profile, unit.candidates)
    if phase != Phase.ASSAULT and profile.guns:
        found[Purpose.FIRE] = to_shoot(profile, unit.candidates, _reach(game, unit, profile.max_range))
    if _may_charge(unit) and (phase == Phase.ASSAULT or not found):
        found[Purpose.CHARGE] = _in_charge_range(game, unit)
    return found


def learn(game: Solo, name: str, chosen: dict[Purpose, Sighting]) -> Solo:
    """It moves by the first that was chosen, but may have a shot or a charge at another."""
    measured = {purpose: pick.inches for purpose, pick in chosen.items() if pick.inches is not None}
    if not measured:
        return game
    game = facts.learn_distance(game, name, *[next(iter(measured.values()))] * 2)
    unit = game.unit(name)
    if Purpose.FIRE in measured and unit.profile.max_range:
        game = facts.learn(game, name, {Fact.VISIBLE: True, Fact.IN_RANGE: True})
    if _may_charge(unit) and any(target.inches for target in _in_charge_range(game, unit)):
        game = facts.learn(game, name, {Fact.IN_CHARGE: True})
    return game


def _may_charge(unit: Unit) -> bool:
    return unit.profile.charges and unit.action in (Action.CHARGE, Action.ENGAGE)


def _in_charge_range(game: Solo, unit: Unit) -> list[Sighting]:
    return to_charge(unit.profile, unit.candidates, _reach(game, unit, game.rules.charge_range))


def _reach(game: Solo, unit: Unit, distance: float | None) -> float:
    return (distance or math.inf) + max(0, facts.closing(game, unit)[0])


def to_move_on(profile: Profile, candidates: Sequence[Sighting]) -> list[Sighting]:
    """The closest legal primary, else secondary."""
    legal = [
        c for c in candidates if (c.hurt_by_guns and profile.guns) or (c.hurt_in_melee and profile.charges)
    ]
    return _first(_ranked(profile, legal, by_cover=False))


def to_charge(profile: Profile, candidates: Sequence[Sighting], reach: float) -> list[Sighting]:
    legal = [c for c in candidates if c.visible and c.hurt_in_melee and (c.inches or 0) <= reach]
    return _first(_ranked(profile, legal, by_cover=False))


def to_shoot(profile: Profile, candidates: Sequence[Sighting], reach: float) -> list[Sighting]:
    """Primary in the open, secondary in the open, primary in cover, secondary in cover; closest first."""
    legal = [c for c in candidates if c.visible and c.hurt_by_guns and (c.inches or 0) <= reach]
    ranked = _ranked(profile, legal, by_cover=True)
    if len(ranked) > 1 and ranked[0][1].weapons < HALF < ranked[1][1].weapons:
        ranked = ranked[1:]
    return _first(ranked)


_Ranked = list[tuple[tuple[bool, bool, float], Sighting]]


def _ranked(profile: Profile, candidates: Sequence[Sighting], by_cover: bool) -> _Ranked:
    wanted = [c for c in candidates if c.kind in (profile.primary, profile.secondary)]
    ranks = ((by_cover and c.in_cover, c.kind != profile.primary, c.inches or math.inf) for c in wanted)
    return sorted(zip(ranks, wanted, strict=True), key=lambda pair: pair[0])


def _first(ranked: _Ranked) -> list[Sighting]:
    return [candidate for rank, candidate in ranked if rank == ranked[0][0]]
