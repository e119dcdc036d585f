"""Handing a request to the game, and asking for whatever it lacks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from companion.dialogue import corrections, forces, references
from companion.dialogue.conversation import Attempt, Conversation, Next, Request
from companion.dialogue.exchange import Reply
from companion.dialogue.match import Match
from companion.dialogue.questions import Overrule, Which
from companion.language.command import MENTION, PICK, Command
from companion.rules.errors import Ambiguous, Illegal, Irregular
from companion.table.game import Focus
from companion.table.lines import in_full
from companion.table.move import OF_MODELS


class Stray(Exception):
    """A bare number, or the like, with nothing for it to complete."""


def play(now: Conversation, request: Request) -> Next:
    """A correction that is turned down leaves the mistake standing, and still open to correction."""
    request = _resolved(now, request)
    start = now.but(
        pending=now.pending if now.pending and now.pending.outlasts_a_query else None,
        last=now.last if request.instead else Attempt(request.commands),
        subject=None,
    )
    try:
        return _played(start, request)
    except Ambiguous as doubt:
        which = _which(now.playing(), request, doubt)
        settled = _settled_by_a_word(now, which)
        return play(start, settled) if settled else start.but(pending=which).is_puzzled(which.text)
    except Irregular as reason:
        return start.but(pending=Overrule(str(reason), request)).refuses(reason)
    except Illegal as reason:
        return start.refuses(reason)


def say_whether(now: Conversation, request: Request) -> Next:
    """Answer "is blip three dead" from what "blip three is dead" would do."""
    try:
        outcome, is_news = now.playing().would(_complete(request.commands))
    except Ambiguous as doubt:
        return now.is_puzzled(f"{doubt} Ask again by name.")
    except Illegal as reason:
        return now.says(str(reason))
    return now.says(
        f"Not as far as I know. If so, say: {request.whether}." if is_news else in_full(outcome.lines)
    )


def _resolved(now: Conversation, request: Request) -> Request:
    """With its corrections made, and "the same" spelt out."""
    commands, replaces_last = corrections.resolve(request.commands, now.last)
    instead = request.instead or bool(replaces_last and now.last and now.last.made_step)
    return replace(request.saying(*_complete(references.spelt_out(commands, now.last))), instead=instead)


def _complete(commands: Sequence[Command]) -> Sequence[Command]:
    if any(command.intent == MENTION and (command.has("number") or commands[1:]) for command in commands):
        raise Stray
    return commands


def _played(now: Conversation, request: Request) -> Next:
    before, instead = now.playing(), request.instead
    commands = [forces.muster(now, c) if c.intent == forces.LOAD else c for c in request.commands]
    match, moment = before.played(request.heard, commands, instead=instead, brief=now.preferences.brief)
    retraction = f'Took back "{before.moment.heard}".' if instead else None
    reply = Reply.of(moment, asks_again=instead).after(retraction)
    among = references.together(
        _asked_about(match), _own(now, match.focus), _own(now, before.focus), now.among
    )
    after = now.but(match=match, last=Attempt(request.commands, match.is_new), among=among)
    if not match.is_new:
        return Next(after, reply)
    keeping = partial(forces.keep_corrections, before.moment, commands, reply)
    return Next(after.but(pending=None, undoings=()), reply, keeping)


def _asked_about(match: Match[Any]) -> Focus:
    return match.question.about if match.question else ()


def _own(now: Conversation, focus: Focus) -> Focus:
    """Where games share a table, a focus opens with the name of one."""
    return focus[1:] if focus[:1] and focus[0] in now.games else focus


def _which(match: Match[Any], request: Request, doubt: Ambiguous) -> Which:
    last = len(request.commands) - 1
    lacking = (at for at in range(last) if _is_in_doubt(match, request.commands[: at + 1]))
    return Which(str(doubt), request, next(lacking, last), doubt.slot, doubt.choices)


def _settled_by_a_word(now: Conversation, which: Which) -> Request | None:
    """ "Both" may be two pieces that were just spoken of, or the models of one. If each fits, it asks."""
    match, commands = now.playing(), [*which.request.commands]
    if not (command := commands[which.at]).has(PICK) or command.has(OF_MODELS):
        return None
    commands[which.at] = command.having(OF_MODELS, True)
    are_models = not _is_in_doubt(match, commands[: which.at + 1])
    in_play = [*which.choices.values()]
    among = now.among or (in_play if len(in_play) == 2 and not are_models else ())
    pieces = references.picked(command.text(PICK), among, match.focus)
    if are_models:
        return None if pieces and match.focus != tuple(pieces) else which.request.saying(*commands)
    return (
        which.filled(Command.of(MENTION, **{which.slot: pieces}))
        if pieces and {*pieces} <= {*in_play}
        else None
    )


def _is_in_doubt(match: Match[Any], commands: Sequence[Command]) -> bool:
    try:
        match.would(commands)
    except (Ambiguous, Illegal) as refused:
        return isinstance(refused, Ambiguous)
    return False
