"""Each unit's order for a phase, and how units are spoken of."""

import re
from collections import defaultdict
from collections.abc import Sequence

from companion.armies.datasheets import Roll
from companion.armies.profiles import Entry
from companion.engine.rules.objectives import name_of
from companion.engine.rules.state import Place
from companion.games.general.rules import army, book, targets, turns, worth
from companion.games.general.rules.state import Battle, Gait, Motive, Unit
from companion.rules.clock import Phase, Side
from companion.table.orders import Given, Order
from companion.table.wording import capital, counted, listing

MANY = 6
"""Units. With more, each is told only its best target, unless the player asks."""

_PLURAL = re.compile(r"(?!.* (of|with|on) ).*[^aiosu]s")

OPENING = (
    "The general. Say: load army, and then: my army is, with the name of each. Or say: set up the example."
)


def called(unit: Unit) -> str:
    return f"your {unit.own_name}" if unit.side == Side.PLAYER else by_its_name(unit)


def by_its_name(unit: Unit) -> str:
    """A hero's name takes no "the"."""
    return capital(unit.own_name) if unit.sheet.is_a("epic hero") else f"the {unit.own_name}"


def figure(roll: Roll) -> str:
    return str(roll).replace("+", " plus ")


def all_called(units: Sequence[Unit]) -> str:
    """One "your" does for a run of the player's."""
    sides = [None, *(unit.side for unit in units)]
    return listing(
        [u.own_name if u.side == side else called(u) for u, side in zip(units, sides, strict=False)]
    )


def heading(units: Sequence[Unit]) -> str:
    """What goes before a colon."""
    return capital(all_called(units).removeprefix("the "))


def verb(units: Sequence[Unit], one: str, several: str) -> str:
    """A lone model may have its datasheet's name, such as "carnifexes"."""
    first = units[0]
    sounds_plural = _PLURAL.fullmatch(first.own_name) and not first.sheet.is_a("character")
    return several if units[1:] or first.sheet.models > 1 or sounds_plural else one


def strength(unit: Unit) -> str:
    """What is left of it."""
    if unit.sheet.models == 1:
        return f"{counted(unit.wounds, 'wound')} left"
    hurt = unit.wounds % unit.stats.wounds
    which = f", {'one ' * (unit.models > 1)}with {counted(hurt, 'wound')}" * bool(hurt)
    return f"{counted(unit.models, 'model')} left{which}"


def losses(before: Battle, after: Battle, units: Sequence[Unit], *, even_if_none: bool = False) -> list[str]:
    """What has become of those units, and of any that led them or rode in them."""
    dead = [unit for unit in units if unit.name not in after.by_name]
    left = [after.unit(unit.name) for unit in units if unit.name in after.by_name]
    hurt = [unit for unit in left if even_if_none or unit.lost != before.unit(unit.name).lost]
    leaders = [each for unit in dead for each in before.whole(unit)[1:] if each.name in after.by_name]
    aboard = [each for unit in dead for each in before.passengers(unit) if each.name in after.by_name]
    lines = [f"{heading(dead)}: {'destroyed' if before.clock.begun else 'removed'}."] if dead else []
    lines += (f"{heading([unit])}: {strength(unit)}." for unit in hurt)
    lines += (
        f"On a 6, {called(unit)} {verb([unit], 'explodes', 'explode')}, "
        f"for {figure(blast)} mortal wound{'s' * (blast.mean > 1)}."
        for unit in dead
        if before.clock.begun and (blast := unit.sheet.figure("deadly demise"))
    )
    lines += [f"{heading(leaders)}: now alone."] if leaders and not hurt else []
    return lines + ([f"{heading(aboard)}: out of the wreck. Tell me any losses."] if aboard else [])


def tests_of(game: Battle, shaken: list[Unit]) -> str:
    """The player's battle-shock tests, each with what it needs."""
    by_need = defaultdict[int, list[Unit]](list)
    for unit in shaken:
        by_need[army.leadership(game, unit)].append(unit)
    (need, first), *others = by_need.items()
    rest = "".join(f"; {all_called(units)} on {need}" for need, units in others)
    return f"Test {all_called(first)} for battle-shock, on {need}{rest}."


def given(game: Battle, unit: Unit, *, in_full: bool = False) -> Given:
    body = game.body_of(unit.name)
    return Given(
        f"unit-{body.number}", body.name, order(game, body, in_full=in_full) or Order(idle(game, body))
    )


def order(game: Battle, unit: Unit, *, in_full: bool = True) -> Order | None:
    """None if it has nothing to do in this phase."""
    phase, is_its_turn = game.clock.phase, game.clock.running(Side.ENEMY)
    if unit.side == Side.PLAYER or unit.profile.joins:
        return None
    if phase == book.FIGHT:
        return Order(f"fight {_foes(game, unit)}") if unit.fighting and not unit.has_fought else None
    if is_its_turn and unit.gait and phase in (book.COMMAND, book.MOVEMENT):
        walks = in_full and unit.gait in (Gait.MOVE, Gait.FALL_BACK, Gait.GET_OUT)
        return Order(_movement(game, unit, unit.gait) + f", up to {unit.stats.move:g} inches" * walks)
    if is_its_turn and phase == book.SHOOTING and turns.may_shoot(game, unit) and not unit.has_shot:
        return _shooting(game, unit, in_full)
    if is_its_turn and phase == book.CHARGE and unit.prey and not unit.fighting:
        return Order(_charge(game, unit))
    return None


