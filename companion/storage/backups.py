"""A second copy of the database, and what to do when the first is damaged.

Each copy is a folder with the database's usual name in it, so a `Store` can open it.
"""

import sqlite3
import zlib
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from companion import files
from companion.storage.database import FILE_NAME, explaining_failure, is_damage

BACKUP = "backup"
DAMAGED = "damaged"

_LATEST_STEPS = "SELECT state FROM steps JOIN games ON id = game_id AND number = head"
_ALL_STEPS = "SELECT state FROM steps"


def make(folder: Path) -> None:
    """The last backup is replaced only by one that has been read back whole."""
    backup = folder / BACKUP / FILE_NAME
    scratch = backup.with_suffix(".unfinished")
    with explaining_failure(backup):
        backup.parent.mkdir(exist_ok=True)
        scratch.unlink(missing_ok=True)
        try:
            with closing(_reader(folder / FILE_NAME)) as database:
                database.execute("VACUUM INTO ?", [str(scratch)])
            _read_through(scratch, _ALL_STEPS)
            files.flush(scratch)
            scratch.replace(backup)
            files.flush(backup.parent)
        finally:
            scratch.unlink(missing_ok=True)


def is_damaged(folder: Path) -> bool:
    """An empty file, or none, is damage if there was once something to back up."""
    file, backed_up = folder / FILE_NAME, (folder / BACKUP / FILE_NAME).exists()
    try:
        return backed_up if not file.exists() else not _read_through(file, _LATEST_STEPS) and backed_up
    except (sqlite3.Error, zlib.error, TypeError) as error:
        return not isinstance(error, sqlite3.Error) or is_damage(error)


def set_aside(folder: Path) -> Path:
    """Move the database and its backup to where nothing will overwrite them."""
    with explaining_failure(folder / FILE_NAME):
        aside = files.unused(folder / DAMAGED)
        aside.mkdir()
        for name in BACKUP, f"{FILE_NAME}-shm", f"{FILE_NAME}-wal", FILE_NAME:
            with suppress(FileNotFoundError):
                (folder / name).rename(aside / name)
    return aside


def waiting(folder: Path) -> Path | None:
    """The latest backup that was set aside and has not been restored."""
    found = [file.parent for file in folder.glob(f"{DAMAGED}-*/{BACKUP}/{FILE_NAME}")]
    return max(found, key=lambda backup: (len(backup.parent.name), backup.parent.name), default=None)


def made_at(backup: Path) -> datetime:
    return datetime.fromtimestamp((backup / FILE_NAME).stat().st_mtime).astimezone()


def retire(backup: Path) -> None:
    with explaining_failure(backup):
        backup.rename(backup.with_name("restored"))


def _reader(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)


def _read_through(file: Path, steps: str) -> bool:
    """Raises if it is damaged. False if it has no tables."""
    with closing(_reader(file)) as database:
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise zlib.error("the pages do not add up")
        if not database.execute("SELECT 1 FROM sqlite_schema").fetchone():
            return False
        for (state,) in database.execute(steps):
            zlib.decompress(state)
    return True
