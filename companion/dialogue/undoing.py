"""Undo takes back the last thing that the player did, or says why it cannot. It never reaches past that."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Concatenate, ParamSpec

from companion.dialogue.conversation import Conversation, Handler, Next
from companion.dialogue.exchange import Reply
from companion.formats.steps import Moment
from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.table.game import MUSTER
from companion.table.wording import sentences

SAVE = "save_force"

Given = ParamSpec("Given")


@dataclass(frozen=True)
class Cannot:
    """The undoing of what cannot be undone."""

    reason: str

    def __call__(self, now: Conversation) -> Next:
        return now.says(f"{self.reason} Say undo again to take back the step before it.")


NOTHING_TO_UNDO = Cannot("That line changed nothing.")


def chore(
    work: Callable[Concatenate[Conversation, Given], Next],
) -> Callable[Concatenate[Conversation, Given], Next]:
    """Marks a handler that writes to the store or works a device, so that a step only hands it on."""

    @wraps(work)
    def hand_on(now: Conversation, /, *given: Given.args, **named: Given.kwargs) -> Next:
        return Next(now, Reply(""), lambda then: work(then, *given, **named))

    return hand_on


def regret(now: Conversation) -> Next | None:
    """A bare "no wait" takes back what was no step of the game."""
    is_at_hand = now.may_regret and not isinstance(now.undoings[-1], Cannot)
    return undo(now, Command("undo")) if is_at_hand else None


def undo(now: Conversation, command: Command) -> Next:
    if now.undoings and not command.has("steps"):
        return now.undoings[-1](now.but(undoings=now.undoings[:-1], pending=None))
    if command.flag("only_that") and not (now.last and now.last.made_step):
        return now.says("I did nothing about it.")
    match = now.playing()
    if (steps := min(command.number("steps"), match.head)) < 1:
        raise Illegal("There is nothing to undo.")
    after = _gone_to(now, match.head - steps).turning_down(match.veiled.moment.state)
    done = f'Took back "{match.moment.heard}".' if steps == 1 else f"Took back {steps} steps."
    saw = any(match.at(match.head - back).talk.disclosed for back in range(steps))
    seen = "The log still says what was seen." if saw else None
    return Next(
        after, Reply(sentences(done, seen, _left_in_the_library(after, match.moment)), asks_again=True)
    )


def redo(now: Conversation, command: Command) -> Next:
    match = now.playing()
    if (steps := min(command.number("steps"), match.steps_undone)) < 1:
        raise Illegal("There is nothing to redo.")
    after = _gone_to(now, match.head + steps)
    done = "Redone." if steps == 1 else f"Redone {steps} steps."
    return Next(after, Reply.of(after.playing().moment, asks_again=True).after(done))


def _gone_to(now: Conversation, head: int) -> Conversation:
    return now.but(match=now.playing().gone_to(head), pending=None, last=None, undoings=())


def _left_in_the_library(now: Conversation, undone: Moment[object]) -> str | None:
    """Undo never reaches the library, and says so where the step that it took back had changed it."""
    match, intents = now.playing(), {command.intent for command in undone.talk.commands}
    if SAVE in intents:
        return "What you saved stays saved."
    force, fielded = now.being_corrected(undone), match.game.corrected(match.moment.state)
    if not (force and fielded) or MUSTER in intents or fielded == match.game.corrected(undone.state):
        return None
    return f"That is for this game only. To change the saved one, say: save the {force.kind} as {force.name}."


HANDLERS: dict[str, Handler] = {"undo": undo, "redo": redo}
