"""Saved games as numbered steps. Every call is one transaction, on disk before it returns."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from companion.storage import database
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

    def create(self, kind: str, steps: Sequence[Step], head: int) -> Save:
        with self._transaction() as session:
            game = GameRow(kind=kind)
            _touch(session, game, head)
            session.add(game)
            session.flush()
            session.add_all(_step_row(game, number, step) for number, step in enumerate(steps))
            return _save(game)

    def step(self, save: Save, number: int) -> Step | None:
        with self._transaction() as session:
            row = session.get(StepRow, (save.id, number))
            return _step(row) if row else None

    def steps(self, save: Save) -> list[Step]:
        """Those that redo would bring back included."""
        with self._transaction() as session:
            rows = select(StepRow).filter_by(game_id=save.id).order_by(StepRow.number)
            return list(map(_step, session.scalars(rows)))

    def last_step(self, save: Save) -> int:
        with self._transaction() as session:
            return session.scalar(select(func.max(StepRow.number)).where(StepRow.game_id == save.id)) or 0

    def append(self, save: Save, step: Step, after: int) -> Save:
        """Make this the head, in place of every step later than `after`."""
        with self._transaction() as session:
            game = _claim(session, save)
            session.execute(delete(StepRow).where(StepRow.game_id == save.id, StepRow.number > after))
            _touch(session, game, head=after + 1)
            session.add(_step_row(game, game.head, step))
            return _save(game)

    def move_head(self, save: Save, head: int) -> Save:
        with self._transaction() as session:
            game = _claim(session, save)
            _touch(session, game, head)
            return _save(game)

    def delete(self, game_id: int) -> None:
        with self._transaction() as session:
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

    def delete_force(self, kind: str, name: str) -> None:
        with self._transaction() as session:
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


def _step(row: StepRow) -> Step:
    return Step(row.heard, row.reply, zlib.decompress(row.state), row.talk)


def _step_row(game: GameRow, number: int, step: Step) -> StepRow:
    state = zlib.compress(step.state)
    return StepRow(
        game_id=game.id, number=number, heard=step.heard, reply=step.reply, state=state, talk=step.talk
    )
