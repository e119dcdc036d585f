"""From the army list that the player already has to an army that the opponent can play."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from companion import files
from companion.engine.rules.state import MOST_UNITS
from companion.files import BadFile
from companion.games.solo.rosters import (
    armoury,
    battlescribe,
    judging,
    outlines,
    spreadsheet,
    squads,
    text_lists,
)
from companion.games.solo.rosters.containers import LARGEST, unpack
from companion.games.solo.rosters.listed import Roster, Skipped
from companion.games.solo.rosters.naming import with_short_names
from companion.games.solo.rosters.text_lists import TextList
from companion.games.solo.rosters.weapons import Weapon
from companion.games.solo.rules import profiles
from companion.rules.errors import Illegal

Learnt = Mapping[str, Weapon]


def read(path: Path, types: list[str], learnt: Learnt | None = None) -> Roster:
    return parse(files.read(path, LARGEST), str(path), types, learnt)


def parse(content: bytes, file_name: str, types: list[str], learnt: Learnt | None = None) -> Roster:
    """All of it or nothing. A spreadsheet may name the unit `types`, and a text list the `learnt` weapons."""
    try:
        held = unpack(content)
        if isinstance(held, bytes):
            roster = _read(
                unicodedata.normalize("NFC", files.decode(held, file_name)).strip(), types, learnt or {}
            )
        elif any(any(cells[1:]) for _, cells in held):
            roster = spreadsheet.parse(held, types)
        else:  # A list that was pasted into one column.
            roster = _read("\n".join("".join(cells) for _, cells in held).strip(), types, learnt or {})
        if not roster.units:
            raise Illegal("it has no units.")
        if len(roster.units) > MOST_UNITS:
            raise Illegal(f"it has {len(roster.units)} units, over the limit of {MOST_UNITS}.")
        roster = with_short_names(roster)
        for unit in roster.units:
            profiles.check(unit.profile)
    except Illegal as error:
        raise BadFile(f"Cannot import {file_name}: {error}") from error
    return roster


def _read(text: str, types: list[str], learnt: Learnt) -> Roster:
    if re.search("<(!doctype )?html", text[:500], re.IGNORECASE):
        from companion.games.solo.rosters import web_pages  # Slow to import.

        listed, arms = web_pages.parse(text)
        return replace(_from_words(listed, {**learnt, **armoury.by_key(arms)}), weapons=armoury.by_key(arms))
    if text.startswith(("<", "{", "[{")):
        document = battlescribe.parse(text)
        found, skipped = squads.find(document)
        arms = [carried.weapon for squad in found for carried in squad.arms]
        units = [judging.propose(squad) for squad in found]
        return Roster(document.name, units, skipped, document.points, weapons=armoury.by_key(arms))
    if text_lists.is_one(text):
        return _from_words(text_lists.parse(text), learnt)
    return spreadsheet.parse(spreadsheet.rows_of(text), types)


def _from_words(listed: TextList, learnt: Learnt) -> Roster:
    if len(listed.outlines) > MOST_UNITS:
        raise Illegal(f"it has {len(listed.outlines)} units, over the limit of {MOST_UNITS}.")
    fielded, skipped = [], []
    for outline in listed.outlines:
        is_an_option = not (outline.points or outline.profiles)
        if is_an_option or re.search("fortification|configuration", outline.heading, re.IGNORECASE):
            skipped.append(Skipped(outline.name, "a fortification or an option", outline.points))
        else:
            fielded.append(outline)
    units = [
        replace(judging.propose(outlines.squad(outline, learnt)), host=outlines.host_of(place, fielded))
        for place, outline in enumerate(fielded)
    ]
    return Roster(listed.name, units, skipped, listed.points)
