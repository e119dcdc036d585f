"""Piecing games together from whatever can be read of a damaged database and its backups."""

import json
import shutil
import sqlite3
import tempfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from operator import attrgetter
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Json, NonNegativeInt, PositiveInt

from companion.storage import backups, inventory
from companion.storage.database import FILE_NAME, explaining_failure
from companion.storage.store import Packed, Recovered, Store

MOST_UNREADABLE = 20_000
"""Rows in a row, after which the rest of a table is given up."""

_UNREADABLE = sqlite3.Error, MemoryError, TypeError, ValueError, zlib.error
_PAGE = 4096
_PAGE_COUNT = slice(28, 40)
"""In SQLite's header, with the list of free pages. As zeros, the file's own length is used."""


class _Game(BaseModel):
    id: PositiveInt
    kind: str
    head: NonNegativeInt
    revision: int
    played_at: datetime


class _Step(BaseModel):
    game_id: PositiveInt
    number: NonNegativeInt
    heard: str | None
    reply: str
    state: bytes
    talk: Json[dict[str, Any]]


@dataclass
class _Copy:
    """What could be read of one file."""

    games: dict[int, _Game] = field(default_factory=dict)
    steps: defaultdict[int, dict[int, Packed]] = field(default_factory=lambda: defaultdict(dict))
    forces: dict[tuple[str, str], str] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)


@dataclass
class Salvage:
    games: list[Recovered] = field(default_factory=list)
    """The game played last comes last."""
    forces: dict[tuple[str, str], str] = field(default_factory=dict)
    """By kind and name."""
    settings: dict[str, Any] = field(default_factory=dict)


def of(asides: Sequence[Path]) -> Salvage:
    """From folders that were set aside, the oldest first. What the player deleted is left out."""
    found, deleted = Salvage(), set[str]()
    for aside in asides:
        with explaining_failure(aside):
            files = [file for file in (aside / FILE_NAME, *backups.generations(aside)) if file.exists()]
            copies = list(map(_read, files))
            first_sound = next((at for at, file in enumerate(files) if backups.is_sound(file)), len(files))
        numbers = {number for copy in copies for number in copy.steps}
        found.games += sorted((_merged(number, copies) for number in numbers), key=attrgetter("revision"))
        deleted.update(mark for copy in copies for mark in copy.settings.pop(inventory.DELETED, ()))
        for copy in reversed(copies[: first_sound + 1]):
            found.forces |= copy.forces
            found.settings |= copy.settings
    return replace(found, games=[game for game in found.games if game.mark not in deleted])


def _merged(number: int, copies: Sequence[_Copy]) -> Recovered:
    """The latest that is known of a game, with its gaps filled from the other copies."""
    known = [copy for copy in copies if number in copy.steps or number in copy.games]
    latest = max(
        (copy.games[number] for copy in known if number in copy.games),
        key=attrgetter("revision"),
        default=None,
    )
    # A damaged database may have gone back to how it stood before its last backups.
    known.sort(key=lambda copy: -copy.games[number].revision if number in copy.games else -(2**63))
    steps = dict(known[0].steps.get(number, {}))
    head = latest.head if latest else 0
    if number not in known[0].games and not any(max(steps) in c.steps.get(number, ()) for c in known[1:]):
        head = max(steps)
    for other in known[1:]:
        _fill(steps, other.steps.get(number, {}), head)
    kept = sorted(steps)
    return Recovered(
        number,
        latest.kind if latest else None,
        max(0, sum(step <= head for step in kept) - 1),
        latest.revision if latest else 2**63,
        latest.played_at.replace(tzinfo=UTC) if latest else datetime.now(UTC),
        [steps[step] for step in kept],
        lost=len(set(range(max(head, *kept) + 1)).difference(kept)),
    )


def _fill(steps: dict[int, Packed], other: Mapping[int, Packed], head: int) -> None:
    """Up to where the two part. After an undo, the other copy's steps may be ones that were abandoned."""
    parting = min((n for n in steps if n in other and steps[n].state != other[n].state), default=None)
    if parting is not None:
        end = max((n for n in steps if n < parting and n in other), default=-1)
    elif head in steps:
        end = max(steps)
    else:
        end = max(other, default=-1)
    steps.update({n: step for n, step in other.items() if n <= end and n not in steps})


def _read(file: Path) -> _Copy:
    """From a copy, since SQLite would write to it."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        twin = Path(shutil.copyfile(file, Path(folder, "twin")))
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{file}-wal", f"{twin}-wal")
        found = _scan(twin)
        if found == _Copy() and file.stat().st_size > _PAGE:
            _graft_first_page(Path(shutil.copyfile(file, twin := Path(folder, "grafted"))))
            found = _scan(twin)
        return found


def _graft_first_page(file: Path) -> None:
    """The first page says where the tables begin, and that is the same in every database that we create."""
    Store(file.parent).close()
    with (file.parent / FILE_NAME).open("rb") as new, file.open("r+b") as damaged:
        page = bytearray(new.read(_PAGE))
        page[_PAGE_COUNT] = bytes(len(page[_PAGE_COUNT]))
        damaged.write(page)


def _scan(file: Path) -> _Copy:
    copy = _Copy()
    with closing(sqlite3.connect(file)) as database:
        database.row_factory = sqlite3.Row
        with suppress(*_UNREADABLE):
            database.execute("PRAGMA writable_schema = ON")  # It then reads a file that is cut short.
        for row in _rows(database, "games"):
            with suppress(*_UNREADABLE):
                copy.games[row["id"]] = _Game(**row)
        for row in _rows(database, "steps"):
            with suppress(*_UNREADABLE):
                zlib.decompress((step := _Step(**row)).state)
                copy.steps[step.game_id][step.number] = Packed(step.heard, step.reply, step.state, step.talk)
        for row in _rows(database, "forces"):
            with suppress(*_UNREADABLE, KeyError):
                json.loads(row["content"])
                copy.forces[str(row["kind"]), str(row["name"])] = row["content"]
        for row in _rows(database, "settings"):
            with suppress(*_UNREADABLE, KeyError):
                copy.settings[str(row["name"])] = json.loads(str(row["value"]))
    return copy


def _rows(database: sqlite3.Connection, table: str) -> Iterator[dict[str, Any]]:
    """One at a time, so that a bad page costs only its own rows."""
    try:
        database.execute(f"SELECT * FROM {table} LIMIT 0")
    except _UNREADABLE:
        return
    last = at = 0
    while at < min(last + MOST_UNREADABLE, 2**62):
        at += 1
        with suppress(*_UNREADABLE):
            query = f"SELECT rowid AS place, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
            if (row := database.execute(query, [at]).fetchone()) is None:
                return
            last = at = max(at, row["place"])
            yield dict(row)
