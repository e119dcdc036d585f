"""Everything that a battle against the general remembers: both armies, the objectives and the score.

Saved games are these classes as JSON. A new field needs a default; anything else needs a migration.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, Self

from companion.armies.datasheets import Datasheet, Statline
from companion.armies.profiles import Profile
from companion.engine.opponent import Opponent
from companion.engine.rules import state as engine
from companion.engine.rules.state import Place
from companion.games.general.rules import book
from companion.rules.clock import Side
from companion.rules.errors import Illegal

MINE = "my "
"""It opens the name of each of the player's units, so both armies can have the same unit."""
FIRST_OF_MINE = 1000
"""The player's units are numbered on from this."""

SHOCK, REACHED, PROFILE = "shock", "reached", "profile"
"""The topics of its questions."""


class Motive(StrEnum):
    """Why a unit goes where it does."""

    GUARD = auto()
    KEEP = auto()
    TAKE = auto()
    CONTEST = auto()
    PRESS = auto()
    BACK_UP = auto()
    FIRE = auto()
    HUNT = auto()
    SENT = auto()


class Gait(StrEnum):
    """How a unit moves in this turn."""

    STAY = auto()
    MOVE = auto()
    ADVANCE = auto()
    FALL_BACK = auto()
    FIGHT_ON = auto()
    ARRIVE = auto()
    GET_OUT = auto()


@dataclass(frozen=True)
class HouseRules:
    edition: int = 11
    mission: str = "stand fast"
    difficulty: str = "normal"
    temperament: str = "steady"
    one_at_a_time: bool = False

    def __post_init__(self) -> None:
        plays = self.difficulty in book.DIFFICULTIES and self.temperament in book.TEMPERAMENTS
        if not (plays and self.edition in book.EDITIONS and self.mission in book.MISSIONS):
            raise ValueError("The general has no such house rule.")


@dataclass(frozen=True)
class Tally:
    player: int = 0
    enemy: int = 0

    def of(self, side: Side) -> int:
        return self.player if side == Side.PLAYER else self.enemy

    def plus(self, side: Side, more: int) -> Self:
        return replace(self, **{side.value: self.of(side) + more})


@dataclass(frozen=True)
class Peril:
    """Wounds of one damage, for which the player is rolling a unit's saves."""

    count: int
    damage: str
    allows_a_save: bool = True


@dataclass(frozen=True)
class Unit(engine.Unit):
    """`roll` is that of its advance."""

    profile: Profile
    side: Side = Side.ENEMY
    lost: int = 0
    """Wounds, those of its dead included."""
    shocked: bool = False
    fighting: tuple[str, ...] = ()
    has_fired_its_one_shot: bool = False
    # The plan.
    motive: Motive | None = None
    by_chance: bool = False
    """A roll chose its objective among some that were nearly as good."""
    turns_on_the_way: int = 0
    targets: tuple[str, ...] = ()
    """The best first."""
    # In this turn.
    gait: Gait | None = None
    fell_short: bool = False
    """The player has said that it did not reach its objective."""
    prey: tuple[str, ...] = ()
    """Whom it pays to charge, the best first."""
    charge_roll: int | None = None
    charged: bool = False
    has_shot: bool = False
    has_fought: bool = False
    was_told: bool = False
    """Its order for this phase has been given."""
    perils: tuple[Peril, ...] = ()
    """Only the unit that was last attacked has any."""

    @property
    def own_name(self) -> str:
        return self.name.removeprefix(MINE) if self.side == Side.PLAYER else self.name

    @property
    def also_called(self) -> tuple[str, ...]:
        return self.profile.also_called

    @cached_property
    def sheet(self) -> Datasheet:
        return self.profile.datasheet or Datasheet(self.name)

    @cached_property
    def stats(self) -> Statline:
        return self.sheet.stats or book.STAND_INS["vehicle" if self.is_big else "infantry"]

    @property
    def is_big(self) -> bool:
        """A monster or a vehicle."""
        return self.profile.vehicle or self.profile.monster

    @property
    def all_wounds(self) -> int:
        return self.sheet.models * self.stats.wounds

    @property
    def wounds(self) -> int:
        return self.all_wounds - self.lost

    @cached_property
    def models(self) -> int:
        return math.ceil(self.wounds / self.stats.wounds)

    @property
    def is_on_the_table(self) -> bool:
        return self.place == Place.TABLE


