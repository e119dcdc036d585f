"""What an opponent file says. docs/opponent-files.md describes each part for players."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from companion.engine.priorities import IDLE, NOTHING, Instruction, Known, Lines, Test, possible, remaining
from companion.engine.tables import Die, RollTable

BLANK = re.compile(r"\{([^{}]*)\}")
"""The place of a value in a text."""
OWN_VALUES = ("name", "type", "objective", "models")
"""Those that every piece has."""
ON_OBJECTIVE, HALF_STRENGTH = "on objective", "half strength"
"""What a line can test without the file's defining it."""
NO_ORDER = "nothing"

Values = Mapping[str, str]


def filled(text: str, values: Values) -> str:
    return BLANK.sub(lambda blank: values[blank[1]], text)


def is_so(value: str) -> bool:
    """How a line's test takes one of a type's values."""
    return value.casefold() not in ("", "no", "false", "off", "none", "0")


def inches_in(value: str) -> float | None:
    """Of "12" or of "12 inches"."""
    return (
        float(found[1])
        if (found := re.fullmatch(r'(\d{1,4}(?:\.\d+)?)(?: ?in(?:ch(?:es)?)?|")?', value))
        else None
    )


class Lasts(StrEnum):
    PHASE = auto()
    TURN = auto()
    GAME = auto()


class Distance(NamedTuple):
    comparison: str
    """One of "within", "under" and "beyond". Within includes its limit."""
    limit: str
    """Inches, or the blank of a value."""
    to_objective: bool = False

    def inches(self, values: Values) -> float | None:
        return inches_in(BLANK.sub(lambda blank: values.get(blank[1], ""), self.limit))

    def span(self, holds: bool, values: Values) -> tuple[float, float] | None:
        """The least and the most that the distance can be, if the fact holds or fails."""
        if (limit := self.inches(values)) is None:
            return None
        last_near = math.nextafter(limit, 0) if self.comparison == "under" else limit
        is_near = holds != (self.comparison == "beyond")
        return (0, last_near) if is_near else (math.nextafter(last_near, math.inf), math.inf)

    def holds(self, least: float, most: float, values: Values) -> bool | None:
        """Of a distance that is somewhere in that span; None if the span does not settle it."""
        if (limit := self.inches(values)) is None:
            return None
        near, far = (
            (most < limit, least >= limit) if self.comparison == "under" else (most <= limit, least > limit)
        )
        return near != (self.comparison == "beyond") if near or far else None


@dataclass(frozen=True)
class Fact:
    """What only the player can see."""

    ask: str
    """With none it is never asked, and is taken not to hold unless it is reported."""
    when: str
    when_not: str
    say: tuple[str, ...] = ()
    deny: tuple[str, ...] = ()
    distance: Distance | None = None
    is_sight: bool = False
    lasts: Lasts = Lasts.PHASE
    usually: bool | None = None
    """An order is worded as if it were so, and a reminder covers the rest."""
    remind: str = ""
    why: str = ""
    why_not: str = ""


class Implication(NamedTuple):
    tests: tuple[Test, ...]
    then: tuple[Test, ...] = ()
    probably: tuple[Test, ...] = ()
    """Unless they are known to be otherwise."""


@dataclass(frozen=True)
class Type:
    values: Values
    table: RollTable[str] | None = None
    standing: tuple[str, ...] = ()
    """With no table: the orders of which each piece is given one for the whole game."""
    models: int | None = None
    counted_in: str = "model"
    """What its `models` are: models, or wounds."""

    @property
    def orders(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.table.results.values())) if self.table else self.standing


class Plan(NamedTuple):
    """An order."""

    phases: Mapping[str, Lines]
    brief: str = ""


@dataclass(frozen=True)
class NamedCondition:
    """What can befall a piece."""

    called: str
    order: str | None = None
    """What it follows in place of its own."""
    lasts: Lasts = Lasts.GAME
    means: str = ""
    over: str = ""
    say: tuple[str, ...] = ()
    deny: tuple[str, ...] = ()


class Reserves(NamedTuple):
    first_turn: int = 2
    needs: int = 3
    certain_turn: int | None = None
    order: str | None = None
    """What a piece follows in the turn of its arrival."""


class Batch(NamedTuple):
    """New pieces of one type."""

    type: str
    size: int | Die = 1
    only_once: bool = False
    """In a game, as "the queen" comes."""


Arrivals = tuple[Batch, ...]


class Wave(NamedTuple):
    table: RollTable[Arrivals]
    turns: range
    places: tuple[str, ...] = ()


class Card(NamedTuple):
    words: str
    arrivals: Arrivals = ()
    order: str | None = None
    """Every piece follows it in this turn."""
    places: tuple[str, ...] = ()