def idle(game: Battle, unit: Unit) -> str:
    """Why it has no order, or else what it is about."""
    if unit.place == Place.EMBARKED:
        return f"aboard {called(game.unit(unit.profile.rides_in or ''))}"
    if unit.place == Place.RESERVE:
        return "in reserve"
    if unit.fighting:
        return f"fighting {_foes(game, unit)}"
    if game.clock.phase == book.SHOOTING and unit.has_shot:
        return "done shooting"
    if (
        unit.gait in (Gait.ADVANCE, Gait.FALL_BACK)
        and game.clock.phase in (book.SHOOTING, book.CHARGE)
        and not order(game, unit)
    ):
        return f"done for this turn, after {'advancing' if unit.gait == Gait.ADVANCE else 'falling back'}"
    return aim(game, unit)


def aim(game: Battle, unit: Unit) -> str:
    """Its part in the plan."""
    goal, place = name_of(game, unit.heading_for), name_of(game, unit.objective)
    if goal and goal != place:
        return f"making for the {goal}"
    if place:
        return f"on the {place}"
    if unit.side == Side.PLAYER or game.clock.phase in (Phase.SETUP, Phase.OVER) or not unit.motive:
        return "ready"
    return f"{'hunting' if unit.motive == Motive.HUNT else 'firing on'} {_targets(game, unit)[0]}"


def _movement(game: Battle, unit: Unit, gait: Gait) -> str:
    goal, target = name_of(game, unit.heading_for), _targets(game, unit)[0]
    where = f"the {goal}" if goal else target
    is_shooting = not goal and unit.motive == Motive.FIRE
    onward = (
        f"make for {where}" if goal else f"find a line to {target}" if is_shooting else f"close on {target}"
    )
    match gait:
        case Gait.STAY:
            return f"stay on the {goal}" if goal and unit.objective else "stay put"
        case Gait.ADVANCE:
            inches = f" {unit.stats.move + unit.roll:g} inches" if unit.roll else ""
            return f"advance{inches} towards {where}"
        case Gait.FALL_BACK:
            return "fall back"
        case Gait.FIGHT_ON:
            return "stay in the fight"
        case Gait.GET_OUT:
            return f"get out first, and {onward}"
        case Gait.ARRIVE if unit.profile.entry == Entry.DEEP_STRIKE:
            return f"deep strike near {where}, over {game.edition.deep_strike} inches from you"
        case Gait.ARRIVE:
            return f"come on from the table edge nearest {where}"
    return onward


def _shooting(game: Battle, unit: Unit, in_full: bool) -> Order | None:
    if unit.fighting and not unit.is_big:
        return Order(f"fire pistols at {_foes(game, unit)}")
    if worth.has_only_pistols(game, unit):
        is_far_off = game.clock.turn == 1 or unit.motive == Motive.GUARD
        return None if is_far_off else Order("fire pistols at the nearest")
    is_terse = not in_full and len(game.bodies(Side.ENEMY)) > MANY
    first, *others = _targets(game, unit, in_melee=False)
    guns = "fire assault weapons at" if unit.gait == Gait.ADVANCE else "shoot"
    second = f", or else {others[0]}" if others and not is_terse else ""
    return Order(f"{guns} {first}{second}" + f", within {worth.reach(game, unit):g} inches" * in_full)


def _charge(game: Battle, unit: Unit) -> str:
    first, *others = (_named(game, prey) for prey in unit.prey)
    takes_any = bool(others) and len(unit.prey) == len(targets.exposed(game))
    second = ", or else the nearest" if takes_any else f", or else {others[0]}" if others else ""
    return f"charge {first}{second}" + (f", rolling {unit.charge_roll}" if unit.charge_roll else "")


def _targets(game: Battle, unit: Unit, in_melee: bool | None = None) -> list[str]:
    """By name, or by kind if it knows of none."""
    if game.of(Side.PLAYER):
        can_be_shot = (game.unit(n) for n in unit.targets if in_melee is None or _is_clear(game, unit, n))
        return [*map(called, can_be_shot)] or ["your nearest unit"]
    in_melee = worth.prefers_melee(game, unit) if in_melee is None else in_melee
    return [f"your {kind}" for kind in worth.kinds_for(game, unit, in_melee=in_melee)]


def _is_clear(game: Battle, shooter: Unit, name: str) -> bool:
    """Nobody shoots into a fight among infantry."""
    target = game.unit(name)
    return target.is_on_the_table and (
        target.is_big or not target.fighting or shooter.name in target.fighting
    )


def _named(game: Battle, prey: str) -> str:
    return called(game.unit(prey)) if prey in game.by_name else f"your {prey}"


def _foes(game: Battle, unit: Unit) -> str:
    return all_called([*map(game.unit, unit.fighting)])
