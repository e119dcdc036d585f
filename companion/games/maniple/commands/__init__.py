"""What each intent in `sentences.yaml` does: which rule it calls, and what it says back."""

from companion.games.maniple.commands import clock, facts, overrides, queries, reports, roster
from companion.games.maniple.commands.move import Move

__all__ = ["Move", "clock", "facts", "overrides", "queries", "reports", "roster"]
