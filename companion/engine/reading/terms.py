"""The names that a file defines, against which every use of one is checked."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from companion.engine.opponent import BLANK, HALF_STRENGTH, NO_ORDER, ON_OBJECTIVE, OWN_VALUES
from companion.engine.priorities import Test
from companion.yaml_files import SYNONYMS, Node, plain

MOST = 100
"""Of anything that a file lists or names."""
MOST_TESTS = 12
"""In one line."""
TYPE_KEYS = ("roll", "die", "modifier", "standing", "order", "models", "wounds")
"""Any other key of a type is one of its values."""

File = Mapping[str, Node]


def listed(node: Node, most: int = MOST) -> Sequence[Node]:
    if len(items := node.items()) > most:
        raise node.wrong(f"This list can have up to {most} things in it.")
    return items


def names(node: Node, most: int = MOST) -> list[str]:
    """Without any "the" before them."""
    found = listed(Node(node.line, [*node.names()]), most)
    return [each.name().removeprefix("the ") for each in found]


def named(node: Node, example: str = "name: ...") -> dict[str, Node]:
    if len(entries := node.entries(example)) > MOST:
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
        values = {
            plain(name): name
            for each in holders
            for name in named(each, "brute: {order: rush}")
            if name not in (*TYPE_KEYS, *SYNONYMS)
        }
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
        first, *others = self.cases(node, among)
        if others:
            raise node.wrong('There is no "or" here. Write a line for each case.')
        return first

    def cases(self, node: Node, among: Collection[str] | None = None) -> list[tuple[Test, ...]]:
        """The tests for each way in which it can hold. There are several if it has an "or"."""
        valid = among or [*self.facts, *self.conditions, *self.values, ON_OBJECTIVE, HALF_STRENGTH]
        whole, found = {*map(plain, valid)}, [tuple[Test, ...]()]

        def parts(text: str, between: str) -> list[str]:
            return [text] if plain(text).removeprefix("not ") in whole else re.split(between, text)

        def test(item: Node, text: str) -> Test:
            name = plain(text).removeprefix("not ")
            return Test(item.one_of(valid, "There is no fact", name), name == plain(text))

        for item in node.items():
            ways = [
                tuple(test(item, text) for text in parts(way, ", and |, ?| and "))
                for way in parts(item.text().casefold(), ",? or ")
            ]
            found = [tuple(dict.fromkeys(tests + way)) for tests in found for way in ways]
            if len(found) > MOST_TESTS or any(len(tests) > MOST_TESTS for tests in found):
                raise node.wrong(f"A line can test up to {MOST_TESTS} things.")
        if any(len(dict(tests)) < len(tests) for tests in found):
            raise node.wrong("This line can never be reached: it needs a fact both to hold and to fail.")
        return found


def fixed_words(node: Node) -> str:
    """A text that is the same for every piece."""
    if BLANK.search(node.text()):
        raise node.wrong("These words are the same for every piece, so they can have no value in braces.")
    return node.text()
