"""Which of the orders in `opponent.yaml` a unit follows, and what is left of it."""

from companion.armies.profiles import Aim
from companion.engine import priorities
from companion.engine.opponent import ON_OBJECTIVE
from companion.engine.priorities import Lines
from companion.engine.rules.state import Arrival, Place
from companion.games.solo.rules import facts
from companion.games.solo.rules.state import OPPONENT, Affliction, Solo, Unit, is_of_a_type_that
from companion.rules.clock import Side

RUNS = frozenset({"run_at_target", "run_to_objective", "run_to_cover"})
ON_ARRIVAL = {
    Arrival.EDGE: "arriving",
    Arrival.DEEP_STRIKE: "deep_strike",
    Arrival.DISEMBARKED: "disembarked",
}


def order_for(game: Solo, unit: Unit, phase: str | None = None) -> Lines | None:
    """Its order for a phase of this turn, by default the present one, as far as the facts leave it open."""
    if not (order := _followed(game, unit)):
        return None
    known = facts.known(unit, unit.facts) | _traits(game, unit)
    return OPPONENT.left_of(order, phase or game.clock.phase, known)


def open_fact(game: Solo, unit: Unit) -> str | None:
    return priorities.open_fact(order_for(game, unit))


def is_idle(game: Solo, unit: Unit) -> bool:
    return order_for(game, unit) in (None, priorities.IDLE)


def _followed(game: Solo, unit: Unit) -> str | None:
    is_out_of_it = unit.profile.joins or unit.suffers(Affliction.PINNED, Affliction.FALLING_BACK)
    if is_out_of_it or not game.clock.running(Side.ENEMY):
        return None
    if order := (unit.suffers(Affliction.LOCKED) and "locked") or unit.action:
        return order
    if unit.place == Place.EMBARKED and unit.profile.rides_in:
        carrier = game.unit(unit.profile.rides_in)
        return "aboard" if carrier.profile.hatches and carrier.place == Place.TABLE else None
    return unit.arrival and ON_ARRIVAL[unit.arrival]


def _traits(game: Solo, unit: Unit) -> dict[str, bool]:
    """What the file's lines test, other than facts."""
    profile = unit.profile
    is_a_shooter = unit.armed and profile.type in OPPONENT.types and is_of_a_type_that("keeps_to_cover", unit)
    return {
        "seeking": unit.command == Aim.OBJECTIVE,
        ON_OBJECTIVE: unit.objective is not None,
        "charges": profile.charges,
        "half": bool(profile.half_range),
        "ran": unit.ran,
        "keeps_to_cover": is_a_shooter and game.rules.stay_in_cover,
        "runs_at_target": game.rules.objective_charge_runs_to == "target",
    }
