"""Units that stand on an objective or are ordered off it, and the result."""

from collections.abc import Container, Iterator

from companion.engine import scoring
from companion.engine.rules.objectives import name_of
from companion.games.solo.rules import objectives
from companion.games.solo.rules.state import Solo, Unit
from companion.table.game import Result
from companion.table.wording import capital


def standing(game: Solo, unit: Unit) -> str:
    named = name_of(game, unit.objective)
    which = f"the {named}" if named else f"objective {unit.objective}" if unit.objective else "an objective"
    return f"{capital(unit.name)}: on {which}, {'' if objectives.controls(game, unit) else 'not '}in control."


def moves_by_order(before: Solo, now: Solo, reported: Container[str]) -> Iterator[str]:
    """The units that an order has taken off an objective, or that turn out to stay on it."""
    earlier = {unit.number: unit for unit in before.units}
    for unit in (unit for unit in now.units if unit.number in earlier and unit.name not in reported):
        was = earlier[unit.number]
        name = name_of(now, unit.objective or was.objective) or "objective"
        if was.objective is not None and unit.objective is None:
            yield f"{capital(unit.name)}: off the {name}."
        elif was.ordered_off is not None and unit.objective == was.ordered_off:
            yield f"{capital(unit.name)}: still on the {name}."


def result(game: Solo) -> Result | None:
    return scoring.result(game, scoring.WIPED_OUT if game.army and not game.units else None)
