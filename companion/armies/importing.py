"""From the army list that the player already has to an army that an opponent can play."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from companion import files
from companion.armies import account, data_set, fielding, learning, profiles, saving
from companion.armies.learning import Learnt
from companion.armies.listed import Roster
from companion.armies.lists import battlescribe, selections, spreadsheet, text_lists
from companion.armies.lists.containers import Rows, unpack
from companion.armies.naming import with_short_names
from companion.armies.outfitting import Taught
from companion.engine.rules.state import MOST_UNITS
from companion.files import BadFile
from companion.language.sentences import load
from companion.rules.errors import Illegal
from companion.table.game import COMMON_SENTENCES, Imported, Saved
from companion.table.wording import capital


def parse(
    content: bytes,
    file_name: str,
    sentences: Sequence[Path],
    types: Sequence[str] = profiles.TYPES,
    learnt: Learnt | None = None,
) -> Roster:
    """All of it or nothing. No unit gets a name that is one of the `sentences`."""
    learnt = learnt or Learnt()
    try:
        held = unpack(content)
        data_set.fetching()
        load(COMMON_SENTENCES, *sentences)  # Meanwhile.
        if isinstance(held, bytes):
            roster = _read(unicodedata.normalize("NFC", files.decode(held, file_name)), types, learnt.weapons)
        else:
            roster = _read_rows(held, types, learnt.weapons)
        if not roster.units:
            raise Illegal("it has no units.")
        if len(roster.units) > MOST_UNITS:
            raise Illegal(f"it has {len(roster.units)} units, over the limit of {MOST_UNITS}.")
        units = fielding.with_leaders([learnt.corrected(unit) for unit in roster.units])
        roster = with_short_names(replace(roster, units=fielding.with_deep_strikers(units)), tuple(sentences))
        for unit in roster.units:
            profiles.check(unit.profile)
    except Illegal as error:
        raise BadFile(f"Cannot import {file_name}: {error}") from error
    return roster


def imported(
    content: bytes,
    file_name: str,
    saved: Saved,
    sentences: Sequence[Path],
    types: Sequence[str] = profiles.TYPES,
) -> Imported:
    """For the library."""
    roster = parse(content, file_name, sentences, types, learning.known(saved))
    units = [
        f"{capital(unit.profile.name)}: {account.fields(unit.profile)}. {account.reason(unit, number)}."
        for number, unit in enumerate(roster.units, 1)
    ]
    return Imported(
        saving.KIND,
        saving.name_from(roster.name, file_name.rpartition(".")[0]),
        saving.dump([unit.profile for unit in roster.units]),
        [*account.warnings(roster), *account.remarks(roster), *units],
        lessons=learning.lessons(roster, saved),
    )


def _read(text: str, types: Sequence[str], taught: Taught) -> Roster:
    if re.search("<(!doctype )?html", text[:500], re.IGNORECASE):
        from companion.armies.lists import web_pages  # Slow to import.

        return selections.roster(web_pages.parse(text), taught)
    if text.lstrip().startswith(("<", "{", "[{")):
        return selections.roster(battlescribe.parse(text.strip()), taught)
    if spreadsheet.is_one(text):
        return _read_rows(spreadsheet.rows_of(text.strip()), types, taught)
    return text_lists.parse(text, taught)


def _read_rows(rows: Rows, types: Sequence[str], taught: Taught) -> Roster:
    """A list in words may have been pasted into a sheet, with its indents as columns."""
    if spreadsheet.has_columns(rows, types):
        return spreadsheet.parse(rows, types, taught)
    lines = (re.sub(r"(?<=[^\t])\t+(\d+)\t*$", r" (\1 points)", "\t".join(cells)) for _, cells in rows)
    return text_lists.parse(
        "\n".join(re.sub(r"(?<=[^\t])\t+(?=.)", ", ", line.rstrip()) for line in lines), taught
    )
