"""What the player reports of either army: losses, objectives, fights, moves and points."""

from dataclasses import replace

from companion.armies.profiles import Entry
from companion.engine.rules import objectives
from companion.engine.rules.state import Question
from companion.games.general import standing, wording
from companion.games.general.commands import attacks
from companion.games.general.commands.move import Move, on
from companion.games.general.rules import army, book, combat, plan, scoring, targets, turns
from companion.games.general.rules.state import REACHED, SHOCK, Gait, Unit
from companion.games.general.wording import called, heading
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.slots import which

MOST_POINTS = 100
CONTROL_OF_A_UNIT = 10
"""Of one of the player's that has no name."""


# Losses.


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
    move.say(*wording.losses(before, move.game, units, even_if_none=True))
    for unit in units if command.intent != "heal" else ():
        attacks.note_who_struck(move, before.body_of(unit.name))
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


@on("rolled")
def rolled(move: Move, command: Command) -> None:
    """The battle-shock test that it asked for, or the next of the player's own."""
    game, asked = move.game, move.game.question
    if not (asked and asked.topic == SHOCK):
        is_time = game.clock.running(Side.PLAYER) and game.clock.phase == book.COMMAND
        due = [u for u in game.bodies(Side.PLAYER) if is_time and army.is_shaken(game, u) and not u.was_told]
        if not due:
            raise Illegal("I am not waiting for a roll. Tell me what came of it.")
        move.game, asked = game.amend(due[0].name, was_told=True), Question(SHOCK, due[0].name)
    move.take(asked, sum(command.numbers("die")))


# Objectives.


@on("objective")
def objective(move: Move, command: Command) -> None:
    """A passenger that is on one has got out."""
    units = move.bodies(command)
    numbers = {unit.name: _objective_for(move, command, unit) for unit in units}
    score = scoring.score(move.game)
    for unit in units:
        if not unit.is_on_the_table and not command.flag("left"):
            move.game = army.station(move.game, unit.name, Entry.DEPLOYED)
        elsewhere = None if unit.objective == numbers[unit.name] else unit.objective
        place = elsewhere if command.flag("left") else numbers[unit.name]
        is_short = command.flag("left") and unit.objective is None and unit.heading_for == numbers[unit.name]
        game = move.game.amend(
            unit.name, objective=place, fell_short=is_short, was_sent=unit.was_sent and is_short
        )
        answered = game.drop(REACHED, unit.name)
        game = answered if answered.questions == game.questions else turns.rescored(move.game, answered)
        move.apply(game, f"{heading([unit])}: not there yet." * is_short)
    move.say(*(standing.holder(move.game, number) for number in dict.fromkeys(numbers.values())))
    move.say_any_new_score(score)


def _objective_for(move: Move, command: Command, unit: Unit) -> int:
    there, going = unit.objective, unit.heading_for
    implied = there or going if command.flag("left") else going or there
    if number := move.objective_in(command) or implied or len(move.game.objectives) == 1:
        if number > len(move.game.objectives):
            raise Illegal(f"There is no objective {number}.")
        return int(number)
    if command.flag("left"):
        raise Illegal(f"{heading([unit])}: on no objective.")
    if not move.game.objectives:
        raise Illegal("No objective has a name. Say, for example: the objectives are ruin and tower.")
    raise which({each.name: each.name for each in move.game.objectives}, "goal", "objective")


@on("not_yet")
def not_yet(move: Move, _: Command) -> None:
    move.apply(move.without_question())
    move.say("" if move.game.question else "Noted.")


@on("contest")
def contest(move: Move, command: Command) -> None:
    """The player's hold on an objective, without naming the units."""
    game, number = move.game, move.objective_in(command)
    if not 0 < number <= len(game.objectives):
        raise Illegal(f"There is no objective {number}.")
    there = scoring.standing_on(game, number, Side.PLAYER)
    named, its = (
        sum(scoring.control_of(game, unit) for unit in there),
        scoring.control(game, number, Side.ENEMY),
    )
    if command.flag("gone"):
        game, wanted = game.with_units(replace(unit, objective=None) for unit in there), 0
    elif command.has("control") or command.has("units"):
        wanted = command.number("control", 0) + CONTROL_OF_A_UNIT * max(
            0, command.number("units", 0) - len(there)
        )
        wanted += named * command.has("units")
    else:
        wanted = its if command.flag("level") else max(its + 1, CONTROL_OF_A_UNIT * (not there))
    move.apply(objectives.set_rivals(game, number, max(0, wanted - named * (not command.flag("gone")))))
    move.say(standing.holder(move.game, number))


@on("concede")
def concede(move: Move, command: Command) -> None:
    """The general holds it, with whoever is there or was on the way."""
    game, number = move.game, move.objective_in(command)
    if not scoring.standing_on(game, number, Side.ENEMY):
        able = [unit for unit in game.bodies(Side.ENEMY) if unit.is_on_the_table]
        coming = [unit for unit in able if unit.heading_for == number] or able
        unit = move.bodies(command)[0] if command.has("unit") else coming[0] if len(coming) == 1 else None
        if unit is None:
            raise which({move.name(each.name): each.name for each in coming}, "unit")
        game = game.amend(unit.name, objective=number, was_sent=False).drop(REACHED, unit.name)
    game = objectives.set_rivals(game, number, 0)
    if scoring.holder(game, number) != Side.ENEMY:
        game = game.with_units(
            replace(u, objective=None) for u in scoring.standing_on(game, number, Side.PLAYER)
        )
    score, is_an_answer = scoring.score(move.game), game.questions != move.game.questions
    move.apply(turns.rescored(move.game, game) if is_an_answer else game, standing.holder(game, number))
    move.say_any_new_score(score)


@on("head_for")
def head_for(move: Move, command: Command) -> None:
    """The player overrules the plan."""
    number = move.objective_in(command)
    for unit in move.bodies(command):
        if unit.side == Side.PLAYER:
            move.say("Tell me when they get there.")
            continue
        move.apply(plan.send(move.game, unit.name, number))
        if unit.gait == Gait.STAY and move.game.clock.phase == book.MOVEMENT and unit.objective != number:
            move.game = move.game.amend(unit.name, gait=Gait.MOVE, objective=None)
        move.tell(unit.name)


# Fights and moves.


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


# Points.


@on("points")
def points(move: Move, command: Command) -> None:
    side, count = Side(command.text("side")), command.number("count")
    count = -count if command.flag("less") else count
    count = count - scoring.score(move.game).of(side) if command.flag("in_all") else count
    if abs(count) > MOST_POINTS or scoring.score(move.game).of(side) + count < 0:
        raise Illegal(f"A score runs from 0, by up to {MOST_POINTS} at a time.")
    move.apply(scoring.award(move.game, side, count))
    is_plain = count > 0 and not command.flag("in_all")
    move.say(standing.scored(move.game, side, count) if is_plain else f"Now {standing.lead(move.game)}.")


@on("command_points")
def command_points(move: Move, command: Command) -> None:
    """With no number, it only says how many there are."""
    tally = move.game.command_points
    if command.has("side"):
        side, count = Side(command.text("side")), command.number("count")
        change = (
            count - tally.of(side) if command.flag("in_all") else -count if command.flag("less") else count
        )
        if not 0 <= tally.of(side) + change <= MOST_POINTS:
            raise Illegal(
                f"{standing.command_points(move.game)} To put that right, say: I have three command points."
            )
        move.apply(replace(move.game, command_points=tally.plus(side, change)))
    move.say(standing.command_points(move.game))
