"""The opponent's choices in the player's turn, by the unit's type. The rule text leaves these open."""

from enum import StrEnum, auto

from companion.engine.rules.state import Place
from companion.games.solo.rules.state import Affliction, Unit, is_of_a_type_that
from companion.rules.errors import Illegal


class Choice(StrEnum):
    OVERWATCH = auto()
    GO_TO_GROUND = auto()
    ACCEPT_A_CHALLENGE = auto()
    ISSUE_A_CHALLENGE = auto()


def obstacle(unit: Unit, choice: Choice) -> str | None:
    """Why the unit cannot do it at all."""
    if unit.place != Place.TABLE:
        raise Illegal(f"The {unit.name}: not on the table.")
    is_a_walker = unit.profile.vehicle and unit.profile.charges
    if unit.profile.vehicle and (choice == Choice.GO_TO_GROUND or not is_a_walker):
        return "a vehicle cannot"
    if choice == Choice.OVERWATCH and not unit.armed:
        return "not without guns"
    busy = unit.suffers(Affliction.LOCKED, Affliction.PINNED, Affliction.FALLING_BACK)
    if busy and choice in (Choice.OVERWATCH, Choice.GO_TO_GROUND):
        return f"not while {'in combat' if busy == Affliction.LOCKED else busy.replace('_', ' ')}"
    return None


def would(unit: Unit, choice: Choice) -> bool:
    digs_in = (
        choice == Choice.GO_TO_GROUND and unit.objective is not None and is_of_a_type_that("digs_in", unit)
    )
    return digs_in or is_of_a_type_that(choice, unit)
