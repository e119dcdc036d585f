"""Deciding for the other side: a logged roll, in any game, for whatever the rules leave open."""

from companion.dialogue.conversation import Conversation, Handler, Next
from companion.dialogue.exchange import Reply
from companion.language.command import Command
from companion.rules.dice import Dice
from companion.rules.errors import Illegal
from companion.table.wording import capital

DECIDE = "decide"
NEEDS = {"likely": 3, "even": 4, "unlikely": 5}
"""The least roll of one die for a yes."""
MOST_OPTIONS = 20


def decide(now: Conversation, command: Command) -> Next:
    """The die follows from the step that it is rolled at, so undo never rerolls it."""
    match, options = now.playing(), [str(option) for option in command.all("option")]
    sides = len(options) or command.number("count", 6)
    if not 2 <= sides <= MOST_OPTIONS:
        raise Illegal(f"I can choose among 2 to {MOST_OPTIONS}.")
    roll, _ = Dice(match.fingerprint(), match.head).roll(sides)
    if options or command.has("count"):
        question = f"between {', '.join(options) or sides}"
        answer = f"{capital(options[roll - 1])}." if options else f"Number {roll}, from your left."
    else:
        question = command.text("odds") if command.has("odds") else "even"
        answer = f"{'Yes' if roll >= NEEDS[question] else 'No'}: rolled {roll}, needing {NEEDS[question]}."
    match = match.noting(f"decide for them, {question}", command, answer, f"Decision: {roll}")
    return Next(now.but(match=match, pending=None, last=None, undoings=()), Reply.of(match.moment))


def follow_up(now: Conversation, command: Command) -> Next | None:
    """Just after a decision, a bare "reroll" or "why" is about that, and not about a piece."""
    last = now.playing().moment
    if command.slots or [each.intent for each in last.talk.commands] != [DECIDE]:
        return None
    if command.intent == "why":
        return now.says(f"The rules leave it open, so I rolled for it. {last.reply}")
    return decide(now, last.talk.commands[0]) if command.intent == "reroll" else None


HANDLERS: dict[str, Handler] = {DECIDE: decide}
