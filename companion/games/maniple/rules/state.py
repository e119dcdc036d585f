"""Everything that a maniple remembers.

Saved games are these classes as JSON. A new field needs a default; anything else needs a migration.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, Self

from companion.engine import reading
from companion.rules.clock import Clock, Phase, Side
from companion.rules.dice import Dice
from companion.rules.errors import Illegal

OPPONENT = reading.of_game("companion.games.maniple")

LETTERS = "abcdefgh"
NATO = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel")


def call_sign(letter: str) -> str:
    return dict(zip(LETTERS, NATO, strict=True)).get(letter, letter).capitalize()


class Program(StrEnum):
    ASSAULT = auto()
    SECURE = auto()
    DESTROY = auto()


class Fact(StrEnum):
    """What the player can see on the table, and an order turns on."""

    ENEMY_VISIBLE = auto()
    TARGET_VISIBLE = auto()
    IN_REACH = auto()
    AT_OBJECTIVE = auto()
    CONTESTED = auto()
    CONTESTER_LOCKED = auto()
    FRIENDS_HOLD = auto()


class Topic(StrEnum):
    AIM = auto()
    """A Secure robot's objective, or a Destroy robot's target type."""
    GROUP_AIM = auto()
    RANGE = auto()
    ROLL = auto()
    FACT = auto()


@dataclass(frozen=True)
class Question:
    topic: Topic
    robots: tuple[str, ...]
    controller: int = 0
    choices: tuple[str, ...] = ()
    again: bool = False
    """It is for a check that has been rolled already."""


@dataclass(frozen=True)
class HouseRules:
    reset: str = "turn"
    shared_count: bool = False


@dataclass(frozen=True)
class Check:
    controller: int
    needed: int
    passed: bool
    roll: int | None = None


@dataclass(frozen=True)
class Controller:
    number: int
    leadership: int = 9
    nickname: str | None = None
    checks: int = 0
    """Rolled since the last reset."""
    used_box: bool = False
    shot: bool = False
    engaged: bool = False
    dead: bool = False


@dataclass(frozen=True)
class Robot:
    letter: str
    program: Program
    aim: str | None = None
    nickname: str | None = None
    slaved_to: str | None = None
    """The first letter of its slaved group, which every member shares."""
    in_reserve: bool = False
    immobilised: bool = False
    locked: bool = False
    returning: bool = False
    destroyed: bool = False
    facts: dict[Fact, bool] = field(default_factory=dict)
    may_have_strayed: bool = False
    """The player has moved it since it was last reported on its objective or off it."""
    ran: bool = False
    """In this turn."""
    # In this phase.
    check: Check | None = None
    measured_from: bool = False

    def __post_init__(self) -> None:
        if self.returning and self.program == Program.SECURE:
            raise ValueError("A Secure robot never heads home.")

    @property
    def name(self) -> str:
        return call_sign(self.letter)

    @property
    def overridden(self) -> bool:
        return bool(self.check and self.check.passed)


@dataclass(frozen=True)
class Maniple:
    dice: Dice
    rules: HouseRules = field(default_factory=HouseRules)
    clock: Clock = field(default_factory=Clock)
    all_controllers: tuple[Controller, ...] = ()
    all_robots: tuple[Robot, ...] = ()
    question: Question | None = None
    winner: Side | None = None
    """Only the player can say, since the rest of the battle is not known."""

    def __post_init__(self) -> None:
        Phase(self.clock.phase)  # Raises for one that this game lacks.

    @property
    def controllers(self) -> list[Controller]:
        return [controller for controller in self.all_controllers if not controller.dead]

    @property
    def robots(self) -> list[Robot]:
        return [robot for robot in self.all_robots if not robot.destroyed]

    def find(self, letter: str) -> Robot | None:
        return next((robot for robot in self.robots if robot.letter == letter), None)

    def robot(self, letter: str) -> Robot:
        if robot := self.find(letter):
            return robot
        raise Illegal(f"There is no robot {call_sign(letter)}.")

    def controller(self, number: int) -> Controller:
        for controller in self.controllers:
            if controller.number == number:
                return controller
        raise Illegal(f"There is no Controller {number}.")

    def group(self, letter: str) -> list[Robot]:
        """A robot, and those that it is slaved with."""
        robot = self.robot(letter)
        return [r for r in self.robots if r is robot or (robot.slaved_to and r.slaved_to == robot.slaved_to)]

    def groups(self) -> list[list[Robot]]:
        return [group for robot in self.robots if (group := self.group(robot.letter))[0] is robot]

    def amend(self, letter: str, /, **changes: Any) -> Self:
        old = self.robot(letter)
        return replace(
            self, all_robots=tuple(replace(r, **changes) if r is old else r for r in self.all_robots)
        )

    def amend_group(self, letter: str, /, **changes: Any) -> Self:
        game = self
        for robot in self.group(letter):
            game = game.amend(robot.letter, **changes)
        return game

    def amend_controller(self, number: int, /, **changes: Any) -> Self:
        old = self.controller(number)
        amended = (replace(c, **changes) if c is old else c for c in self.all_controllers)
        return replace(self, all_controllers=tuple(amended))

    def asking(self, question: Question | None) -> Self:
        return replace(self, question=question)
