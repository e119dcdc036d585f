"""Both armies and the objectives, as the page, the terminal and programs see them."""

from dataclasses import asdict
from functools import partial
from typing import Any

from companion.engine.rules.objectives import name_of
from companion.games.general import buttons, standing, wording
from companion.games.general.rules import scoring
from companion.games.general.rules.state import FIRST_OF_MINE, MINE, Battle, Objective, Unit
from companion.rules.clock import Side
from companion.table import phases
from companion.table.layout import Layout
from companion.table.touch import Piece, Tray
from companion.table.wording import capital


def _status(game: Battle) -> dict[str, Any]:
    return phases.view(game.clock) | {
        "score": asdict(scoring.score(game)),
        "command_points": asdict(game.command_points),
        "player_rolls": game.dice.player_rolls,
        "winner": (result := standing.result(game)) and (result.winner or "draw"),
    }


def _trays(game: Battle) -> list[Tray]:
    its, yours = ([_piece(game, unit) for unit in game.of(side)] for side in (Side.ENEMY, Side.PLAYER))
    goals = [_objective(game, *each) for each in enumerate(game.objectives, 1)]
    return [
        Tray("The general's units", its, "No.", "units"),
        Tray("Objectives", goals, "No.", "objectives"),
        Tray("Your units", yours, "No.", "mine"),
    ]


def _piece(game: Battle, unit: Unit) -> Piece:
    body = game.body_of(unit.name)
    entry = {
        "number": unit.number % FIRST_OF_MINE,
        "models": unit.models,
        "wounds": unit.wounds,
        "shocked": body.shocked,
        "place": body.place.value,
        "objective": name_of(game, body.objective),
        "fighting": _keys(body.fighting),
        "joined": unit.profile.joins and unit.profile.joins.removeprefix(MINE),
    }
    if unit.side == Side.ENEMY:
        entry |= {"heading_for": name_of(game, body.heading_for), "targets": _keys(body.targets)}
    after = (
        [f"after {wording.called(game.unit(unit.targets[0]))}"] if unit.targets and unit.heading_for else []
    )
    return Piece(
        f"unit-{unit.number}",
        capital(unit.own_name),
        wording.idle(game, unit) if body is unit else f"with {wording.called(body)}",
        [wording.strength(unit), *["battle-shocked"] * body.shocked, *after],
        badge=str(unit.number % FIRST_OF_MINE),
        actions=partial(buttons.of_unit, game, unit),
        order=lambda: wording.order(game, unit),
        entries={unit.own_name: entry},
    )


def _keys(names: tuple[str, ...]) -> list[str]:
    return [name.removeprefix(MINE).lower() for name in names]


def _objective(game: Battle, number: int, objective: Objective) -> Piece:
    its, yours = (scoring.standing_on(game, number, side) for side in (Side.ENEMY, Side.PLAYER))
    coming = [unit for unit in game.bodies(Side.ENEMY) if unit.heading_for == number != unit.objective]
    entry = {
        "holder": scoring.holder(game, number),
        "yours": len(yours) + bool(objective.rivals),
        "theirs": len(its),
        "control": {side.value: scoring.control(game, number, side) for side in Side},
    }
    notes = [
        {Side.ENEMY: "its home", Side.PLAYER: "your home", None: ""}[objective.home_of],
        wording.all_called([*its, *yours]) if its or yours else "",
        f"{wording.all_called(coming)} on the way" if coming else "",
    ]
    return Piece(
        f"objective-{number}",
        capital(objective.name),
        standing.held(game, number),
        [*filter(None, notes)],
        badge=str(number),
        actions=partial(buttons.of_objective, game, objective),
        entries={objective.name: entry},
    )


LAYOUT = Layout(standing.title, _status, _trays)
