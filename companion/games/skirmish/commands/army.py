"""Setting up, and pieces that the player brings on."""

from companion.engine.opponent import Recruit
from companion.engine.reading.events import MOST_AT_ONCE
from companion.engine.rules.state import Place
from companion.games.skirmish import wording
from companion.games.skirmish.commands.move import Move, on
from companion.games.skirmish.rules import army, orders
from companion.language.command import Command
from companion.rules.errors import Ambiguous, Illegal
from companion.table.game import MUSTER
from companion.table.slots import check_name
from companion.table.wording import Wordy, listing


@on(MUSTER)
def muster(move: Move, command: Command) -> None:
    before = move.pieces
    move.apply(army.with_file(move.game, command.text("content"), command.text("name")))
    gone = [name for name in before if name not in move.pieces]
    move.say(wording.opening(move.game), f"It no longer has {listing(gone)}." if gone else "")


@on("set_up_example")
def set_up_example(move: Move, _: Command) -> None:
    move.apply(army.example(move.game))
    move.say(*(wording.description(move.game, unit) for unit in move.game.units))


@on("add_unit")
def add_unit(move: Move, command: Command) -> None:
    """With no name, it is called by its type and a number."""
    types = move.game.opponent.types
    kind = _chosen(command, "type", [*types], "What type")
    if kind not in types:
        raise Illegal(f"This opponent has {listing([*map(wording.spoken, types)][:12])}, and no {kind}.")
    choices = [*types[kind].standing]
    order = (
        _chosen(command, "order", choices, "Which standing order")
        if choices or command.has("order")
        else None
    )
    if not 1 <= (count := command.number("count")) <= MOST_AT_ONCE:
        raise Illegal(f"I can add 1 to {MOST_AT_ONCE} at once.")
    for _ in range(count):
        if command.has("name"):
            move.apply(army.add(move.game, Recruit(check_name(command.text("name")), kind, order)))
        else:
            move.apply(army.bring_on(move.game, kind, order))
        _describe(move, move.game.units[-1].name, command)
    new = move.game.units[-count:]
    move.focus = [unit.name for unit in new]
    if command.has("name"):
        call_sign = Wordy("call signs", f"It also answers to: unit {new[0].number}.", "")
        move.say(wording.description(move.game, new[0]), call_sign)
    else:
        move.say(f"New: {wording.numbered(new)}.")


def _chosen(command: Command, slot: str, choices: list[str], asking: str) -> str:
    if command.has(slot):
        return command.text(slot)
    if choices[1:]:
        labels = {wording.spoken(choice): choice for choice in choices}
        raise Ambiguous(f"{asking}: {listing([*labels][:12], 'or')}?", slot, labels)
    return choices[0]


@on("describe")
def describe(move: Move, command: Command) -> None:
    for name in move.about(command):
        _describe(move, name, command)
        move.say(wording.description(move.game, move.find(name)))


def _describe(move: Move, name: str, command: Command) -> None:
    for value, number in zip(command.all("value"), command.all("number"), strict=False):
        move.apply(army.set_value(move.game, name, str(value), float(number)))
    if command.has("place") and move.find(name).place != command.text("place"):
        move.apply(army.station(move.game, name, Place(command.text("place"))))
    if orders.is_busy(move.game, move.find(name)):
        move.tell(name)
