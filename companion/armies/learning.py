"""What the player's own rosters and corrections have taught us."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter

from companion.armies import saving
from companion.armies.catalogue import by_name, key
from companion.armies.datasheets import Weapon
from companion.armies.listed import Listed, Roster
from companion.armies.outfitting import Taught
from companion.armies.profiles import Profile
from companion.table.game import Imported, Saved

KIND, NAME = "armoury", "weapons"

_JSON = TypeAdapter(dict[str, Weapon])


@dataclass(frozen=True)
class Learnt:
    weapons: Taught = field(default_factory=dict)
    """From rosters. They stand in where the data set has none."""
    ranges: Mapping[tuple[str, str], float] = field(default_factory=dict)
    """Those that the player gave, by unit and gun. For a gun that has no profile, the unit is ""."""

    def corrected(self, unit: Listed) -> Listed:
        told = None if unit.is_spelt_out else self.ranges.get(_subject(unit.profile))
        if told is None or told == unit.profile.max_range:
            return unit
        half = unit.profile.half_range and told / 2
        profile = replace(unit.profile, max_range=told, half_range=half)
        return replace(unit, profile=profile, reason=f"{unit.reason}; the range is the one that you gave")


def known(saved: Saved) -> Learnt:
    units = [profile for army in saved(saving.KIND).values() for profile in saving.load(army)]
    ranges = {
        _subject(unit): unit.max_range
        for unit in units
        if unit.gun and unit.max_range and unit.datasheet and not unit.is_as_listed
    }
    return Learnt(by_name(_from_rosters(saved).values()), ranges)


def lessons(roster: Roster, saved: Saved) -> list[Imported]:
    """What to save so that this roster's weapons are known too. Of several modes, the longest is kept."""
    own = {key(w.name): replace(w, count=1) for w in sorted(roster.weapons, key=lambda w: w.range or 0)}
    earlier = {key(weapon.name): weapon for weapon in _from_rosters(saved).values()}
    return [Imported(KIND, NAME, _JSON.dump_json(earlier | own).decode())] if own else []


def _subject(unit: Profile) -> tuple[str, str]:
    sheet = unit.datasheet
    return key(sheet.name) if sheet and unit.gun not in sheet.unknown_guns else "", key(unit.gun)


def _from_rosters(saved: Saved) -> dict[str, Weapon]:
    return _JSON.validate_json(saved(KIND).get(NAME, "{}"))
