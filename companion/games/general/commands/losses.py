"""What the player reports of either army's losses and nerve."""

from dataclasses import replace

from companion.engine.rules.state import Question
from companion.games.general import wording
from companion.games.general.commands import damage
from companion.games.general.commands.move import Move, on
from companion.games.general.rules import army, book, scoring
from companion.games.general.rules.state import SHOCK, Battle, Unit
from companion.games.general.wording import called, heading
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal


@on("destroy")
def destroy(move: Move, command: Command) -> None:
    units, before = move.units(command), move.game
    if command.flag("with_leaders"):
        units = [each for unit in units for each in before.whole(unit)]
    move.each([unit.name for unit in units], army.destroy)
    move.say(*wording.losses(before, move.game, units))
    move.say_any_new_score(scoring.score(before))


@on("lose", "left", "heal")
def lose(move: Move, command: Command) -> None:
    """A bare number is of models, unless the unit is a single model."""
    before, count = move.game, command.number("count")
    if count < 0:
        raise Illegal("That cannot be less than none.")
    units = move.units(command)
    for unit in units:
        is_single = unit.sheet.models == 1 and (unit.sheet.stats or unit.is_big)
        of_wounds = command.flag("of_wounds") if command.has("of_wounds") else is_single
        if is_single and not of_wounds and command.intent == "lose" and count > 1:
            raise Illegal(f"{heading([unit])}: a single model. Give me its losses in wounds.")
        had = unit.wounds if of_wounds else unit.models
        left = {"lose": had - count, "left": count, "heal": had + count}[command.intent]
        if (
            not (unit.sheet.stats or unit.lost)
            and unit.sheet.models == 1
            and left <= 0 < count
            and command.intent == "lose"
        ):
            raise Illegal(f"I do not know the size of {called(unit)}. Tell me how many are left.")
        if of_wounds and left > unit.all_wounds and command.intent == "left":
            raise Illegal(f"{heading([unit])}: only {unit.all_wounds} wounds in all.")
        if of_wounds:
            move.apply(army.wound(move.game, unit.name, had - left))
        else:
            most = unit.sheet.models if command.intent == "heal" else left
            move.apply(army.leave_models(move.game, unit.name, max(0, min(left, most))))
    move.game = move.game.with_units(
        replace(u, perils=()) for u in move.game.army if u.perils and u.name in move.focus
    )
    move.say(*wording.losses(before, move.game, units, even_if_none=True))
    for unit in units if command.intent != "heal" else ():
        damage.note_who_struck(move, before.body_of(unit.name))
    move.say_any_new_score(scoring.score(before))


@on("revive")
def revive(move: Move, command: Command) -> None:
    move.apply(army.revive(move.game, number := command.number("fallen")))
    unit = next(unit for unit in move.game.units if unit.number == number)
    move.focus = [unit.name]
    move.say(f"{heading([unit])}: back, with {wording.strength(unit)}.")


@on("fate")
def fate(move: Move, command: Command) -> None:
    move.say(f"{heading([u for u in move.game.army if u.number == command.number('fallen')])}: destroyed.")


@on("shock")
def shock(move: Move, command: Command) -> None:
    asked = move.game.question
    if asked and asked.topic == SHOCK and not command.has("unit"):
        move.focus = [asked.unit]
    side = move.game.clock.side
    for unit in move.bodies(command, lambda unit: unit.side == side and army.is_shaken(move.game, unit)):
        move.shock(unit.name, command.flag("holds"))


def _to_test(game: Battle) -> list[Unit]:
    is_time = game.clock.running(Side.PLAYER) and game.clock.phase == book.COMMAND
    return [u for u in game.bodies(Side.PLAYER) if is_time and army.is_shaken(game, u) and not u.was_told]


@on("tests_due")
def tests_due(move: Move, _: Command) -> None:
    shaken = [unit for unit in move.game.bodies(Side.PLAYER) if army.is_shaken(move.game, unit)]
    move.say(wording.tests_of(move.game, shaken) if shaken else "None of your units needs a test.")


@on("rolled")
def rolled(move: Move, command: Command) -> None:
    """The battle-shock test that it asked for, or the next of the player's own."""
    game, asked = move.game, move.game.question
    if not command.has("unit") and any(
        u.charged and not move.before.unit(u.name).charged for u in game.units
    ):
        return  # It is the roll of the charge that this line has reported.
    if command.has("unit") or not (asked and asked.topic == SHOCK):
        due = move.bodies(command) if command.has("unit") else _to_test(game)
        if not due:
            raise Illegal("I am not waiting for a roll. Tell me what came of it.")
        move.game, asked = game.amend(due[0].name, was_told=True), Question(SHOCK, due[0].name)
    move.take(asked, sum(command.numbers("die")))
