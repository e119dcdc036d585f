"""One folder for each game."""

import pkgutil
from importlib import import_module
from typing import Any

from companion.table.game import Game


def installed() -> dict[str, Game[Any]]:
    """By their rank."""
    folders = (folder.name for folder in pkgutil.iter_modules(__path__) if folder.ispkg)
    games = (import_module(f"{__name__}.{folder}.game").GAME for folder in folders)
    return {game.name: game for game in sorted(games, key=lambda game: game.rank)}
