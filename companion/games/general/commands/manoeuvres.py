"""Charges, falling back, reserves, transports, and what a unit cannot see."""

from dataclasses import replace

from companion.armies.profiles import Entry
from companion.games.general import wording
from companion.games.general.commands import attacks
from companion.games.general.commands.move import Move, on
from companion.games.general.commands.objectives import objective
from companion.games.general.rules import army, book, combat, targets
from companion.games.general.rules.state import Gait, Unit
from companion.games.general.wording import called, heading
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.slots import which


@on("engage")
def engage(move: Move, command: Command) -> None:
    """A unit that names no foe has reached the one that it was told to charge."""
    foes_side = _side_of_the_foes(move, command)
    units = (
        move.on_side(command.all("unit"), foes_side.other) if command.has("unit") else move.bodies(command)
    )
    for unit in units:
        foes = move.on_side(command.all("foe"), unit.side.other) or _likely_foe(move, unit)
        is_a_charge = command.flag("charged") and not unit.fighting
        for each in unit, *foes:
            move.game = (
                move.game if each.is_on_the_table else army.station(move.game, each.name, Entry.DEPLOYED)
            )
        move.say(
            f"{heading([unit])}: fighting {wording.all_called(foes)}."
            if foes
            else f"{heading([unit])}: fighting."
        )
        if is_a_charge and unit.side == Side.PLAYER and move.game.clock.running(Side.PLAYER):
            attacks.overwatch(move, move.find(foes[0].name), unit)
        move.apply(combat.engage(move.game, unit.name, *(foe.name for foe in foes)))
        move.game = move.game.amend(unit.name, charged=is_a_charge or unit.charged)
    move.focus = [unit.name for unit in units]


def _side_of_the_foes(move: Move, command: Command) -> Side:
    """Where both armies have both names, the one whose turn it is has charged."""
    subject, foes = (move.resolve(command.all(slot)[:1]) for slot in ("unit", "foe"))
    sides = [move.find(name).side for name in (*subject, *foes)]
    if (
        subject
        and foes
        and sides == [Side.ENEMY, Side.ENEMY]
        and f"my {command.text('unit')}" in move.aliases()
    ):
        is_shared = f"my {command.text('foe')}" in move.aliases()
        return Side.PLAYER if is_shared and move.game.clock.side == Side.ENEMY else Side.ENEMY
    return sides[0].other if subject else Side.PLAYER


def _likely_foe(move: Move, unit: Unit) -> list[Unit]:
    foes = move.game.bodies(unit.side.other)
    if named := [each for each in foes if each.name in (unit.fighting or unit.prey[:1]) or not foes[1:]]:
        return named
    if foes:
        raise which({move.name(each.name): each.name for each in foes}, "foe", "unit")
    raise Illegal("To keep track of a fight I need your list. Say: my army is, and its name.")


@on("disengage")
def disengage(move: Move, command: Command) -> None:
    """By falling back, by winning, or because the charge failed after all."""
    units = move.bodies(command, lambda unit: unit.fighting or unit.prey)
    is_on_its_way = all(u.heading_for and u.gait and not (u.fighting or u.prey or u.objective) for u in units)
    if is_on_its_way and not command.flag("fell_back"):  # It "came up short" of its objective.
        objective(move, command.having("left", True))
        return
    for unit in units:
        game = combat.disengage(move.game, unit.name).amend(unit.name, charged=False, prey=())
        move.apply(
            game.amend(unit.name, gait=Gait.FALL_BACK, objective=None) if command.flag("fell_back") else game
        )
    was_a_charge = all(unit.prey and not unit.fighting for unit in units)
    news = (
        "fallen back" if command.flag("fell_back") else "the charge fails" if was_a_charge else "not fighting"
    )
    move.say(f"{heading(units)}: {news}.")


@on("advanced")
def advanced(move: Move, command: Command) -> None:
    units, gait = move.bodies(command), Gait.ADVANCE if command.flag("holds") else Gait.MOVE
    move.apply(move.game.with_units(replace(unit, gait=gait, roll=None) for unit in units))
    move.say(f"{heading(units)}: {'advanced' if gait == Gait.ADVANCE else 'did not advance'}.")


@on("station")
def station(move: Move, command: Command) -> None:
    """In reserve, or on the table: deployed, arrived or out of its transport."""
    entry = Entry(command.text("entry"))
    units = move.bodies(command, lambda unit: entry != Entry.DEPLOYED or not unit.is_on_the_table)
    units = [
        each
        for unit in units
        for each in (move.game.passengers(unit) if command.flag("unloads") else ()) or [unit]
    ]
    move.each([unit.name for unit in units], army.station, entry)
    for unit in (unit for unit in units if move.game.clock.running(Side.ENEMY) and unit.side == Side.ENEMY):
        move.game = move.game.amend(unit.name, gait=Gait.MOVE)
    where = {
        Entry.DEPLOYED: "on the table",
        Entry.RESERVE: "in reserve",
        Entry.DEEP_STRIKE: "in reserve, to deep strike",
    }
    move.say(f"{heading(units)}: {where[entry]}.")


@on("embark")
def embark(move: Move, command: Command) -> None:
    """To "get into" a unit of the other army is to charge it."""
    units, named = move.bodies(command), move.find(move.resolve(command.all("carrier"))[0])
    if named.side != units[0].side and not named.profile.transport:
        engage(move, command.having("foe", *command.all("carrier")).having("charged", True))
        return
    carrier = move.on_side(command.all("carrier"), units[0].side)[0]
    move.each([unit.name for unit in units], army.embark, carrier.name)
    move.say(f"{heading(units)}: aboard {called(carrier)}.")


@on("unseen")
def unseen(move: Move, command: Command) -> None:
    """It cannot see or reach a target, or any. The next best is given."""
    game = move.game
    named = [*map(move.find, move.resolve(command.all("target")))]
    if named and not command.has("unit") and named[0].side == Side.ENEMY:  # "The boyz are out of range."
        command = command.having("unit", *command.all("target")).having("target")
    busy = [unit for unit in game.bodies(Side.ENEMY) if wording.order(game, unit)]
    if not command.has("unit") and not any(unit.name in move.focus for unit in busy):
        move.focus = [unit.name for unit in busy[:1]]
    for unit in move.bodies(command, lambda unit: unit in busy):
        if unit.side == Side.PLAYER:
            raise Illegal("That is one of yours.")
        is_charging = game.clock.phase == book.CHARGE
        among = unit.prey if is_charging else unit.targets
        gone = [each.name for each in move.on_side(command.all("target"), Side.PLAYER)] or among[:1]
        left = () if command.flag("any") else tuple(name for name in among if name not in gone)
        if is_charging:
            move.apply(move.game.amend(unit.name, prey=left))
        else:
            is_done = command.flag("any") and game.clock.phase == book.SHOOTING
            others = (
                e.name for e in targets.exposed(game) if e.name not in (*among, *gone) and len(among) > 2
            )
            move.apply(
                move.game.amend(
                    unit.name,
                    targets=among if is_done else (*left, *others)[:2],
                    has_shot=unit.has_shot or is_done,
                )
            )
        move.tell(unit.name)
