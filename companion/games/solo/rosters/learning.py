"""The weapons that the player's own rosters and corrections have taught us."""

from collections.abc import Iterable
from dataclasses import replace

from pydantic import TypeAdapter

from companion.games.solo.rosters import armoury
from companion.games.solo.rosters.listed import Roster
from companion.games.solo.rosters.weapons import Weapon
from companion.games.solo.rules.profiles import Profile
from companion.table.game import Imported, Saved

KIND, NAME = "armoury", "weapons"

_JSON = TypeAdapter(dict[str, Weapon])


def known(saved: Saved, units: Iterable[Profile]) -> dict[str, Weapon]:
    """Rosters' weapons, and any other gun to which the player has given a range in a saved unit."""
    learnt = _from_rosters(saved)
    for profile in units:
        if profile.gun and profile.max_range:
            gun = armoury.identify(profile.gun, learnt) or Weapon.unknown(profile.gun)
            if gun.is_unknown or gun.taken_for:
                told = replace(gun, range=profile.max_range, is_unknown=False, taken_for="")
                learnt |= {armoury.key(gun.name): told} if gun.range != told.range else {}
    return learnt


def lessons(roster: Roster, saved: Saved) -> list[Imported]:
    """What to save so that this roster's weapons are known too."""
    if not roster.weapons:
        return []
    return [Imported(KIND, NAME, _JSON.dump_json({**_from_rosters(saved), **roster.weapons}).decode())]


def _from_rosters(saved: Saved) -> dict[str, Weapon]:
    return _JSON.validate_json(saved(KIND).get(NAME, "{}"))
