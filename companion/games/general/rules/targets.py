"""Whom each of its units should shoot or charge: by the worth of what it would destroy."""

from dataclasses import replace

from companion.engine.rules.state import Place
from companion.games.general.rules import plan, scoring, worth
from companion.games.general.rules.cup import Cup
from companion.games.general.rules.state import Battle, Unit
from companion.rules.clock import Side

MOST_TARGETS = 3
WILL_SEE = 0.6
"""The share of its expected harm that it counts on, when it shares out the targets."""
ON_AN_OBJECTIVE, FINISHING, OUT_OF_REACH = 1.3, 1.2, 0.35
"""Factors of a target's worth."""
LEAST_CHARGE = 4
"""Points. For less it does not trouble the player."""


def aim(game: Battle, cup: Cup) -> Battle:
    """The strongest choose first, and the others see only what those should leave."""
    theirs = exposed(game)
    left = {each.name: float(sum(part.wounds for part in game.whole(each))) for each in theirs}
    aimed = []
    for unit in sorted(game.bodies(Side.ENEMY), key=lambda unit: -worth.of_unit(game, unit)):
        in_melee = worth.prefers_melee(game, unit)
        open_to_it = [each for each in theirs if each.name in unit.fighting] or [
            each for each in theirs if in_melee or each.is_big or not each.fighting
        ]
        harms = {
            each.name: worth.harm_by(game, unit, worth.victim(each), in_melee=in_melee) for each in open_to_it
        }
        worths = [
            (gain(game, unit, each, harms[each.name], left[each.name]), each.name) for each in open_to_it
        ]
        if not (worths := [each for each in worths if each[0] > 0]):
            aimed.append(replace(unit, targets=()))
            continue
        first, _ = cup.among(f"Target of the {unit.name}", worths, game.difficulty.aim)
        others = [name for _, name in sorted(worths, reverse=True) if name != first]
        aimed.append(replace(unit, targets=(first, *others)[:MOST_TARGETS]))
        if game.difficulty.counts and unit.is_on_the_table:
            left[first] = max(left[first] - WILL_SEE * harms[first], 0.15 * left[first])
    return game.with_units(aimed)


def exposed(game: Battle) -> list[Unit]:
    return [unit for unit in game.bodies(Side.PLAYER) if unit.place == Place.TABLE]


def gain(game: Battle, unit: Unit, target: Unit, harm: float, left: float) -> float:
    """In points, but more for one that holds ground, and less for one that is likely to be too far away."""
    points = min(harm, left) * worth.of_a_wound(target) * (FINISHING if harm >= left else 1)
    if not game.difficulty.counts:
        return points
    is_near = target.name in unit.fighting or target.objective in (
        unit.objective or -1,
        unit.heading_for or -1,
    )
    is_far = _is_at_home(game, target) or (target.objective and unit.heading_for)
    is_short = worth.reach(game, unit) < plan.LONG_RANGE or worth.prefers_melee(game, unit)
    nearness = 2 if is_near and is_short else OUT_OF_REACH if is_far and is_short else 1
    return points * nearness * (ON_AN_OBJECTIVE if target.objective else 1)


def charges(game: Battle, unit: Unit) -> list[tuple[float, str]]:
    """Those that pay, with what each gains in points, the best first."""
    found = (
        (trade(game, unit, target), target.name)
        for target in exposed(game)
        if _may_leave_for(game, unit, target)
    )
    return sorted((each for each in found if each[0] >= LEAST_CHARGE), reverse=True)


def trade(game: Battle, unit: Unit, target: Unit) -> float:
    """What it should destroy by striking first, less what it fears in return and loses in shooting."""
    wounds = sum(each.wounds for each in game.whole(target))
    harm = min(wounds, worth.harm_by(game, unit, worth.victim(target), in_melee=True))
    answer = worth.harm_by(game, target, worth.victim(unit), in_melee=True) * (1 - harm / wounds)
    silenced = 0 if unit.is_big or harm >= wounds else 0.5 * worth.power(game, unit, in_melee=False)
    tied_up = 0 if target.is_big else 0.3 * worth.power(game, target, in_melee=False)
    for_ground = 15 * (target.objective is not None and target.objective == unit.heading_for)
    gained = harm * worth.of_a_wound(target) + (tied_up + for_ground) * game.difficulty.counts
    return gained - game.temperament.fear * min(answer, unit.wounds) * worth.of_a_wound(unit) - silenced


def _may_leave_for(game: Battle, unit: Unit, target: Unit) -> bool:
    """It does not leave an objective that only it holds, to charge a unit somewhere else."""
    is_needed = unit.objective and len(scoring.standing_on(game, unit.objective, Side.ENEMY)) == 1
    return not (is_needed and game.difficulty.counts and target.objective != unit.objective)


def _is_at_home(game: Battle, unit: Unit) -> bool:
    return bool(unit.objective) and game.objectives[(unit.objective or 0) - 1].home_of == unit.side
