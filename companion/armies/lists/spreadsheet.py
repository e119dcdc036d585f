"""An army typed into a spreadsheet, in any of the ways that people do."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from companion.armies import profiles
from companion.armies.catalogue import catalogue
from companion.armies.judging import LONG_RANGE
from companion.armies.listed import Listed, Roster, Skipped
from companion.armies.lists import lines, outlines
from companion.armies.lists.containers import MOST_ROWS, Rows
from companion.armies.lists.notation import TEMPLATE
from companion.armies.lists.outlines import Outline
from companion.armies.outfitting import Taught
from companion.armies.profiles import BODIES, HYBRID, MANOEUVRE, MELEE, SUPPORT, Entry, Target
from companion.engine.rules.state import MOST_UNITS
from companion.rules.errors import Illegal
from companion.table.wording import listing

CENTIMETRES = 2.54
LONGEST_GUN = 72
"""Inches, but for a few."""
SEPARATORS = ",;\t|"
SAMPLE = 5_000
"""Characters, from which the separator is told."""

# What each column may be called, without spaces or signs.
COLUMNS = {
    "name": r"(unit|squad)?name",
    "unit": r"units?|squad|datasheet",
    "type": r"(unit|ai)?(type|class|category|kind)",
    "role": r"(unit|ai|battlefield)?role|slot",
    "range": r"(max(imum)?)?(weapon)?range(in(ches)?|cm)?|max(imum)?|mwr|mr",
    "half": r"half(weapon)?(range)?(in(ches)?|cm)?|hwr|hr",
    "points": r"pts|points?(cost|value)?|cost",
    "models": r"(no|number)?(of)?models|size|unitsize|count|qty|quantity",
    "wargear": r"wargear|weapons?|equipment|loadout|gear|guns?",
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
_YES = re.compile(r"yes|y|true|x|1|\u2713|\u2714|ja|wahr|oui|vrai|s[i\u00ed]|verdadero|vero|waar|tak")
_NO = re.compile(rf"{_NOTHING.pattern}|nein|falsch|non|faux|falso|onwaar|nee|nie")
_ROLES = {"heavy": SUPPORT, "fast": MANOEUVRE, "transport": MANOEUVRE, "flyer": MANOEUVRE}

_BODY_WORDS = dict.fromkeys(("character", "troops", "battleline", "beast", "swarm", "epic hero"), "infantry")
_BODY_WORDS |= {"mounted": "bikes", "cavalry": "bikes", "tank": "vehicle", "aircraft": "vehicle"}

_Row = dict[str, str]


def rows_of(text: str) -> Rows:
    if text.count("\n") > MOST_ROWS or len(text) > 200 * MOST_ROWS:
        raise Illegal(f"it is over the limit of {MOST_ROWS:,} rows or 1 MB for a list.")
    import clevercsv  # Slow to import.

    try:
        dialect = clevercsv.Sniffer().sniff(text[:SAMPLE], delimiters=list(SEPARATORS))
        separator = (dialect and dialect.delimiter) or ","
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != "\t")
        rows = [(reader.line_num, cells) for cells in reader]
    except (csv.Error, clevercsv.Error) as error:
        raise Illegal(f"it is not CSV ({error}).") from error
    for number, cells in rows:
        if any("\n" in cell and cell.count(separator) > 2 for cell in cells):
            raise Illegal(f"a quotation mark before row {number} is never closed.")
    return rows


def is_one(text: str) -> bool:
    """Whether a text has cells. In a list in words, only some lines have commas, and few as many."""
    filled = [line for line in text[:SAMPLE].split("\n") if line.strip()][:20]
    first_cells = (re.split(f"[{SEPARATORS}]", line) for line in filled)
    if any({"name", "unit"} & set(_columns(cells)) and cells[1:] for cells in first_cells):
        return True
    is_a_row = re.compile(
        rf"[^:(\[\u2022]*\S[{SEPARATORS}].*|\".*\"[{SEPARATORS}]*|[{SEPARATORS}]+"
    ).fullmatch
    return sum(bool(is_a_row(line.strip(" "))) for line in filled) > 0.8 * len(filled)


def has_columns(table: Rows, types: Sequence[str]) -> bool:
    """Under a heading row, or else with a type in the second."""
    is_headed = any({"name", "unit"} & set(_columns(cells)) and any(cells[1:]) for _, cells in table[:20])
    return is_headed or any(cells[1:] and _closest(cells[1], types) for _, cells in table[:3])


def parse(table: Rows, types: Sequence[str], taught: Taught) -> Roster:
    table = [
        (number, [" ".join(unicodedata.normalize("NFC", cell).split()) for cell in cells])
        for number, cells in table
    ]
    headings, beneath = _headed(table)
    columns = _columns(headings) or _unheaded(beneath)
    if len(beneath) > 3 * MOST_UNITS and sum(any(cells[1:]) for _, cells in beneath) > 2 * MOST_UNITS:
        raise Illegal(f"it has more rows than the limit of {MOST_UNITS} units.")
    at = columns.index("name" if "name" in columns else "unit")
    army = catalogue().army_of(lines.line_of(0, cells[at]).name for _, cells in beneath if cells[at:])
    _check_it_is_an_army(columns, beneath, types, is_known=army is not None)
    metric = [
        column for column, heading in zip(columns, headings, strict=False) if "cm" in heading.casefold()
    ]
    units, skipped, rows = [], [], []
    for number, cells in beneath:
        row = {column: cell for column, cell in zip(columns, cells, strict=False) if column and cell}
        row |= {column: f"{row[column]} cm" for column in metric if row.get(column, " ")[-1].isdecimal()}
        if name := row.get("name") or row.get("unit", ""):
            row = {column: cell for column, cell in row.items() if column != "unit"} | {"name": name}
        gives_units = not name and not re.search(r"\d", "".join(cells)) and "type" not in row
        if not row or gives_units or _columns(cells) == columns:
            continue
        is_heading = len(row) == 1 and len(set(columns) - {""}) > 1
        is_aside = re.match(r"#(?!\d)|(grand |sub)?total\b", name, re.I) and not _closest(
            row.get("type", ""), types
        )
        if is_heading or is_aside or set(row) == {"points"}:
            skipped.append(Skipped(name or "total", f"row {number} has no unit's figures"))
            continue
        try:
            if any(cells[len(columns) :]) and headings:
                raise Illegal("it has more cells than there are headings. Is a name with a comma unquoted?")
            units.append(_unit(row, types, army, taught))
        except Illegal as error:
            raise Illegal(f"row {number} ({name[:40] or 'no name'}): {error}") from error
        rows.append(row)
    remarks = [*_remarks(headings, columns)] if headings else [f"Took the columns for {listing(columns)}."]
    return Roster("", _with_carriers(units, rows), skipped, remarks=remarks)


def _check_it_is_an_army(columns: Sequence[str], rows: Rows, types: Sequence[str], *, is_known: bool) -> None:
    """By a known unit, a range, or a type or role that a unit can have."""
    kinds = [
        cell for _, cells in rows for c, cell in zip(columns, cells, strict=False) if c in ("type", "role")
    ]
    has_a_kind = any(_closest(kind, types) or _body(kind) or _by_role(kind) for kind in kinds)
    if not (is_known or has_a_kind or "range" in columns):
        raise Illegal("nothing in it is an army's. It needs a unit that I know, a type or a range.")


def _unheaded(rows: Rows) -> tuple[str, ...]:
    """Name, type, range and half; but a column of figures that no gun has is the points."""
    columns = [*_WITHOUT_HEADING]
    figures = [
        [int(c) if re.fullmatch(r"\d{1,5}", c) else 0 for c in (*cells, "", "", "")] for _, cells in rows
    ]
    for at in 2, 3, 4:
        given = [(row[at], row[2] if at > 2 else LONGEST_GUN) for row in figures if row[at:] and row[at]]
        if 2 * sum(figure > most or (figure > 24 and figure % 6 > 0) for figure, most in given) > len(given):
            return (*columns[:at], "points", *columns[at:])
    return tuple(columns[: max(len(cells) for _, cells in rows)])


def _remarks(headings: Sequence[str], columns: Sequence[str]) -> Iterator[str]:
    for heading, column in zip(headings, columns, strict=False):
        if heading and (not column or (column, "name" in columns) == ("unit", True)):
            yield f'Ignored the column "{heading[:40]}".'
        elif column == "role" and "type" in columns:
            yield f'Used the column "{heading[:40]}" only where no type is given.'
        elif column and not re.fullmatch(COLUMNS[column], _plain(heading)):
            yield f'Took the column "{heading[:40]}" for {column}.'
        elif "cm" in heading.casefold():
            yield f'Turned the column "{heading[:40]}" into inches.'


def _headed(table: Rows) -> tuple[list[str], Rows]:
    """The headings, if any, and the rows beneath."""
    found = [
        (cells, table[at + 1 :])
        for at, (_, cells) in enumerate(table[:20])
        if {"name", "unit"} & set(_columns(cells))
    ]
    return max(found, key=lambda each: len(set(_columns(each[0])) - {""}), default=([], table))


def _columns(cells: Sequence[str]) -> tuple[str, ...]:
    """A heading that means nothing to us, or comes twice, is ""."""
    found: list[str] = []
    for plain in map(_plain, cells):
        named = (column for column, names in COLUMNS.items() if re.fullmatch(names, plain))
        misspelt = (column for column in COLUMNS if _is_a_slip(plain, column))
        column = next(named, "") or next(misspelt, "")
        found.append("" if column in found else column)
    return tuple(found)


def _plain(heading: str) -> str:
    return re.sub(r"[^a-z]", "", re.sub(r"(?<=\w)\s*\(.*\)", "", heading[:100].casefold()))


def _is_a_slip(written: str, meant: str) -> bool:
    """In a short word, only two letters the wrong way round: "game" is no slip for "name"."""
    return OSA.distance(written, meant) == 1 and (len(meant) > 4 or sorted(written) == sorted(meant))


def _body(text: str) -> str | None:
    """Under "type", some write what a unit is made of."""
    return _closest(_BODY_WORDS.get(text.casefold(), text), [*BODIES])


def _by_role(role: str) -> str | None:
    return next((unit_type for word, unit_type in _ROLES.items() if word in role.casefold()), None)


def _type(row: _Row, types: Sequence[str], longest: float | None, proposal: Listed) -> tuple[str, str]:
    role, kind = row.get("role", ""), row.get("type", "")
    if _closest(kind, types) or (kind and not _body(kind)) or _closest(role, types):
        return _choice(
            kind if kind and (_closest(kind, types) or not _body(kind)) else role, types, "type"
        ), "as listed"
    sheet = proposal.profile.datasheet
    if sheet and sheet.weapons and ("range" not in row or longest == proposal.profile.max_range):
        return proposal.profile.type, proposal.reason
    if hinted := _by_role(role):
        return hinted, f"no type is listed, so judged by its role, {role[:40]}"
    if "range" not in row:
        return HYBRID, "neither a type nor a range is listed"
    unit_type = MELEE if not longest else SUPPORT if longest >= LONG_RANGE else HYBRID
    return unit_type, "no type is listed, so judged by its range"


def _unit(row: _Row, types: Sequence[str], army: str | None, taught: Taught) -> Listed:
    """The data set proposes whatever the row leaves out."""
    if "name" not in row:
        raise Illegal("it has no name.")
    points, named = _points(row.get("points", "")), lines.line_of(0, row["name"][:200])
    size = int(row["models"]) if re.fullmatch(r"\d{1,3}", row.get("models", "")) else named.count
    outline = Outline(named.name, points or 0, size, row.get("wargear", "")[:1000])
    proposal = outlines.proposed(outline, army, taught)
    longest, half = _ranges(row)
    unit_type, reason = _type(row, types, longest, proposal)
    profile = replace(proposal.profile, name=row["name"], type=unit_type, points=points, entry=_entry(row))
    if "range" in row or (unit_type == MELEE and reason == "as listed"):
        gun = profile.gun if longest == profile.max_range else ""
        profile = replace(profile, max_range=longest, half_range=half, guns=longest is not None, gun=gun)
    if "primary" in row:
        primary = Target(_choice(row["primary"], list(Target), "target"))
        profile = replace(profile, primary=primary, secondary=primary.other)
    if "secondary" in row:
        profile = replace(profile, secondary=profile.primary.other if _is_filled(row, "secondary") else None)
    profile = replace(profile, **_build(row, unit_type))
    is_spelt_out = bool({"range", "entry"} & row.keys())
    return Listed(profiles.check(profile), row["name"], reason, own_name=True, is_spelt_out=is_spelt_out)


def _ranges(row: _Row) -> tuple[float | None, float | None]:
    """A pair may be written as 12/24, or as 24-12. In 12-48, the 12 is a least range."""
    pair = re.fullmatch(r"(\d{1,3})\W{0,2}\s*[-\u2013]\s*(\d{1,3})\W{0,2}", cell := row.get("range", ""))
    each = pair.groups() if pair and int(pair[1]) > int(pair[2]) else re.split(r"(?<=[\d\"\u201d])\s*/", cell)
    longest, *shorter = sorted(map(_inches, each), key=lambda inches: -(inches or 0))
    return longest, _inches(row.get("half", "")) or next(iter(shorter), None)


def _build(row: _Row, unit_type: str) -> dict[str, Any]:
    """Those of a profile's fields that say what it is made of, as far as the row gives them."""
    body = _body(row.get("type", "")) or _body(row.get("role", ""))
    found: dict[str, Any] = dict(BODIES[body]) if body else {}
    transport = _carries(row) or "transport" in row.get("role", "").casefold()
    if transport or _is_yes(row, "vehicle"):
        found |= {"vehicle": True, "charges": unit_type in (HYBRID, MELEE)}
        found |= {"transport": True} if transport else {}
    elif "vehicle" in row:
        found |= BODIES["infantry"]
    return found | ({"hatches": _is_yes(row, "hatches")} if "hatches" in row else {})


