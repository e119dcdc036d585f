"""The units and the objectives, as the page, the terminal, programs and the recogniser see them."""

from functools import partial
from typing import Any

from companion.engine import names as naming
from companion.engine.rules.objectives import name_of
from companion.engine.scoring import piece as objective_piece
from companion.games.solo import buttons, scoring, wording
from companion.games.solo.rules import actions
from companion.games.solo.rules.state import Objective, Solo, Unit
from companion.language.command import Names
from companion.rules.clock import Side
from companion.table import phases
from companion.table.layout import Layout
from companion.table.touch import Piece, Tray
from companion.table.wording import capital


def _status(game: Solo) -> dict[str, Any]:
    winner = (result := scoring.result(game)) and (result.winner or "draw")
    return phases.view(game.clock) | {"player_rolls": game.dice.player_rolls, "winner": winner}


def _trays(game: Solo) -> list[Tray]:
    return [
        Tray("Enemy units", [_piece(game, unit) for unit in game.units], "No.", "units"),
        Tray(
            "Objectives",
            [_objective(game, *each) for each in enumerate(game.objectives, 1)],
            "No.",
            "objectives",
        ),
    ]


def _objective(game: Solo, number: int, objective: Objective) -> Piece:
    zone = [objective.zone] if objective.zone else []
    return objective_piece(game, number, partial(buttons.of_objective, objective), zone)


def _piece(game: Solo, unit: Unit) -> Piece:
    profile, is_acting = unit.profile, game.clock.running(Side.ENEMY)
    zone = f"{unit.zone} zone" if unit.zone and not game.clock.begun else ""
    entry = {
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
        "objective": name_of(game, unit.objective),
        "heading_for": name_of(game, unit.heading_for),
        "joined": profile.joins,
    }
    return Piece(
        f"unit-{unit.number}",
        capital(unit.name),
        wording.heading(unit) if is_acting else actions.why_no_roll(unit) or zone,
        [
            profile.type,
            f"on {unit.command}",
            wording.ranges(unit),
            *[f"joined to the {profile.joins}"] * bool(profile.joins),
            *(f"with the {other.name}" for other in game.units if other.profile.joins == unit.name),
            *(c.replace("_", " ") for c in unit.conditions),
        ],
        badge=str(unit.number),
        actions=partial(buttons.of_unit, game, unit),
        order=lambda: (
            wording.order(game, unit) if is_acting and (unit.action or actions.why_no_roll(unit)) else None
        ),
        entries={unit.name: entry},
    )


def plain(number: float | None) -> float | None:
    """24, not 24.0."""
    return int(number) if number is not None and number == int(number) else number


LAYOUT = Layout(lambda game: phases.title(game.clock), _status, _trays)


def names(game: Solo) -> Names:
    return {**naming.in_play(game), "type": {name: name for name in game.rules.actions}}
