"""Where things stand on the board: answers to the open question, and the same facts volunteered."""

import math

from companion.games.hulk import wording
from companion.games.hulk.commands import assets, turns
from companion.games.hulk.commands.move import Handlers, Move
from companion.games.hulk.rules import orders, proximity, reinforcing
from companion.games.hulk.rules.state import Behaviour, Brood, Cause, Fact, Phase, Question, Topic
from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.table.wording import capital


def yes_or_no(move: Move, command: Command) -> None:
    yes = command.intent == "yes"
    match move.game.question:
        case Question(Topic.NEAR, asked) if yes and len(asked) > 1:
            move.say(f"Which? Say: just {asked[0]}, or {'both' if len(asked) == 2 else 'all of them'}.")
        case Question(Topic.NEAR, asked):
            move.apply(proximity.answer(move.game, list(asked) if yes else []))
        case Question(Topic.BEHIND):
            _entry_behind(move, yes)
        case Question(Topic.FACT, (number, *_)) if fact := orders.open_fact(move.game.brood(number)):
            _learn(move, [number], fact, yes)
        case Question(Topic.ASSETS) if yes:
            move.say("Name it. For example: add asset nest.")
        case Question(Topic.ASSETS):
            assets.have_none(move, command)
        case _ if any(map(_came_on_to_harass, move.game.broods_of(move.focus))):
            _entry_behind(move, yes)  # A second thought about that answer.
        case Question(Topic.TARGET) if not yes:
            unsure(move, command)
        case Question():
            raise Illegal("That question needs a number.")
        case None:
            raise Illegal("No question is open. To take something back, say undo.")


def _came_on_to_harass(brood: Brood) -> bool:
    turned = bool(brood.story) and brood.story[-1].cause == Cause.NO_WAY_BEHIND
    return brood.new and (brood.die == Behaviour.HARASS or turned)


def unsure(move: Move, _: Command) -> None:
    """Set the question aside, and leave the player an order that covers both answers."""
    question = move.game.question
    if question is None:
        raise Illegal("No question is open.")
    if question.topic == Topic.ROLL:
        raise Illegal("Tell me the roll, or say: you roll.")
    move.apply(move.game.drop(question.topic))
    move.mention(question.blips)
    if question.topic == Topic.NEAR:
        move.say(
            f"If {wording.blips_named(question.blips, 'or')} is within six, it attacks instead: tell me."
        )
    elif question.topic == Topic.BEHIND:
        move.say("If there is no way behind, tell me.")


def carry_on(move: Move, command: Command) -> None:
    if move.game.question:
        unsure(move, command)
    elif move.game.phase == Phase.MARINE:
        turns.genestealer_turn(move, command)
    else:
        turns.marine_turn(move, command)


def near(move: Move, command: Command) -> None:
    """A whole answer: "just two", "both", "all except three", "none"."""
    named = [brood.lead for brood in move.game.broods_of(command.numbers("blip"))]
    if command.flag("all"):
        asked = move.game.broods_of(move.game.asked_about(Topic.NEAR))
        named = [brood.lead for brood in asked if brood.lead not in named]
    if not move.game.asked_about(Topic.NEAR):
        move.say("Nothing changes.")
    move.apply(proximity.answer(move.game, named))


def distance(move: Move, command: Command) -> None:
    least, most = _bounds(command)
    is_near = proximity.is_near(most)
    if proximity.is_near(least) != is_near:
        raise Illegal("What matters is six squares. Say: within six, or the exact distance.")
    asked = move.game.asked_about(Topic.NEAR)
    if asked and not command.has("blip"):
        move.focus = list(asked)
    numbers = move.blips(command, lambda brood: not asked or bool(set(brood.numbers) & set(asked)))
    unmoved = []
    for brood in move.game.broods_of(numbers):
        move.apply(proximity.report(move.game, brood.lead, is_near, at_start=command.flag("at_start")))
        if brood.new and brood.die == Behaviour.LURK and (least >= proximity.NEAR or most < proximity.NEAR):
            _learn(move, [brood.lead], Fact.ENTRY_UNDER_SIX, most < proximity.NEAR)
        elif move.game.brood(brood.lead).die == brood.die:
            unmoved.append(brood)
    # Naming the near ones answers the question; saying that one is far leaves the others open.
    move.proximity_answered |= is_near and any(
        set(b.numbers) & set(asked) for b in move.game.broods_of(numbers)
    )
    for brood in unmoved:
        _explain_no_change(move, brood, is_near, asked)


def _bounds(command: Command) -> tuple[float, float]:
    """The least and the most squares that the player may mean."""
    if command.has("squares"):
        return command.measure("squares"), command.measure("squares")
    if command.has("beyond"):
        return command.measure("beyond") + 1, math.inf
    return 0, command.measure("within") if command.has("within") else command.measure("under") - 1


def _explain_no_change(move: Move, brood: Brood, is_near: bool, asked: tuple[int, ...]) -> None:
    if set(brood.numbers) & set(asked):
        return
    move.say(f"{capital(wording.blips_named(brood.numbers))}: still {brood.die.name.lower()}.")
    if is_near and brood.die == Behaviour.PINCER and not brood.new:
        move.say("A pincer goes by where it starts the turn.")


def target(move: Move, command: Command) -> None:
    """One answer for all that were asked about."""
    game = move.game
    for number in game.asked_about(Topic.TARGET):
        game = reinforcing.reinforce(game, number, command.number("blip"))
    move.apply(game)


def entry_behind(move: Move, command: Command) -> None:
    """Volunteered, "no way behind" turns harassers on the board as well as those coming on."""
    if command.has("blip"):
        for number in move.leads(command):
            move.apply(proximity.no_way_behind(move.game, number))
        return
    there_is_one = command.flag("open")
    move.say("There is a way behind." if there_is_one else "No way behind.")
    _entry_behind(move, there_is_one)
    if not there_is_one:
        for brood in move.game.showing(Behaviour.HARASS):
            move.apply(proximity.no_way_behind(move.game, brood.lead))


def _entry_behind(move: Move, there_is_one: bool) -> None:
    move.mention(
        brood.lead for brood in move.game.broods if _came_on_to_harass(brood) and brood.lead in move.focus
    )
    move.apply(proximity.report_entry_behind(move.game, there_is_one))


def fact(move: Move, command: Command) -> None:
    known = Fact(command.text("fact"))
    numbers = move.blips(command, lambda brood: orders.turns_on(brood, known))
    _learn(move, numbers, known, command.flag("holds"))


def _learn(move: Move, numbers: list[int], known: Fact, holds: bool) -> None:
    for number in numbers:
        move.apply(orders.learn(move.game, number, known, holds))
    move.mention(numbers)


def walk_through(move: Move, command: Command) -> None:
    numbers = move.blips(command) if command.has("blip") else move.focus or list(move.game.blips)
    if not numbers:
        raise Illegal("No blips are on the board.")
    move.apply(orders.walk_through(move.game, numbers))
    if not move.game.asked_about(Topic.FACT):
        move.say(*(line.full for line in wording.orders(move.game, move.game.broods_of(numbers))))


HANDLERS: Handlers = {
    "yes": yes_or_no,
    "no": yes_or_no,
    "unsure": unsure,
    "carry_on": carry_on,
    "near": near,
    "distance": distance,
    "target": target,
    "entry_behind": entry_behind,
    "fact": fact,
    "walk_through": walk_through,
}
