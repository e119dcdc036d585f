"""Who stands on an objective, who controls it, and Objective Hold."""

from companion.games.solo.rules.state import Action, Place, Solo, Unit
from companion.rules.clock import Side
from companion.rules.errors import Illegal

REACH = 3
"""Inches."""


def holders(game: Solo, unit: Unit) -> list[Unit]:
    """The opponent's units at this one's objective. Only a numbered objective is known to be shared."""
    return [other for other in game.units if other.objective == unit.objective] if unit.objective else [unit]


def controls(game: Solo, unit: Unit) -> bool:
    together = holders(game, unit)
    return unit.objective is not None and len(together) > max(other.rivals for other in together)


def reach(game: Solo, name: str, objective: int | None) -> Solo:
    unit = game.unit(name)
    if unit.place != Place.TABLE:
        raise Illegal(f"The {name}: not on the table.")
    return game.amend(name, objective=objective or unit.objective or 0)


def leave(game: Solo, name: str) -> Solo:
    return release(game, name).amend(name, objective=None, rivals=0)


def contest(game: Solo, name: str, rivals: int) -> Solo:
    if rivals < 0:
        raise Illegal("That cannot be less than none.")
    game = reach(game, name, None)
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
