"""Saved games as numbered steps. Every call is one transaction, on disk before it returns."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import delete, func, insert, select, text
from sqlalchemy.orm import Session

from companion.storage import database, inventory
from companion.storage.database import StorageError
from companion.storage.schema import ForceRow, GameRow, SettingRow, StepRow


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
        with self._transaction() as session:
            return [_save(row) for row in session.scalars(select(GameRow).order_by(GameRow.revision.desc()))]

    def find(self, game_id: int) -> Save | None:
        with self._transaction() as session:
            row = session.get(GameRow, game_id) if 0 < game_id < 2**63 else None
            return _save(row) if row else None

    def create(self, kind: str, steps: Iterable[Step], head: int) -> Save:
        packed = list(
            map(_packed, steps)
        )  # They may be slow to come, and others would wait for the database.
        with self._transaction() as session:
            return _save(_insert(session, GameRow(kind=kind), packed, head))

    def take_back(self, game: Recovered) -> Save | None:
        """Under its own number, or beside another game that has it. None if it is here, or was deleted."""
        with self._transaction() as session:
            there = session.get(GameRow, game.id)
            ours = _steps(session, game.id)
            is_no_later = len(ours) > len(game.steps) or (there and there.revision >= game.revision)
            if (is_no_later and _begins(ours, game.steps)) or game.mark in _deleted(session):
                return None
            if there and game.begins_with(ours):
                session.execute(delete(GameRow).where(GameRow.id == game.id))
                there = None
            row = _insert(
                session, GameRow(id=None if there else game.id, kind=game.kind), game.steps, game.head
            )
            row.played_at = game.played_at.replace(tzinfo=None)
            return _save(row)

    def reserve_numbers(self, highest: int) -> None:
        """No new game gets one of these, so games that are restored later can keep theirs."""
        with self._transaction() as session:
            used = session.scalar(text("DELETE FROM sqlite_sequence WHERE name = 'games' RETURNING seq")) or 0
            session.execute(
                text("INSERT INTO sqlite_sequence VALUES ('games', :n)"), {"n": max(used, highest)}
            )

    def step(self, save: Save, number: int) -> Step | None:
        with self._transaction() as session:
            found = _steps(session, save.id, number=number)
            return found[0].unpacked() if found else None

    def steps(self, save: Save) -> Iterator[Step]:
        """A game's steps, with those that redo would bring back. They are unpacked one by one."""
        with self._transaction() as session:
            packed = _steps(session, save.id)
        with database.explaining_failure(self._file):
            yield from map(Packed.unpacked, packed)

    def last_step(self, save: Save) -> int:
        with self._transaction() as session:
            return session.scalar(select(func.max(StepRow.number)).where(StepRow.game_id == save.id)) or 0

    def append(self, save: Save, step: Step, after: int) -> Save:
        """Make this the head, in place of every step later than `after`."""
        with self._transaction() as session:
            game = _claim(session, save)
            session.execute(delete(StepRow).where(StepRow.game_id == save.id, StepRow.number > after))
            _touch(session, game, head=after + 1)
            session.add(StepRow(game_id=game.id, number=game.head, **_packed(step)._asdict()))
            return _save(game)

    def move_head(self, save: Save, head: int) -> Save:
        with self._transaction() as session:
            game = _claim(session, save)
            _touch(session, game, head)
            return _save(game)

    def delete(self, game_id: int) -> None:
        """It is noted, so that the backups can tell this from a loss."""
        with self._transaction() as session:
            marks = [inventory.mark(game_id, step.state) for step in _steps(session, game_id, number=0)]
            _note_deleted(session, _deleted(session) + marks)
            session.execute(delete(GameRow).where(GameRow.id == game_id))

    def forces(self, kind: str) -> dict[str, str]:
        """By name, the oldest first."""
        with self._transaction() as session:
            rows = session.scalars(select(ForceRow).filter_by(kind=kind).order_by(ForceRow.id))
            return {row.name: row.content for row in rows}

    def keep_force(self, kind: str, name: str, content: str) -> None:
        with self._transaction() as session:
            row = session.scalar(select(ForceRow).filter_by(kind=kind, name=name)) or ForceRow(
                kind=kind, name=name
            )
            row.content = content
            session.add(row)
            if (mark := inventory.force_mark(kind, name)) in (deleted := _deleted(session)):
                _note_deleted(session, [other for other in deleted if other != mark])

    def delete_force(self, kind: str, name: str) -> None:
        with self._transaction() as session:
            _note_deleted(session, [*_deleted(session), inventory.force_mark(kind, name)])
            session.execute(delete(ForceRow).filter_by(kind=kind, name=name))

    def settings(self) -> dict[str, Any]:
        with self._transaction() as session:
            return {row.name: row.value for row in session.scalars(select(SettingRow))}

    def set(self, name: str, value: Any) -> None:
        with self._transaction() as session:
            session.merge(SettingRow(name=name, value=value))

    @contextmanager
    def _transaction(self) -> Iterator[Session]:
        with database.explaining_failure(self._file), Session(self._engine) as session, session.begin():
            yield session


def _claim(session: Session, save: Save) -> GameRow:
    game = session.get(GameRow, save.id)
    if game is None or game.revision != save.revision:
        raise StorageError("Another companion has just changed this game. Say that again.")
    return game


def _touch(session: Session, game: GameRow, head: int) -> None:
    game.revision = (session.scalar(select(func.max(GameRow.revision))) or 0) + 1
    game.head = head
    game.played_at = datetime.now(UTC).replace(tzinfo=None)


def _save(row: GameRow) -> Save:
    return Save(row.id, row.kind, row.head, row.revision, row.played_at.replace(tzinfo=UTC))


def _insert(session: Session, game: GameRow, steps: Sequence[Packed], head: int) -> GameRow:
    _touch(session, game, head)
    session.add(game)
    session.flush()
    rows = [{"game_id": game.id, "number": number} | step._asdict() for number, step in enumerate(steps)]
    session.execute(insert(StepRow), rows)
    return game


def _steps(session: Session, game_id: int, **only: int) -> list[Packed]:
    columns = select(StepRow.heard, StepRow.reply, StepRow.state, StepRow.talk)
    return list(
        map(Packed._make, session.execute(columns.filter_by(game_id=game_id, **only).order_by("number")))
    )


def _begins(steps: Sequence[Packed], opening: Sequence[Packed]) -> bool:
    return [step.state for step in steps[: len(opening)]] == [step.state for step in opening]


def _packed(step: Step) -> Packed:
    return Packed(step.heard, step.reply, zlib.compress(step.state), step.talk)


def _note_deleted(session: Session, marks: list[str]) -> None:
    session.merge(SettingRow(name=inventory.DELETED, value=marks))


def _deleted(session: Session) -> list[str]:
    row = session.get(SettingRow, inventory.DELETED)
    return row.value if row else []
