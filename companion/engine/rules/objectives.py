"""Named objectives, and which side holds each."""

from dataclasses import replace
from typing import Any

from companion.engine.rules.state import AnyBattlefield, Battlefield
from companion.rules.clock import Side
from companion.rules.errors import Illegal

MOST_OBJECTIVES = 12


def add(game: AnyBattlefield, name: str) -> AnyBattlefield:
    if any(objective.name.casefold() == name.casefold() for objective in game.objectives):
        raise Illegal(f"The {name} is an objective already.")
    if len(game.objectives) >= MOST_OBJECTIVES:
        raise Illegal(f"I can keep track of {MOST_OBJECTIVES} objectives, and no more.")
    return replace(game, objectives=(*game.objectives, game.new_objective(name)))


def remove(game: AnyBattlefield, number: int) -> AnyBattlefield:
    """Those after it move up. A unit that was on it, or making for it, no longer is."""

    def renumbered(other: int | None) -> int | None:
        return None if other == number else other - 1 if other and other > number else other

    army = tuple(unit.without_objective(number, renumbered) for unit in game.army)
    return replace(game, army=army, objectives=game.objectives[: number - 1] + game.objectives[number:])


def number_of(game: Battlefield[Any], name: str) -> int:
    for number, objective in enumerate(game.objectives, 1):
        if objective.name.casefold() == name.casefold():
            return number
    raise Illegal(f"There is no objective called {name}. You can say: add objective {name}.")


def name_of(game: Battlefield[Any], number: int | None) -> str | None:
    return game.objectives[number - 1].name if number and 0 < number <= len(game.objectives) else None


def amend(game: AnyBattlefield, number: int, **changes: Any) -> AnyBattlefield:
    amended = (replace(each, **changes) if n == number else each for n, each in enumerate(game.objectives, 1))
    return replace(game, objectives=tuple(amended))


def set_rivals(game: AnyBattlefield, number: int, rivals: int) -> AnyBattlefield:
    if rivals < 0:
        raise Illegal("That cannot be less than none.")
    return amend(game, number, rivals=rivals)


def theirs(game: Battlefield[Any], number: int) -> int:
    return sum(unit.objective == number for unit in game.units)


def holder(game: Battlefield[Any], number: int) -> Side | None:
    """The side with more units there."""
    lead = theirs(game, number) - game.objectives[number - 1].rivals
    return Side.ENEMY if lead > 0 else Side.PLAYER if lead else None


def held_by(game: Battlefield[Any], side: Side) -> list[str]:
    return [each.name for number, each in enumerate(game.objectives, 1) if holder(game, number) == side]