def _with_carriers(units: list[Listed], rows: list[_Row]) -> list[Listed]:
    """A name under "rides in" or "transport" puts a unit aboard that one, and makes that one a transport."""
    names = [row["name"].casefold() for row in rows]
    for place, row in enumerate(rows):
        column = "rides" if "rides" in row else "transport"
        if not _is_filled(row, column) or (column == "transport" and _carries(row)):
            continue
        taken = {unit.carrier for unit in units}
        fits = [at for at, name in enumerate(names) if name == row[column].casefold() and at != place]
        if not fits:
            raise Illegal(f"{row['name'][:40]} rides in {row[column][:40]}, which is not in the list.")
        at = min(fits, key=taken.__contains__)
        old = units[at].profile
        carrier = replace(old, transport=True, vehicle=True, charges=old.type == HYBRID)
        units[at], units[place] = replace(units[at], profile=carrier), replace(units[place], carrier=at)
    for unit in units:
        if unit.carrier is not None and unit.profile.transport:
            raise Illegal(f"{unit.listed_as[:40]} is a transport, and cannot ride in another.")
    return units


def _closest(text: str, choices: Sequence[str]) -> str | None:
    plain = text.casefold().strip(" .").replace("maneuver", "manoeuvre")
    found = process.extractOne(plain, choices, scorer=fuzz.ratio, score_cutoff=75)
    return found[0] if found else None


