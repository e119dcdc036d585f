"""What the player reports about the things that the Genestealers protect."""

from companion.games.hulk import wording
from companion.games.hulk.commands.move import Handlers, Move
from companion.games.hulk.rules import assets
from companion.language.command import Command
from companion.table.move import check_name
from companion.table.wording import counted


def add(move: Move, command: Command) -> None:
    game = move.game
    for name in command.all("new"):
        game = assets.add(game, check_name(str(name)))
    move.apply(game)
    move.say(wording.assets(move.game))


def have_none(move: Move, _: Command) -> None:
    move.apply(assets.have_none(move.game))
    move.say(wording.assets(move.game))


def destroy(move: Move, command: Command) -> None:
    move.apply(assets.destroy(move.game, name := command.text("asset")))
    move.say(f"The {name}: destroyed.")


def rank(move: Move, command: Command) -> None:
    place = len(move.game.assets or ()) if command.flag("last") else command.number("place")
    move.apply(assets.rank(move.game, command.text("asset"), place))
    move.say(wording.assets(move.game))


def threaten(move: Move, command: Command) -> None:
    name, threatened = command.text("asset"), command.flag("threatened")
    move.apply(assets.threaten(move.game, name, threatened))
    move.say(f"The {name}: threatened. Spare guards go there first." if threatened else f"The {name}: safe.")


def count_guards(move: Move, command: Command) -> None:
    name, guards = command.text("asset"), command.number("count", assets.ROOM)
    move.apply(assets.count_guards(move.game, name, guards))
    full = " No more will go there." if guards >= assets.ROOM else ""
    move.say(f"The {name}: {counted(guards, 'guard')}.{full}")


def guard(move: Move, command: Command) -> None:
    for number in move.leads(command):
        move.apply(assets.guard(move.game, number, command.text("asset")))
        move.mention([number])


HANDLERS: Handlers = {
    "add_assets": add,
    "no_assets": have_none,
    "destroy_asset": destroy,
    "rank_asset": rank,
    "threaten_asset": threaten,
    "count_guards": count_guards,
    "guard": guard,
}
