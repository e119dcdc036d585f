"""Everything that a solo battle remembers.

Saved games are these classes as JSON. A new field needs a default; anything else needs a migration.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, Literal, Self

from companion.games.solo.rules.profiles import HYBRID, MANOEUVRE, MELEE, SUPPORT, Aim, Profile, Target
from companion.rules.clock import Clock, Side
from companion.rules.dice import Dice
from companion.rules.errors import Illegal


class Action(StrEnum):
    CHARGE = auto()
    MOVE_AND_FIRE = auto()
    ENGAGE = auto()
    HOLD = auto()


C, M, E, H = Action

ACTION_TABLE = {
    SUPPORT: (M, M, M, H, H, H),
    MELEE: (H, M, M, C, C, C),
    MANOEUVRE: (H, E, C, M, M, M),
    HYBRID: (H, C, M, E, E, E),
}


class Zone(StrEnum):
    LEFT = auto()
    CENTRE = auto()
    RIGHT = auto()


class Place(StrEnum):
    TABLE = auto()
    RESERVE = auto()
    EMBARKED = auto()


class Affliction(StrEnum):
    LOCKED = auto()
    PINNED = auto()
    FALLING_BACK = auto()
    IMMOBILISED = auto()
    SHAKEN = auto()
    STUNNED = auto()
    DISARMED = auto()


class Arrival(StrEnum):
    """How a unit came onto the table in this turn. It rolls from the next."""

    EDGE = auto()
    DEEP_STRIKE = auto()
    DISEMBARKED = auto()


class Fact(StrEnum):
    """What the player can see on the table, and an order turns on."""

    TARGETLESS = auto()
    # Before it moves.
    IN_COVER = auto()
    SHELTERED = auto()
    """In cover, with a shot."""
    BEYOND_MAX = auto()
    INSIDE_HALF = auto()
    CROWDED = auto()
    STARTS_IN_CHARGE = auto()
    # After it has moved.
    IN_CHARGE = auto()
    ON_LINE = auto()
    VISIBLE = auto()
    IN_RANGE = auto()
    SHOT = auto()


class Topic(StrEnum):
    SIDES = auto()
    ZONE = auto()
    FIRST_TURN = auto()
    ACTION = auto()
    RESERVE = auto()
    GAME_END = auto()
    DISEMBARK = auto()
    FACT = auto()
    RANGE = auto()


@dataclass(frozen=True)
class Question:
    topic: Topic
    unit: str = ""


@dataclass(frozen=True)
class Sighting:
    """One of the player's units, as a possible target."""

    kind: Target
    inches: float | None = None
    in_cover: bool = False
    visible: bool = True
    hurt_by_guns: bool = True
    hurt_in_melee: bool = True
    weapons: float = 1.0
    """The share of the unit's weapons that can fire at it."""


@dataclass(frozen=True)
class HouseRules:
    actions: dict[str, tuple[Action, ...]] = field(default_factory=lambda: dict(ACTION_TABLE))
    charge_range: int = 12
    objective_charge_runs_to: str = "target"
    objective_choice: str = "free"
    stay_in_cover: bool = True

    def __post_init__(self) -> None:
        if any(len(row) != 6 for row in self.actions.values()):
            raise ValueError("A row of the action table needs an action for each face of the die.")


@dataclass(frozen=True)
class Unit:
    profile: Profile
    number: int
    """Its call sign: "unit three" always works."""
    command: Aim = Aim.ENEMY
    place: Place = Place.TABLE
    zone: Zone | None = None
    conditions: tuple[Affliction, ...] = ()
    objective: int | None = None
    """The objective that it stands on; 0 if the player has not numbered it."""
    rivals: int = 0
    """The player's units at that objective, if it has no name. One that has keeps its own count."""
    heading_for: int | None = None
    """The number of the named objective that it has chosen."""
    was_sent: bool = False
    """The player chose that objective for it."""
    objective_hold: bool = False
    dismounted: bool = False
    destroyed: bool = False
    is_saved: bool = False
    """It came with the saved army that was loaded."""
    # In this turn.
    was_commanded: bool = False
    """The player has named it for a command order, so it is no part of "everyone else"."""
    action: Action | None = None
    roll: Literal[1, 2, 3, 4, 5, 6] | None = None
    reserve_roll: int | None = None
    arrival: Arrival | None = None
    facts: dict[Fact, bool] = field(default_factory=dict)
    ran: bool = False
    ordered_off: int | None = None
    """The objective that its order has moved it from."""
    ends_on_objective: bool = False
    """The player has said so since it was given its order."""
    candidates: tuple[Sighting, ...] = ()

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def armed(self) -> bool:
        return self.profile.guns and not self.suffers(Affliction.DISARMED)

    @property
    def stuck(self) -> Affliction | None:
        """What keeps it from moving."""
        return self.suffers(Affliction.IMMOBILISED, Affliction.STUNNED)

    def suffers(self, *conditions: Affliction) -> Affliction | None:
        return next((condition for condition in conditions if condition in self.conditions), None)


@dataclass(frozen=True)
class Objective:
    """One that the player has named. Its number is its place in the list, from 1."""

    name: str
    zone: Zone | None = None
    rivals: int = 0
    """The player's units on it."""


@dataclass(frozen=True)
class Solo:
    dice: Dice
    rules: HouseRules = field(default_factory=HouseRules)
    clock: Clock = field(default_factory=Clock)
    army: tuple[Unit, ...] = ()
    """The destroyed included."""
    zones: int = 3
    chooses_side: Side | None = None
    deploying: bool = False
    """The player is rolling zones for one unit after another."""
    questions: tuple[Question, ...] = ()
    saved_as: str = ""
    """The name of the saved army that was loaded."""
    benched: tuple[Unit, ...] = ()
    """Its units that were removed before the battle. The saved army keeps them."""
    objectives: tuple[Objective, ...] = ()
    declared_winner: Side | None = None

    @property
    def units(self) -> list[Unit]:
        return [unit for unit in self.army if not unit.destroyed]

    @property
    def question(self) -> Question | None:
        """The one raised last. The others wait beneath it."""
        return self.questions[-1] if self.questions else None

    def unit(self, name: str) -> Unit:
        for unit in self.army:
            if unit.name == name and not unit.destroyed:
                return unit
        raise Illegal(f"There is no unit called {name} in play.")

    def passengers(self, transport: str) -> list[Unit]:
        return [u for u in self.units if u.place == Place.EMBARKED and u.profile.rides_in == transport]

    def amend(self, name: str, /, **changes: Any) -> Self:
        old = self.unit(name)
        return replace(self, army=tuple(replace(old, **changes) if u is old else u for u in self.army))

    def ask(self, topic: Topic, unit: str = "") -> Self:
        return replace(self, questions=(*self.drop(topic, unit).questions, Question(topic, unit)))

    def drop(self, topic: Topic, unit: str | None = None) -> Self:
        kept = (q for q in self.questions if q.topic != topic or unit not in (None, q.unit))
        return replace(self, questions=tuple(kept))
