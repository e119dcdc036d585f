"""The pieces and the objectives, as the page, the terminal and programs see them."""

from functools import partial
from typing import Any

from companion.engine import scoring
from companion.engine.rules.objectives import name_of
from companion.games.skirmish import buttons, standing, wording
from companion.games.skirmish.questions import button
from companion.games.skirmish.rules import orders
from companion.games.skirmish.rules.state import Skirmish, Unit
from companion.table import phases
from companion.table.layout import Layout
from companion.table.touch import Field, Piece, Section, Tray
from companion.table.wording import capital


def _status(game: Skirmish) -> dict[str, Any]:
    winner = (result := standing.result(game)) and (result.winner or "draw")
    own = {
        "opponent": game.saved_as,
        "kills": game.kills,
        "player_rolls": game.dice.player_rolls,
        "winner": winner,
    }
    return phases.view(game.clock) | own


def _trays(game: Skirmish) -> list[Tray]:
    picked = Field.several("Pieces", "unit", {unit.number: capital(unit.name) for unit in game.units})
    goals = [
        scoring.piece(game, number, partial(_of_objective, each.name))
        for number, each in enumerate(game.objectives, 1)
    ]
    pieces = [_piece(game, unit) for unit in game.units]
    return [
        Tray("Enemy pieces", pieces, "No.", "units", [button("Destroyed", "destroy", picked)]),
        Tray("Objectives", goals, "No.", "objectives"),
    ]


def _of_objective(name: str) -> list[Section]:
    it = button.about(goal=name)
    return [scoring.counting_yours(it), Section("More", [it("Remove", "remove_objective")])]


def _piece(game: Skirmish, unit: Unit) -> Piece:
    entry = {
        "number": unit.number,
        "type": unit.profile.type,
        "action": orders.followed(game, unit),
        "standing": unit.profile.standing,
        "place": unit.place.value,
        "models": game.models_of(unit),
        "conditions": [*unit.conditions],
        "facts": {**unit.facts},
        "objective": name_of(game, unit.objective),
        "heading_for": name_of(game, unit.heading_for),
    }
    return Piece(
        f"unit-{unit.number}",
        capital(unit.name),
        wording.heading(game, unit),
        wording.notes(game, unit),
        badge=wording.badge(unit),
        actions=partial(buttons.of_unit, game, unit),
        order=lambda: wording.order(game, unit) if orders.is_busy(game, unit) else None,
        entries={unit.name: entry},
        value=unit.number,
    )


LAYOUT = Layout(lambda game: phases.title(game.clock), _status, _trays)
