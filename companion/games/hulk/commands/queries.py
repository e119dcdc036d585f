"""Questions from the player. They change nothing, so the open question stays open."""

from dataclasses import replace

from companion.games.hulk import reasons, wording
from companion.games.hulk.commands.move import Move, on
from companion.games.hulk.rules.state import Behaviour, Blip, Brood, Mission
from companion.language.command import Command
from companion.rules.dice import check_roll
from companion.rules.errors import Illegal
from companion.table.wording import capital, counted


@on("orders", "mention")
def orders(move: Move, command: Command) -> None:
    if command.has("marine"):
        move.say(wording.squad(move.game))
    elif command.flag("all") and not move.game.broods:
        move.say("No blips are on the board.")
    else:
        move.tell(*move.about(command), spelt_out=not command.flag("all"))


@on("placement")
def placement(move: Move, command: Command) -> None:
    newcomers = [brood.lead for brood in move.game.broods if brood.new]
    if not command.has("blip") and not newcomers:
        raise Illegal("No blip is coming on.")
    latest = [number for number in newcomers if number in move.focus] or newcomers[-1:]
    unasked = replace(move.game, questions=())
    for number in move.about(command.having("blip", *command.all("blip") or latest)):
        move.say(replace(move.given(number), order=wording.order(unasked, move.find(number)), spelt_out=True))


@on("who")
def who(move: Move, command: Command) -> None:
    behaviour = Behaviour(check_roll(command.number("face")))
    move.say(wording.roll_call(move.game, behaviour) or f"No blip is on {behaviour.name.lower()}.")


@on("count")
def count(move: Move, _: Command) -> None:
    on_board, per_turn = counted(len(move.game.blips), "blip"), move.game.blips_per_turn or "none"
    move.say(f"{capital(on_board)} on the board, and {per_turn} new each turn.")


@on("list_assets")
def list_assets(move: Move, _: Command) -> None:
    move.say(wording.assets(move.game))


@on("why")
def why(move: Move, command: Command) -> None:
    move.say(reasons.why(move.game, move.game.broods_of(move.about_any(command))) or "No blip has a die yet.")


@on("rule")
def rule(move: Move, command: Command) -> None:
    example = Brood((Blip(0),), Behaviour(check_roll(command.number("face"))))
    blank = replace(move.game, broods=(), questions=(), mission=Mission())
    new, existing = wording.order(blank, replace(example, new=True)), wording.order(blank, example)
    move.say(f"Coming on: {new.text}", *new.reminders, f"On the board: {existing.text}")
