"""Changing the house rules of this game."""

from dataclasses import replace
from itertools import cycle, islice

from companion.games.hulk.commands.move import Handlers, Move
from companion.games.hulk.house_rules import BOOK, FACES
from companion.games.hulk.rules.state import Behaviour
from companion.language.command import Command
from companion.rules.dice import check_roll
from companion.rules.errors import Illegal
from companion.table.move import switching


def blip_die(move: Move, command: Command) -> None:
    faces = move.game.rules.faces
    if not command.has("sides"):
        faces = FACES.with_face(
            faces, command.number("roll"), Behaviour(check_roll(command.number("behaviour")))
        )
    elif command.number("sides") in FACES.sizes:
        faces = tuple(islice(cycle(faces), command.number("sides")))
    else:
        raise Illegal("The die can have 6, 8 or 10 sides.")
    move.apply(replace(move.game, rules=replace(move.game.rules, faces=faces)))
    move.say(f"The die reads {FACES.read_out(faces)}.")


HANDLERS: Handlers = {"house_rule": switching(BOOK), "blip_die": blip_die}
