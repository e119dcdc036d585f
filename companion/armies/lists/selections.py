"""Finding the units in a tree of selections. A unit is whatever has a model below it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from companion.armies import judging
from companion.armies.catalogue import catalogue
from companion.armies.listed import Listed, Roster, Skipped
from companion.armies.lists.battlescribe import Document, Selection
from companion.armies.lists.notation import is_a_model
from companion.armies.lists.squads import Squad
from companion.armies.outfitting import Item, Taught, outfit, with_its_body
from companion.engine.rules.state import MOST_UNITS
from companion.rules.errors import Illegal

_RETINUE = re.compile(
    r"royal court|command squad|retinue|honou?r guard|bodyguard|court of|seer council", re.I
)


def roster(document: Document, taught: Taught) -> Roster:
    squads, skipped = list[Squad](), list[Skipped]()
    for selection in document.selections:
        if any("fortification" in category for category in selection.categories):
            skipped.append(Skipped(selection.name, "a fortification", selection.total_cost))
        elif _has_models(selection) or _is_a_unit_without_a_profile(selection):
            _add(selection, squads)
        else:
            reason = "no model's profile" if selection.total_cost else "an option"
            skipped.append(Skipped(selection.name, reason, selection.total_cost))
    if len(squads) > MOST_UNITS:
        raise Illegal(f"it has {len(squads)} units, over the limit of {MOST_UNITS}.")
    arms = [weapon for squad in squads for weapon in squad.arms]
    return Roster(
        document.name, [_proposed(s, taught) for s in squads], skipped, document.points, weapons=arms
    )


def _proposed(squad: Squad, taught: Taught) -> Listed:
    """By its own profiles. The data set gives only what those leave out."""
    selection, sheet, notes = squad.selection, squad.datasheet, list[str]()
    if not squad.arms and (selection.children or not sheet.stats):
        items = [
            Item(s.name, s.number, bool(s.children), is_an_aside=True)
            for s in selection.walk()
            if s is not selection
        ]
        size = squad.size if sheet.stats else 0
        filled, notes = outfit(
            selection.name, items, army=None, size=size, points=selection.total_cost, taught=taught
        )
        sheet = (
            replace(sheet, weapons=filled.weapons or sheet.weapons, unknown_guns=filled.unknown_guns)
            if sheet.stats
            else filled
        )
    elif not sheet.stats and (entry := catalogue().unit(selection.name, None, [w.name for w in squad.arms])):
        sheet, notes = with_its_body(sheet, entry), [f"with the profile of {entry.name}"]
    listed = judging.propose(sheet, selection.custom_name or selection.name, selection.total_cost, notes)
    return replace(listed, own_name=bool(selection.custom_name), carrier=squad.carrier)


def _add(selection: Selection, squads: list[Squad]) -> None:
    """A formation is several units; a transport or a retinue that was bought for a unit is another."""
    parts = [child for child in selection.children if _has_models(child)]
    whole = [part for part in parts if any(map(_has_models, part.children))]
    are_several = len({part.name for part in whole}) > 1 or sum(Squad(part).size > 2 for part in whole) > 1
    are_characters = len(parts) > 1 and all("character" in part.categories for part in parts)
    is_a_formation = (are_several or are_characters) and not any(map(is_a_model, selection.stats))
    if is_a_formation and not _detachable(selection):
        own_cost = selection.total_cost - sum(part.total_cost for part in parts)
        for part in replace(parts[0], cost=parts[0].cost + own_cost), *parts[1:]:
            _add(part, squads)
        return
    if selection.number > 1 and not parts and Squad(selection).datasheet.is_a("character"):
        squads += [Squad(_shared(selection, selection.number))] * min(selection.number, MOST_UNITS + 1)
        return
    attached = _detachable(selection)
    place = len(squads)
    squads.append(Squad(_without(selection, attached)))
    for part in attached:
        if Squad(part).is_transport and squads[place].carrier is None:
            squads[place] = replace(squads[place], carrier=len(squads))
        _add(part, squads)


def _shared(selection: Selection, among: int) -> Selection:
    """One of so many that are alike."""
    children = tuple(_shared(child, among) for child in selection.children)
    return replace(
        selection, number=max(1, selection.number // among), cost=selection.cost / among, children=children
    )


def _detachable(selection: Selection) -> list[Selection]:
    def search(parent: Selection) -> Iterator[Selection]:
        for child in filter(_has_models, parent.children):
            if _RETINUE.search(child.name) or _is_only_transport(child):
                yield child
            else:
                yield from search(child)

    found = list(search(selection))
    rest = _without(selection, found)
    return found if _has_models(rest) and not Squad(rest).is_vehicle else []


def _is_only_transport(selection: Selection) -> bool:
    bearers = [s for s in selection.walk() if any(map(is_a_model, s.stats))]
    return all(Squad(bearer).is_vehicle for bearer in bearers) and Squad(selection).is_transport


def _without(selection: Selection, parts: list[Selection]) -> Selection:
    children = tuple(_without(child, parts) for child in selection.children if child not in parts)
    return replace(selection, children=children)


def _has_models(selection: Selection) -> bool:
    return any(is_a_model(stats) for each in selection.walk() for stats in each.stats)


def _is_a_unit_without_a_profile(selection: Selection) -> bool:
    """Some catalogues leave a model's profile out."""
    says_so = selection.is_a_unit or any(each.is_model for each in selection.walk())
    if says_so and (selection.total_cost or Squad(selection).arms):
        return True
    return selection.total_cost > 0 and bool(catalogue().units(selection.name))
