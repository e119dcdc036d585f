"""What is always there, in any game: undo, repeat, help, and the voice's own controls."""

from collections.abc import Callable
from dataclasses import asdict, replace

from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.table.sitting import Reply, Sitting
from companion.table.wording import listing

FURTHEST_STEP = 3
MOST_LOOSE_DICE = 100


def undo(sitting: Sitting, command: Command) -> Reply:
    match = sitting.playing()
    if sitting.was_noted and not command.has("steps"):
        return Reply("That line changed nothing. Say undo again to take back the step before it.", aside=True)
    heard = match.now.heard
    steps = match.undo(command.number("steps"))
    sitting.last_attempt = sitting.offer = None
    return Reply(f'Took back "{heard}".' if steps == 1 else f"Took back {steps} steps.", asks_again=True)


def redo(sitting: Sitting, command: Command) -> Reply:
    match = sitting.playing()
    steps = match.redo(command.number("steps"))
    sitting.last_attempt = sitting.offer = None
    done = "Redone." if steps == 1 else f"Redone {steps} steps."
    return Reply(f"{done} {match.now.reply}", match.now.talk.in_full, asks_again=True)


def repeat(sitting: Sitting, command: Command) -> Reply:
    last = sitting.last_reply
    text = last.in_full or last.text if command.flag("in_full") else last.text
    return Reply(text, asks_again=True, aside=True)


def repeat_question(sitting: Sitting, _: Command) -> Reply:
    return Reply("" if sitting.question else "No question is open.", asks_again=True, aside=True)


def recap(sitting: Sitting, _: Command) -> Reply:
    match = sitting.playing()
    return Reply(match.game.recap(match.now.state), asks_again=True, aside=True)


def list_house_rules(sitting: Sitting, _: Command) -> Reply:
    match = sitting.playing()
    in_force = "; ".join(match.game.house_rules(match.now.state))
    return Reply(f"House rules: {in_force}." if in_force else "No house rules are on.")


def give_help(sitting: Sitting, _: Command) -> Reply:
    if sitting.match is None:
        return Reply(f"Say: {sitting.how_to_start}. Or say: list games.", aside=True)
    language = sitting.language
    answers = [form.example for form in language.forms if form.example and language.asked in form.answers]
    likely = language.examples(*sitting.match.game.suggestions(sitting.match.now.state))
    always = language.examples("undo", "repeat", "why", "recap")
    text = f"You can say: {'; '.join(dict.fromkeys(likely))}. At any time: {listing(always, 'or')}."
    return Reply(f"To answer, say: {'; '.join(answers[:4])}. {text}" if answers else text, aside=True)


def adjust_voice(sitting: Sitting, command: Command) -> Reply:
    setting, change = command.text("setting"), command.number("change")
    value = getattr(sitting.delivery, setting) + change
    if abs(value) > FURTHEST_STEP:
        raise Illegal("That is as far as it goes.")
    delivery = replace(sitting.delivery, **{setting: value})
    sitting.store.set("delivery", asdict(delivery))
    sitting.delivery = delivery
    return Reply(command.text("echo"), aside=True)


def hush(_: Sitting, __: Command) -> Reply:
    """Any reply cuts the one before it short."""
    return Reply("All right.", aside=True)


def note(sitting: Sitting, _: Command) -> Reply:
    """A miss, a wound, or a loss of the player's own."""
    sitting.last_attempt = None
    return Reply("Noted. That changes no orders.", aside=True, is_noted=True)


def own_up(_: Sitting, __: Command) -> Reply:
    return Reply("I do not keep track of that.", aside=True)


def sleep(sitting: Sitting, command: Command) -> Reply:
    sitting.asleep = True
    saved = "Everything is saved. " if command.flag("for_the_day") else ""
    return Reply(f"{saved}I will ignore what I hear until you call me and say: start listening.", aside=True)


def wake(sitting: Sitting, _: Command) -> Reply:
    sitting.asleep = False
    return Reply("Listening.", aside=True)


def silence(sitting: Sitting, command: Command) -> Reply:
    sitting.keep("silent", command.flag("silent"))
    sitting.silent = command.flag("silent")
    return Reply(
        "I will only write, until you say: speaker on." if sitting.silent else "Speaking.", aside=True
    )


def other_speaker(sitting: Sitting, _: Command) -> Reply:
    """For a player with no screen, who says it until they hear the reply."""
    if not (sockets := sitting.machine.sockets).is_live:
        raise Illegal("I am not using a speaker.")
    sockets.survey()
    if (name := sockets.speaker.following()) is None:
        raise Illegal("I can find no other speaker.")
    sockets.choose("speaker", name, sitting.keep)
    sitting.keep("silent", False)
    sitting.silent = False
    return Reply(f"Now speaking through {name.partition(':')[0]}. I will keep to it.", aside=True)


def give_directions(sitting: Sitting, _: Command) -> Reply:
    return Reply(sitting.machine.directions())


def save(_: Sitting, __: Command) -> Reply:
    return Reply("Every step is saved as it happens.", aside=True)


def leave(sitting: Sitting, _: Command) -> Reply:
    if sitting.machine.unattended:
        return Reply("Everything is saved. You can switch me off.", aside=True)
    sitting.leaving = True
    return Reply("Everything is saved. Goodbye.", aside=True)


def roll_loose_dice(sitting: Sitting, command: Command) -> Reply:
    count, sides = command.number("count"), command.number("sides", 6)
    if not (1 <= count <= MOST_LOOSE_DICE and 2 <= sides <= 100):
        raise Illegal(f"I can roll 1 to {MOST_LOOSE_DICE} dice, of 2 to 100 sides.")
    rolls = []
    for _ in range(count):
        roll, sitting.loose_dice = sitting.loose_dice.roll(sides)
        rolls.append(roll)
    return Reply(f"Rolled {listing(rolls)}" + (f": {sum(rolls)} in all." if count > 1 else "."))


HANDLERS: dict[str, Callable[[Sitting, Command], Reply]] = {
    "undo": undo,
    "redo": redo,
    "repeat": repeat,
    "repeat_question": repeat_question,
    "recap": recap,
    "house_rules": list_house_rules,
    "help": give_help,
    "adjust_voice": adjust_voice,
    "hush": hush,
    "noted": note,
    "not_kept": own_up,
    "sleep": sleep,
    "wake": wake,
    "silence": silence,
    "other_speaker": other_speaker,
    "address": give_directions,
    "save": save,
    "quit": leave,
    "roll_loose_dice": roll_loose_dice,
}
