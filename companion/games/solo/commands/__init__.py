"""What each intent in `sentences.yaml` does: which rule it calls, and what it says back."""

from companion.games.solo.commands import (
    activations,
    army,
    clock,
    facts,
    objectives,
    queries,
    set_up,
    targets,
    units,
)
from companion.games.solo.commands.move import Move

__all__ = [
    "Move",
    "activations",
    "army",
    "clock",
    "facts",
    "objectives",
    "queries",
    "set_up",
    "targets",
    "units",
]
