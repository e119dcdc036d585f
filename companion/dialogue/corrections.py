"""Second thoughts: "blip four is dead, no sorry, five", in one breath or in the next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.dialogue.conversation import Attempt
from companion.language import words
from companion.language.command import MENTION, PICK, SORRY, Command
from companion.rules.errors import Illegal

REGRETS = frozenset({SORRY, "no", "hush", "undo"})
"""The intents that go back on what was just said."""
_SECOND_THOUGHTS = (SORRY, "no", "hush", "yes")
_SECOND_THINKING = words.NEGATIONS.union(
    ["wait", "hang", "hold", "stop", "cancel", "keep", "but", "kidding", "joking"]
)


def resolve(commands: Sequence[Command], last: Attempt | None) -> tuple[list[Command], bool]:
    """The commands that the player means, and whether they take the place of `last`."""
    meant: list[Command] = []
    replaces_last = False
    for command, corrects in _marked(commands):
        if corrects and not meant and last:
            meant, replaces_last = list(last.commands), True
        if corrects and meant:
            wrong = meant.pop()
            meant.append(_amended(wrong, command) if command.intent == MENTION else command)
        elif corrects and command.intent == MENTION:
            raise Illegal("There is nothing to correct. Say the whole thing.")
        else:
            meant.append(command)
    return meant, replaces_last


def is_mixed(line: str, commands: Sequence[Command]) -> bool:
    """Whether it says yes and also goes back on that, perhaps in words that the reader passed over."""
    intents = {command.intent for command in commands}
    return "yes" in intents and bool(intents & REGRETS or _SECOND_THINKING.intersection(words.split(line)))


def is_like(command: Command, last: Command) -> bool:
    """Whether it says the same of another piece, or something else of the same one."""
    named, then = ({slot for slot, _ in each.slots} for each in (command, last))
    is_parallel = command.intent == last.intent and named >= then and command != last
    return last.intent != MENTION and (is_parallel or command.slots[:1] == last.slots[:1] != ())


def is_taken_back(commands: Sequence[Command]) -> bool:
    """Whether a line ends in a "no wait" with nothing in place of what came before."""
    last = commands[-1]
    return last.intent == SORRY and not last.flag("soft") and any(c.intent not in REGRETS for c in commands)


def as_meant(commands: Sequence[Command]) -> list[Command]:
    """In mid-line, "no" and "hang on" take back what came just before, as "no sorry" does."""
    said = [at for at, command in enumerate(commands) if command.intent not in _SECOND_THOUGHTS]
    return [
        Command(SORRY) if command.intent in ("no", "hush") and said and said[0] < at < said[-1] else command
        for at, command in enumerate(commands)
    ]


def _marked(commands: Sequence[Command]) -> Iterator[tuple[Command, bool]]:
    """Each that is no mere cue, with whether it corrects what came before."""
    firm = soft = False
    for command, following in zip(commands, [*commands[1:], None], strict=True):
        if command.intent == SORRY:
            firm, soft = firm or not command.flag("soft"), True
        elif command.intent == "no" and following and following.intent == MENTION:
            soft = True
        else:
            yield command, firm or (soft and command.intent == MENTION)
            firm = soft = False


def _amended(command: Command, mention: Command) -> Command:
    """A piece replaces the last one named; a plain number replaces the last number said."""
    name, value = mention.slots[0]
    if name == PICK:
        raise Illegal("Say its name, or say undo.")
    if name == "number":
        if not (spoken := [slot for slot, old in command.slots if type(old) in (int, float)]):
            raise Illegal("I cannot tell what that number corrects. Say undo, then the whole thing again.")
        name = spoken[-1]
    places = [index for index, (slot, _) in enumerate(command.slots) if slot == name]
    if not places or len(mention.slots) > 1:
        return command.having(name, *(new for _, new in mention.slots))
    slots = list(command.slots)
    slots[places[-1]] = name, value
    return replace(command, slots=tuple(slots))
