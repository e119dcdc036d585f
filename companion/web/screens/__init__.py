"""What each view of the page shows, and the way back from a tap to the button that was drawn."""

import json
from collections.abc import Iterator

from companion.dialogue.conversation import Conversation
from companion.table.touch import Button
from companion.web.screens.games import Games
from companion.web.screens.play import Play
from companion.web.screens.set_up import SetUp
from companion.web.screens.settings import Settings


def every_button(now: Conversation, *, pruned: bool = True) -> Iterator[Button]:
    """Of all the views, the likeliest first."""
    for view in Play, SetUp, Settings, Games:
        yield from view(now, pruned=pruned).buttons()


def code(button: Button) -> str:
    """What a form sends for a button: its label, its command, and the slots that the player fills."""
    command = button.command
    return json.dumps([button.label, command.intent, command.slots, [field.slot for field in button.fields]])


def find(now: Conversation, step: str, wanted: str) -> Button | None:
    """The button with this code, if the page that sent it was drawn at the present step."""
    buttons = every_button(now, pruned=False) if step == now.stamp else ()
    return next((button for button in buttons if code(button) == wanted), None)
