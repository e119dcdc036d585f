"""What a sentence or a button means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from companion.rules.errors import Illegal

Value = str | int | float | bool
Names = Mapping[str, Mapping[str, Value]]
"""For each list, the phrases that name a piece in play."""

SORRY = "sorry"
"""The intent of a cue such as "no sorry". With the slot `soft`, it corrects only a bare mention."""
MENTION = "mention"
"""The intent of a bare piece or number."""
PICK = "pick"
"""The slot of a word such as "both" or "the other one"."""
NOTED = "noted"
"""The intent of a report that changes nothing, such as a miss."""


@dataclass(frozen=True)
class Command:
    intent: str
    slots: tuple[tuple[str, Value], ...] = ()
    """In the order spoken. A name repeats when a sentence lists several of a kind."""
    source: str = ""
    """The folder of the sentence file that it came from."""

    @classmethod
    def of(cls, intent: str, source: str = "", /, **slots: Value | Sequence[Value]) -> Self:
        """A list or a tuple fills its slot once for each item."""
        each = ((name, [given] if isinstance(given, Value) else given) for name, given in slots.items())
        return cls(intent, tuple((name, value) for name, values in each for value in values), source)

    def all(self, name: str) -> list[Value]:
        return [value for slot, value in self.slots if slot == name]

    def has(self, name: str) -> bool:
        return bool(self.all(name))

    def flag(self, name: str) -> bool:
        return any(self.all(name))

    def text(self, name: str) -> str:
        return str(self.all(name)[0])

    def measure(self, name: str) -> float:
        return float(self.all(name)[0])

    def numbers(self, name: str) -> list[int]:
        values = self.all(name)
        if odd := [value for value in values if not isinstance(value, int)]:
            raise Illegal(f"That needs a whole number, not {odd[0]}.")
        return [int(value) for value in values]

    def number(self, name: str, default: int = 1) -> int:
        return next(iter(self.numbers(name)), default)

    def is_part_of(self, other: Self) -> bool:
        return self.intent == other.intent and {*self.slots} <= {*other.slots}

    def having(self, name: str, *values: Value) -> Self:
        """The same command with other values in one slot."""
        others = (slot for slot in self.slots if slot[0] != name)
        return replace(self, slots=(*others, *((name, value) for value in values)))
