"""A unit leaves its objective when its order surely moves it, and not as soon as it has rolled."""

from companion.engine.priorities import Known, remaining, steps
from companion.engine.rules.state import Place
from companion.games.solo.rules import orders
from companion.games.solo.rules.state import Fact, Solo, Unit
from companion.rules.clock import Phase, Side

STAYING = frozenset({"stay", "stay_in_cover", "keep_objective", "nothing"})
AS_TOLD: Known = {Fact.SHELTERED: False}
"""An order is to move "unless in cover". With no word of cover by the end of Movement, the unit has moved."""


def follow_orders(game: Solo, before: Solo) -> Solo:
    """A new fact or a reroll can bring it back. So can a report, which then stands."""
    earlier = {unit.number: unit for unit in before.units}
    for unit in game.units:
        if unit.objective is not None and unit.place != Place.TABLE:
            game = game.amend(unit.name, objective=None, rivals=0, objective_hold=False)
        elif (was := earlier.get(unit.number)) and game.clock == before.clock:
            moves, moved = _is_ordered_off(game, unit), _is_ordered_off(before, was)
            if unit.objective is not None and moves and not moved and was.objective is not None:
                game = game.amend(unit.name, objective=None, ordered_off=unit.objective)
            elif unit.ordered_off is not None and moved and not moves and orders.order_for(game, unit):
                game = game.amend(unit.name, objective=unit.ordered_off, ordered_off=None)
    return game


def after_movement(game: Solo) -> Solo:
    """The orders that were still in doubt are taken to have been followed."""
    if game.clock.phase != Phase.MOVEMENT or not game.clock.running(Side.ENEMY):
        return game
    for unit in (unit for unit in game.units if unit.objective is not None and not unit.ends_on_objective):
        if _is_ordered_off(game, unit, AS_TOLD) and not _is_ordered_off(game, unit):
            game = game.amend(unit.name, objective=None, ordered_off=unit.objective)
    return game


def _is_ordered_off(game: Solo, unit: Unit, assumed: Known | None = None) -> bool:
    if not (unit.action and (move := orders.order_for(game, unit, Phase.MOVEMENT))):
        return False
    is_past_moving = game.clock.phase != Phase.MOVEMENT
    return STAYING.isdisjoint(steps(remaining(move, assumed or (AS_TOLD if is_past_moving else {}))))
