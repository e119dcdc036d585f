"""Carrying out a button's command. Nothing here is parsed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from companion.dialogue import forces, saves
from companion.dialogue.conversation import Conversation, Next, Request
from companion.dialogue.questions import Offer
from companion.dialogue.step import NOT_FOR_GAMES, step
from companion.dialogue.undoing import Cannot
from companion.language import words
from companion.language.command import Command, Value
from companion.language.language import CONFIRMATION
from companion.rules.errors import Ambiguous, Illegal, Irregular
from companion.table.game import Game, Imported
from companion.table.touch import CLEARED, Button, Field, Input
from companion.table.wording import capital, printable

LONGEST_NUMBER, LONGEST_SHOWN = 12, 60
"""Characters."""

_COMMA = re.compile(r",(?=\d{3}$)")
"""It marks thousands. Any other is a decimal point."""
_UNIT = re.compile(r""" ?(["”″+]|''|in(ch(es)?)?|pts|points)$""", re.IGNORECASE)
"""As a datasheet writes a figure."""

Filled = Mapping[str, Sequence[str]]
"""What a form holds, by slot."""


def is_worth_offering(now: Conversation, button: Button) -> bool:
    """Not if the rules forbid it now, or if it would do nothing. An empty form cannot be judged."""
    match, command = now.playing(), button.command
    if button.fields or command.intent in NOT_FOR_GAMES:
        return True
    try:
        return match.would([command])[1] or button.is_query
    except Ambiguous as gap:
        if command.has(gap.slot) or not gap.choices:
            return True
        completed = (replace(button, command=command.having(gap.slot, v)) for v in gap.choices.values())
        return any(is_worth_offering(now, each) for each in completed)
    except Illegal as refusal:
        return isinstance(refusal, Irregular)


def described(button: Button, filled: Filled) -> str:
    """What stands in the log for a tap, as a line does for speech."""
    shown = [
        {str(value): label for value, label in field.choices.items()}.get(text, text)[:LONGEST_SHOWN]
        for field in button.fields
        for text in _texts(field, filled)
    ]
    label = button.fields[0].label if button.is_setting else button.label
    return ": ".join(filter(None, [button.subject, label, ", ".join(shown)]))


def press(now: Conversation, button: Button, filled: Filled) -> Next:
    slots = (slot for field in button.fields for slot in _slots(field, filled, button.is_setting))
    command = replace(button.command, slots=(*button.command.slots, *slots))
    request = Request(described(button, filled), (command,))
    if isinstance(now.pending, Offer) and command.intent not in (*CONFIRMATION, "undo"):
        now = now.but(pending=None)  # It would hide whatever this tap has to ask.
    if warning := button.warning(command):
        return Offer(warning, partial(step, request=request)).put(now)
    return step(now, request)


def bring_in(now: Conversation, game: Game[Any], force: Imported, side: str = "") -> Next:
    """Save an uploaded force, and load it into the game that is being set up, or else into a new one."""
    name, match = forces.take_in(now, game, force), now.match
    now = now.undone_by(Cannot(f"{capital(name)} stays saved."))
    is_a_copy = words.of_name(name) != words.of_name(force.name)
    renamed = f"Saved as {name}. {capital(force.name)} stays as it was." if is_a_copy else None
    is_this_game = match is not None and match.game.name == game.name
    is_setting_up = is_this_game and now.playing().is_setting_up

    def load(then: Conversation) -> Next:
        if game.variant and not is_setting_up:
            return saves.begin(then, game.variant(name, force.content))._replace(footnote=renamed)
        command = Command.of(forces.LOAD, kind=force.kind, **{force.kind: name})
        command = command.having("side", side) if side else command
        after = step(
            then if is_setting_up else saves.begin(then, game).conversation,
            Request(f"Load {name}", (command,)),
        )
        return after._replace(footnote=renamed)

    if is_setting_up:
        warning = None if side else forces.warning_before_loading(now, force.kind)
    else:
        warning = f"Start a new game with {name}? This one is kept." if is_this_game else None
    return Offer(warning, load, f"It is saved as {name}, for later.").put(now) if warning else load(now)


def _texts(field: Field, filled: Filled) -> list[str]:
    texts = [printable(" ".join(text.split())) for text in filled.get(field.slot, ()) if text.strip()]
    return list(dict.fromkeys(texts)) if field.input == Input.SEVERAL else texts[:1]


def _slots(field: Field, filled: Filled, is_setting: bool) -> list[tuple[str, Value]]:
    if texts := _texts(field, filled):
        return [(field.slot, _value(field, text)) for text in texts]
    if not field.optional:
        raise Illegal("Pick at least one." if field.input == Input.SEVERAL else f"{field.label} is needed.")
    return [(CLEARED, field.slot)] * is_setting


def _value(field: Field, text: str) -> Value:
    if field.input == Input.NAME:
        return text
    if field.input == Input.NUMBER:
        figure = _UNIT.sub("", text[:LONGEST_SHOWN])
        value: Value | None = (
            words.numeral(_COMMA.sub("", figure).replace(",", ".")) if len(figure) <= LONGEST_NUMBER else None
        )
    else:
        value = next((value for value in field.choices if str(value) == text), None)
    if value is None:
        raise Illegal(
            f"{field.label} takes {'one of its choices' if field.choices else 'a number in digits'}."
        )
    return value
