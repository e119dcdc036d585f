"""What we need of the 40kdc data set. Run as a program, it prints that as JSON.

The whole of it takes 90 MB, which a process does not get back. So another process loads it.
"""

import gc
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any

from companion.armies.datasheets import CORE_ABILITIES, Statline, Weapon

CREDIT, LINK = "Powered by 40kdc-data", "https://40kdc.alpacasoft.dev"
"""Its terms ask that users see these."""


@dataclass(frozen=True)
class Model:
    name: str
    least: int
    most: int
    weapons: tuple[str, ...]
    """The names of those that it has unless the list says otherwise."""


@dataclass(frozen=True, eq=False)
class Entry:
    """A kind of unit."""

    name: str
    faction: str
    stats: Mapping[str, Statline]
    """By model."""
    keywords: tuple[str, ...]
    abilities: tuple[str, ...]
    weapons: tuple[Weapon, ...]
    """All that it can take."""
    models: tuple[Model, ...]
    prices: tuple[tuple[int, float], ...]
    """Models, and their points."""
    least: int
    most: int
    capacity: int
    leads: tuple[str, ...]
    """The names of the units that it can join."""


@dataclass(frozen=True)
class Faction:
    names: tuple[str, ...]
    parent: str | None


@dataclass(frozen=True)
class Extract:
    entries: list[Entry]
    factions: Mapping[str, Faction]
    spare_weapons: list[Weapon]
    """Those that no unit has."""
    wargear: list[str]
    """The names of enhancements and abilities too."""
    detachments: list[str]


@cache
def fetching() -> Future[bytes]:
    """The JSON of an `Extract`. It takes most of a second, in which the caller can do something else."""
    return ThreadPoolExecutor(1).submit(subprocess.check_output, [sys.executable, "-P", "-m", __name__])


def _extract() -> Extract:
    gc.disable()  # It makes a million objects and no garbage.
    from wh40kdc import Dataset

    data = Dataset.embedded()
    units = [unit for unit in data.units if "matched-play" in unit.raw.get("game_modes", ["matched-play"])]
    carried = {id(weapon.raw) for unit in data.units for weapon in unit.weapons}
    names = {unit.id: unit.name for unit in units}
    leads = {
        each["leader_id"]: (
            *filter(None, map(names.get, each["eligible_bodyguard_ids"])),
            *each.get("eligible_bodyguard_keywords", ()),
        )
        for each in data.leader_attachments
    }
    return Extract(
        [_entry(data, unit, leads.get(unit.id, ())) for unit in units],
        {
            each.id: Faction((*each.raw.get("aliases", ()), each.name), each.raw.get("parent_faction_id"))
            for each in data.factions
        },
        [mode for weapon in data.weapons if id(weapon.raw) not in carried for mode in _modes(weapon.raw)],
        sorted(
            {
                *(each["name"] for each in (*data.wargear, *data.enhancements)),
                *(a.name for a in data.abilities),
            }
        ),
        sorted({each["name"] for each in data.detachments}),
    )


def _entry(data: Any, unit: Any, leads: tuple[str, ...]) -> Entry:
    raw, kinds = unit.raw, (data.unit_composition_of(unit.raw) or {}).get("models", ())
    usual = (each for kind in kinds for each in kind.get("default_weapon_ids", ()))
    arms = [
        *unit.weapons,
        *filter(None, (data.weapons.get_in_faction(each, unit.faction_id) for each in usual)),
    ]
    names = {weapon.id: weapon.name for weapon in arms}
    ids = (re.sub(r"(?<=d\d)-(plus-)?(?=\d)", "+", each) for each in raw.get("ability_ids", ()))
    abilities = (each.replace("-", " ").removesuffix(" plus") for each in ids)
    return Entry(
        unit.name,
        unit.faction_id,
        {each["name"]: _statline(each) for each in unit.profiles},
        tuple(keyword.casefold() for keyword in unit.keywords),
        tuple(filter(CORE_ABILITIES.fullmatch, abilities)),
        tuple(mode for weapon in {each.id: each for each in arms}.values() for mode in _modes(weapon.raw)),
        tuple(
            Model(
                each["name"],
                each["min"],
                each["max"],
                tuple(names[weapon] for weapon in each.get("default_weapon_ids", ()) if weapon in names),
            )
            for each in kinds
        ),
        tuple((each.get("models_max") or each["models"], each["cost"]) for each in unit.points),
        raw["model_count"]["min"],
        raw["model_count"]["max"],
        raw.get("transport_capacity", {}).get("capacity", 0),
        leads,
    )


def _statline(model: Mapping[str, Any]) -> Statline:
    return Statline(
        model["M"], model["T"], model["Sv"], model["W"], model["Ld"], model["OC"], model.get("invuln_sv")
    )


def _modes(weapon: Mapping[str, Any]) -> Iterator[Weapon]:
    for mode in weapon["profiles"]:
        stats, reach = mode["stats"], mode.get("range")
        yield Weapon(
            weapon["name"],
            reach if isinstance(reach, int | float) else None,
            stats["S"],
            str(stats["A"]),
            stats.get("BS") or stats.get("WS") or 4,
            -stats["AP"],
            str(stats["D"]),
            tuple(ability for each in mode.get("keywords", ()) for ability in _abilities(each)),
            mode=mode["name"].casefold() if weapon["profiles"][1:] else "",
        )


def _abilities(keyword: Mapping[str, Any]) -> list[str]:
    """One that holds only against some targets is left to the player."""
    name, given = keyword["keyword_id"].replace("-", " "), keyword.get("parameters") or {}
    if name == "anti":
        return [
            f"anti {each} {given['threshold']}" for each in re.split("/", given["target_keyword"].casefold())
        ]
    return [f"{name} {given.get('value', '')}".casefold().strip()] if given.keys() <= {"value"} else []


if __name__ == "__main__":
    print(json.dumps(_extract(), default=vars), flush=True)
    os._exit(0)  # To free it all would take a fifth of the time.
