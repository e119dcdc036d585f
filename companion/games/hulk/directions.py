"""The map in words."""

from companion.games.hulk.rules import deck
from companion.games.hulk.rules.state import Hulk, Landmark
from companion.table.wording import counted, listing, sentences

MOST_DESCRIBED = 8
"""Places."""


def description(game: Hulk) -> str:
    """Outwards from the squad."""
    mission = game.mission
    here = _squads_places(game)[0]
    others = sorted((p for p in mission.places if p != here), key=lambda p: _distance(game, here, p))
    ahead = [
        f"the {p.name}, {_distance(game, here, p):g} {_bearing(game, here, p)}"
        for p in others[:MOST_DESCRIBED]
    ]
    ways_in = [
        f"the {entry.name} is "
        + ("sealed" if entry.name in game.sealed else f"by the {_nearest(game, entry).name}")
        for entry in mission.entries
    ]
    return sentences(
        f"The map is {max(map(len, mission.map))} squares by {len(mission.map)}.",
        f"From the {here.name}, in squares: {'; '.join(ahead)}." if ahead else None,
        f"{counted(len(others) - MOST_DESCRIBED, 'place')} lie farther on."
        if others[MOST_DESCRIBED + 1 :]
        else None,
        f"Of the entries, {listing(ways_in)}.",
    )


def way(game: Hulk, to: Landmark, start: Landmark | None = None) -> str:
    """From the nearest part of the squad, unless the `start` is given."""
    start = start or min(_squads_places(game), key=lambda place: _distance(game, place, to))
    if start == to:
        return f"You are at the {to.name}."
    route = deck.route(game.mission.map, start.letter, to.letter)
    passed = (
        f"the {place.name}"
        for x, y in route
        for place in game.mission.places
        if place not in (start, to)
        and any(max(abs(x - a), abs(y - b)) <= 1 for a, b in deck.squares(game.mission.map, place.letter))
    )
    by = f", by {listing(names)}" if (names := [*dict.fromkeys(passed)]) else ""
    far = counted(len(route) - 1, "square")
    return f"The {to.name} is {far} from the {start.name}, to the {_bearing(game, start, to)}{by}."


def _squads_places(game: Hulk) -> list[Landmark]:
    return [place for place in game.mission.places if place.name in game.squad_at]


def _nearest(game: Hulk, entry: Landmark) -> Landmark:
    return min(game.mission.places, key=lambda place: _distance(game, entry, place))


def _distance(game: Hulk, one: Landmark, other: Landmark) -> float:
    return deck.distance(game.mission.map, one.letter, other.letter)


def _bearing(game: Hulk, start: Landmark, to: Landmark) -> str:
    """The top of the map is north."""
    (x, y), (a, b) = (deck.squares(game.mission.map, each.letter)[0] for each in (start, to))
    north_south = ("south" if b > y else "north") * (2 * abs(b - y) >= abs(a - x))
    east_west = ("east" if a > x else "west") * (2 * abs(a - x) >= abs(b - y))
    return "-".join(filter(None, (north_south, east_west)))
