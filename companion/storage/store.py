"""Saved games as numbered steps. Every call is one transaction, on disk before it returns."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, func, select, text
from sqlalchemy.dialects.sqlite import insert

from companion.storage import database, inventory, schema
from companion.storage.database import StorageError
from companion.storage.schema import games


@dataclass(frozen=True)
class Save:
    """Where a saved game stands."""

    id: int
    kind: str
    head: int
    revision: int
    played_at: datetime


@dataclass(frozen=True)
class Step:
    """A step holds its outcome, not just its words, so it opens the same whatever becomes of the rules."""

    heard: str | None
    reply: str
    state: bytes
    talk: Any


class Packed(NamedTuple):
    """A step as it is stored, with its state compressed."""

    heard: str | None
    reply: str
    state: bytes
    talk: Any

    def unpacked(self) -> Step:
        return Step(self.heard, self.reply, zlib.decompress(self.state), self.talk)


@dataclass(frozen=True)
class Recovered:
    """A game that was pieced together after damage."""

    id: int
    kind: str | None
    """None if only its steps survive."""
    head: int
    revision: int
    played_at: datetime
    steps: Sequence[Packed]
    lost: int
    """Steps that no copy had. Each step holds the whole game, so the rest can still be played."""

    @property
    def mark(self) -> str:
        return inventory.mark(self.id, self.steps[0].state)

    def begins_with(self, steps: Sequence[Packed]) -> bool:
        return _begins(self.steps, steps)


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._file = folder / database.FILE_NAME
        with database.explaining_failure(self._file):
            self._engine = database.connect(folder)

    def close(self) -> None:
        self._engine.dispose()

    def saves(self) -> list[Save]:
        """The game played last comes first."""
        with self._transaction() as db:
            return list(map(_save, db.execute(games.select().order_by(games.c.revision.desc()))))

    def find(self, game_id: int) -> Save | None:
        with self._transaction() as db:
            return _find(db, game_id) if 0 < game_id < 2**63 else None

    def create(self, kind: str, steps: Iterable[Step], head: int) -> Save:
        # The steps may be slow to come, and others would wait for the database.
        packed = list(map(_packed, steps))
        with self._transaction() as db:
            return _insert(db, packed, kind=kind, head=head)

    def take_back(self, game: Recovered) -> Save | None:
        """Under its own number, or beside another game that has it. None if it is here, or was deleted."""
        with self._transaction() as db:
            there, ours = _find(db, game.id), _steps(db, game.id)
            is_no_later = len(ours) > len(game.steps) or (there and there.revision >= game.revision)
            if (is_no_later and _begins(ours, game.steps)) or game.mark in _deleted(db):
                return None
            if there and game.begins_with(ours):
                db.execute(games.delete().filter_by(id=game.id))
                there = None
            number = {} if there else {"id": game.id}
            return _insert(db, game.steps, **number, kind=game.kind, head=game.head, played_at=game.played_at)

    def reserve_numbers(self, highest: int) -> None:
        """No new game gets one of these, so games that are restored later can keep theirs."""
        with self._transaction() as db:
            used = db.scalar(text("DELETE FROM sqlite_sequence WHERE name = 'games' RETURNING seq")) or 0
            db.execute(text("INSERT INTO sqlite_sequence VALUES ('games', :n)"), {"n": max(used, highest)})

    def step(self, save: Save, number: int) -> Step | None:
        with self._transaction() as db:
            found = _steps(db, save.id, number=number)
            return found[0].unpacked() if found else None

    def steps(self, save: Save) -> Iterator[Step]:
        """A game's steps, with those that redo would bring back. They are unpacked one by one."""
        with self._transaction() as db:
            packed = _steps(db, save.id)
        with database.explaining_failure(self._file):
            yield from map(Packed.unpacked, packed)

    def last_step(self, save: Save) -> int:
        with self._transaction() as db:
            return db.scalar(select(func.max(schema.steps.c.number)).filter_by(game_id=save.id)) or 0

    def append(self, save: Save, step: Step, after: int) -> Save:
        """Make this the head, in place of every step later than `after`."""
        with self._transaction() as db:
            moved = _move_head(db, save, after + 1)
            db.execute(schema.steps.delete().filter_by(game_id=save.id).where(schema.steps.c.number > after))
            _add_steps(db, save.id, [_packed(step)], first=moved.head)
            return moved

    def move_head(self, save: Save, head: int) -> Save:
        with self._transaction() as db:
            return _move_head(db, save, head)

    def delete(self, game_id: int) -> None:
        """It is noted, so that the backups can tell this from a loss."""
        with self._transaction() as db:
            marks = [inventory.mark(game_id, step.state) for step in _steps(db, game_id, number=0)]
            _set(db, inventory.DELETED, _deleted(db) + marks)
            db.execute(games.delete().filter_by(id=game_id))

    def forces(self, kind: str) -> dict[str, str]:
        """By name, the oldest first."""
        with self._transaction() as db:
            rows = db.execute(schema.forces.select().filter_by(kind=kind).order_by("id"))
            return {row.name: row.content for row in rows}

    def keep_force(self, kind: str, name: str, content: str) -> None:
        with self._transaction() as db:
            adding = insert(schema.forces).values(kind=kind, name=name, content=content)
            db.execute(
                adding.on_conflict_do_update(index_elements=["kind", "name"], set_={"content": content})
            )
            if (mark := inventory.force_mark(kind, name)) in (deleted := _deleted(db)):
                _set(db, inventory.DELETED, [other for other in deleted if other != mark])

    def add_force(self, kind: str, name: str, content: str) -> str:
        """Save under this name, or with a number after it if another has it. Gives the name."""
        saved = self.forces(kind)
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        free = next(candidate for candidate in names if saved.get(candidate, content) == content)
        self.keep_force(kind, free, content)
        return free

    def delete_force(self, kind: str, name: str) -> None:
        with self._transaction() as db:
            _set(db, inventory.DELETED, [*_deleted(db), inventory.force_mark(kind, name)])
            db.execute(schema.forces.delete().filter_by(kind=kind, name=name))

    def settings(self) -> dict[str, Any]:
        with self._transaction() as db:
            return {row.name: row.value for row in db.execute(schema.settings.select())}

    def set(self, name: str, value: Any) -> None:
        with self._transaction() as db:
            _set(db, name, value)

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with database.explaining_failure(self._file), self._engine.begin() as db:
            yield db


