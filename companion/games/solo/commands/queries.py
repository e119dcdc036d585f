"""Questions from the player. They change nothing, except that a unit must roll to know what it does."""

from dataclasses import replace

from companion.games.solo import advice, reasons, wording
from companion.games.solo.commands.activations import activate
from companion.games.solo.commands.clock import tell_the_busy
from companion.games.solo.commands.move import Move, on
from companion.games.solo.house_rules import ACTIONS
from companion.games.solo.rules import actions, reactions
from companion.language.command import Command
from companion.rules.clock import Phase, Side
from companion.table.orders import Order
from companion.table.wording import capital


@on("orders")
def orders(move: Move, command: Command) -> None:
    game = move.game
    if not game.clock.running(Side.ENEMY):
        profile(move, command)
    elif not command.flag("all"):
        chosen = move.about(command)
        if any(move.find(name) in actions.waiting(game) for name in chosen):
            activate(move, command.having("unit", *chosen))
        else:
            move.tell(*chosen, spelt_out=True)
    elif game.clock.phase == Phase.MOVEMENT:
        move.say(*(replace(move.given(unit.name), order=Order(wording.heading(unit))) for unit in game.units))
    else:
        tell_the_busy(move)


@on("profile")
def profile(move: Move, command: Command) -> None:
    move.say(*(wording.description(move.find(name)) for name in move.about(command)))


@on("who_is_left")
def who_is_left(move: Move, _: Command) -> None:
    running = move.game.clock.running(Side.ENEMY)
    alive = f"{capital(wording.names(move.game.units))}." if move.game.units else "The opponent has no units."
    move.say(wording.still_to_roll(move.game) if running else alive)


@on("reaction")
def reaction(move: Move, command: Command) -> None:
    unit, choice = move.one(command), reactions.Choice(command.text("choice"))
    move.say(
        advice.reaction(
            move.find(unit.profile.joins) if unit.profile.joins and choice in advice.AS_A_UNIT else unit,
            choice,
        )
    )


@on("why")
def why(move: Move, command: Command) -> None:
    acted = [unit.name for unit in move.game.units if unit not in actions.waiting(move.game)]
    chosen = move.about(command) if command.has("unit") else move.focus or acted
    move.say(*[reasons.why(move.game, move.find(name)) for name in chosen] or ["No unit has rolled yet."])


@on("consolidate")
def consolidate(move: Move, command: Command) -> None:
    known = command.has("unit") or len(move.focus) == 1
    move.say(advice.consolidation(move.one(command) if known else None))


@on("table_row")
def table_row(move: Move, command: Command) -> None:
    name = command.text("type")
    move.say(f"{capital(name)} rolls {ACTIONS.read_out(move.game.rules.actions[name])}.")
