"""How an army takes the field where its list does not say: who leads whom, and who comes by deep strike."""

from collections.abc import Sequence
from dataclasses import replace

from companion.armies.catalogue import catalogue, key
from companion.armies.listed import Listed
from companion.armies.profiles import Entry


def with_leaders(units: Sequence[Listed]) -> list[Listed]:
    """Unless the list attaches some itself, each leader joins the dearest free unit that it can lead."""
    found = [*units]
    for at, unit in enumerate(units) if all(unit.host is None for unit in units) else ():
        sheet = unit.profile.datasheet
        entries = catalogue().units(unit.listed_as) if sheet and sheet.is_a("character") else ()
        leads = {key(name) for entry in entries for name in entry.leads}
        taken = {other.host for other in found}
        free = [
            n
            for n, other in enumerate(units if leads else ())
            if n not in taken
            and any(key(entry.name) in leads for entry in catalogue().units(other.listed_as))
        ]
        if free and unit.carrier is None:
            host = max(free, key=lambda n: units[n].profile.points or 0)
            found[at] = replace(unit, host=host, reason=f"{unit.reason}; joined to a unit that it can lead")
    return found


def with_deep_strikers(units: Sequence[Listed]) -> list[Listed]:
    """Those that can, as long as half the army stays on the table."""
    found = [*units]
    room, budget = len(units) // 2, sum(unit.profile.points or 0 for unit in units) / 2
    for at, unit in enumerate(units):
        together = [unit, *(other for other in units if other.host == at)]
        cost = sum(each.profile.points or 0 for each in together)
        can = all((sheet := each.profile.datasheet) and "deep strike" in sheet.abilities for each in together)
        is_free = unit.host is None and unit.carrier is None and not unit.profile.transport
        if can and is_free and not unit.is_spelt_out and len(together) <= room and cost <= budget:
            room, budget = room - len(together), budget - cost
            found[at] = replace(unit, profile=replace(unit.profile, entry=Entry.DEEP_STRIKE))
    return found
