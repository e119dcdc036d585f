"""The names that a file defines, against which every use of one is checked."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from companion.engine.opponent import BLANK, HALF_STRENGTH, NO_ORDER, ON_OBJECTIVE, OWN_VALUES
from companion.engine.priorities import Test
from companion.yaml_files import Node, plain

MOST = 100
"""Of anything that a file lists or names."""
MOST_TESTS = 12
"""In one line."""
TYPE_KEYS = ("roll", "die", "modifier", "standing", "order", "models")
"""Any other key of a type is one of its values."""

File = Mapping[str, Node]


def listed(node: Node, most: int = MOST) -> Sequence[Node]:
    if len(items := node.items()) > most:
        raise node.wrong(f"This list can have up to {most} things in it.")
    return items


def named(node: Node) -> dict[str, Node]:
    if len(entries := node.entries()) > MOST:
        raise node.wrong(f"There can be up to {MOST} of these.")
    return {key.name(): value for key, value in entries}


@dataclass(frozen=True)
class Terms:
    facts: Collection[str]
    conditions: Collection[str]
    values: Collection[str]
    orders: Collection[str]
    types: Collection[str]

    @classmethod
    def of(cls, file: File) -> Self:
        types = named(file["types"])
        holders = [file["values"], *types.values()]
        values = {plain(name): name for each in holders for name in named(each) if name not in TYPE_KEYS}
        taken = dict.fromkeys(values, "a value") | dict.fromkeys((ON_OBJECTIVE, HALF_STRENGTH), "built in")
        for part, what in ("facts", "a fact"), ("conditions", "a condition"):
            for key, _ in file[part].entries():
                if (name := plain(key.name())) in taken or name.startswith("not "):
                    raise key.wrong(
                        f"{key.name()!r} is {taken.get(name, 'a negative')}. Choose another name."
                    )
                taken[name] = what
        return cls(
            named(file["facts"]), named(file["conditions"]), [*values.values()], named(file["orders"]), types
        )

    def words(self, node: Node) -> str:
        """A text in which each blank is a value of a piece."""

        def checked(blank: re.Match[str]) -> str:
            return f"{{{node.one_of([*self.values, *OWN_VALUES], 'There is no value', blank[1])}}}"

        if re.search("[{}]", BLANK.sub("", node.text())):
            raise node.wrong("A brace in these words has no partner. Braces go round the name of a value.")
        return BLANK.sub(checked, node.text())

    def order(self, node: Node, text: str | None = None) -> str:
        return node.one_of([*self.orders, NO_ORDER], "There is no order", text)

    def tests(self, node: Node, among: Collection[str] | None = None) -> tuple[Test, ...]:
        """Of a list such as `[close, not sighted]`. Commas and "and" do as well."""
        valid = among or [*self.facts, *self.conditions, *self.values, ON_OBJECTIVE, HALF_STRENGTH]
        found, whole = dict[str, bool](), {*map(plain, valid)}
        for item in node.items():
            text = item.text().casefold()
            is_one = plain(text).removeprefix("not ") in whole
            if not is_one and " or " in text:
                raise item.wrong('There is no "or". Write a line for each case.')
            for part in [text] if is_one else re.split(", and |, ?| and ", text):
                fact = item.one_of(valid, "There is no fact", part.removeprefix("not "))
                if found.setdefault(fact, not part.startswith("not ")) == part.startswith("not "):
                    raise item.wrong(f"This line can never be reached: it needs both {fact} and not {fact}.")
            if len(found) > MOST_TESTS:
                raise node.wrong(f"A line can test up to {MOST_TESTS} things.")
        return tuple(map(Test._make, found.items()))
