"""What each intent in `sentences.yaml` does: which rule it calls, and what it says back."""

from collections.abc import Sequence

from companion.games.solo.commands import (
    activations,
    answers,
    army,
    clock,
    facts,
    house_rules,
    queries,
    rolls,
    set_up,
    targets,
    units,
)
from companion.games.solo.commands.move import Handlers, Move
from companion.games.solo.rules.state import Solo
from companion.language.command import Command
from companion.table.game import Focus, Outcome

_PARTS = activations, answers, army, clock, facts, house_rules, queries, rolls, set_up, targets, units
HANDLERS: Handlers = {intent: handler for part in _PARTS for intent, handler in part.HANDLERS.items()}


def play(game: Solo, commands: Sequence[Command], focus: Focus) -> Outcome[Solo]:
    move = Move(game, focus)
    for command in commands:
        if command.intent not in ("candidate", "few_weapons"):
            targets.choose_among_reported(move)
        HANDLERS[command.intent](move, command)
    targets.choose_among_reported(move)
    return move.finish()