@dataclass(frozen=True)
class Objective(engine.Objective):
    """`rivals` is the objective control there of any of the player's units that were not named."""

    home_of: Side | None = None


@dataclass(frozen=True)
class Battle(engine.Battlefield[Unit]):
    army: tuple[Unit, ...] = ()
    """Both sides'. A leader's profile `joins` its unit, and a passenger's `rides_in` its transport."""
    objectives: tuple[Objective, ...] = ()
    rules: HouseRules = field(default_factory=HouseRules)
    points: Tally = Tally()
    """Victory points, without those for destroyed units."""
    command_points: Tally = Tally()
    stratagems: tuple[str, ...] = ()
    """Those that it has used: bravery in this battle, and any other in this turn."""
    picks: Side | None = None
    """Who chooses the next unit to fight, once those that charged have."""
    saved_as: str = ""
    phase_before_the_end: str = ""
    """If a side was wiped out. A correction takes the battle up from there."""

    topics, article = frozenset({SHOCK, REACHED, PROFILE}), "the "

    def __post_init__(self) -> None:
        super().__post_init__()
        places = range(len(self.objectives) + 1)
        if any(
            (unit.objective or 0) not in places or (unit.heading_for or 0) not in places for unit in self.army
        ):
            raise ValueError("A unit's objective is not there.")

    @property
    def opponent(self) -> Opponent:
        return book.OPPONENT

    @property
    def edition(self) -> book.Edition:
        return book.EDITIONS[self.rules.edition]

    @property
    def mission(self) -> book.Mission:
        return book.MISSIONS[self.rules.mission]

    @property
    def difficulty(self) -> book.Difficulty:
        return book.DIFFICULTIES[self.rules.difficulty]

    @property
    def temperament(self) -> book.Temperament:
        return book.TEMPERAMENTS[self.rules.temperament]

    def new_objective(self, name: str) -> Objective:
        return Objective(name)

    @cached_property
    def by_name(self) -> Mapping[str, Unit]:
        return {unit.name: unit for unit in self.army if not unit.destroyed}

    @cached_property
    def _leaders(self) -> Mapping[str | None, list[Unit]]:
        found: dict[str | None, list[Unit]] = {}
        for unit in self.by_name.values():
            found.setdefault(unit.profile.joins, []).append(unit)
        return found

    def unit(self, name: str) -> Unit:
        if name not in self.by_name:
            raise Illegal(f"There is no unit called {name} in play.")
        return self.by_name[name]

    def of(self, side: Side) -> list[Unit]:
        return [unit for unit in self.by_name.values() if unit.side == side]

    def bodies(self, side: Side) -> list[Unit]:
        """Those that act: a leader that has joined a unit is a part of it."""
        return [unit for unit in self._leaders.get(None, ()) if unit.side == side]

    def whole(self, unit: Unit) -> list[Unit]:
        """It and its leaders."""
        return [unit, *self._leaders.get(unit.name, ())]

    def body_of(self, name: str) -> Unit:
        return self.unit(self.unit(name).profile.joins or name)

    def passengers(self, transport: Unit) -> list[Unit]:
        aboard = (unit for unit in self.bodies(transport.side) if unit.place == Place.EMBARKED)
        return [unit for unit in aboard if unit.profile.rides_in == transport.name]

    def with_units(self, changed: Iterable[Unit]) -> Self:
        by_number = {unit.number: unit for unit in changed}
        return replace(self, army=tuple(by_number.get(unit.number, unit) for unit in self.army))

    def amend_profile(self, name: str, /, **changes: Any) -> Self:
        return self.amend(name, profile=replace(self.unit(name).profile, **changes))
