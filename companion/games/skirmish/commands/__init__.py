"""What each intent in `sentences.yaml` does: which rule it calls, and what it says back."""

from companion.games.skirmish.commands import army, clock, orders, reports
from companion.games.skirmish.commands.move import Move

__all__ = ["Move", "army", "clock", "orders", "reports"]
