"""Closing one exchange: what is forgotten, whether the open question is put, and what the player gets."""

from dataclasses import replace
from typing import Any

from companion.dialogue.conversation import Conversation
from companion.dialogue.exchange import Exchange, Reply, Status
from companion.dialogue.questions import Guess
from companion.table.lines import Kind, Part, text_of
from companion.table.wording import printable

_NO_GAME: dict[str, Any] = {"game": None, "turn": 0, "phase": None}
_NO_GAME |= {kind: {} for kind in ("blips", "units", "controllers", "robots")}


def concluded(before: Conversation, now: Conversation, reply: Reply) -> Conversation:
    if isinstance(now.pending, Guess) and now.pending is before.pending:
        now = now.but(pending=now.pending.beneath)
    now = now.but(may_regret=bool(now.undoings) and now.undoings[-1] not in before.undoings)
    return now if reply.aside else now.but(last_reply=reply, paused=())


def exchange(heard: str | None, before: Conversation, now: Conversation, reply: Reply) -> Exchange:
    guess = now.pending.request.heard if isinstance(now.pending, Guess) else None
    asking = [Part(now.question, Kind.QUESTION)] if now.question and _asks(before, now, reply) else []
    said = [Part(reply.text, Kind.QUESTION)] if guess else [*reply.parts, *asking] or [Part("All right.")]
    parts = [replace(part, text=printable(part.text), who=printable(part.who)) for part in said]
    return Exchange(heard, reply.status, text_of(parts), now.question, state(now), guess, parts, reply.rolls)


def state(now: Conversation) -> dict[str, Any]:
    return _NO_GAME | ({"game": now.match.game.name} | now.match.view if now.match else {})


def _asks(before: Conversation, now: Conversation, reply: Reply) -> bool:
    """A question is put when it opens, and after that only on request: it never nags.

    But once a guess is dropped, "yes" is for that question again, and the player must be told.
    """
    is_reopened = isinstance(before.pending, Guess) and reply.aside and str(now.question) not in reply.text
    return reply.asks_again or is_reopened or (reply.status == Status.OK and now.question != before.question)
