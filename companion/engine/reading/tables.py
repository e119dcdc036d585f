"""A file's dice and tables."""

import re
from collections.abc import Callable, Mapping

from companion.engine.tables import Die, Result, RollTable
from companion.rules.clock import LAST_TURN
from companion.yaml_files import Node

MOST_DICE, MOST_SIDES, LARGEST_MODIFIER = 6, 100, 100

_SPAN = re.compile(r"(-?\d{1,3})(?: ?(?:-|\u2013|\u2014|to|\.\.) ?(\d{1,3})|( ?\+| or more)|( or less))?")


def die(node: Node | None, default: Die) -> Die:
    if not (node and node.value):
        return default
    found = re.fullmatch(r"(\d?) ?d?(\d{1,3})", text) if "d" in (text := node.text().lower()) else None
    number, sides = (int(found[1] or 1), int(found[2])) if found else (0, 0)
    if not (1 <= number <= MOST_DICE and 2 <= sides <= MOST_SIDES) or sides == 66:
        raise node.wrong(f"{text[:40]!r} is no die that I have. Write one such as D3, D6, 2D6, D10 or D100.")
    return Die(number, sides)


def table(given: Mapping[str, Node], default: Die, result: Callable[[Node], Result]) -> RollTable[Result]:
    """Of the keys `roll`, `die` and `modifier`."""
    rolled, modifiers = die(given.get("die"), default), _modifiers(given.get("modifier"))
    added = [0, *modifiers.values()]
    reach = range(rolled.faces[0] + min(added), rolled.faces[-1] + max(added) + 1)
    results = dict[int, Result]()
    for key, value in given["roll"].entries("roll: {1-2: wait, 3-6: rush}"):
        if not value.value:
            raise key.wrong(f"This roll has no order or result. For none, write: {key.text()}: nothing")
        found = result(value)
        for total in (total for part in key.text().split(",") for total in _totals(key, part, rolled, reach)):
            if total in results:
                raise key.wrong(f"A roll of {total} is in this table twice.")
            results[total] = found
    first_turn = modifiers.get(1, 0)
    span = [*results, *(face + first_turn for face in rolled.faces if face + first_turn in rolled.faces)]
    if gaps := [total for total in range(min(span), max(span) + 1) if total not in results]:
        raise given["roll"].wrong(
            f"This table has no order or result for a roll of {gaps[0]} on its {rolled}."
        )
    return RollTable(results, rolled, modifiers)


def _totals(key: Node, text: str, rolled: Die, reach: range) -> range:
    if not (found := _SPAN.fullmatch(text.strip())):
        raise key.wrong(f"{text[:40]!r} is no roll. Write one such as 4, 1-3 or 5+.")
    first, last = (100 if number == "00" else int(number) for number in (found[1], found[2] or found[1]))
    if stray := [total for total in (first, last) if total not in reach]:
        raise key.wrong(f"A {rolled} never comes to {stray[0]}. For another die, write such as die: D10.")
    if first > last:
        raise key.wrong(f"Write the lower roll first: {last}-{first}.")
    return range(reach[0] if found[4] else first, (reach[-1] if found[3] else last) + 1)


def _modifiers(node: Node | None) -> dict[int, int]:
    if node is None:
        return {}
    if node.is_a_mapping:
        return {
            turn.number(1, LAST_TURN): added.number(-LARGEST_MODIFIER, LARGEST_MODIFIER)
            for turn, added in node.entries()
        }
    if re.fullmatch(r"\+? ?(the |1 (per|a|each) )?(turn|round)( number)?", node.text().lower()):
        return {turn: turn for turn in range(1, LARGEST_MODIFIER + 1)}
    return {1: node.number(-LARGEST_MODIFIER, LARGEST_MODIFIER)}
