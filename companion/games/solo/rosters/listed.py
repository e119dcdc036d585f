"""What an import finds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from companion.games.solo.rosters.weapons import Weapon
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
    host: int | None = None
    """The place in the roster of the unit that it leads."""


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
    remarks: Sequence[str] = ()
    weapons: Mapping[str, Weapon] = field(default_factory=dict)
    """Those whose profiles it gives."""
