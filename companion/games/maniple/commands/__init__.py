"""What each intent in `sentences.yaml` does: which rule it calls, and what it says back."""

from collections.abc import Sequence

from companion.games.maniple.commands import answers, clock, facts, overrides, queries, reports, roster
from companion.games.maniple.commands.move import Handlers, Move
from companion.games.maniple.house_rules import BOOK
from companion.games.maniple.rules.state import Maniple
from companion.language.command import Command
from companion.table.game import Focus, Outcome
from companion.table.move import switching

HANDLERS: Handlers = {
    intent: handler
    for module in (answers, clock, facts, overrides, queries, reports, roster)
    for intent, handler in module.HANDLERS.items()
} | {"house_rule": switching(BOOK)}


def play(game: Maniple, commands: Sequence[Command], focus: Focus) -> Outcome[Maniple]:
    move = Move(game, focus)
    for command in commands:
        HANDLERS[command.intent](move, command)
    return move.finish()
