"""A maniple as it is saved between battles."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from companion.games.maniple.rules.state import Controller, Maniple, Robot
from companion.rules.errors import Illegal

KIND = "maniple"


@dataclass(frozen=True)
class _Saved:
    controllers: tuple[Controller, ...]
    robots: tuple[Robot, ...]


_JSON = TypeAdapter(_Saved)


def fielded(game: Maniple) -> str:
    """Whole, and with nothing that a battle has done to it."""
    if not game.all_robots:
        raise Illegal("There are no robots to save.")
    controllers = tuple(Controller(c.number, c.leadership, c.nickname) for c in game.all_controllers)
    robots = tuple(Robot(r.letter, r.program, r.aim, r.nickname, r.slaved_to) for r in game.all_robots)
    return _JSON.dump_json(_Saved(controllers, robots)).decode()


def load(game: Maniple, content: str) -> Maniple:
    saved = _JSON.validate_json(content)
    return replace(game, all_controllers=saved.controllers, all_robots=saved.robots, question=None)
