"""Everything that a game from an opponent file remembers, the file included.

Saved games are these classes as JSON. A new field needs a default; anything else needs a migration. A file
that has once been read must be read by every later release.
"""

from dataclasses import dataclass, field

from companion.engine import reading
from companion.engine.opponent import Opponent, Type
from companion.engine.rules import state as engine
from companion.engine.rules.state import ACTION, FACT, RESERVE
from companion.rules.clock import Clock

WAVE = "wave"
"""The topic of the roll for a wave. Its question has the wave's place in the file, in place of a unit."""


@dataclass(frozen=True)
class Profile(engine.Profile):
    standing: str | None = None
    values: dict[str, str] = field(default_factory=dict)
    """Those in which it differs from its type."""


@dataclass(frozen=True)
class Unit(engine.Unit):
    profile: Profile
    lost: int = 0
    """Models."""
    lingering: tuple[str, ...] = ()
    """The conditions that came too late for this turn, and so last through its next."""

    @property
    def also_called(self) -> tuple[str, ...]:
        return (self.profile.type.replace("_", " "),)


@dataclass(frozen=True, kw_only=True)
class Skirmish(engine.Battlefield[Unit]):
    file: str
    saved_as: str
    army: tuple[Unit, ...] = ()
    kills: int = 0
    drawn: tuple[int, ...] = ()
    """The surprises since the last shuffle, by their places in the file."""
    imposed: str | None = None
    """The order that a surprise has given everyone for this turn."""
    ran_its_course: bool = False
    stopped_at: Clock | None = None
    """Where the clock stood when a way to win was met. A correction takes the game up from there."""
    met: tuple[str, ...] = ()
    """The types that come only once, and have."""

    topics = frozenset({ACTION, RESERVE, FACT, WAVE})

    def __post_init__(self) -> None:
        super().__post_init__()
        opponent = self.opponent
        for unit in self.army:
            orders = {self.imposed, unit.action, unit.profile.standing} - {None}
            is_defined = opponent.orders.keys() >= orders and opponent.conditions.keys() >= {*unit.conditions}
            if not (is_defined and unit.profile.type in opponent.types):
                raise ValueError(f"The file does not define all that {unit.name} has.")
            if not all(
                0 <= (each or 0) <= len(self.objectives) for each in (unit.objective, unit.heading_for)
            ):
                raise ValueError(f"The objective of {unit.name} is not there.")

    @property
    def opponent(self) -> Opponent:
        return reading.parse(self.file)

    def type_of(self, unit: Unit) -> Type:
        return self.opponent.types[unit.profile.type]

    def values_of(self, unit: Unit) -> dict[str, str]:
        return {**self.type_of(unit).values, **unit.profile.values}

    def models_of(self, unit: Unit) -> int | None:
        """How many are left, if its type counts them."""
        whole = self.type_of(unit).models
        return whole and whole - unit.lost
