"""Questions from the player. They change nothing, so the open question stays open."""

from companion.games.solo import advice, reasons, wording
from companion.games.solo.commands.move import Handlers, Move
from companion.games.solo.commands.units import standing
from companion.games.solo.house_rules import ACTIONS
from companion.games.solo.rules import actions
from companion.games.solo.rules.state import Place
from companion.language.command import Command
from companion.rules.clock import Phase, Side
from companion.table.wording import capital


def orders(move: Move, command: Command) -> None:
    game = move.game
    if not game.clock.running(Side.ENEMY):
        profile(move, command)
    elif not command.flag("all"):
        move.tell(*move.units(command))
    elif game.clock.phase == Phase.MOVEMENT:
        move.say(*(f"{capital(unit.name)}: {wording.heading(unit)}." for unit in game.units))
    else:
        move.say(*wording.phase_orders(game) or ["Nothing to do."])


def profile(move: Move, command: Command) -> None:
    move.say(*(wording.description(move.game.unit(name)) for name in move.units(command)))


def list_units(move: Move, _: Command) -> None:
    units = (f"Unit {unit.number}: {unit.name}." for unit in move.game.units)
    move.say(*units if move.game.units else ["The opponent has no units."])


def who_is_left(move: Move, _: Command) -> None:
    running = move.game.clock.running(Side.ENEMY)
    move.say(wording.still_to_roll(move.game) if running else "It is not the enemy's turn.")


def in_reserve(move: Move, _: Command) -> None:
    units = [unit for unit in move.game.units if unit.place == Place.RESERVE]
    move.say(f"In reserve: {wording.names(units)}." if units else "Nothing is in reserve.")


def control(move: Move, _: Command) -> None:
    holders = [standing(move.game, unit) for unit in move.game.units if unit.objective is not None]
    move.say(*holders or ["I know of no unit on an objective."])


def why(move: Move, command: Command) -> None:
    acted = [unit.name for unit in move.game.units if unit not in actions.waiting(move.game)]
    chosen = move.units(command) if command.has("unit") else move.focus or acted
    move.say(
        *[reasons.why(move.game, move.game.unit(name)) for name in chosen] or ["No unit has rolled yet."]
    )


def reminder(move: Move, command: Command) -> None:
    move.say(advice.TOPICS[command.text("topic")])


def consolidate(move: Move, command: Command) -> None:
    known = command.has("unit") or len(move.focus) == 1
    move.say(advice.consolidation(move.unit(command) if known else None))


def table_row(move: Move, command: Command) -> None:
    name = command.text("type")
    move.say(f"{capital(name)} rolls {ACTIONS.read_out(move.game.rules.actions[name])}.")


HANDLERS: Handlers = {
    "orders": orders,
    "profile": profile,
    "list_units": list_units,
    "who_is_left": who_is_left,
    "in_reserve": in_reserve,
    "control": control,
    "why": why,
    "reminder": reminder,
    "consolidate": consolidate,
    "table_row": table_row,
}
