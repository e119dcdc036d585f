"""Opening the database: durable commits, and a schema that is brought up to date."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, text

from companion.errors import Explained
from companion.storage import schema

FILE_NAME = "companion.sqlite3"


class StorageError(Explained):
    """Saving or loading failed, and nothing was changed. The message is for the player."""


def connect(folder: Path) -> Engine:
    folder.mkdir(parents=True, exist_ok=True)
    engine = create_engine(URL.create("sqlite", database=str(folder / FILE_NAME)))
    event.listen(engine, "connect", _configure)
    event.listen(engine, "begin", _begin)
    with engine.begin() as connection:
        version = _version(connection)
        if version is None:
            _create(connection)
        elif version > schema.VERSION:
            raise StorageError("These games were saved by a newer companion. Upgrade to open them.")
        elif version < schema.VERSION:
            migrate(connection)
    return engine


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # The driver's own transactions leave DDL outside; with ours, a migration is all or nothing.
    connection.isolation_level = None
    for pragma in "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON":
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _version(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()


def _create(connection: Connection) -> None:
    schema.Base.metadata.create_all(connection)
    connection.execute(
        text("CREATE TABLE IF NOT EXISTS alembic_version (version_num VARCHAR(32) PRIMARY KEY)")
    )
    connection.execute(text("INSERT INTO alembic_version VALUES (:version)"), {"version": schema.VERSION})


def migrate(connection: Connection) -> None:
    # Alembic takes a noticeable time to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "companion.storage:migrations")
    command.upgrade(config, "head")
