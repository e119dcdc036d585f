"""The Log view."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.dialogue.conversation import Conversation
from companion.table.lines import Part

LOG_PAGE = 50
"""Steps."""


@dataclass(frozen=True)
class LogEntry:
    """A step in the log."""

    number: int
    clock: str
    heard: str | None
    parts: Sequence[Part]
    rolls: Sequence[str]


def entries(now: Conversation, before: int | None) -> Iterator[LogEntry]:
    """One page of them, the latest first."""
    if (match := now.match) is None:
        return
    end = match.save.head + 1 if before is None else min(before, match.save.head + 1)
    for number in reversed(range(max(0, end - LOG_PAGE), end)):
        moment = match.at(number)
        yield LogEntry(
            number, match.game.board(moment.state).title, moment.heard, moment.parts, moment.talk.rolls
        )
