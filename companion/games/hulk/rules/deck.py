"""The map: which squares there are, and how far it is to walk between them."""

from collections import deque
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product

Square = tuple[int, int]
"""A column and a row."""
Map = tuple[str, ...]
_STRAIGHT_FIRST = sorted(product((-1, 0, 1), repeat=2), key=lambda step: abs(step[0]) + abs(step[1]))


def squares(rows: Map, letter: str | None = None) -> list[Square]:
    """Those that bear a letter, or else all. Any character but a space is a square."""
    return [
        (x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c != " " and letter in (None, c)
    ]


@lru_cache(maxsize=128)
def walks_from(rows: Map, letter: str) -> Mapping[Square, int]:
    """The shortest walk to each square that can be reached. A diagonal step never cuts a wall's corner."""
    floor, walks = set(squares(rows)), dict.fromkeys(squares(rows, letter), 0)
    pending = deque(walks)
    while pending:
        x, y = here = pending.popleft()
        for across, down in product((-1, 0, 1), repeat=2):
            there = x + across, y + down
            if there not in walks and floor >= {there, (x + across, y), (x, y + down)}:
                walks[there] = walks[here] + 1
                pending.append(there)
    return walks


def route(rows: Map, letter: str, to: str) -> list[Square]:
    """One of the shortest walks between two letters, or none if there is no way."""
    walks = walks_from(rows, to)
    way = sorted((square for square in squares(rows, letter) if square in walks), key=walks.__getitem__)[:1]
    while way and walks[way[-1]]:
        x, y = way[-1]
        steps = ((x + across, y + down) for across, down in _STRAIGHT_FIRST)
        way.append(
            next(
                s for s in steps if walks.get(s) == walks[x, y] - 1 and {(s[0], y), (x, s[1])} <= walks.keys()
            )
        )
    return way


def distance(rows: Map, letter: str, others: Iterable[str]) -> float:
    """From one letter to the nearest of some others."""
    walks = walks_from(rows, letter)
    return min(
        (walks[s] for other in others for s in squares(rows, other) if s in walks), default=float("inf")
    )
