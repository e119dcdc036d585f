"""A unit leaves its objective when its order surely moves it, and not as soon as it has rolled."""

from collections.abc import Mapping

from companion.games.solo.rules import orders
from companion.games.solo.rules.orders import Task
from companion.games.solo.rules.state import Fact, Place, Solo, Unit
from companion.rules.clock import Phase, Side
from companion.rules.decisions import decide, leaves

STAYING = frozenset({Task.STAY, Task.STAY_IN_COVER, Task.KEEP_OBJECTIVE, Task.NOTHING})
AS_TOLD = {Fact.SHELTERED: False}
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
            elif unit.ordered_off is not None and moved and not moves and orders.whole_order(game, unit):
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


def _is_ordered_off(game: Solo, unit: Unit, assumed: Mapping[Fact, bool] | None = None) -> bool:
    if not (unit.action and (order := orders.whole_order(game, unit))):
        return False
    is_past_moving = game.clock.phase != Phase.MOVEMENT
    return STAYING.isdisjoint(leaves(decide(order.move, assumed or (AS_TOLD if is_past_moving else {}))))
