"""Where things stand on the board, as an answer or volunteered."""

import math

from companion.games.hulk import wording
from companion.games.hulk.commands.move import Move, on
from companion.games.hulk.rules import orders, proximity, reinforcing
from companion.games.hulk.rules.state import Behaviour, Brood, Cause, Fact, Topic
from companion.language.command import PICK, Command
from companion.rules.errors import Illegal
from companion.table.slots import which


@on("yes", "no")
def yes_or_no(move: Move, command: Command) -> None:
    """With no other question that it could answer, a yes or no revises "is there an entry behind?"."""
    ask = move.question
    if not (ask and ask.topic != "target" and ask.no) and any(
        map(_came_on_to_harass, move.game.broods_of(move.focus))
    ):
        _entry_behind(move, command.intent == "yes")
    else:
        move.answer(command)


def _came_on_to_harass(brood: Brood) -> bool:
    turned = bool(brood.story) and brood.story[-1].cause == Cause.NO_WAY_BEHIND
    return brood.new and (brood.placement == Behaviour.HARASS or turned)


@on("near")
def near(move: Move, command: Command) -> None:
    """A whole answer: "just two", "both", "all except three", "none"."""
    named = [brood.lead for brood in move.game.broods_of(command.numbers("blip"))]
    asked = move.game.broods_of(move.game.asked_about(Topic.NEAR))
    if command.has(PICK) and asked:
        raise which({move.name(brood.lead): brood.lead for brood in asked}, "blip")
    if command.flag("all"):
        named = [brood.lead for brood in asked if brood.lead not in named]
    move.apply(proximity.answer(move.game, named), "" if asked else "Nothing changes.")


@on("distance")
def distance(move: Move, command: Command) -> None:
    least, most = _bounds(command)
    is_near = proximity.is_near(most)
    if proximity.is_near(least) != is_near:
        raise Illegal("What matters is six squares. Say: within six, or the exact distance.")
    asked = set(move.game.asked_about(Topic.NEAR))
    if asked and not command.has("blip"):
        move.focus = list(asked)
    for brood in move.game.broods_of(move.about(command, lambda b: not asked or asked & set(b.numbers))):
        move.apply(proximity.report(move.game, brood.lead, is_near, at_start=command.flag("at_start")))
        if asked & set(brood.numbers):
            # Naming the near ones answers the question; saying that one is far leaves the others open.
            move.proximity_answered |= is_near
        elif orders.turns_on(brood, Fact.ENTRY_UNDER_SIX) and not least < proximity.NEAR <= most:
            move.report([brood.lead], {Fact.ENTRY_UNDER_SIX: most < proximity.NEAR})
        elif move.find(brood.lead).die == brood.die:
            move.say(f"{wording.blips_named(brood.numbers)}: still {brood.die.name.lower()}.")
            if is_near and brood.die == Behaviour.PINCER and not brood.new:
                move.say("A pincer goes by where it starts the turn.")


def _bounds(command: Command) -> tuple[float, float]:
    """The least and the most squares that the player may mean."""
    if command.has("squares"):
        return command.measure("squares"), command.measure("squares")
    if command.has("beyond"):
        return command.measure("beyond") + 1, math.inf
    return 0, command.measure("within") if command.has("within") else command.measure("under") - 1


@on("target")
def target(move: Move, command: Command) -> None:
    """One answer for all that were asked about."""
    move.each(move.game.asked_about(Topic.TARGET), reinforcing.reinforce, command.number("blip"))


@on("entry_behind")
def entry_behind(move: Move, command: Command) -> None:
    """Volunteered, "no way behind" turns harassers on the board as well as those coming on."""
    there_is_one = command.flag("open")
    if command.has("blip"):
        move.each(move.leads(command), proximity.no_way_behind)
        return
    _entry_behind(move, there_is_one)
    if not command.flag("answer"):
        move.say("There is a way behind." if there_is_one else "No way behind.")
        turned = [] if there_is_one else move.game.showing(Behaviour.HARASS)
        move.each([brood.lead for brood in turned], proximity.no_way_behind)


def _entry_behind(move: Move, there_is_one: bool) -> None:
    move.tell(*(b.lead for b in move.game.broods if _came_on_to_harass(b) and b.lead in move.focus))
    move.apply(proximity.report_entry_behind(move.game, there_is_one))


@on("fact")
def fact(move: Move, command: Command) -> None:
    known = Fact(command.text("fact"))
    move.report(move.about(command, lambda b: orders.turns_on(b, known)), {known: command.flag("holds")})
