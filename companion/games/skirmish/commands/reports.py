"""What the player tells it of the table: facts, conditions, losses, arrivals and objectives."""

from companion.engine import scoring
from companion.engine.move import condition_echo, reviving
from companion.engine.priorities import Test
from companion.engine.rules import objectives, reserves
from companion.engine.rules.state import ACTION, Place
from companion.games.skirmish import wording
from companion.games.skirmish.commands.move import Move, on
from companion.games.skirmish.rules import army, orders
from companion.games.skirmish.vocabulary import NOT
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.slots import inches
from companion.table.wording import capital, counted, listing


def _subjects(move: Move, command: Command) -> list[str]:
    """The pieces that a fact is about. Any that has yet to roll does so now."""
    if (asked := move.question) and asked.about and not move.named:
        move.focus = [name for name in move.pieces if name in asked.about]
    chosen = move.about(command, lambda unit: unit.place == Place.TABLE)
    for name in chosen:
        if move.find(name).place != Place.TABLE:
            raise Illegal(f"{capital(name)}: still in reserve.")
        if move.find(name) in orders.waiting(move.game):
            move.need(ACTION, name)
    move.focus = chosen
    return chosen


def _follow_up(move: Move, chosen: list[str], news: str) -> None:
    """The orders that the news leads to, unless they are being walked through and still have a question.

    The news is echoed, since "can" is easily heard as "can't" and an order need not show which was taken.
    """
    asked = move.question.about if move.question else ()
    told = [name for name in chosen if orders.followed(move.game, move.find(name))]
    move.tell(*(name for name in told if name not in asked), spelt_out=True)
    if move.game.clock.running(Side.ENEMY):
        move.say(f"{capital(news)}.")
    else:
        move.say(f"{capital(listing(chosen))}, for its turn: {news}.")


@on("report")
def report(move: Move, command: Command) -> None:
    name, holds = command.text("report").removeprefix(NOT), not command.text("report").startswith(NOT)
    if name in move.game.opponent.conditions:
        move.each(chosen := move.about(command), army.afflict, name, holds)
        move.say(condition_echo(move.game, chosen, name, holds))
        move.tell(*(each for each in chosen if orders.is_busy(move.game, move.find(each))))
    elif name in move.game.opponent.facts:
        move.each(chosen := _subjects(move, command), orders.learn, {name: holds})
        _follow_up(move, chosen, wording.stated(move.game, move.find(chosen[0]), Test(name, holds)))
    else:
        raise Illegal("That makes no difference to this opponent.")


@on("sight")
def sight(move: Move, command: Command) -> None:
    facts = {name: command.flag("holds") for name, fact in move.game.opponent.facts.items() if fact.is_sight}
    if not facts:
        raise Illegal("Sight makes no difference to this opponent.")
    move.each(chosen := _subjects(move, command), orders.learn, facts)
    _follow_up(move, chosen, "in sight" if command.flag("holds") else "out of sight")


@on("distance")
def distance(move: Move, command: Command) -> None:
    """With nothing to say what it is from, it answers the open question."""
    to_objective = "objective" in command.all("aim")
    if not command.has("aim") and (ask := move.question) and ask.yes and ask.yes.has("fact"):
        asked = move.game.opponent.facts[ask.yes.text("fact")].distance
        to_objective = bool(asked and asked.to_objective)
    chosen = _subjects(move, command)
    move.each(chosen, orders.learn_distance, *inches(command), to_objective=to_objective)
    _follow_up(move, chosen, wording.measured(*inches(command)))


@on("destroy")
def destroy(move: Move, command: Command) -> None:
    move.each(chosen := move.about(command), army.destroy)
    _announce_the_loss(move, chosen)


def _announce_the_loss(move: Move, chosen: list[str]) -> None:
    game, wanted = move.game, move.game.opponent.win.kills
    move.say(f"{capital(listing(chosen))}: {'destroyed' if game.clock.begun else 'removed'}.")
    move.say(f"That is {game.kills} of {wanted}." if wanted and 0 < game.kills < wanted else "")


@on("lose_models")
def lose_models(move: Move, command: Command) -> None:
    unit = move.one(command)
    if (left := move.game.models_of(unit)) is None:
        move.say("Noted. Tell me when it is destroyed.")
        return
    lost = left - command.number("left") if command.has("left") else command.number("count")
    move.apply(army.lose_models(move.game, unit.name, lost) if lost else move.game)
    if lost == left:
        _announce_the_loss(move, [unit.name])
    else:
        move.say(f"{capital(unit.name)}: {counted(left - lost, move.game.type_of(unit).counted_in)} left.")


on("revive")(reviving(army.revive))


@on("arrive")
def arrive(move: Move, command: Command) -> None:
    for name in move.about(command, reserves.is_coming):
        move.apply(reserves.arrive(move.game, name, insist=command.flag("insist")))
        move.announce(name)


@on("stay_out")
def stay_out(move: Move, command: Command) -> None:
    for name in (chosen := move.about(command, reserves.is_coming)):
        move.apply(reserves.stay_out(move.game, name).amend(name, action=None, roll=None, objective=None))
    move.say(f"{capital(listing(chosen))}: in reserve.")


@on("objective")
def objective(move: Move, command: Command) -> None:
    for name in move.about(command):
        unit, game = move.find(name), move.game
        if command.flag("left"):
            move.apply(game.amend(name, objective=None), f"{capital(name)}: off the objective.")
            continue
        number = (
            move.objective_in(command) or unit.objective or unit.heading_for or int(len(game.objectives) == 1)
        )
        if unit.place != Place.TABLE:
            raise Illegal(f"{capital(name)}: still in reserve.")
        if game.objectives and not number:
            raise Illegal(f"Name the objective, as in: {name} is on the {game.objectives[0].name}.")
        move.apply(game.amend(name, objective=number, heading_for=None, was_sent=False))
        move.say(scoring.who_holds(move.game, number) if number else f"{capital(name)}: on an objective.")


@on("head_for")
def head_for(move: Move, command: Command) -> None:
    number = move.objective_in(command)
    for name in (chosen := move.about(command)):
        if move.find(name).objective != number:
            move.apply(move.game.amend(name, objective=None, heading_for=number, was_sent=True))
    move.say(f"{capital(listing(chosen))}: heading for the {objectives.name_of(move.game, number)}.")
