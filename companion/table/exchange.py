"""One line in, one reply out."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any


class Status(StrEnum):
    OK = auto()
    UNCLEAR = auto()
    REFUSED = auto()


@dataclass(frozen=True)
class Exchange:
    heard: str | None
    """None for a greeting."""
    status: Status
    reply: str
    question: str | None
    state: dict[str, Any]
    guess: str | None = None
    """The plain wording that a "yes" would now play."""
