"""What a unit is, apart from any battle. Saved armies are these as JSON, so a new field needs a default."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from companion.armies.datasheets import Datasheet
from companion.engine.rules import state
from companion.rules.errors import Illegal

SUPPORT, MELEE, MANOEUVRE, HYBRID = "support", "melee", "manoeuvre", "hybrid"
TYPES = SUPPORT, MELEE, HYBRID, MANOEUVRE
"""The standard types. House rules can add others."""

GROUPS = frozenset(
    "squad squadron team unit mob cohort maniple phalanx talon covenant battery brood pack detachment".split()  # noqa: SIM905
)
"""Words that tell no unit from another."""
LONGEST_RANGE = 999


class Target(StrEnum):
    INFANTRY = auto()
    VEHICLES = auto()

    @property
    def other(self) -> "Target":
        return Target.VEHICLES if self == Target.INFANTRY else Target.INFANTRY


class Aim(StrEnum):
    """A command order."""

    ENEMY = auto()
    OBJECTIVE = auto()


class Entry(StrEnum):
    """How a unit comes to the battle."""

    DEPLOYED = auto()
    RESERVE = auto()
    DEEP_STRIKE = auto()


@dataclass(frozen=True)
class Profile(state.Profile):
    max_range: float | None = None
    half_range: float | None = None
    """Where it prefers to fire from, which need not be half."""
    primary: Target = Target.INFANTRY
    secondary: Target | None = Target.VEHICLES
    guns: bool = True
    charges: bool = True
    vehicle: bool = False
    transport: bool = False
    hatches: bool = False
    """Passengers can fire from it."""
    move: float | None = None
    strength: int | None = None
    melee_strength: int | None = None
    points: float | None = None
    entry: Entry = Entry.DEPLOYED
    rides_in: str | None = None
    listed_as: str = ""
    """Its name in the roster, to which it also answers."""
    bike: bool = False
    joins: str | None = None
    """The unit that this character has joined."""
    command: Aim = Aim.ENEMY
    """The command order that it starts with."""
    gun: str = ""
    """The name of its main weapon, in the list that it came from."""
    monster: bool = False
    datasheet: Datasheet | None = None
    """None for a unit that was described by hand, or saved by an earlier release."""

    @property
    def also_called(self) -> tuple[str, ...]:
        listed = dict.fromkeys(" ".join(self.listed_as.split()[start:]) for start in (0, -2, -1))
        telling = (name for name in listed if len(name) > 3 and name not in GROUPS and not name.isdigit())
        return (*["tank"] * self.vehicle, *["transport"] * self.transport, *telling)

    @property
    def is_as_listed(self) -> bool:
        """Whether its range is still that of its main gun."""
        guns = self.datasheet.guns if self.datasheet else ()
        return any(gun.name == self.gun and gun.range == self.max_range for gun in guns)

    @property
    def lacks_range(self) -> bool:
        return self.guns and self.max_range is None

    @property
    def runs(self) -> bool:
        """Vehicles and bikes move again instead."""
        return not (self.vehicle or self.bike or "bike" in f"{self.name} {self.listed_as}".lower())

    @cached_property
    def lacks_its_gun(self) -> bool:
        """It has one, but its datasheet has no profile for that."""
        return self.guns and all(
            gun.name != self.gun for gun in (self.datasheet.guns if self.datasheet else ())
        )

    @property
    def body(self) -> str:
        """Which of the `BODIES` it has."""
        if self.transport:
            return "open transport" if self.hatches else "transport"
        if self.vehicle:
            return "walker" if self.charges else "vehicle"
        return "monster" if self.monster else "infantry" if self.runs else "bikes"


_ON_FOOT = dict.fromkeys(("vehicle", "bike", "monster", "transport", "hatches"), False) | {"charges": True}
_DRIVEN = _ON_FOOT | {"vehicle": True, "charges": False}
BODIES = {
    "infantry": _ON_FOOT,
    "bikes": _ON_FOOT | {"bike": True},
    "monster": _ON_FOOT | {"monster": True},
    "vehicle": _DRIVEN,
    "walker": _DRIVEN | {"charges": True},
    "transport": _DRIVEN | {"transport": True},
    "open transport": _DRIVEN | {"transport": True, "hatches": True},
}


def may_join(leader: Profile, host: Profile) -> bool:
    """No vehicle joins or is joined, except among walkers such as battlesuits."""
    return not (leader.vehicle or host.vehicle) or leader.body == host.body == "walker"


def check(profile: Profile) -> Profile:
    if profile.transport and profile.type == MELEE:
        raise Illegal("A transport cannot be a melee unit. Make it support, manoeuvre or hybrid.")
    for inches in profile.max_range, profile.half_range, profile.move:
        if inches is not None and not 0 < inches <= LONGEST_RANGE:
            raise Illegal(f"A distance must be above 0, and at most {LONGEST_RANGE} inches.")
    if profile.half_range and profile.half_range > (profile.max_range or 0):
        raise Illegal("The half range needs a maximum range that is at least as long.")
    if profile.secondary == profile.primary:
        raise Illegal("The primary and the secondary target must differ.")
    if any(
        value is not None and value < 0
        for value in (profile.points, profile.strength, profile.melee_strength)
    ):
        raise Illegal("Points and strength cannot be less than nothing.")
    return profile
