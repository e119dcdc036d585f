"""The two armies, on their way from the library to the table and back."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from companion.armies import saving
from companion.armies.profiles import Profile
from companion.games.general.rules.state import Battle
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.game import Imported, Saved

SENTENCES = (Path(__file__).with_name("sentences.yaml"),)
EXAMPLE = {
    Side.ENEMY: "Orks\nWarboss\n10 Boyz\n5 Nobz\nTrukk\n3 Warbikers\n5 Flash Gitz\n11 Gretchin",
    Side.PLAYER: "Space Marines\nCaptain\n5 Intercessors\n5 Hellblasters\n"
    "5 Terminators\n  5x Storm bolter\n  5x Power fist\nBallistus Dreadnought",
}
EXAMPLE_OBJECTIVES = {"ruin": Side.ENEMY, "bridge": None, "crater": None, "tower": Side.PLAYER}


def imported(content: bytes, file_name: str, _: Mapping[str, Any], saved: Saved) -> Imported:
    from companion.armies import importing  # Seldom needed, and slow to import.

    return importing.imported(content, file_name, saved, SENTENCES)


def from_words(listed: str) -> list[Profile]:
    from companion.armies import importing

    return [unit.profile for unit in importing.parse(listed.encode(), "that", SENTENCES).units]


def with_datasheets(army: Sequence[Profile]) -> list[Profile]:
    """A unit that was saved without one is looked up by its name."""
    if all(profile.datasheet for profile in army):
        return [*army]
    from companion.armies import filling_in

    return filling_in.filled_in(army)


def fielded(game: Battle) -> str:
    """The general's own, casualties included."""
    own = {unit.name: unit.profile for unit in game.army if unit.side == Side.ENEMY}
    if not own:
        raise Illegal("There are no units to save.")
    return saving.dump(saving.whole([*own.values()]))
