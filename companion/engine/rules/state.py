"""What every skirmish remembers. A game's own state adds to these.

Saved games are these classes as JSON. A new field needs a default; anything else needs a migration.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, ClassVar, Generic, Self, TypeVar

from companion.engine.opponent import Opponent
from companion.rules.clock import Clock, Phase, Side
from companion.rules.dice import Dice
from companion.rules.errors import Illegal

MOST_UNITS = 100

ACTION, RESERVE, FACT = "action", "reserve", "fact"
"""The topics of the questions that any skirmish asks: two rolls, and a step of walking through an order."""


class Place(StrEnum):
    TABLE = auto()
    RESERVE = auto()
    EMBARKED = auto()


class Arrival(StrEnum):
    """How a unit came onto the table in this turn."""

    EDGE = auto()
    DEEP_STRIKE = auto()
    DISEMBARKED = auto()


@dataclass(frozen=True)
class Question:
    topic: str
    unit: str = ""


@dataclass(frozen=True)
class Profile:
    """What a unit is, apart from any battle."""

    name: str
    type: str


@dataclass(frozen=True)
class Unit:
    profile: Profile
    number: int
    """Its call sign: "unit three" always works."""
    place: Place = Place.TABLE
    conditions: tuple[str, ...] = ()
    objective: int | None = None
    """The number of the one that it stands on; 0 for one that has none."""
    heading_for: int | None = None
    """The number of the named objective that it has chosen."""
    was_sent: bool = False
    """The player chose that objective for it."""
    destroyed: bool = False
    # In this turn.
    action: str | None = None
    roll: int | None = None
    reserve_roll: int | None = None
    arrival: Arrival | None = None
    facts: dict[str, bool] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def also_called(self) -> tuple[str, ...]:
        return ()

    @property
    def is_led_by_another(self) -> bool:
        """It then takes no roll of its own, and comes on with that one."""
        return False

    @property
    def comes_by(self) -> Arrival:
        return Arrival.EDGE

    def without_objective(self, number: int, renumbered: Callable[[int | None], int | None]) -> Self:
        return replace(
            self,
            objective=renumbered(self.objective),
            heading_for=renumbered(self.heading_for),
            was_sent=self.was_sent and self.heading_for != number,
        )


@dataclass(frozen=True)
class Objective:
    """One that has a name. Its number is its place in the list, from 1."""

    name: str
    rivals: int = 0
    """The player's units on it."""


AnyUnit = TypeVar("AnyUnit", bound=Unit)


@dataclass(frozen=True)
class Battlefield(ABC, Generic[AnyUnit]):
    dice: Dice
    clock: Clock = field(default_factory=Clock)
    army: tuple[AnyUnit, ...] = ()
    """The destroyed included."""
    questions: tuple[Question, ...] = ()
    objectives: tuple[Objective, ...] = ()
    declared_winner: Side | None = None

    topics: ClassVar[frozenset[str]]
    article: ClassVar[str] = ""
    """What goes before a unit's name in a sentence."""

    def __post_init__(self) -> None:
        if self.clock.phase not in (Phase.SETUP, Phase.OVER, *self.opponent.phases):
            raise ValueError("This game has no such phase.")
        if any(question.topic not in self.topics for question in self.questions):
            raise ValueError("This game has no such question.")
        if not self.opponent.facts.keys() >= {fact for unit in self.army for fact in unit.facts}:
            raise ValueError("This game has no such fact.")

    @property
    @abstractmethod
    def opponent(self) -> Opponent: ...

    def new_objective(self, name: str) -> Objective:
        return Objective(name)

    @property
    def units(self) -> list[AnyUnit]:
        return [unit for unit in self.army if not unit.destroyed]

    @property
    def question(self) -> Question | None:
        """The one raised last. The others wait beneath it."""
        return self.questions[-1] if self.questions else None

    def unit(self, name: str) -> AnyUnit:
        for unit in self.army:
            if unit.name == name and not unit.destroyed:
                return unit
        raise Illegal(f"There is no unit called {name} in play.")

    def amend(self, name: str, /, **changes: Any) -> Self:
        old = self.unit(name)
        return replace(self, army=tuple(replace(old, **changes) if u is old else u for u in self.army))

    def ask(self, topic: str, unit: str = "") -> Self:
        return replace(self, questions=(*self.drop(topic, unit).questions, Question(topic, unit)))

    def drop(self, topic: str, unit: str | None = None) -> Self:
        kept = (q for q in self.questions if q.topic != topic or unit not in (None, q.unit))
        return replace(self, questions=tuple(kept))

    def next_number(self, name: str) -> int:
        """For a new unit of that name, if there can be one."""
        self.check_free(name)
        if len(self.units) >= MOST_UNITS:
            raise Illegal(f"I can keep track of {MOST_UNITS} units, and no more.")
        return 1 + max((unit.number for unit in self.army), default=0)

    def check_free(self, name: str) -> None:
        if any(unit.name.lower() == name.lower() for unit in self.units):
            raise Illegal(f"There is already a unit called {name}.")


AnyBattlefield = TypeVar("AnyBattlefield", bound=Battlefield[Any])
