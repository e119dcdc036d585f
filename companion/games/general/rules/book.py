"""The figures in `rules.toml`."""

import tomllib
from dataclasses import dataclass
from importlib import resources

from companion.armies.datasheets import Statline
from companion.engine.opponent import Opponent

COMMAND, MOVEMENT, SHOOTING, CHARGE, FIGHT = PHASES = ("command", "movement", "shooting", "charge", "fight")


@dataclass(frozen=True)
class Edition:
    engagement: int
    deep_strike: int
    shocked_at_half: bool
    shock_wears_off: bool
    cover_helps_the_save: bool
    active_player_picks_first: bool
    rolls_before_choosing: bool


@dataclass(frozen=True)
class Mission:
    from_round: int
    each: int
    most: int
    more: int = 0
    kill: int = 0


@dataclass(frozen=True)
class Difficulty:
    near: float
    aim: float
    caution: float
    clearing: float
    counts: bool
    stratagems: bool
    rerolls_ones: bool = False


@dataclass(frozen=True)
class Temperament:
    ground: float
    fear: float


_FILE = tomllib.loads(resources.files("companion.games.general").joinpath("rules.toml").read_text("utf-8"))

ROUNDS: int = _FILE["rounds"]
COMMAND_POINTS: int = _FILE["command_points"]
RESERVES_FROM: int = _FILE["reserves_from"]
RESERVES_UNTIL: int = _FILE["reserves_until"]
LONGEST_CHARGE: int = _FILE["longest_charge"]
EDITIONS = {int(number): Edition(**each) for number, each in _FILE["editions"].items()}
MISSIONS = {name: Mission(**each) for name, each in _FILE["missions"].items()}
DIFFICULTIES = {name: Difficulty(**each) for name, each in _FILE["difficulties"].items()}
TEMPERAMENTS = {name: Temperament(**each) for name, each in _FILE["temperaments"].items()}
STRATAGEMS: dict[str, dict[str, int]] = _FILE["stratagems"]
STAND_INS = {name: Statline(**each) for name, each in _FILE["stand_ins"].items()}

OPPONENT = Opponent(
    "The general",
    about="",
    phases=PHASES,
    facts={},
    implications=(),
    conditions={},
    types={},
    orders={},
    wordings={},
    rules=tuple(_FILE["reminders"].items()),
    nicknames=tuple((name, tuple(others)) for name, others in _FILE["nicknames"].items()),
)
"""It has no tables, so the engine needs only its phases and its words."""