class Surprises(NamedTuple):
    cards: tuple[Card, ...]
    first_turn: int = 1
    needs: int = 1
    """On a D6, in each of the opponent's turns."""


class Goals(NamedTuple):
    """One side's ways to win. The first that is met ends the game."""

    kills: int | None = None
    destroy: tuple[str, ...] = ()
    """Types, of which none may be left."""
    survive: int | None = None
    pieces: int | None = None
    """On the table at once."""
    hold: int | tuple[str, ...] = ()
    """So many objectives, or each of these."""


class Recruit(NamedTuple):
    name: str
    type: str
    standing: str | None = None
    in_reserve: bool = False


@dataclass(frozen=True, eq=False)
class Opponent:
    name: str
    about: str
    phases: tuple[str, ...]
    facts: Mapping[str, Fact]
    implications: tuple[Implication, ...]
    conditions: Mapping[str, NamedCondition]
    types: Mapping[str, Type]
    orders: Mapping[str, Plan]
    wordings: Mapping[Lines, Instruction]
    """One phrase for what is left of a list, where that is shorter than line by line."""
    reserves: Reserves = Reserves()  # noqa: RUF009 - It is a tuple.
    rolls_together: bool = False
    objectives: tuple[str, ...] = ()
    waves: tuple[Wave, ...] = ()
    surprises: Surprises | None = None
    turns: int | None = None
    win: Goals = Goals()  # noqa: RUF009
    lose: Goals = Goals()  # noqa: RUF009
    start: tuple[Recruit, ...] = ()
    example: tuple[Recruit, ...] = ()
    rules: tuple[tuple[str, str], ...] = ()
    """Topics, and what is read out for each."""
    nicknames: tuple[tuple[str, tuple[str, ...]], ...] = ()

    players_side: tuple[str, ...] = ()
    """What the player's pieces are called."""
    remarks: tuple[str, ...] = ()
    """What its author may not have meant."""

    @cached_property
    def value_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for each in self.types.values() for name in each.values))

    def traits(self, values: Values) -> dict[str, bool]:
        """How the lines' tests take a piece with these values."""
        return {name: is_so(values.get(name, "")) for name in self.value_names}

    def by_distance(self, reported: Known, values: Values) -> dict[str, bool]:
        """With what each distance that was reported says of the others."""
        facts = dict(reported)
        for name, holds in reported.items():
            if (distance := self.facts[name].distance) and (span := distance.span(holds, values)):
                facts |= self.measured(*span, values, distance.to_objective)
        return facts

    def known(self, reported: Known, given: Known) -> dict[str, bool]:
        """What was reported and what the game knows by itself, with all that follows from them."""
        return implied(self.implications, {**reported, **given})

    def left_of(self, order: str, phase: str, known: Known) -> Lines:
        """The part of an order for one phase, as far as those facts leave it open."""
        unasked = {name: False for name, fact in self.facts.items() if not fact.ask}
        return remaining(self.orders[order].phases.get(phase, IDLE), {**unasked, **known})

    def measured(
        self, least: float, most: float, values: Values, to_objective: bool = False
    ) -> dict[str, bool]:
        """The facts that a distance somewhere in that span settles."""
        found = {
            name: fact.distance.holds(least, most, values)
            for name, fact in self.facts.items()
            if fact.distance and fact.distance.to_objective == to_objective
        }
        return {name: holds for name, holds in found.items() if holds is not None}

    def lacking(self, order: str, values: Values) -> list[str]:
        """The values that a piece with these would need besides, to be given that order."""
        plan, traits = self.orders[order], self.traits(values)
        texts, limits = [plan.brief], set[Distance]()
        for lines in (possible(lines, traits) for lines in plan.phases.values()):
            whole = self.wordings.get(lines, NOTHING)
            for step in whole, *(line.step for line in lines):
                texts += (step.words, step.brief, step.why, *step.remind)
            for fact in (self.facts[t.fact] for line in lines for t in line.tests if t.fact in self.facts):
                texts += (fact.ask, fact.when, fact.when_not, fact.remind, fact.why, fact.why_not)
                limits |= {fact.distance} if fact.distance else set()
        missing = {*BLANK.findall(" ".join({*texts}))} - {*values, *OWN_VALUES}
        unmeasured = (each.limit.strip("{}") for each in limits if each.inches(values) is None)
        return sorted(missing) or sorted(f"{name} in inches" for name in unmeasured)


def implied(implications: tuple[Implication, ...], known: Known) -> dict[str, bool]:
    facts = dict(known)
    for _ in implications:
        before = dict(facts)
        for tests, then, probably in implications:
            if all(facts.get(fact) is holds for fact, holds in tests):
                facts = dict(probably) | facts | dict(then)
        if facts == before:
            break
    return facts
