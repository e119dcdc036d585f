"""The battle as programs, screens and the recogniser see it."""

from typing import Any

from companion.games.solo import names as naming
from companion.games.solo import wording
from companion.games.solo.rules import actions, deployment
from companion.games.solo.rules.state import Solo, Unit
from companion.language.language import Names
from companion.rules.clock import Phase, Side
from companion.table import phases
from companion.table.game import Board, Panel


def view(game: Solo) -> dict[str, Any]:
    units = {unit.name: _unit(unit) for unit in game.units}
    return phases.view(game.clock) | {"player_rolls": game.dice.player_rolls, "units": units}


def _unit(unit: Unit) -> dict[str, Any]:
    profile = unit.profile
    return {
        "number": unit.number,
        "type": profile.type,
        "command": unit.command.value,
        "action": unit.action and unit.action.value,
        "zone": unit.zone and unit.zone.value,
        "place": unit.place.value,
        "max_range": plain(profile.max_range),
        "half_range": plain(profile.half_range),
        "primary": profile.primary.value,
        "secondary": profile.secondary and profile.secondary.value,
        "transport": profile.transport,
        "conditions": [condition.value for condition in unit.conditions],
        "on_objective": unit.objective is not None,
        "objective_hold": unit.objective_hold,
    }


def plain(number: float | None) -> float | None:
    """24, not 24.0."""
    return int(number) if number is not None and number == int(number) else number


def board(game: Solo) -> Board:
    rows = [
        (str(u.number), u.name, u.profile.type, wording.ranges(u), u.command.value, now(game, u))
        for u in game.units
    ]
    return Board(phases.title(game.clock), [Panel(("No.", "Unit", "Type", "Guns", "Command", "Now"), rows)])


def now(game: Solo, unit: Unit) -> str:
    if game.clock.running(Side.ENEMY):
        return wording.heading(unit)
    return actions.why_no_roll(unit) or (f"{unit.zone} zone" if unit.zone and not game.clock.begun else "")


def names(game: Solo) -> Names:
    types = {name: name for name in game.rules.actions}
    return {
        "unit": {alias: alias for alias in naming.aliases(game)},
        "fallen": naming.fallen(game),
        "type": types,
    }


def suggestions(game: Solo) -> list[str]:
    if not game.units and not game.clock.begun:
        return ["load_force", "add_unit", "points", "whose_dice"]
    if game.clock.phase == Phase.SETUP:
        ready = ["deploy"] if deployment.undeployed(game) else []
        return ["describe", "embark", *ready, "first_turn", "turn_of", "save_force"]
    if not game.clock.running(Side.ENEMY):
        return ["destroy", "condition", "turn_of"]
    if actions.waiting(game):
        return ["carry_on", "activate", "distance", "walk_through", "phase"]
    return ["carry_on", "candidate", "condition", "destroy"]
