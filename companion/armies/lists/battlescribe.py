"""BattleScribe's and New Recruit's files, XML of any version or JSON, as one tree of selections."""

import json
import math
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from companion.armies.lists.containers import CURE
from companion.rules.errors import Illegal

DEEPEST = 100
MOST_ELEMENTS = 200_000

_OUR_GAMES = re.compile(r"[34]0[,. ]?(000|k)|heresy|age of darkness", re.IGNORECASE)
_SPIN_OFFS = re.compile(
    r"kill.?team|epic|imperialis|titanicus|aeronautica|necromunda|gothic|apocalypse \(2019", re.I
)
_POINTS = re.compile(r"pts?|points?|point\(s\)")

_Node = Mapping[str, Any]


@dataclass(frozen=True)
class Stats:
    """A profile. Its kind and the names of its values are in lower case."""

    kind: str
    name: str
    values: Mapping[str, str]

    def get(self, *names: str) -> str:
        return next((self.values[name] for name in names if self.values.get(name)), "")


@dataclass(frozen=True, eq=False)
class Selection:
    name: str
    custom_name: str
    is_model: bool
    number: int
    cost: float
    categories: frozenset[str]
    stats: tuple[Stats, ...]
    children: tuple["Selection", ...]
    rules: tuple[str, ...] = ()
    """Their names, in lower case."""
    is_a_unit: bool = False
    """By its own account, which not every file gets right."""

    def walk(self) -> Iterator["Selection"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def total_cost(self) -> float:
        return sum(selection.cost for selection in self.walk())


@dataclass(frozen=True)
class Document:
    name: str
    points: float | None
    selections: list[Selection]


def parse(text: str) -> Document:
    if text.count("<") + text.count("{") + text.count("[") > 2 * MOST_ELEMENTS:
        raise Illegal(f"it is over the limit of {MOST_ELEMENTS:,} elements.")
    try:
        roster = _from_xml(text) if text.startswith("<") else _from_json(text)
        check_game(_text(roster, "gameSystemName"))
        return Document(_text(roster, "name"), _cost(roster) or None, list(_selections_of_forces(roster)))
    except RecursionError as error:
        raise Illegal("it is nested too deeply to be a roster.") from error


def check_game(game: str) -> None:
    if game and (not _OUR_GAMES.search(game) or _SPIN_OFFS.search(game)):
        raise Illegal(f"it is a list for {game[:80]}, not for Warhammer 40,000 or the Horus Heresy.")


def _from_xml(text: str) -> _Node:
    try:
        root = ElementTree.fromstring(text, forbid_dtd=True)
    except DefusedXmlException as error:
        raise Illegal("it declares a DTD or XML entities, which no roster needs.") from error
    except ParseError as error:
        raise Illegal(f"the XML is cut off or damaged ({error}).") from error
    if (kind := _tag(root)) != "roster":
        raise Illegal(f"it is a <{kind[:40]}> file, not a roster. {CURE}")
    return _as_json(root, 0)


def _as_json(element: Element, depth: int) -> _Node:
    """In the shape of New Recruit's JSON: attributes as keys, and each wrapper element as a list."""
    if depth > DEEPEST:
        raise RecursionError
    lists = {_tag(wrapper): [_as_json(child, depth + 1) for child in wrapper] for wrapper in element}
    return {**lists, **element.attrib, "$text": element.text}


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _from_json(text: str) -> _Node:
    try:
        document = json.loads(text)
    except ValueError as error:
        raise Illegal(f"the JSON is cut off or damaged ({error}).") from error
    roster = document.get("roster", document) if isinstance(document, dict) else None
    if not isinstance(roster, dict) or "forces" not in roster:
        raise Illegal(f"it is JSON, but not a roster. {CURE}")
    return roster


def _selections_of_forces(node: _Node) -> Iterator[Selection]:
    for force in _list(node, "forces"):
        yield from (_selection(selection, frozenset()) for selection in _list(force, "selections"))
        for category in _list(force, "categories"):  # Before version 2.01, units sit under their category.
            slot = frozenset({_key(category, "name")})
            yield from (_selection(selection, slot) for selection in _list(category, "selections"))
        yield from _selections_of_forces(force)


def _selection(node: _Node, slot: frozenset[str]) -> Selection:
    return Selection(
        name=_text(node, "name"),
        custom_name=_text(node, "customName"),
        is_model=_key(node, "type") == "model",
        number=max(1, int(_number(node, "number"))),
        cost=_cost(node),
        categories=slot | {_key(category, "name") for category in _list(node, "categories")},
        stats=tuple(map(_stats, _list(node, "profiles"))),
        children=tuple(_selection(child, frozenset()) for child in _list(node, "selections")),
        rules=tuple(_key(rule, "name") for rule in _list(node, "rules")),
        is_a_unit=_key(node, "type") == "unit",
    )


def _stats(node: _Node) -> Stats:
    values = {_key(c, "name"): _text(c, "$text") or _text(c, "value") for c in _list(node, "characteristics")}
    kind = _key(node, "typeName") or _key(node, "profileTypeName") or _key(node, "type")
    return Stats(kind, _text(node, "name"), values)


def _cost(node: _Node) -> float:
    costs = [_number(cost, "value") for cost in _list(node, "costs") if _POINTS.fullmatch(_key(cost, "name"))]
    return sum(costs) if costs else _number(node, "points")


def _list(node: _Node, name: str) -> list[_Node]:
    items = node.get(name)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def _text(node: _Node, name: str) -> str:
    value = node.get(name)
    return " ".join(str(value)[:500].split()) if isinstance(value, str | int | float) else ""


def _key(node: _Node, name: str) -> str:
    return unicodedata.normalize("NFKC", _text(node, name)).casefold().rstrip(":. ")


def _number(node: _Node, name: str) -> float:
    try:
        number = float(_text(node, name).replace(",", "."))
    except ValueError:
        return 0
    return number if math.isfinite(number) and abs(number) < 1e6 else 0
