"""What each intent in `sentences.yaml` does: which rule it calls, and what it says back."""

from companion.games.hulk.commands import assets, blips, board, facts, marines, mission, queries, turns
from companion.games.hulk.commands.move import Move

__all__ = ["Move", "assets", "blips", "board", "facts", "marines", "mission", "queries", "turns"]
