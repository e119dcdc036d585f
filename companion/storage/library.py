"""The library: armies, maniples and missions, kept apart from any game."""

import re
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from functools import cache
from itertools import count
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, func, select

from companion.storage import rows
from companion.storage.schema import forces

LONGEST_NAME = 40


class Force(NamedTuple):
    kind: str
    name: str
    content: str
    identity: str
    """It lasts through corrections. Whatever is saved over it is another force."""


class Library:
    """Names that differ only in their capitals or signs are one name."""

    def __init__(self, transaction: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._transaction = transaction

    def contents(self, kind: str) -> dict[str, str]:
        """By name, the oldest first."""
        return {force.name: force.content for force in self._having(kind=kind)}

    def find(self, identity: str) -> Force | None:
        return next(iter(self._having(identity=identity)), None)

    def named(self, kind: str, name: str) -> Force | None:
        alike = [force for force in self._having(kind=kind) if _plain(force.name) == _plain(name)]
        return min(alike, key=lambda force: force.name != name, default=None)

    def put(self, kind: str, name: str, content: str) -> Force:
        """In place of any that has the name."""
        there = self.named(kind, name)
        if there and there.content == content:
            return there
        return self.write(Force(kind, there.name if there else name, content, rows.new_identity()))

    def free_name(self, kind: str, name: str, content: str, shipped: Mapping[str, str]) -> str:
        """This one, or with a number after it if a different force has it."""
        taken = {
            _plain(name): (name, text) for name, text in (*shipped.items(), *self.contents(kind).items())
        }
        names = (name if n == 1 else f"{name[: LONGEST_NAME - 3].rstrip()} {n}" for n in count(1))
        holders = (taken.get(_plain(candidate), (candidate, content)) for candidate in names)
        return next(spelt for spelt, text in holders if text == content)

    def add(self, kind: str, name: str, content: str, shipped: Mapping[str, str] | None = None) -> str:
        """Beside the others, unless it is one of them or of those that are `shipped`. Gives its name."""
        with self._transaction():
            name = self.free_name(kind, name, content, shipped := shipped or {})
            return name if shipped.get(name) == content else self.put(kind, name, content).name

    def write(self, force: Force) -> Force:
        """Just as it is. It keeps the place in the list of any that has its name."""
        with self._transaction() as db:
            place = db.scalar(select(forces.c.id).filter_by(kind=force.kind, name=force.name))
            place = place or (db.scalar(select(func.max(forces.c.id))) or 0) + 1
            db.execute(forces.insert().prefix_with("OR REPLACE"), rows.sealed(id=place, **force._asdict()))
            rows.note_deleted(db, rows.force_mark(force.kind, force.name), False)
        return force

    def delete(self, force: Force) -> None:
        with self._transaction() as db:
            rows.note_deleted(db, rows.force_mark(force.kind, force.name))
            db.execute(forces.delete().filter_by(kind=force.kind, name=force.name))

    def _having(self, **columns: str) -> list[Force]:
        with self._transaction() as db:
            return list(map(Force._make, db.execute(_selecting(*columns), columns)))


@cache
def _selecting(*columns: str) -> Select[Any]:
    """Every line needs this, and it takes longer to build than to run."""
    return select(*forces.c[Force._fields]).filter_by(**{c: bindparam(c) for c in columns}).order_by("id")


def _plain(name: str) -> str:
    return re.sub(r"[\W_]+", " ", name.casefold()).strip()
