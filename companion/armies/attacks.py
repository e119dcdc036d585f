"""The attack sequence: what each roll needs, and what a weapon can be expected to do."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from companion.armies.datasheets import Datasheet, Roll, Statline, Weapon, roll_of

CRITICAL = 6
NO_SAVE = 7
MODELS_FOR_BLAST = 5
ANY_FAILURE = 5
"""As the highest face that may be rolled again."""


@dataclass(frozen=True)
class Victim:
    stats: Statline
    models: int = 1
    keywords: frozenset[str] = frozenset()
    feels_no_pain: int = NO_SAVE
    has_stealth: bool = False

    @classmethod
    def of(cls, sheet: Datasheet, stats: Statline, models: int) -> "Victim":
        pain = sheet.figure("feel no pain")
        ignores = pain.plus if pain and pain.plus > 1 else NO_SAVE
        return cls(stats, models, frozenset(sheet.keywords), ignores, "stealth" in sheet.abilities)


@dataclass(frozen=True)
class Circumstances:
    at_half_range: bool = False
    stood_still: bool = False
    charged: bool = False
    in_cover: bool = False
    cover_helps_the_save: bool = False
    """As in 10th edition. In 11th it makes the shooter's skill worse."""
    to_hit: int = 0
    to_wound: int = 0
    hits_again: int = 0
    """A failed hit roll of no more than this is rolled again."""
    wounds_again: int = 0
    is_overwatch: bool = False


class Needs(NamedTuple):
    """The least that each die must show."""

    hit: int
    """0 if it hits without a roll."""
    wound: int
    critical_wound: int
    save: int
    hit_again: int
    """The highest face that is rolled again."""
    wound_again: int


class Expected(NamedTuple):
    hits: float
    wounds: float
    unsaved: float
    """With the devastating wounds, which allow no save."""


USUAL = Circumstances()


def needs(weapon: Weapon, victim: Victim, case: Circumstances = USUAL) -> Needs:
    is_covered = case.in_cover and bool(weapon.range) and not weapon.has("ignores cover")
    steadied = weapon.has("heavy") and case.stood_still
    to_hit = _at_most_one(case.to_hit + steadied - (victim.has_stealth and bool(weapon.range)))
    hit = _on_a_die(weapon.hits_on + (is_covered and not case.cover_helps_the_save) - to_hit)
    hit = 0 if weapon.has("torrent") else CRITICAL if case.is_overwatch else hit
    against = ((name.partition("anti "), figure) for name, figure in weapon.figures.items())
    critical = min(
        [CRITICAL, *(figure.plus for (*_, keyword), figure in against if keyword in victim.keywords)]
    )
    to_wound = _at_most_one(case.to_wound + (weapon.has("lance") and case.charged))
    wound = min(critical, _on_a_die(_to_wound(weapon.strength, victim.stats.toughness) - to_wound))
    is_helped = is_covered and case.cover_helps_the_save and (weapon.ap > 0 or victim.stats.save > 3)
    save = min(
        max(2, victim.stats.save + weapon.ap - is_helped), victim.stats.invulnerable or NO_SAVE, NO_SAVE
    )
    wounds_again = ANY_FAILURE if weapon.has("twin linked") else case.wounds_again
    return Needs(
        hit, wound, critical, save, min(case.hits_again, max(0, hit - 1)), min(wounds_again, wound - 1)
    )


def attacks(weapon: Weapon, victim: Victim, case: Circumstances = USUAL) -> list[Roll]:
    """What is added up for the attacks of one such weapon."""
    rapid = weapon.figure("rapid fire") if case.at_half_range else None
    blast = weapon.figure("blast") or weapon.figure("cleave")
    crowd = Roll(0, 0, blast.plus * (victim.models // MODELS_FOR_BLAST)) if blast else None
    return [roll for roll in (roll_of(weapon.attacks), rapid, crowd) if roll]


def damage(weapon: Weapon, case: Circumstances = USUAL) -> Roll:
    rolled, melta = roll_of(weapon.damage), weapon.figure("melta") if case.at_half_range else None
    return rolled._replace(plus=rolled.plus + round(melta.mean)) if melta else rolled


def expected(weapon: Weapon, victim: Victim, case: Circumstances = USUAL) -> Expected:
    """Of one such weapon."""
    need, made = needs(weapon, victim, case), sum(roll.mean for roll in attacks(weapon, victim, case))
    thrown, sustained = made * (1 + need.hit_again / 6), weapon.figure("sustained hits")
    critical = thrown * _chance(CRITICAL) * bool(need.hit)
    hits = thrown * (_chance(need.hit) if need.hit else 1) + critical * (sustained.mean if sustained else 0)
    lethal = critical * weapon.has("lethal hits")
    tries = (hits - lethal) * (1 + need.wound_again / 6)
    wounds = lethal + tries * _chance(need.wound)
    devastating = tries * _chance(need.critical_wound) * weapon.has("devastating wounds")
    return Expected(hits, wounds, devastating + (wounds - devastating) * (1 - _chance(need.save)))


def harm(weapon: Weapon, victim: Victim, case: Circumstances = USUAL) -> float:
    """The wounds that one such weapon can be expected to take off. Damage beyond a model's own is lost."""
    each = _taken_by_a_blow(damage(weapon, case), victim.stats.wounds, victim.models > 1)
    return expected(weapon, victim, case).unsaved * each * (1 - _chance(victim.feels_no_pain))


def best_modes(weapons: Iterable[Weapon], victim: Victim, case: Circumstances = USUAL) -> list[Weapon]:
    """Of each weapon, the way to use it that does most. One that may hurt its bearer must do far more."""

    def worth(weapon: Weapon) -> float:
        return harm(weapon, victim, case) * (0.6 if weapon.has("hazardous") else 1)

    best: dict[str, Weapon] = {}
    for weapon in weapons:
        best[weapon.name] = max(best[weapon.name], weapon, key=worth) if weapon.name in best else weapon
    return [*best.values()]


@cache
def _taken_by_a_blow(dealt: Roll, wounds: int, is_one_of_many: bool) -> float:
    if is_one_of_many:
        return wounds / _blows_to_kill(dealt, wounds)
    return sum(min(blow, wounds) * chance for blow, chance in dealt.odds().items())


def _blows_to_kill(dealt: Roll, wounds: int) -> float:
    blows, odds = [0.0], dealt.odds()
    for left in range(1, wounds + 1):
        blows.append(1 + sum(chance * blows[max(0, left - max(1, blow))] for blow, chance in odds.items()))
    return blows[-1]


def _to_wound(strength: int, toughness: int) -> int:
    if strength > toughness:
        return 2 if strength >= 2 * toughness else 3
    return 4 if strength == toughness else 6 if 2 * strength <= toughness else 5


def _chance(least: int) -> float:
    return (NO_SAVE - least) / 6


def _on_a_die(least: int) -> int:
    """A 1 always fails, and a 6 always succeeds."""
    return min(max(least, 2), CRITICAL)


def _at_most_one(modifier: int) -> int:
    return min(max(modifier, -1), 1)
