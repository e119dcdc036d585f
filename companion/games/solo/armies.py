"""An army as it is saved between battles."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from companion.games.solo.rules.profiles import Profile
from companion.games.solo.rules.state import Solo
from companion.rules.errors import Illegal

KIND = "army"

_JSON = TypeAdapter(list[Profile])


def dump(army: Sequence[Profile]) -> str:
    return _JSON.dump_json(list(army)).decode()


def load(content: str) -> list[Profile]:
    return _JSON.validate_json(content)


def of(game: Solo) -> str:
    """As it began the battle, casualties included."""
    if not game.army:
        raise Illegal("There are no units to save.")
    return dump(list({unit.name: unit.profile for unit in game.army}.values()))
