"""House rules: how a game describes its own, so that speech, the page and the file all agree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from companion.language.command import Command, Value
from companion.rules.errors import Illegal
from companion.table.wording import capital, listing

Rules = TypeVar("Rules")


@dataclass(frozen=True)
class Switch:
    key: str
    about: str
    says: Mapping[Any, str]
    """Each value that it can take, and how that is put."""
    label: str = ""
    """Its name on the page, if its key will not do."""


@dataclass(frozen=True)
class DieTable:
    """One result for each face of a die: a single row, or a mapping of named rows."""

    key: str
    about: str
    results: Mapping[str, Any]
    sizes: Sequence[int]

    def spelt(self, row: Sequence[Any]) -> list[str]:
        names = {result: name for name, result in self.results.items()}
        return [names[result] for result in row]

    def read_out(self, row: Sequence[Any]) -> str:
        faces = enumerate(self.spelt(row), 1)
        return ", ".join(f"{face} {name.replace('_', ' ')}" for face, name in faces)

    def check(self, row: Sequence[Any]) -> tuple[Any, ...]:
        if len(row) not in self.sizes:
            raise Illegal(
                f"That takes {listing(self.sizes, 'or')} results, one for each face, not {len(row)}."
            )
        return tuple(row)

    def with_face(self, row: Sequence[Any], face: int, result: Any) -> tuple[Any, ...]:
        if not 1 <= face <= len(row):
            raise Illegal(f"That die shows 1 to {len(row)}, not {face}.")
        return (*row[: face - 1], result, *row[face:])


@dataclass(frozen=True)
class Book(Generic[Rules]):
    section: str
    """Its name in the file."""
    standard: Rules
    """A frozen dataclass with a field for each entry."""
    entries: Sequence[Switch | DieTable]

    def switch(self, rules: Any, command: Command) -> tuple[Rules, str]:
        """The rules with one switch set, and the echo."""
        key, value = command.text("rule"), command.all("value")[0]
        says = next(entry.says for entry in self.entries if entry.key == key and isinstance(entry, Switch))
        if value not in says:
            raise Illegal(f"That house rule takes {allowed(list(says))}.")
        chosen = next(choice for choice in says if choice == value)
        return replace(rules, **{key: chosen}), f"{capital(says[value])}."

    def set_face(self, rules: Any, key: str, name: str, face: int, result: str) -> tuple[Rules, str]:
        """The rules with one face of a die table set, and the echo. `name` is "" if the table has one row."""
        table = next(entry for entry in self.entries if entry.key == key and isinstance(entry, DieTable))
        rows = getattr(rules, key)
        row = table.with_face(rows[name] if name else rows, face, table.results[result])
        echo = f"{capital(name)} rolls" if name else "The die reads"
        return replace(rules, **{key: rows | {name: row} if name else row}), f"{echo} {table.read_out(row)}."

    def changed(self, rules: Rules) -> dict[str, str]:
        """How each house rule that is in force is put, by its key."""
        changes = {}
        for entry in self.entries:
            value, standard = getattr(rules, entry.key), getattr(self.standard, entry.key)
            if value == standard:
                continue
            if isinstance(entry, Switch):
                changes[entry.key] = entry.says[value]
            elif isinstance(value, Mapping):
                rows = (
                    f"{name} rolls {entry.read_out(r)}"
                    for name, r in value.items()
                    if r != standard.get(name)
                )
                changes[entry.key] = "; ".join(rows)
            else:
                changes[entry.key] = f"the die reads {entry.read_out(value)}"
        return changes

    def cite(self, rules: Rules, *keys: str) -> str:
        """Those of these house rules that are in force, for "why"."""
        return " ".join(f"House rule: {text}." for key, text in self.changed(rules).items() if key in keys)


def allowed(values: Sequence[Value]) -> str:
    if all(type(value) is int for value in values):
        return f"{values[0]} to {values[-1]}"
    return listing([str(value).lower() for value in values], "or")
