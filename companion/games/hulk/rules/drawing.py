"""Drawing a new mission: rooms and junctions on a lattice, joined by corridors one square wide."""

import string
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import TypeVar

from companion.games.hulk.rules import deck
from companion.games.hulk.rules.deck import Square
from companion.games.hulk.rules.state import Asset, Hulk, Landmark, Marine, Mission
from companion.rules.dice import Dice

SIZES = {"small": (3, 2, 3), "medium": (4, 3, 4), "large": (5, 4, 6)}
"""Columns and rows of the lattice, and entries."""
STUB = 3
"""Squares from a junction at the edge to its entry."""
SQUARES_A_TURN = 2.5
"""What a squad under attack makes good."""

ROOMS = [
    "armoury",
    "chapel",
    "galley",
    "hold",
    "infirmary",
    "kennels",
    "magazine",
    "nursery",
    "reactor",
    "scriptorium",
    "smithy",
    "vault",
    "workshop",
    "cistern",
    "barracks",
    "archive",
    "foundry",
    "hangar",
    "larder",
    "crypt",
]
JUNCTIONS = [
    "fork",
    "crossing",
    "landing",
    "ramp",
    "gantry",
    "gallery",
    "turning",
    "stairs",
    "catwalk",
    "bulkhead",
    "underpass",
    "shaft",
    "causeway",
    "arch",
    "bend",
    "junction",
    "ledge",
    "lobby",
    "passage",
    "span",
]
WAYS_IN = "duct", "hatch", "vent", "drain", "breach", "pipe"
TITLES = (
    ("Cold", "Silent", "Broken", "Iron", "Hollow", "Bitter"),
    ("Descent", "Errand", "Vigil", "Passage", "Harvest"),
)
SQUAD = Marine("Corvin"), Marine("Hale"), Marine("Osric", heavy=True), Marine("Tobias"), Marine("Varro")
STACK = 0, 1, 1, 1, 2, 2, 2, 3, 3
_COMPASS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}

Item = TypeVar("Item")
Node = tuple[int, int]


class _Chance:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def below(self, limit: int) -> int:
        roll, self.dice = self.dice.roll(limit)
        return roll - 1

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        left = [*items]
        return [left.pop(self.below(len(left))) for _ in items]


def new_mission(game: Hulk, size: str) -> Hulk:
    """The start of it, with this game's dice and house rules."""
    (columns, rows, ways_in), chance = SIZES[size], _Chance(game.dice)
    xs, ys = (_spaced(count, chance) for count in (columns, rows))
    links = _corridors([*product(range(columns), range(rows))], chance)
    at = {node: (xs[node[0]], ys[node[1]]) for link in links for node in link}
    start = 0, chance.below(rows)
    rooms = {
        node
        for node in at
        if node == start or sum(node in link for link in links) == 1 or not chance.below(3)
    }
    floor = {square: "." for one, other in links for square in _between(at[one], at[other])}
    floor |= {(at[n][0] + x, at[n][1] + y): "." for n in rooms for x, y in product((-1, 0, 1), repeat=2)}
    names = {True: chance.shuffled(ROOMS), False: chance.shuffled(JUNCTIONS)}
    letters = iter(string.ascii_lowercase)
    places = {node: Landmark(names[node in rooms].pop(), next(letters)) for node in sorted(at)}
    floor |= {at[node]: place.letter for node, place in places.items()}
    entries = _entries([node for node in at if node[0]], at, floor, ways_in, chance)
    mission = Mission(
        " ".join(chance.shuffled(words)[0] for words in TITLES),
        blips_at_start=1 + (size != "small"),
        stack=STACK,
        map=_rows(floor),
        entries=entries,
        places=tuple(places.values()),
        start=places[start].name,
    )
    mission = _with_a_goal(mission, places[start], [places[node] for node in sorted(rooms)], chance)
    return Hulk(
        chance.dice,
        game.rules,
        blips_per_turn=1 + (size == "large" or bool(mission.survive)),
        assets=tuple(map(Asset, mission.destroy)),
        mission=mission,
        squad=SQUAD,
        squad_at=(places[start].name,),
    )


def _spaced(count: int, chance: _Chance) -> list[int]:
    lines = [STUB + 1]
    while len(lines) < count:
        lines.append(lines[-1] + 5 + chance.below(3))
    return lines


def _corridors(nodes: Sequence[Node], chance: _Chance) -> list[tuple[Node, Node]]:
    """Enough to reach every node, and a few more, so that there are ways round."""
    links = chance.shuffled(
        [(a, b) for a in nodes for b in nodes if (b[0] - a[0], b[1] - a[1]) in ((0, 1), (1, 0))]
    )
    group = {node: {node} for node in nodes}
    needed, spare = list[tuple[Node, Node]](), list[tuple[Node, Node]]()
    for one, other in links:
        (spare if other in group[one] else needed).append((one, other))
        joined = group[one] | group[other]
        group |= dict.fromkeys(joined, joined)
    return needed + spare[: len(nodes) // 6]


def _between(one: Square, other: Square) -> list[Square]:
    xs, ys = (range(min(a, b), max(a, b) + 1) for a, b in zip(one, other, strict=True))
    return [*product(xs, ys)]


def _entries(
    nodes: Sequence[Node], at: dict[Node, Square], floor: dict[Square, str], count: int, chance: _Chance
) -> tuple[Landmark, ...]:
    """Each is at the end of a stub that leads out from the edge. It draws them on the `floor`."""
    outward = [
        (node, way) for node in nodes for way in _COMPASS if (node[0] + way[0], node[1] + way[1]) not in at
    ]
    chosen = [*dict(chance.shuffled(outward)).items()][:count]
    found = []
    for (node, (across, down)), letter, kind in zip(chosen, "ABCDEF", chance.shuffled(WAYS_IN), strict=False):
        end = at[node][0] + across * (STUB + 1), at[node][1] + down * (STUB + 1)
        floor |= {square: floor.get(square, ".") for square in _between(at[node], end)} | {end: letter}
        found.append(Landmark(f"{_COMPASS[across, down]} {kind}", letter))
    return tuple(found)


def _rows(floor: dict[Square, str]) -> deck.Map:
    xs, ys = (range(min(each), max(each) + 1) for each in zip(*floor, strict=True))
    return tuple("".join(floor.get((x, y), " ") for x in xs).rstrip() for y in ys)


def _with_a_goal(mission: Mission, start: Landmark, rooms: Sequence[Landmark], chance: _Chance) -> Mission:
    """To get to the farthest place, to destroy the farthest room, or to hold out."""

    def distance(place: Landmark) -> float:
        return deck.distance(mission.map, start.letter, place.letter)

    kind, others = chance.below(4), [room for room in rooms if room != start]
    goal = max(others if kind < 2 and others else mission.places, key=distance)
    limit = round(distance(goal) / SQUARES_A_TURN) + 3
    if kind == 3:
        return replace(mission, survive=6 + len(mission.entries) // 2)
    if kind == 2:
        return replace(mission, reach=goal.name, turn_limit=limit)
    return replace(mission, destroy=(goal.name,), turn_limit=limit)
