"""What a unit can hurt, and which of several targets it takes."""

import math
from collections.abc import Sequence

from companion.games.solo.rules.profiles import Profile
from companion.games.solo.rules.state import Candidate

HALF = 0.5


def wounds(strength: int, toughness: int) -> bool:
    return strength + 3 >= toughness


def glances(strength: int, armour: int) -> bool:
    return strength + 6 >= armour


def frag_is_better(models_covered: int) -> bool:
    return models_covered >= 2


def to_move_on(profile: Profile, candidates: Sequence[Candidate]) -> list[Candidate]:
    """The closest legal primary, else secondary. More than one is an exact tie."""
    legal = [
        c for c in candidates if (c.hurt_by_guns and profile.guns) or (c.hurt_in_melee and profile.charges)
    ]
    return _first(_ranked(profile, legal, by_cover=False))


def to_charge(profile: Profile, candidates: Sequence[Candidate], reach: float) -> list[Candidate]:
    legal = [c for c in candidates if c.visible and c.hurt_in_melee and (c.inches or 0) <= reach]
    return _first(_ranked(profile, legal, by_cover=False))


def to_shoot(profile: Profile, candidates: Sequence[Candidate], reach: float) -> list[Candidate]:
    """Primary in the open, secondary in the open, primary in cover, secondary in cover; closest first."""
    legal = [c for c in candidates if c.visible and c.hurt_by_guns and (c.inches or 0) <= reach]
    ranked = _ranked(profile, legal, by_cover=True)
    if len(ranked) > 1 and ranked[0][1].weapons < HALF < ranked[1][1].weapons:
        ranked = ranked[1:]
    return _first(ranked)


_Ranked = list[tuple[tuple[bool, bool, float], Candidate]]


def _ranked(profile: Profile, candidates: Sequence[Candidate], by_cover: bool) -> _Ranked:
    wanted = [c for c in candidates if c.kind in (profile.primary, profile.secondary)]
    ranks = ((by_cover and c.in_cover, c.kind != profile.primary, c.inches or math.inf) for c in wanted)
    return sorted(zip(ranks, wanted, strict=True), key=lambda pair: pair[0])


def _first(ranked: _Ranked) -> list[Candidate]:
    return [candidate for rank, candidate in ranked if rank == ranked[0][0]]
