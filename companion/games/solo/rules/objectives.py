"""Who stands on an objective, who controls it, and Objective Hold."""

from companion.armies.profiles import Aim
from companion.engine.rules.objectives import holder, name_of, set_rivals
from companion.engine.rules.state import Place
from companion.games.solo.rules import actions
from companion.games.solo.rules.state import Action, Solo, Unit, Zone
from companion.rules.clock import Side
from companion.rules.errors import Illegal

REACH = 3
"""Inches."""


def rivals_of(game: Solo, unit: Unit) -> int:
    """The player's units at the objective that it is on."""
    if unit.objective and name_of(game, unit.objective):
        return game.objectives[unit.objective - 1].rivals
    return max(other.rivals for other in holders(game, unit))


def send(game: Solo, name: str, number: int, *, insist: bool) -> Solo:
    """The player's choice of objective for a unit. It holds until the unit gets there."""
    game = actions.command(game, name, Aim.OBJECTIVE, insist=insist).amend(name, was_commanded=True)
    if game.unit(name).objective == number:
        return game
    return leave(game, name).amend(name, heading_for=number, was_sent=True)


def choices(game: Solo, unit: Unit) -> list[int]:
    """The named objectives that are best for a unit which has to choose now; else none.

    It cannot see the table, so "nearest" is judged by zones. It passes over one that a friend controls, and
    then one that a friend is making for.
    """
    is_moving = unit.action not in (None, Action.HOLD) and unit.command == Aim.OBJECTIVE
    if not (is_moving and game.objectives) or unit.objective is not None or unit.was_sent:
        return []
    spreads_out = game.rules.objective_choice == "free"

    def is_taken(number: int) -> bool:
        return spreads_out and holder(game, number) == Side.ENEMY

    def rank(number: int) -> tuple[bool, int, bool]:
        zone, zones = game.objectives[number - 1].zone, list(Zone)
        apart = abs(zones.index(zone) - zones.index(unit.zone)) if zone and unit.zone else 1
        is_sought = any(other.heading_for == number for other in game.units if other is not unit)
        return is_taken(number), apart, spreads_out and is_sought

    numbers = range(1, len(game.objectives) + 1)
    if unit.heading_for and (not is_taken(unit.heading_for) or all(map(is_taken, numbers))):
        return []
    return [number for number in numbers if rank(number) == min(map(rank, numbers))]


def holders(game: Solo, unit: Unit) -> list[Unit]:
    """The opponent's units at this one's objective. Only a numbered objective is known to be shared."""
    return [other for other in game.units if other.objective == unit.objective] if unit.objective else [unit]


def controls(game: Solo, unit: Unit) -> bool:
    return unit.objective is not None and len(holders(game, unit)) > rivals_of(game, unit)


def reach(game: Solo, name: str, objective: int | None) -> Solo:
    unit = game.unit(name)
    if unit.place != Place.TABLE:
        raise Illegal(f"The {name}: not on the table.")
    number = (
        objective or unit.objective or unit.ordered_off or unit.heading_for or int(len(game.objectives) == 1)
    )
    if game.objectives and not name_of(game, number):
        raise Illegal(f"Name the objective, as in: {name} reached the {game.objectives[0].name}.")
    return game.amend(name, objective=number, ordered_off=None, heading_for=None, was_sent=False)


def leave(game: Solo, name: str) -> Solo:
    return release(game, name).amend(name, objective=None, ordered_off=None, rivals=0)


def contest(game: Solo, name: str, rivals: int) -> Solo:
    if rivals < 0:
        raise Illegal("That cannot be less than none.")
    game = reach(game, name, None)
    if name_of(game, number := game.unit(name).objective or 0):
        return set_rivals(game, number, rivals)
    for unit in holders(game, game.unit(name)):
        game = game.amend(unit.name, rivals=rivals)
    return game


def hold(game: Solo, name: str) -> Solo:
    """No roll and no move until released. Asking for it says that the unit is on an objective."""
    game = reach(game, name, None).amend(name, objective_hold=True)
    yet_to_act = game.clock.running(Side.ENEMY) and game.unit(name).action is None
    return game.amend(name, action=Action.HOLD) if yet_to_act else game


def release(game: Solo, name: str) -> Solo:
    unit = game.unit(name)
    action = None if unit.objective_hold and unit.roll is None else unit.action
    return game.amend(name, objective_hold=False, action=action)
