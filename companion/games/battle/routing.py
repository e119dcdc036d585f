"""Handing each command to the game that it is for, and keeping the maniple on the opponent's clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from companion.games.battle import objectives
from companion.games.maniple import game as maniple_game
from companion.games.solo import game as solo_game
from companion.language.command import Command
from companion.table import phases
from companion.table.game import MUSTER, Ask, Focus, Game, Outcome
from companion.table.lines import Line

SOLO, MANIPLE = solo_game.GAME, maniple_game.GAME
PARTS: dict[str, Game[Any]] = {SOLO.name: SOLO, MANIPLE.name: MANIPLE}

_CLOCK = frozenset({*phases.INTENTS, "set_turn", "end_game"})


@dataclass(frozen=True)
class Combined:
    solo: SOLO.state_type  # type: ignore[name-defined]
    maniple: MANIPLE.state_type  # type: ignore[name-defined]

    def of(self, part: str) -> Any:
        return getattr(self, part)


def view(battle: Combined) -> dict[str, Any]:
    return MANIPLE.view(battle.maniple) | SOLO.view(battle.solo)


def acting(battle: Combined) -> str:
    """The game whose turn it is."""
    return MANIPLE.name if SOLO.view(battle.solo)["side"] == "player" else SOLO.name


def missing(battle: Combined) -> str:
    """What to do about a side that has nobody."""
    shown = view(battle)
    if not shown["units"]:
        return "The opponent has no units yet. Load an army, or add units."
    return (
        "" if shown["robots"] else "You have no robots yet. Load a maniple, or add a Controller and robots."
    )


def asking(battle: Combined) -> tuple[str, Ask] | None:
    for part in sorted(PARTS, key=lambda part: part != acting(battle)):
        if question := PARTS[part].question(battle.of(part)):
            return part, question
    return None


def speaking(battle: Combined, focus: Focus) -> str:
    """The game that "it" and "why" refer to. A focus here is that game's name, and then its own focus."""
    asked = asking(battle)
    return asked[0] if asked else str(focus[0]) if focus[1:] and focus[0] in PARTS else acting(battle)


def play(battle: Combined, commands: Sequence[Command], focus: Focus) -> Outcome[Combined]:
    lines: list[Line] = []
    rolls: list[str] = []

    def hand(part: str, these: Sequence[Command]) -> Outcome[Any]:
        nonlocal battle
        outcome = PARTS[part].play(battle.of(part), these, focus[1:] if focus[:1] == (part,) else ())
        battle = replace(battle, **{part: outcome.state})
        rolls.extend(outcome.rolls)
        return outcome

    def owner(command: Command) -> str:
        return _owner(battle, command, focus)

    if acting(battle) == MANIPLE.name:  # By itself, the opponent would pass over the player's phases.
        commands = [Command("next_phase") if c.intent == "carry_on" else c for c in commands]
    had_begun = view(battle)["side"]
    for part, run in groupby(commands, owner):
        these, before = list(run), view(battle)
        outcome = hand(part, these)
        lines += outcome.lines
        focus = (part, *outcome.focus)
        if dice := [command for command in these if command.intent == "whose_dice"]:
            hand(next(other for other in PARTS if other != part), dice)
        if counts := objectives.for_the_opponent(before, view(battle)):
            lines += hand(SOLO.name, counts).lines
        if news := _news_for_the_maniple(battle, any(command.intent in phases.INTENTS for command in these)):
            lines += hand(MANIPLE.name, news).lines
    if view(battle)["side"] and not had_begun:
        lines += filter(None, [missing(battle)])
    return Outcome(battle, lines, focus, tuple(rolls))


def _news_for_the_maniple(battle: Combined, moved: bool) -> list[Command]:
    """It hears of the objectives before a phase's orders, and again since a new turn makes it forget."""
    opponent = SOLO.view(battle.solo)
    news, now = objectives.for_the_maniple(opponent), phases.reading(opponent)
    if moved or now != phases.reading(MANIPLE.view(battle.maniple)):
        return [*news, now.having("moved", moved), *news]
    return news


def _owner(battle: Combined, command: Command, focus: Focus) -> str:
    if command.intent == MUSTER:
        return next(part for part, game in PARTS.items() if command.text("kind") in game.forces)
    if command.intent in _CLOCK or command.intent == "carry_on":
        return SOLO.name
    return command.source if command.source in PARTS else speaking(battle, focus)
