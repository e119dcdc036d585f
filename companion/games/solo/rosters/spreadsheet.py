"""An army typed into a spreadsheet and saved as CSV, in any of the ways that that happens."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz, process

from companion.games.solo.rosters.containers import CURE
from companion.games.solo.rosters.judging import LONG_RANGE
from companion.games.solo.rosters.listed import Listed, Roster, Skipped
from companion.games.solo.rosters.weapons import TEMPLATE
from companion.games.solo.rules import profiles
from companion.games.solo.rules.profiles import HYBRID, MELEE, SUPPORT, Entry, Profile, Target
from companion.rules.errors import Illegal
from companion.table.wording import listing

MOST_ROWS = 5_000
SEPARATORS = ",;\t|"

# What each column may be called, without spaces or signs.
COLUMNS = {
    "name": r"(unit|squad)?name|units?|squad",
    "type": r"(unit|ai)?(type|role)",
    "range": r"(max(imum)?)?(weapon)?range(in(ches)?)?|max(imum)?|mwr|mr",
    "half": r"half(weapon)?(range)?(in(ches)?)?|hwr|hr",
    "points": r"pts|points?(cost|value)?|cost",
    "primary": r"primary(target)?|target",
    "secondary": r"secondary(target)?",
    "transport": r"(is)?transport",
    "vehicle": r"(is)?vehicle",
    "hatches": r"hatches|firepoints|opentopped",
    "entry": r"entry|reserves?|deployment",
    "rides": r"rides(in)?|ridingin|embarked(in)?",
}
_WITHOUT_HEADING = ("name", "type", "range", "half")
_NOTHING = re.compile(r"[-\u2013\u2014]*|n/?a|not applicable|none|no|false|n|0|melee")

_Row = dict[str, str]


def parse(text: str, types: Sequence[str]) -> Roster:
    if text.count("\n") > MOST_ROWS or len(text) > 200 * MOST_ROWS:
        raise Illegal(f"it is over the limit of {MOST_ROWS:,} rows or 1 MB for a list.")
    columns, lines = _table(text, types)
    units, skipped, rows = [], [], []
    for number, cells in lines:
        row = {column: cell for column, cell in zip(columns, cells, strict=False) if column and cell}
        name = row.get("name", "")
        gives_units = not name and not re.search(r"\d", "".join(cells)) and "type" not in row
        if not row or gives_units or _columns(cells) == columns:
            continue
        is_heading = len(row) == 1 and len(set(columns) - {""}) > 1
        if is_heading or re.match(r"#|(grand |sub)?total\b", name, re.I) or set(row) == {"points"}:
            skipped.append(Skipped(name or "total", f"row {number} has no unit's figures"))
            continue
        try:
            if any(cells[len(columns) :]) and columns != _WITHOUT_HEADING:
                raise Illegal("it has more cells than there are headings. Is a name with a comma unquoted?")
            units.append(_unit(row, types))
        except Illegal as error:
            raise Illegal(f"row {number} ({name[:40] or 'no name'}): {error}") from error
        rows.append(row)
    return Roster("", _with_carriers(units, rows), skipped)


def _table(text: str, types: Sequence[str]) -> tuple[tuple[str, ...], list[tuple[int, list[str]]]]:
    """The columns and the numbered rows beneath them, with whichever separator gives the most headings."""
    tables = [_split(text, separator) for separator in SEPARATORS]
    headed = [
        (columns, lines[at + 1 :])
        for lines in tables
        for at, (_, cells) in enumerate(lines[:20])
        if "name" in (columns := _columns(cells))
    ]
    if headed:
        columns, lines = max(headed, key=lambda table: len(set(table[0])))
        if len(set(columns) - {""}) < 2:
            raise Illegal("it needs a column for the type or the range, beside the name.")
        return columns, lines
    for lines in tables:
        if any(cells[1:] and _closest(cells[1], types) for _, cells in lines[:3]):
            return _WITHOUT_HEADING, lines
    raise Illegal(f"I found no heading row with a name column, such as: name, type, range. {CURE}")


def _split(text: str, separator: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")
    try:
        rows = [(reader.line_num, cells) for cells in reader]
    except csv.Error as error:
        raise Illegal(f"it is not CSV ({error}).") from error
    for number, cells in rows:
        if any("\n" in cell and cell.count(separator) > 2 for cell in cells):
            raise Illegal(f"a quotation mark before row {number} is never closed.")
    return [(number, [" ".join(cell.split()) for cell in cells]) for number, cells in rows]


def _columns(cells: Sequence[str]) -> tuple[str, ...]:
    """A heading that means nothing to us, or comes twice, is ""."""
    found: list[str] = []
    for cell in cells:
        plain = re.sub(r"[^a-z]", "", re.sub(r"(?<=\w)\s*\(.*\)", "", cell.casefold()))
        column = next((column for column, names in COLUMNS.items() if re.fullmatch(names, plain)), "")
        found.append("" if column in found else column)
    return tuple(found)


def _unit(row: _Row, types: Sequence[str]) -> Listed:
    if "name" not in row:
        raise Illegal("it has no name.")
    longest, *shorter = (_inches(part) for part in re.split(r"(?<=[\d\"\u201d])\s*/", row.get("range", "")))
    half = _inches(row.get("half", "")) or next(iter(shorter), None)
    if "type" in row:
        unit_type, reason = _choice(row["type"], types, "type"), "as listed"
    else:
        unit_type = MELEE if not longest else SUPPORT if longest >= LONG_RANGE else HYBRID
        reason = "no type is listed, so judged by its range"
    primary = Target(_choice(row["primary"], list(Target), "target")) if "primary" in row else Target.INFANTRY
    transport = _is_yes(row, "transport") and row["transport"].casefold() in ("yes", "y", "true", "x", "1")
    vehicle = transport or _is_yes(row, "vehicle")
    profile = Profile(
        row["name"],
        unit_type,
        longest,
        half,
        primary,
        secondary=None if "secondary" in row and not _is_yes(row, "secondary") else primary.other,
        guns=longest is not None or (unit_type != MELEE and "range" not in row),
        charges=not vehicle or unit_type in (HYBRID, MELEE),
        vehicle=vehicle,
        transport=transport,
        hatches=_is_yes(row, "hatches"),
        points=_points(row.get("points", "")),
        entry=_entry(row),
    )
    return Listed(profiles.check(profile), row["name"], reason, own_name=True)


def _with_carriers(units: list[Listed], rows: list[_Row]) -> list[Listed]:
    """A name under "rides in" or "transport" puts a unit aboard that one, and makes that one a transport."""
    names = [row["name"].casefold() for row in rows]
    for place, row in enumerate(rows):
        column = "rides" if "rides" in row else "transport"
        if not _is_yes(row, column) or (column == "transport" and units[place].profile.transport):
            continue
        taken = {unit.carrier for unit in units}
        fits = [at for at, name in enumerate(names) if name == row[column].casefold() and at != place]
        if not fits:
            raise Illegal(f"{row['name'][:40]} rides in {row[column][:40]}, which is not in the list.")
        at = min(fits, key=taken.__contains__)
        old = units[at].profile
        carrier = replace(old, transport=True, vehicle=True, charges=old.type == HYBRID)
        units[at], units[place] = replace(units[at], profile=carrier), replace(units[place], carrier=at)
    return units


def _closest(text: str, choices: Sequence[str]) -> str | None:
    plain = text.casefold().strip(" .").replace("maneuver", "manoeuvre")
    found = process.extractOne(plain, choices, scorer=fuzz.ratio, score_cutoff=75)
    return found[0] if found else None


def _choice(text: str, choices: Sequence[str], what: str) -> str:
    if chosen := _closest(text, choices):
        return chosen
    raise Illegal(f"{text[:40]!r} is no {what}. Use {listing(choices, 'or')}.")


def _is_yes(row: _Row, column: str) -> bool:
    return not _NOTHING.fullmatch(row.get(column, "").casefold())


def _entry(row: _Row) -> Entry:
    text = row.get("entry", "").casefold()
    if "deep" in text:
        return Entry.DEEP_STRIKE
    return Entry.RESERVE if _is_yes(row, "entry") and not re.search("table|deploy", text) else Entry.DEPLOYED


def _inches(text: str) -> float | None:
    text = text.casefold().strip()
    if _NOTHING.fullmatch(text):
        return None
    if re.fullmatch("templ[ae]te|flamer?", text):
        return TEMPLATE
    found = re.fullmatch(
        r"'?(?:\d+\W{0,2}\s*[-\u2013]\s*)?(\d+(?:[.,]\d+)?(?:e\+?\d{1,2})?)\s*(?:[\"'\u2019\u201d\u2033]*|in\.?|inch(?:es)?)",
        text,
    )
    if not found:
        raise Illegal(f"{text[:40]!r} is no range. Give inches, such as 24.")
    return float(found[1].replace(",", ".")) or None


def _points(text: str) -> float | None:
    plain = re.sub(r"(?<=\d)[,. ](?=\d{3}\b)|\s*(pts?|points?)\.?$|^'", "", text.casefold()).replace(",", ".")
    if re.fullmatch(r"\d{1,6}(\.\d+)?", plain):
        return float(plain)
    if _NOTHING.fullmatch(plain):
        return None
    raise Illegal(f"{text[:40]!r} is no number of points.")
