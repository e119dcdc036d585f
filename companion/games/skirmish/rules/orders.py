"""Which order a piece follows, what is known of it, and what is left of that order."""

from functools import partial

from companion.engine.opponent import HALF_STRENGTH, ON_OBJECTIVE
from companion.engine.priorities import IDLE, Known, Lines
from companion.engine.rules import objectives
from companion.engine.rules.state import ACTION, Place
from companion.games.skirmish.rules.state import Skirmish, Unit
from companion.rules.clock import Side
from companion.rules.decisions import believe
from companion.rules.errors import Illegal, Irregular


def ruling_condition(game: Skirmish, unit: Unit) -> str | None:
    """The first that has an order of its own."""
    return next((name for name in unit.conditions if game.opponent.conditions[name].order), None)


def followed(game: Skirmish, unit: Unit) -> str | None:
    """The name of its order in this turn."""
    if not game.clock.running(Side.ENEMY) or unit.place != Place.TABLE:
        return None
    if condition := ruling_condition(game, unit):
        return game.opponent.conditions[condition].order
    on_arrival = game.opponent.reserves.order if unit.arrival else None
    return unit.action or on_arrival or game.imposed or unit.profile.standing


def order_for(game: Skirmish, unit: Unit) -> Lines | None:
    """For this phase, as far as the facts leave it open."""
    order = followed(game, unit)
    return game.opponent.left_of(order, game.clock.phase, known(game, unit, unit.facts)) if order else None


def is_busy(game: Skirmish, unit: Unit) -> bool:
    return order_for(game, unit) not in (None, IDLE)


def waiting(game: Skirmish) -> list[Unit]:
    """The pieces that have yet to roll."""
    on_the_table = (unit for unit in game.units if unit.place == Place.TABLE)
    return (
        [unit for unit in on_the_table if not followed(game, unit)] if game.clock.running(Side.ENEMY) else []
    )


def check_may_roll(game: Skirmish, name: str, *, again: bool = False) -> None:
    unit = game.unit(name)
    _check_turn(game, unit)
    if (
        not game.type_of(unit).table
        or (followed(game, unit) and not unit.action)
        or ruling_condition(game, unit)
    ):
        raise Illegal(f"{name.capitalize()} takes no roll in this turn.")
    if unit.roll and not again:
        raise Irregular(f"One roll a turn, and {name} had a {unit.roll}.")


def roll(game: Skirmish, name: str, rolled: int, *, again: bool = False) -> Skirmish:
    check_may_roll(game, name, again=again)
    table = game.type_of(game.unit(name)).table
    action = table.result(rolled, game.clock.turn) if table else None
    return game.amend(name, action=action, roll=rolled).drop(ACTION, name)


def set_order(game: Skirmish, name: str, order: str) -> Skirmish:
    """The player's choice for this turn, in place of a roll."""
    _check_turn(game, unit := game.unit(name))
    if order not in game.opponent.orders:
        raise Illegal(f"This opponent has no order {order}.")
    if condition := ruling_condition(game, unit):
        raise Illegal(f"{name.capitalize()} cannot: it is {game.opponent.conditions[condition].called}.")
    if lacking := game.opponent.lacking(order, game.values_of(unit)):
        raise Illegal(f"That order needs a {lacking[0]}, and the type {unit.profile.type} has none.")
    return game.amend(name, action=order, roll=None)


def _check_turn(game: Skirmish, unit: Unit) -> None:
    if not game.clock.running(Side.ENEMY):
        raise Illegal("Its pieces act in the enemy's turn. Say: enemy turn.")
    if unit.place != Place.TABLE:
        raise Illegal(f"{unit.name.capitalize()}: still in reserve.")


def known(game: Skirmish, unit: Unit, reported: Known) -> dict[str, bool]:
    opponent, values, left = game.opponent, game.values_of(unit), game.models_of(unit)
    given = opponent.traits(values)
    given |= {name: name in unit.conditions for name in opponent.conditions}
    given |= {ON_OBJECTIVE: unit.objective is not None, HALF_STRENGTH: bool(left and left <= unit.lost)}
    return opponent.known(opponent.by_distance(reported, values), given)


def learn(game: Skirmish, name: str, reported: Known) -> Skirmish:
    unit = game.unit(name)
    return game.amend(name, facts=believe(unit.facts, reported, partial(known, game, unit)))


def learn_distance(game: Skirmish, name: str, least: float, most: float, *, to_objective: bool) -> Skirmish:
    """It takes the place of any earlier distance to the same thing."""
    unit, facts = game.unit(name), game.opponent.facts
    alike = {n for n, fact in facts.items() if fact.distance and fact.distance.to_objective == to_objective}
    if not alike:
        raise Illegal("That distance makes no difference to this opponent.")
    game = game.amend(name, facts={fact: holds for fact, holds in unit.facts.items() if fact not in alike})
    return learn(game, name, game.opponent.measured(least, most, game.values_of(unit), to_objective))


def objectives_to_choose_from(game: Skirmish, unit: Unit) -> list[int]:
    """The best for a piece whose order names an objective, if it has to choose one now.

    Those that would win it the game go first, then those that no friend holds, then the least sought.
    """
    is_sent_to_one = any("{objective}" in line.step.words for line in order_for(game, unit) or ())
    if not is_sent_to_one or unit.objective is not None or unit.was_sent:
        return []
    winning = game.opponent.lose.hold if isinstance(game.opponent.lose.hold, tuple) else ()

    def rank(number: int) -> tuple[bool, bool, int]:
        seekers = sum(other.heading_for == number for other in game.units if other is not unit)
        is_taken = objectives.holder(game, number) == Side.ENEMY
        return is_taken, objectives.name_of(game, number) not in winning, seekers

    ranks = {number: rank(number) for number in range(1, len(game.objectives) + 1)}
    if unit.heading_for and ranks[unit.heading_for][0] == min(ranks.values())[0]:
        return []
    return [number for number in ranks if ranks[number] == min(ranks.values())]
