"""What each intent in `sentences.yaml` does: which rule it calls, and what it says back."""

from companion.games.general.commands import (
    attacks,
    clock,
    damage,
    losses,
    manoeuvres,
    objectives,
    points,
    queries,
    set_up,
)
from companion.games.general.commands.move import Move

__all__ = [
    "Move",
    "attacks",
    "clock",
    "damage",
    "losses",
    "manoeuvres",
    "objectives",
    "points",
    "queries",
    "set_up",
]
