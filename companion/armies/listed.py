"""What an import finds."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from companion.armies.datasheets import Weapon
from companion.armies.profiles import Profile


@dataclass(frozen=True)
class Listed:
    profile: Profile
    listed_as: str
    reason: str
    """Why it was given its type and its target, and whatever was assumed."""
    own_name: bool = False
    """The player chose the name, so less of it is cut."""
    carrier: int | None = None
    """The place in the roster of its own transport."""
    host: int | None = None
    """The place in the roster of the unit that it leads."""
    is_spelt_out: bool = False
    """The player wrote its figures into a spreadsheet, so nothing is proposed in their place."""


@dataclass(frozen=True)
class Skipped:
    name: str
    reason: str
    points: float = 0


class Role(StrEnum):
    UNIT = auto()
    PART = auto()
    HEADING = auto()
    SKIPPED = auto()


@dataclass(frozen=True)
class Accounted:
    """A line of a list in words, and what it was taken for."""

    number: int
    text: str
    role: Role


@dataclass(frozen=True)
class Roster:
    name: str
    units: list[Listed]
    skipped: list[Skipped]
    points: float | None = None
    """What the file says that it adds up to."""
    remarks: Sequence[str] = ()
    weapons: Sequence[Weapon] = ()
    """Those whose profiles it gives."""
    lines: Sequence[Accounted] = ()