_NEXT_REVISION = select(func.coalesce(func.max(games.alias().c.revision), 0) + 1).scalar_subquery()


def _find(db: Connection, game_id: int) -> Save | None:
    return next(map(_save, db.execute(games.select().filter_by(id=game_id)).all()), None)


def _move_head(db: Connection, save: Save, head: int) -> Save:
    unchanged = games.update().filter_by(id=save.id, revision=save.revision)
    moving = unchanged.values(head=head, revision=_NEXT_REVISION, played_at=datetime.now(UTC))
    if (row := db.execute(moving.returning(games)).first()) is None:
        raise StorageError("Another companion has just changed this game. Say that again.")
    return _save(row)


def _save(row: Row[Any]) -> Save:
    """SQLite keeps no time zone."""
    return Save(row.id, row.kind, row.head, row.revision, row.played_at.replace(tzinfo=UTC))


def _insert(db: Connection, steps: Sequence[Packed], **columns: Any) -> Save:
    adding = games.insert().values({"revision": _NEXT_REVISION, "played_at": datetime.now(UTC)} | columns)
    save = _save(db.execute(adding.returning(games)).one())
    _add_steps(db, save.id, steps, first=0)
    return save


def _add_steps(db: Connection, game_id: int, steps: Sequence[Packed], first: int) -> None:
    rows = [{"game_id": game_id, "number": at} | step._asdict() for at, step in enumerate(steps, first)]
    db.execute(schema.steps.insert(), rows)


def _steps(db: Connection, game_id: int, **only: int) -> list[Packed]:
    columns = select(*schema.steps.c[Packed._fields])
    return list(map(Packed._make, db.execute(columns.filter_by(game_id=game_id, **only).order_by("number"))))


def _begins(steps: Sequence[Packed], opening: Sequence[Packed]) -> bool:
    return [step.state for step in steps[: len(opening)]] == [step.state for step in opening]


def _packed(step: Step) -> Packed:
    return Packed(step.heard, step.reply, zlib.compress(step.state), step.talk)


def _set(db: Connection, name: str, value: Any) -> None:
    db.execute(schema.settings.insert().prefix_with("OR REPLACE"), {"name": name, "value": value})


def _deleted(db: Connection) -> list[str]:
    return db.scalar(select(schema.settings.c.value).filter_by(name=inventory.DELETED)) or []
