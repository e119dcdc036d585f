"""Questions from the player. They change nothing, so the open question stays open."""

from companion.games.maniple import wording
from companion.games.maniple.commands.move import Move, on
from companion.games.maniple.commands.reports import IGNORED
from companion.games.maniple.house_rules import BOOK
from companion.games.maniple.rules import control_box, roster
from companion.games.maniple.rules.state import OPPONENT
from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.table.wording import listing

REMINDERS = IGNORED | dict(OPPONENT.rules)


@on("orders", "mention")
def orders(move: Move, command: Command) -> None:
    if command.has("robot") or not command.has("controller"):
        move.tell(*move.about(command), spelt_out=True)
    else:
        odds(move, command)


@on("odds")
def odds(move: Move, command: Command) -> None:
    game = move.game
    asked = game.question.controller if game.question else 0
    about = command.having("controller", asked) if asked and not command.has("controller") else command
    if not (chosen := [move.controller(about)] if about.has("controller") else game.controllers):
        raise Illegal("There is no Controller.")
    for controller in chosen:
        move.say(wording.standing(game, controller))
        if not control_box.obstacle(game, controller):
            needed, penalty = control_box.needs(game, controller), control_box.penalty(game, controller)
            move.say(f"The penalty is {penalty}, and the odds are {wording.odds(needed)}.")
    if cited := BOOK.cite(game.rules, "reset", "shared_count"):
        move.say(cited)


@on("may_fight")
def may_fight(move: Move, command: Command) -> None:
    controller = move.controller(command)
    if controller.engaged:
        move.say("No, he is in combat.")
    elif controller.used_box:
        move.say("No, he has used the box. He may run.")
    else:
        move.say("Yes, but then he cannot use the box.")


@on("why")
def why(move: Move, command: Command) -> None:
    reasons = (wording.why(move.game, move.find(letter)) for letter in move.about_any(command))
    move.say(*dict.fromkeys(reasons) or ["There are no robots."])


@on("composition")
def composition(move: Move, _: Command) -> None:
    faults = roster.faults(move.game)
    move.say(
        wording.roll_call(move.game), f"It is not legal: {listing(faults)}." if faults else "It is legal."
    )


@on("reminder")
def reminder(move: Move, command: Command) -> None:
    move.say(REMINDERS[command.text("topic")])
