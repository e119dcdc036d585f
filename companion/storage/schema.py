"""The tables. A change here needs a revision in `migrations/versions` and a new `VERSION`."""

from datetime import datetime
from typing import Any, ClassVar

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

VERSION = "0001"


class Base(DeclarativeBase):
    type_annotation_map: ClassVar = {Any: JSON}


class GameRow(Base):
    __tablename__ = "games"
    __table_args__: ClassVar = {"sqlite_autoincrement": True}  # type: ignore[misc]

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    head: Mapped[int]
    """The step at which the game stands. Later steps are what redo brings back."""
    revision: Mapped[int]
    """Rises with every write to any game: the highest was played last, whatever the clock says."""
    played_at: Mapped[datetime]


class StepRow(Base):
    __tablename__ = "steps"

    game_id: Mapped[int] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    heard: Mapped[str | None]
    reply: Mapped[str]
    state: Mapped[bytes]
    """The whole game after this step: JSON, compressed with zlib."""
    talk: Mapped[Any]
    """What the conversation remembers: the commands, the pieces last named, what has been said in full."""


class ForceRow(Base):
    """An army or a maniple, apart from any game."""

    __tablename__ = "forces"
    __table_args__ = (UniqueConstraint("kind", "name"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    name: Mapped[str]
    content: Mapped[str]
    """JSON."""


class SettingRow(Base):
    __tablename__ = "settings"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[Any]
