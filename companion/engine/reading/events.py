"""The course of a file's game: who is there, who comes on, what is drawn, and how it ends."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from companion.engine.opponent import Arrivals, Card, Goals, Opponent, Recruit, Reserves, Surprises, Wave
from companion.engine.reading import tables
from companion.engine.reading.terms import File, Terms, listed, named
from companion.engine.tables import Die
from companion.rules.clock import LAST_TURN
from companion.yaml_files import Node, plain

MOST_OBJECTIVES, MOST_WAVES, MOST_AT_ONCE = 12, 10, 20

_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_PLURALS = ("ies$", "y"), ("ves$", "f"), ("men$", "man")
_SO_MANY = re.compile(rf"(?:(\d{{1,3}}) ?x? |({'|'.join(_COUNTS)}) )?(.*)")


def events(file: File, opponent: Opponent, terms: Terms) -> dict[str, Any]:
    """As fields of an `Opponent`."""
    objectives = _objectives(file["objectives"])
    start = _recruits(file["start"], opponent, ())
    return {
        "reserves": _reserves(file["reserves"], terms),
        "objectives": objectives,
        "waves": tuple(_wave(node, terms) for node in listed(file["waves"], MOST_WAVES)),
        "surprises": _surprises(file["surprises"], terms) if file["surprises"].value else None,
        "turns": file["turns"].number(1, LAST_TURN) if file["turns"].value else None,
        "win": _goals(file["win"].fields("kills", "destroy", "survive", "hold"), objectives, terms),
        "lose": _goals(file["lose"].fields("pieces", "hold"), objectives, terms),
        "start": start,
        "example": _recruits(file["example"], opponent, start),
    }


def _objectives(node: Node) -> tuple[str, ...]:
    names = (each.name().removeprefix("the ") for each in listed(node, MOST_OBJECTIVES))
    return tuple({plain(name): name for name in names}.values())


def _turn(given: Mapping[str, Node], key: str, default: int) -> int:
    return given[key].number(1, LAST_TURN) if key in given else default


def _needs(given: Mapping[str, Node], default: int) -> int:
    node = given.get("needs")
    return Node(node.line, node.text().removesuffix("+")).number(1, 6) if node else default


def _reserves(node: Node, terms: Terms) -> Reserves:
    given, usual = node.fields("from", "needs", "certain", "order"), Reserves()
    return Reserves(
        _turn(given, "from", usual.first_turn),
        _needs(given, usual.needs),
        _turn(given, "certain", 0) or None,
        terms.order(given["order"]) if "order" in given else None,
    )


def _wave(node: Node, terms: Terms) -> Wave:
    given = node.fields("roll", "die", "modifier", "from", "until", "at", needs=["roll"])
    if not (turns := range(_turn(given, "from", 1), _turn(given, "until", LAST_TURN) + 1)):
        raise given["until"].wrong("This wave ends before it begins.")
    places = tuple(each.name().removeprefix("the ") for each in listed(given["at"])) if "at" in given else ()
    return Wave(tables.table(given, Die(), partial(_arrivals, terms=terms)), turns, places)


def _arrivals(node: Node, terms: Terms) -> Arrivals:
    """Of "2 shamblers and a brute", or a list of such."""
    found = list[str]()
    for item in node.items():
        for part in re.split(", and |, | and ", item.text().lower()):
            digits, word, kind = _SO_MANY.match(part).groups()  # type: ignore[union-attr]
            if part not in ("nothing", "none", "nobody"):
                found += [_type(item, kind, terms.types)] * (int(digits) if digits else _COUNTS.get(word, 1))
            if len(found) > MOST_AT_ONCE:
                raise item.wrong(f"Up to {MOST_AT_ONCE} pieces can come on at once.")
    return tuple(found)


def _type(node: Node, text: str, types: Any) -> str:
    """It may be in the plural."""
    ones = (
        text,
        text.removesuffix("s"),
        text.removesuffix("es"),
        *(re.sub(*each, text) for each in _PLURALS),
    )
    return node.one_of(types, "There is no type", next((one for one in ones if one in types), text))


def _surprises(node: Node, terms: Terms) -> Surprises:
    given = node.fields("cards", "from", "needs", needs=["cards"]) if node.is_a_mapping else {"cards": node}
    cards = []
    for each in listed(given["cards"]):
        card = {"say": each} if each.is_text else each.fields("say", "bring", "everyone", needs=["say"])
        arrivals = _arrivals(card["bring"], terms) if "bring" in card else ()
        cards.append(
            Card(card["say"].text(), arrivals, terms.order(card["everyone"]) if "everyone" in card else None)
        )
    return Surprises(tuple(cards), _turn(given, "from", 1), _needs(given, 1))


def _goals(given: Mapping[str, Node], objectives: tuple[str, ...], terms: Terms) -> Goals:
    kills, survive, pieces = (_turn(given, key, 0) or None for key in ("kills", "survive", "pieces"))
    doomed = listed(given["destroy"]) if "destroy" in given else ()
    destroy = tuple(_type(each, each.name().removeprefix("the "), terms.types) for each in doomed)
    if (hold := given.get("hold")) and hold.is_text and hold.text().isdigit():
        return Goals(kills, destroy, survive, pieces, hold.number(1, len(objectives) or MOST_OBJECTIVES))
    held = (
        each.one_of(objectives, "There is no objective", each.name().removeprefix("the "))
        for each in (listed(hold) if hold else ())
    )
    return Goals(kills, destroy, survive, pieces, tuple(held))


def _recruits(node: Node, opponent: Opponent, already: tuple[Recruit, ...]) -> tuple[Recruit, ...]:
    """Each is its name, and then its type, any standing order, and perhaps "in reserve"."""
    found = []
    for name, given in named(node).items():
        parts = [part for item in given.items() for part in re.split(", ?", item.text().lower())]
        kind, *chosen = [part for part in parts if part.removeprefix("in ") != "reserve"] or [""]
        kind = _type(given, kind, opponent.types)
        standing = opponent.types[kind].standing
        if len(chosen) > bool(standing) or (standing[1:] and not chosen):
            raise given.wrong(f"A {kind} takes {'one standing order' if standing else 'no standing order'}.")
        if any(plain(name) == plain(other.name) for other in already):
            raise given.wrong(f"{name!r} is under 'start' already.")
        order = given.one_of(standing, f"A {kind} has no standing order", chosen[0]) if chosen else None
        found.append(Recruit(name, kind, order, len(parts) > len(chosen) + 1))
    return tuple(found)
