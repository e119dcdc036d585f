"""What an import finds."""

from dataclasses import dataclass

from companion.games.solo.rules.profiles import Profile


@dataclass(frozen=True)
class Listed:
    profile: Profile
    listed_as: str
    reason: str
    """Why it was given its type and its target."""
    own_name: bool = False
    """The player chose the name, so less of it is cut."""
    carrier: int | None = None
    """The place in the roster of its own transport."""


@dataclass(frozen=True)
class Skipped:
    name: str
    reason: str
    points: float = 0


@dataclass(frozen=True)
class Roster:
    name: str
    units: list[Listed]
    skipped: list[Skipped]
    points: float | None = None
    """What the file says that it adds up to."""