def _choice(text: str, choices: Sequence[str], what: str) -> str:
    if chosen := _closest(text, choices):
        return chosen
    raise Illegal(f"{text[:40]!r} is no {what}. Use {listing(choices, 'or')}.")


def _is_filled(row: _Row, column: str) -> bool:
    return not _NO.fullmatch(row.get(column, "").casefold())


def _is_yes(row: _Row, column: str) -> bool:
    """A number, as of fire points, is a yes."""
    if _is_filled(row, column) and not (_YES.fullmatch(row[column].casefold()) or row[column].isdecimal()):
        raise Illegal(f"{row[column][:40]!r} under {column} is neither yes nor no.")
    return _is_filled(row, column)


def _carries(row: _Row) -> bool:
    """Under "transport", a yes or a number of seats. Anything else is the name of what it rides in."""
    cell = row.get("transport", "").casefold()
    return _is_filled(row, "transport") and bool(_YES.fullmatch(cell) or re.fullmatch(r"\d+( models)?", cell))


def _entry(row: _Row) -> Entry:
    text = row.get("entry", "").casefold()
    if "deep" in text:
        return Entry.DEEP_STRIKE
    if re.search("table|deploy", text):
        return Entry.DEPLOYED
    return Entry.RESERVE if re.search("reserve|outflank", text) or _is_yes(row, "entry") else Entry.DEPLOYED


