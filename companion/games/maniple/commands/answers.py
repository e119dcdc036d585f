"""Yes, no, "I don't know" and "next"."""

from companion.games.maniple.commands import clock, overrides
from companion.games.maniple.commands.move import Handlers, Move
from companion.games.maniple.rules import programs
from companion.games.maniple.rules.state import Question, Topic
from companion.language.command import Command
from companion.rules.errors import Illegal


def yes_or_no(move: Move, command: Command) -> None:
    yes = command.intent == "yes"
    match move.game.question:
        case Question(Topic.RANGE | Topic.ROLL):
            overrides.in_range(move, yes)
        case Question(Topic.FACT, (letter, *_)) if fact := programs.open_fact(
            move.game, move.game.robot(letter)
        ):
            move.apply(programs.learn(move.game, letter, fact, yes))
            move.focus = [letter]
            if not programs.open_fact(move.game, move.game.robot(letter)):
                move.tell(letter)
        case Question():
            raise Illegal("That question needs a name.")
        case None:
            raise Illegal("No question is open. To take something back, say undo.")


def unsure(move: Move, _: Command) -> None:
    asked = move.game.question
    if asked is None:
        raise Illegal("No question is open.")
    move.apply(move.game.asking(None))
    move.tell(*asked.robots)


def carry_on(move: Move, _: Command) -> None:
    clock.advance(move, Command("next_phase"))


HANDLERS: Handlers = {"yes": yes_or_no, "no": yes_or_no, "unsure": unsure, "carry_on": carry_on}
