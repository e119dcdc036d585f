"""What the sentences in `phases.yaml` do to a clock."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from companion.language.command import Command
from companion.rules.clock import Clock, Phase, Side
from companion.rules.errors import Illegal
from companion.table.touch import Button, Buttons
from companion.table.wording import capital, listing

SENTENCES = Path(__file__).with_name("phases.yaml")
INTENTS = ("turn_of", "phase", "next_phase", "next_turn")
FOLLOW = "follow_clock"
"""The intent by which one game's clock is passed to another at the same table."""


def advance(clock: Clock, command: Command, following: Side, phases: Sequence[str]) -> Clock:
    """`following` is the side whose turn comes after this one."""
    if command.intent == "turn_of":
        return clock.turn_of(Side(command.text("side")), phases[0])
    if command.intent == "next_phase" and (after := _after(clock, phases)):
        return replace(clock, phase=after)
    if command.intent != "phase":
        return clock.turn_of(following, phases[0])
    phase = _called(command.text("phase"), phases) if command.has("phase") else phases[0]
    if clock.phase in (Phase.SETUP, Phase.OVER) or phase == phases[0] != clock.phase:
        clock = clock.turn_of(following, phases[0])
    return replace(clock, phase=phase)


def _called(said: str, phases: Sequence[str]) -> str:
    """A game's "move" and "shoot" are what players call movement and shooting."""
    alike = [phase for phase in phases if phase == said] or [
        p for p in phases if said.startswith(p.removesuffix("ing"))
    ]
    if len(alike) != 1:
        raise Illegal(f"There is no {said} phase. This game has {listing(phases)}.")
    return alike[0]


def _after(clock: Clock, phases: Sequence[str]) -> str | None:
    return dict(pairwise(phases)).get(clock.phase)


def begins_a_turn(clock: Clock, command: Command, phases: Sequence[str]) -> bool:
    """Whether to set the turn is to begin the next, rather than to put its number right."""
    is_at_the_end = clock.phase == phases[-1] and not command.has("mistaken")
    return (
        command.number("turn") == clock.turn + 1 and clock.begun and (command.flag("begins") or is_at_the_end)
    )


def turn_button(side: Side) -> Button:
    return Buttons()("My turn" if side == Side.PLAYER else "Enemy turn", "turn_of", side=side.value)


def next_phase_button(clock: Clock, phases: Sequence[str]) -> Button:
    """After the last, the other side's turn."""
    if after := _after(clock, phases):
        return Buttons()(f"{capital(after)} phase", "phase", phase=after)
    return turn_button(clock.side.other if clock.side else Side.ENEMY)


def title(clock: Clock) -> str:
    if clock.phase in (Phase.SETUP, Phase.OVER):
        return f"Over after turn {clock.turn}" if clock.begun else "Setting up"
    return f"Turn {clock.turn}, {'your' if clock.side == Side.PLAYER else 'enemy'} {clock.phase}"


def view(clock: Clock) -> dict[str, object]:
    return {"turn": clock.turn, "phase": str(clock.phase), "side": clock.side and clock.side.value}


def reading(shown: Mapping[str, Any]) -> Command:
    """The clock in a game's view, as a command that another game can follow."""
    return Command(FOLLOW, tuple((name, shown[name] or "") for name in ("turn", "side", "phase")))


def clock_of(command: Command) -> Clock:
    side = command.text("side")
    return Clock(command.number("turn"), Side(side) if side else None, command.text("phase"))


def opening(before: Clock, clock: Clock) -> str:
    """What is said as a side's turn begins."""
    if before.side == Side.ENEMY and clock.turn == before.turn:
        return "Your turn."
    return f"Turn {clock.turn}, {'enemy' if clock.side == Side.ENEMY else 'yours'}."
