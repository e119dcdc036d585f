"""The one step, from a conversation and a request to the next conversation and a reply.

It reads the store and writes nothing, so a preview is the same call with its result thrown away.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from companion.dialogue import (
    controls,
    corrections,
    deciding,
    forces,
    playing,
    references,
    rescue,
    saves,
    undoing,
)
from companion.dialogue.conversation import Attempt, Conversation, Handler, Next, Onward, Request
from companion.dialogue.corrections import REGRETS
from companion.dialogue.exchange import Status
from companion.dialogue.playing import Stray
from companion.dialogue.questions import INSIST, NOTHING_DONE, Mending
from companion.errors import Explained
from companion.language.command import MENTION, NOTED, SORRY, Command
from companion.rules.errors import Illegal
from companion.storage.database import StorageError
from companion.table.wording import listing

HANDLERS: dict[str, Handler] = {
    intent: handler
    for module in (controls, deciding, forces, rescue, saves, undoing)
    for intent, handler in module.HANDLERS.items()
}
NOT_FOR_GAMES = frozenset({*HANDLERS, SORRY, INSIST, references.SAME, forces.LOAD})


def step(now: Conversation, request: Request) -> Next:
    """Raises `Stray`, and `StorageError` if a step of the game cannot be read."""
    failures = []
    for reading in request, *request.otherwise:
        with suppress(Stray):
            if (
                after := _refusing(now, reading.saying(*_tidied(reading.commands)))
            ).reply.status == Status.OK:
                return after
            failures.append(after)
    if not failures:
        raise Stray
    return failures[0]


def _refusing(now: Conversation, request: Request) -> Next:
    try:
        return _answer(now, request) or _afresh(now, request)
    except StorageError:
        raise
    except Explained as reason:
        return now.refuses(reason)


def _answer(now: Conversation, request: Request) -> Next | None:
    """If the request answers the question that was last put."""
    if not (question := now.last_put) or request.whether:
        return None
    taken = question.take(now, request)
    if not isinstance(taken, Onward):
        return taken
    after = step(*taken)
    return after if after.reply.status == Status.OK else question.after_a_failure(now, after)


def _afresh(now: Conversation, request: Request) -> Next:
    if request.whether and NOT_FOR_GAMES.isdisjoint(request.intents):
        return playing.say_whether(now.but(last=None), request)
    if request.whether:
        return now.says(controls.NOT_KEPT)
    if corrections.is_taken_back(request.commands):
        last = Attempt(tuple(command for command in request.commands if command.intent not in REGRETS))
        return now.but(pending=Mending(NOTHING_DONE), last=last).says(NOTHING_DONE, asks_again=True)
    after = _table_or_game(now, request.saying(*_after_any_lead_in(now, request.commands)))
    if not request.unread or after.reply.status != Status.OK:
        return after
    unread = listing([f'"{clause}"' for clause in request.unread], "or")
    return after._replace(footnote=f"I did not understand {unread}.")


def _tidied(commands: Sequence[Command]) -> list[Command]:
    """ "Done, keep going" says one thing twice, and what is only noted gives way to a report."""
    pairs = pairwise([Command(""), *commands])
    once = [c for before, c in pairs if c.slots or (c.intent, c.slots) != (before.intent, before.slots)]
    return [command for command in once if command.intent != NOTED] or once[:1]


def _after_any_lead_in(now: Conversation, commands: Sequence[Command]) -> Sequence[Command]:
    """As in "hang on, it's turn three". A "no" that answers nothing corrects a line that is like the rest."""
    first, *rest = commands
    ask = now.match and now.match.question
    is_an_answer = bool(rest) and (
        rest[0].intent == MENTION or (bool(ask and ask.no) and rest[0].intent != "undo")
    )
    if not rest or first.intent not in ("yes", "no", "hush") or (first.intent != "hush" and is_an_answer):
        return commands
    corrects = first.intent == "no" and now.last and corrections.is_like(rest[0], now.last.commands[-1])
    return [Command(SORRY), *rest] if corrects else rest


def _table_or_game(now: Conversation, request: Request) -> Next:
    plain = [command for command in request.commands if command.intent != SORRY]
    intents = {command.intent for command in plain}
    if not plain:
        if not request.commands[-1].slots and (taken_back := undoing.regret(now)):
            return taken_back
        question = Mending("Tell me what it should be, or say undo.")
        return now.but(pending=question).says(question.text)
    if INSIST in intents:
        raise Illegal("I have not refused anything that you can overrule.")
    if now.paused and intents == {"carry_on"}:
        return controls.go_on(now)
    if intents & HANDLERS.keys():
        if len(set(plain)) > 1:
            return now.is_puzzled("One of those at a time, please.")
        return HANDLERS[plain[0].intent](now, plain[0])
    return (deciding.follow_up(now, plain[0]) if not plain[1:] else None) or playing.play(now, request)
