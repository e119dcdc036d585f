"""Everything that a solo battle remembers.

Saved games are these classes as JSON. A new field needs a default; anything else needs a migration.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Literal, Self

from companion.armies.profiles import HYBRID, Aim, Entry, Profile, Target
from companion.engine import reading
from companion.engine.opponent import Opponent, is_so
from companion.engine.rules import state as engine
from companion.engine.rules.state import Arrival, Place
from companion.rules.clock import Side

OPPONENT = reading.of_game("companion.games.solo")


class Action(StrEnum):
    CHARGE = auto()
    MOVE_AND_FIRE = auto()
    ENGAGE = auto()
    HOLD = auto()


ACTION_TABLE = {
    name: tuple(Action(kind.table.results[face]) for face in kind.table.die.faces)
    for name, kind in OPPONENT.types.items()
    if kind.table
}


class Zone(StrEnum):
    LEFT = auto()
    CENTRE = auto()
    RIGHT = auto()


class Affliction(StrEnum):
    LOCKED = auto()
    PINNED = auto()
    FALLING_BACK = auto()
    IMMOBILISED = auto()
    SHAKEN = auto()
    STUNNED = auto()
    DISARMED = auto()


class Fact(StrEnum):
    """Those of the file's facts that the rules here have to know by name."""

    TARGETLESS = auto()
    IN_COVER = auto()
    SHELTERED = auto()
    CROWDED = auto()
    STARTS_IN_CHARGE = auto()
    IN_CHARGE = auto()
    ON_LINE = auto()
    VISIBLE = auto()
    IN_RANGE = auto()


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
class Unit(engine.Unit):
    profile: Profile
    conditions: tuple[Affliction, ...] = ()
    command: Aim = Aim.ENEMY
    zone: Zone | None = None
    rivals: int = 0
    """The player's units at its objective, if that has no name. One that has keeps its own count."""
    objective_hold: bool = False
    dismounted: bool = False
    is_saved: bool = False
    """It came with the saved army that was loaded."""
    # In this turn.
    was_commanded: bool = False
    """The player has named it for a command order, so it is no part of "everyone else"."""
    action: Action | None = None
    roll: Literal[1, 2, 3, 4, 5, 6] | None = None
    ran: bool = False
    ordered_off: int | None = None
    """The objective that its order has moved it from."""
    ends_on_objective: bool = False
    """The player has said so since it was given its order."""
    candidates: tuple[Sighting, ...] = ()

    @property
    def also_called(self) -> tuple[str, ...]:
        return self.profile.also_called

    @property
    def is_led_by_another(self) -> bool:
        return bool(self.profile.joins)

    @property
    def comes_by(self) -> Arrival:
        return Arrival.DEEP_STRIKE if self.profile.entry == Entry.DEEP_STRIKE else Arrival.EDGE

    def without_objective(self, number: int, renumbered: Callable[[int | None], int | None]) -> Self:
        return replace(
            super().without_objective(number, renumbered),
            ordered_off=renumbered(self.ordered_off),
            objective_hold=self.objective_hold and self.objective != number,
        )

    @property
    def armed(self) -> bool:
        return self.profile.guns and not self.suffers(Affliction.DISARMED)

    @property
    def stuck(self) -> Affliction | None:
        """What keeps it from moving."""
        return self.suffers(Affliction.IMMOBILISED, Affliction.STUNNED)

    def suffers(self, *conditions: Affliction) -> Affliction | None:
        return next((condition for condition in conditions if condition in self.conditions), None)


def is_of_a_type_that(value: str, unit: Unit) -> bool:
    """By one of the type's values in the file. A type from the house rules does as Hybrid does."""
    return is_so(OPPONENT.types.get(unit.profile.type, OPPONENT.types[HYBRID]).values.get(value, ""))


@dataclass(frozen=True)
class Objective(engine.Objective):
    zone: Zone | None = None


@dataclass(frozen=True)
class Solo(engine.Battlefield[Unit]):
    army: tuple[Unit, ...] = ()
    objectives: tuple[Objective, ...] = ()
    rules: HouseRules = field(default_factory=HouseRules)
    zones: int = 3
    chooses_side: Side | None = None
    deploying: bool = False
    """The player is rolling zones for one unit after another."""
    saved_as: str = ""
    """The name of the saved army that was loaded."""
    benched: tuple[Unit, ...] = ()
    """Its units that were removed before the battle. The saved army keeps them."""

    topics, article = frozenset(Topic), "the "

    @property
    def opponent(self) -> Opponent:
        return OPPONENT

    def new_objective(self, name: str) -> Objective:
        """It may have been known by its number already."""
        there = [unit.rivals for unit in self.units if unit.objective == len(self.objectives) + 1]
        return Objective(name, max(there, default=0))

    def passengers(self, transport: str) -> list[Unit]:
        return [u for u in self.units if u.place == Place.EMBARKED and u.profile.rides_in == transport]
