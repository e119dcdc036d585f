"""Giving each piece its order, and the player's questions about that."""

from companion.engine import scoring
from companion.engine.rules import reserves
from companion.engine.rules.state import ACTION, FACT, RESERVE, Place, Question
from companion.games.skirmish import questions, standing, wording
from companion.games.skirmish.commands.move import Move, on
from companion.games.skirmish.rules import army, orders
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.wording import capital, counted, listing


@on("activate", "mention")
def activate(move: Move, command: Command) -> None:
    """A piece that has yet to roll does so. Any other has its order read again."""
    if not (command.has("unit") or command.has("nth") or command.flag("all") or command.has("pick")):
        raise Illegal("Name a piece with that.")
    waiting, is_its_turn = orders.waiting(move.game), move.game.clock.running(Side.ENEMY)
    if command.flag("all") and not waiting:
        raise Illegal(wording.still_to_roll(move.game) if is_its_turn else "Say: enemy turn.")
    chosen = move.about(command, lambda unit: unit in waiting)
    move.game = move.game.drop(FACT)
    for name in move.in_turn(chosen):
        if move.find(name) in waiting:
            move.need(ACTION, name)
        elif is_its_turn:
            move.tell(name, spelt_out=True)
        else:
            move.say(wording.description(move.game, move.find(name)))


@on("rolled")
def rolled(move: Move, command: Command) -> None:
    asked, is_named = move.game.question, command.has("unit") or command.has("nth")
    if is_named or not (asked and asked.topic in move.rolled_for):
        unit = move.one(command)
        asked = Question(RESERVE if unit.place == Place.RESERVE else ACTION, unit.name)
    die, faces = questions.die_for(move.game, asked), command.numbers("die")
    if faces[1:] and (len(faces) != die.number or not all(1 <= face <= die.sides for face in faces)):
        raise Illegal(f"That roll is on {die}.")
    move.take(asked, sum(faces), again=command.flag("insist") or not is_named)


@on("reroll")
def reroll(move: Move, command: Command) -> None:
    for name in move.about(command):
        if (unit := move.find(name)).reserve_roll and not unit.roll:
            move.game = reserves.stay_out(move.game, name).amend(name, reserve_roll=None)
            move.need(RESERVE, name)
        else:
            orders.check_may_roll(move.game, name, again=True)
            move.game = move.game.amend(name, action=None, roll=None)
            move.need(ACTION, name)


@on("set_order")
def set_order(move: Move, command: Command) -> None:
    """For good if it is one of the piece's standing orders, and else for this turn."""
    order = command.text("order")
    for name in move.about(command):
        standing = move.game.type_of(move.find(name)).standing
        if order in standing or (standing and not move.game.clock.begun):
            move.apply(army.set_standing(move.game, name, order, insist=command.flag("insist")))
        else:
            move.apply(orders.set_order(move.game, name, order))
        if move.game.clock.running(Side.ENEMY):
            move.announce(name)
        else:
            move.say(wording.description(move.game, move.find(name)))


@on("walk_through")
def walk_through(move: Move, command: Command) -> None:
    if not move.game.clock.running(Side.ENEMY):
        raise Illegal("Its pieces act in the enemy's turn. Say: enemy turn.")
    waiting = [unit.name for unit in orders.waiting(move.game)]
    chosen = move.about_any(command)
    if chosen and {*chosen} <= {*waiting}:
        move.need(ACTION, chosen[0])
        command = command.having("unit", chosen[0])
    if not (move.game.question and move.game.question.topic == ACTION):
        move.walk_through(command)


@on("orders")
def say_orders(move: Move, command: Command) -> None:
    chosen = move.about(command)
    if any(move.find(name) in orders.waiting(move.game) for name in chosen):
        activate(move, Command.of("activate", unit=chosen))
    elif move.game.clock.running(Side.ENEMY):
        move.tell(*chosen, spelt_out=True)
    else:
        move.say(*(wording.description(move.game, move.find(name)) for name in chosen))


@on("profile")
def profile(move: Move, command: Command) -> None:
    move.say(*(wording.description(move.game, move.find(name)) for name in move.about(command)))


@on("why")
def why(move: Move, command: Command) -> None:
    reasons = [wording.why(move.game, move.find(name)) for name in move.about_any(command)]
    move.say(*reasons or ["The opponent has no pieces."])


@on("who_is_left")
def who_is_left(move: Move, _: Command) -> None:
    if orders.waiting(move.game):
        move.say(wording.still_to_roll(move.game))
    else:
        move.say(f"{capital(listing(move.pieces))}." if move.pieces else "The opponent has no pieces.")


@on("list_units")
def list_units(move: Move, command: Command) -> None:
    """All, or how many there are of one type."""
    if command.has("type"):
        alike = [unit.name for unit in move.game.units if unit.profile.type == command.text("type")]
        count = capital(counted(len(alike), wording.spoken(command.text("type"))))
        move.say(f"{count}: {listing(alike)}." if alike else f"{count}.")
    else:
        move.say(*[wording.description(move.game, unit) for unit in move.game.units] or ["It has no pieces."])


@on("aims")
def aims(move: Move, _: Command) -> None:
    move.say(standing.aims(move.game) or "To win, destroy every piece.", standing.turn(move.game))


@on("control")
def control(move: Move, command: Command) -> None:
    named = scoring.who_holds(move.game, move.objective_in(command)) if command.has("goal") else None
    move.say(
        named or scoring.score(move.game) or "No objective has a name. You can say: add objective tower."
    )
