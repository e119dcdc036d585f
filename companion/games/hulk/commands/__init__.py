"""What each intent in `sentences.yaml` does: which rule it calls, and what it says back."""

from collections.abc import Sequence

from companion.games.hulk.commands import answers, assets, blips, house_rules, queries, turns
from companion.games.hulk.commands.move import Move
from companion.games.hulk.rules.state import Hulk
from companion.language.command import Command
from companion.table.game import Focus, Outcome

HANDLERS = answers.HANDLERS | assets.HANDLERS | blips.HANDLERS | queries.HANDLERS | turns.HANDLERS
HANDLERS |= house_rules.HANDLERS


def play(game: Hulk, commands: Sequence[Command], focus: Focus) -> Outcome[Hulk]:
    move = Move(game, focus)
    for command in commands:
        HANDLERS[command.intent](move, command)
    return move.finish()
