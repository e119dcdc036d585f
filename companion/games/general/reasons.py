"""Why a unit does what it does, and what a unit is."""

from companion.armies.datasheets import Weapon
from companion.engine.rules.objectives import name_of
from companion.games.general import wording
from companion.games.general.rules import book, scoring, targets, worth
from companion.games.general.rules.state import Battle, Gait, Motive, Unit
from companion.games.general.wording import called
from companion.rules.clock import Side
from companion.table.wording import capital, counted, sentences

MOST_WEAPONS = 3
"""That are read out."""


def why(game: Battle, unit: Unit) -> str:
    phase = game.clock.phase if game.clock.running(Side.ENEMY) else book.COMMAND
    if unit.side == Side.PLAYER:
        reason = "that is up to you"
    elif phase == book.CHARGE and not unit.fighting:
        reason = _why_charge(game, unit)
    elif phase == book.SHOOTING and unit.targets and wording.order(game, unit):
        reason = _why_target(game, unit, game.unit(unit.targets[0]), in_melee=False)
    elif unit.gait == Gait.FALL_BACK or unit.fighting:
        stays = "it holds ground there" if unit.objective else "it gains more by fighting on than by leaving"
        reason = stays if unit.fighting else "it would lose more than it destroys in that fight"
    else:
        by_chance = "; a roll chose that among near equals" * unit.by_chance
        reason = _why_there(game, unit) + by_chance
    return f"{wording.heading([unit])}: {reason}."


def _why_there(game: Battle, unit: Unit) -> str:
    goal, tally = f"the {name_of(game, unit.heading_for)}", scoring.score(game)
    yours = scoring.control(game, unit.heading_for, Side.PLAYER) if unit.heading_for else 0
    brings = f"it brings {scoring.control_of(game, unit)} objective control"
    if aboard := game.passengers(unit):
        return f"it carries {wording.all_called(aboard)}, and {_why_there(game, aboard[0])}"
    if unit.motive in (Motive.FIRE, Motive.HUNT) or not unit.heading_for:
        use = "in melee" if worth.prefers_melee(game, unit) else "shooting"
        return (
            f"it is worth more {use} than on an objective" if unit.motive else "it has no plan until its turn"
        )
    return {
        Motive.GUARD: f"somebody must hold {goal}, its home, and this unit is missed least elsewhere",
        Motive.KEEP: f"it is on {goal} already, where it scores",
        Motive.TAKE: f"{goal} is open, and {brings} there soonest",
        Motive.BACK_UP: f"it expects you at {goal}, and one unit may not hold that",
        Motive.CONTEST: f"you hold {goal} with {yours}, and {brings} against that",
        Motive.PRESS: f"it is behind by {tally.player - tally.enemy}, so it must take {goal} from you",
        Motive.SENT: f"you sent it to {goal}",
    }[unit.motive or Motive.SENT]


def _why_target(game: Battle, unit: Unit, target: Unit, *, in_melee: bool) -> str:
    harm = min(target.wounds, worth.harm_by(game, unit, worth.victim(target), in_melee=in_melee))
    points = round(harm * worth.of_a_wound(target))
    taken = f"about {counted(round(harm), 'wound')}" if harm >= 0.5 else "less than a wound"
    holding = f", who {wording.verb([target], 'is', 'are')} on the {name_of(game, target.objective)}"
    whom = called(target) + holding * bool(target.objective)
    return f"it should take {taken}, worth {counted(points, 'point')}, off {whom}"


def _why_charge(game: Battle, unit: Unit) -> str:
    if unit.gait in (Gait.ADVANCE, Gait.FALL_BACK):
        return f"it cannot charge after {'advancing' if unit.gait == Gait.ADVANCE else 'falling back'}"
    if unit.prey and unit.prey[0] in game.by_name:
        prey = game.unit(unit.prey[0])
        if worth.harm_by(game, unit, worth.victim(prey), in_melee=True) >= 1:
            return f"{_why_target(game, unit, prey, in_melee=True)}, by striking first"
        return f"it would do little harm, but it ties up {called(prey)} at small cost"
    if unit.prey:
        return "it does more in melee than with guns"
    if any(targets.trade(game, unit, each) >= targets.LEAST_CHARGE for each in targets.exposed(game)):
        return "it is needed on its objective" if unit.objective else "it is too early to be within reach"
    return "no charge would gain more than it loses"


def description(game: Battle, unit: Unit) -> str:
    stats, sheet = unit.stats, unit.sheet
    figures = [
        f"moves {stats.move:g}",
        f"toughness {stats.toughness}",
        saves(unit),
        f"{counted(stats.wounds, 'wound')}{' each' * (sheet.models > 1)}",
        f"leadership {stats.leadership}",
        f"control {stats.control}",
    ]
    where = (
        f"with {called(game.unit(unit.profile.joins))}" if unit.profile.joins else wording.idle(game, unit)
    )
    return sentences(
        f"{wording.heading([unit])}: {wording.strength(unit)}, {where}{', battle-shocked' * unit.shocked}.",
        f"{capital(', '.join(figures))}{'' if sheet.stats else ', for want of its own profile'}.",
        *map(weapon, _main_weapons(unit)),
    )


def saves(unit: Unit) -> str:
    stats = unit.stats
    armour = f"save {stats.save}" if stats.save < 7 else "no save"
    return armour + f", invulnerable {stats.invulnerable}" * bool(stats.invulnerable)


def weapon(it: Weapon) -> str:
    reach = f"range {it.range:g}, " if it.range else ""
    return (
        f"{capital(it.name.lower())}: {reach}attacks {it.attacks}, hitting on {it.hits_on}, "
        f"strength {it.strength}, AP {f'minus {it.ap}' if it.ap else 0}, damage {it.damage}."
    )


def _main_weapons(unit: Unit) -> list[Weapon]:
    """Each in its first mode."""
    by_name = {each.name: each for each in reversed(unit.sheet.weapons)}.values()
    return sorted(by_name, key=lambda each: (each.name != unit.profile.gun, -each.count))[:MOST_WEAPONS]
