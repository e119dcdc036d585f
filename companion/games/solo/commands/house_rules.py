"""Changing the house rules of this game."""

from dataclasses import replace

from companion.games.solo.commands.move import Handlers, Move
from companion.games.solo.house_rules import ACTIONS, BOOK
from companion.games.solo.rules.state import Action
from companion.language.command import Command
from companion.table.move import check_name, switching
from companion.table.wording import capital


def action_table(move: Move, command: Command) -> None:
    table, results = move.game.rules.actions, [Action(str(action)) for action in command.all("action")]
    name = command.text("type") if command.has("type") else check_name(command.text("name"))
    if command.has("die"):
        row = ACTIONS.with_face(table[name], command.number("die"), results[0])
    else:
        row = ACTIONS.check(results)
    move.apply(replace(move.game, rules=replace(move.game.rules, actions=table | {name: row})))
    move.say(f"{capital(name)} rolls {ACTIONS.read_out(row)}.")


HANDLERS: Handlers = {"house_rule": switching(BOOK), "action_table": action_table}
