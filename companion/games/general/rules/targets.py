"""Whom each of its units should shoot or charge: by the worth of what it would destroy."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from companion.engine.rules.state import Place
from companion.games.general.rules import plan, scoring, worth
from companion.games.general.rules.cup import Cup
from companion.games.general.rules.state import Battle, Unit
from companion.rules.clock import Side

MOST_TARGETS = 3
WILL_SEE = 0.6
"""The share of its expected harm that it counts on, when it shares out the targets."""
FINISHING, OUT_OF_REACH = 1.2, 0.35
"""Factors of a target's worth."""
LEAST_CHARGE = 4
"""Points. For less it does not trouble the player."""


def aim(game: Battle, cup: Cup) -> Battle:
    """The strongest choose first, and the others see only what those should leave."""
    theirs = exposed(game)
    left = {each.name: float(sum(part.wounds for part in game.whole(each))) for each in theirs}
    victims, aimed = {each.name: worth.victim(each) for each in theirs}, []
    for unit in sorted(game.bodies(Side.ENEMY), key=lambda unit: -worth.of_unit(game, unit)):
        in_melee = worth.prefers_melee(game, unit)
        open_to_it = [each for each in theirs if each.name in unit.fighting] or [
            each for each in theirs if in_melee or each.is_big or not each.fighting
        ]
        is_short = in_melee or worth.reach(game, unit) < plan.LONG_RANGE
        harms = {
            each.name: worth.harm_by(game, unit, victims[each.name], in_melee=in_melee) for each in open_to_it
        }
        worths = [
            (
                _points(each, harms[each.name], left[each.name]) * _appeal(game, unit, each, is_short),
                each.name,
            )
            for each in open_to_it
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


def _points(target: Unit, harm: float, left: float) -> float:
    return min(harm, left) * worth.of_a_wound(target) * (FINISHING if harm >= left else 1)


def _appeal(game: Battle, unit: Unit, target: Unit, is_short: bool) -> float:
    """A factor: more if it holds ground, and less if it is likely to be beyond short weapons."""
    if not game.difficulty.counts:
        return 1
    is_near = target.name in unit.fighting or target.objective in (
        unit.objective or -1,
        unit.heading_for or -1,
    )
    is_far = _is_at_home(game, target) or (target.objective and unit.heading_for)
    nearness = 2 if is_near and is_short else OUT_OF_REACH if is_far and is_short else 1
    return nearness * (game.difficulty.clearing if target.objective else 1)


def charges(game: Battle, units: Sequence[Unit]) -> dict[str, list[tuple[float, str]]]:
    """For each of those, the charges that pay, with their gains in points. The near go first, by gain."""
    theirs = exposed(game)
    guns = {each.name: worth.power(game, each, in_melee=False) for each in (*units, *theirs)}
    trades = {
        unit.name: [
            (_trade(game, unit, each, guns), each.name) for each in theirs if _may_leave_for(game, unit, each)
        ]
        for unit in units
    }
    return {
        name: sorted(
            (each for each in found if each[0] >= LEAST_CHARGE),
            key=lambda each: (_is_elsewhere(game.unit(name), game.unit(each[1])), -each[0]),
        )
        for name, found in trades.items()
    }


def _is_elsewhere(unit: Unit, target: Unit) -> bool:
    """On another objective than the one that the unit has or is making for."""
    own = unit.objective or unit.heading_for
    return bool(own and target.objective and target.objective != own)


def trade(game: Battle, unit: Unit, target: Unit) -> float:
    """What it should destroy by striking first, less what it fears in return and loses in shooting."""
    return _trade(
        game, unit, target, {each.name: worth.power(game, each, in_melee=False) for each in (unit, target)}
    )


def _trade(game: Battle, unit: Unit, target: Unit, guns: Mapping[str, float]) -> float:
    wounds = sum(each.wounds for each in game.whole(target))
    harm = min(wounds, worth.harm_by(game, unit, worth.victim(target), in_melee=True))
    silenced = 0 if unit.is_big or harm >= wounds else 0.5 * guns[unit.name]
    tied_up = 0 if target.is_big else 0.3 * guns[target.name]
    for_ground = 15 * (target.objective is not None and target.objective == unit.heading_for)
    gained = harm * worth.of_a_wound(target) + (tied_up + for_ground) * game.difficulty.counts - silenced
    if gained < LEAST_CHARGE and not unit.fighting:  # The answer could only make it worse.
        return gained
    answer = worth.harm_by(game, target, worth.victim(unit), in_melee=True) * (1 - harm / wounds)
    return gained - game.temperament.fear * min(answer, unit.wounds) * worth.of_a_wound(unit)


def _may_leave_for(game: Battle, unit: Unit, target: Unit) -> bool:
    """It does not leave an objective that only it holds, to charge a unit somewhere else."""
    is_alone = unit.objective and len(scoring.standing_on(game, unit.objective, Side.ENEMY)) == 1
    is_needed = is_alone and scoring.control_of(game, unit)
    return not (is_needed and game.difficulty.counts and target.objective != unit.objective)


def _is_at_home(game: Battle, unit: Unit) -> bool:
    return bool(unit.objective) and game.objectives[(unit.objective or 0) - 1].home_of == unit.side
