"""Questions from the player. They change nothing, so the open question stays open."""

from dataclasses import replace

from companion.games.hulk import reasons, wording
from companion.games.hulk.commands.move import Handlers, Move
from companion.games.hulk.rules.state import Behaviour, Blip, Brood
from companion.language.command import Command
from companion.rules.dice import check_roll
from companion.rules.errors import Illegal
from companion.table.wording import capital, counted


def orders(move: Move, command: Command) -> None:
    if command.flag("all") and not move.game.broods:
        move.say("No blips are on the board.")
    else:
        move.say(*wording.orders(move.game, move.game.broods_of(move.blips(command))))


def placement(move: Move, command: Command) -> None:
    newcomers = [brood.lead for brood in move.game.broods if brood.new]
    if not command.has("blip") and not newcomers:
        raise Illegal("No blip is coming on.")
    latest = [number for number in newcomers if number in move.focus] or newcomers[-1:]
    numbers = move.blips(command if command.has("blip") else command.having("blip", *latest))
    unasked = replace(move.game, questions=())
    move.say(*(line.full for line in wording.orders(unasked, unasked.broods_of(numbers))))


def who(move: Move, command: Command) -> None:
    behaviour = _behaviour(command)
    broods = move.game.showing(behaviour)
    move.say(wording.roll_call(move.game, broods) or f"No blip is on {behaviour.name.lower()}.")


def count(move: Move, _: Command) -> None:
    on_board, per_turn = counted(len(move.game.blips), "blip"), move.game.blips_per_turn or "none"
    move.say(f"{capital(on_board)} on the board, and {per_turn} new each turn.")


def list_assets(move: Move, _: Command) -> None:
    move.say(wording.assets(move.game))


def why(move: Move, command: Command) -> None:
    numbers = move.blips(command) if command.has("blip") else move.focus or list(move.game.blips)
    move.say(reasons.why(move.game, move.game.broods_of(numbers)) or "No blip has a die yet.")


def rule(move: Move, command: Command) -> None:
    behaviour = _behaviour(command)
    example, blank = Brood((Blip(0),), behaviour), replace(move.game, broods=(), questions=())
    new, existing = wording.order(blank, replace(example, new=True)), wording.order(blank, example)
    move.say(f"Coming on: {new.full} On the board: {existing.full}")


def _behaviour(command: Command) -> Behaviour:
    return Behaviour(check_roll(command.number("face")))


HANDLERS: Handlers = {
    "orders": orders,
    "mention": orders,
    "placement": placement,
    "who": who,
    "count": count,
    "list_assets": list_assets,
    "why": why,
    "rule": rule,
}
