"""Words that lean on what was said before: "both", "the other one", "the same for Echo"."""

from collections.abc import Sequence

from companion.dialogue.conversation import Attempt
from companion.language.command import Command, Value
from companion.rules.errors import Illegal
from companion.table.game import Focus

SAME = "same"
"""The intent that repeats the last report for other pieces."""

_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}


def together(asked_about: Focus, focus: Focus, last_focus: Focus, earlier: Focus) -> Focus:
    """The pieces that are in mind as a few. They stay so for one more line, if that is about one of them."""
    if several := next((pieces for pieces in (asked_about, focus) if pieces[1:]), ()):
        return several
    return earlier if last_focus[1:] and focus and {*focus} <= {*earlier} else ()


def picked(pick: str, among: Sequence[Value], focus: Focus) -> list[Value]:
    """Those that the word picks out; none if it leaves any doubt."""
    if pick in _PLACES:
        return [among[_PLACES[pick]]] if len(among) > max(1, _PLACES[pick]) else []
    if pick == "other":
        others = [piece for piece in among if piece not in focus]
        return others if len(others) == 1 else []
    return list(among) if len(among) == 2 or pick != "both" else []


def spelt_out(commands: Sequence[Command], last: Attempt | None) -> list[Command]:
    """With the report before it in place of each "the same". That must have named just one piece."""
    said = [*last.commands] if last else []
    for command in commands:
        if command.intent != SAME:
            said.append(command)
        elif said and len(said[-1].all(slot := command.slots[0][0])) == 1:
            said.append(said[-1].having(slot, *command.all(slot)))
        else:
            raise Illegal("The same as what? Say the whole thing.")
    return said[-len(commands) :]