def _inches(text: str) -> float | None:
    text = text.casefold().strip()
    if _NOTHING.fullmatch(text):
        return None
    if re.fullmatch("templ[ae]te|flamer?", text):
        return TEMPLATE
    if feet := re.fullmatch(r"([1-6](?:\.5)?) ?(?:['\u2019\u2032](?!['\u2019])|ft\.?|feet|foot)", text):
        return 12 * float(feet[1])
    found = re.fullmatch(
        r"'?(?:\d+\W{0,2}\s*[-\u2013]\s*)?(\d+(?:[.,]\d+)?(?:e\+?\d{1,2})?)\s*(?:[\"'\u2019\u201d\u2033]*|in\.?|inch(?:es)?|(cm))",
        text,
    )
    if not found:
        raise Illegal(f"{text[:40]!r} is no range. Give inches, such as 24.")
    figure = float(found[1].replace(",", "."))
    return (round(figure / CENTIMETRES) if found[2] else figure) or None


def _points(text: str) -> float | None:
    plain = re.sub(r"(?<=\d)[,. ](?=\d{3}\b)|\s*(pts?|points?)\.?$|^'", "", text.casefold()).replace(",", ".")
    if re.fullmatch(r"\d{1,6}(\.\d+)?", plain):
        return float(plain)
    if _NOTHING.fullmatch(plain):
        return None
    raise Illegal(f"{text[:40]!r} is no number of points.")
