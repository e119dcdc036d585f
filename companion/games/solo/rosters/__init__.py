"""From the army list that the player already has to an army that the opponent can play."""

from pathlib import Path

from companion import files
from companion.files import BadFile
from companion.games.solo.rosters import battlescribe, judging, spreadsheet, squads
from companion.games.solo.rosters.containers import LARGEST, unpack
from companion.games.solo.rosters.listed import Roster
from companion.games.solo.rosters.naming import with_short_names
from companion.games.solo.rules import profiles
from companion.rules.errors import Illegal


def read(path: Path, types: list[str]) -> Roster:
    return parse(files.read(path, LARGEST), str(path), types)


def parse(content: bytes, file_name: str, types: list[str]) -> Roster:
    """All of it or nothing. `types` are the unit types that a spreadsheet may name."""
    try:
        text = files.decode(unpack(content), file_name).strip()
        if text.startswith(("<", "{", "[{")):
            document = battlescribe.parse(text)
            found, skipped = squads.find(document)
            roster = Roster(
                document.name, [judging.propose(squad) for squad in found], skipped, document.points
            )
        else:
            roster = spreadsheet.parse(text, types)
        if not roster.units:
            raise Illegal("it has no units.")
        if len(roster.units) > profiles.MOST_UNITS:
            raise Illegal(f"it has {len(roster.units)} units, over the limit of {profiles.MOST_UNITS}.")
        roster = with_short_names(roster)
        for unit in roster.units:
            profiles.check(unit.profile)
    except Illegal as error:
        raise BadFile(f"Cannot import {file_name}: {error}") from error
    return roster
