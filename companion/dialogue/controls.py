"""What is always there, in any game: repeat, help, and the voice's own controls."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import Any

from companion.dialogue.conversation import Conversation, Handler, Next
from companion.dialogue.exchange import Reply
from companion.dialogue.machine import Timer
from companion.dialogue.undoing import NOTHING_TO_UNDO, Cannot, chore
from companion.formats import house_file
from companion.language.command import Command
from companion.rules.errors import Illegal
from companion.table.lines import Kind, Part, Wording, text_of
from companion.table.move import ORDER_OF
from companion.table.orders import Given
from companion.table.wording import counted, listing

FURTHEST_STEP = 3
MOST_LOOSE_DICE = 100
USUAL_MINUTES, LONGEST_TIMER = 3, 60
NOT_KEPT = "I do not keep track of that."


def repeat(now: Conversation, command: Command) -> Next:
    last = now.last_reply
    if command.flag("in_full") and last.in_full:
        return now.says(last.in_full, asks_again=True)
    return Next(now, Reply(last.text, asks_again=True, aside=True, paragraphs=last.parts))


def repeat_question(now: Conversation, _: Command) -> Next:
    if now.pending and now.pending.wants_a_name:
        return now.says(now.pending.text)
    return now.says("" if now.question else "No question is open.", asks_again=True)


def recap(now: Conversation, _: Command) -> Next:
    match = now.playing()
    return now.says(match.game.recap(match.moment.state), asks_again=True)


def list_house_rules(now: Conversation, _: Command) -> Next:
    match = now.playing()
    in_force = "; ".join(match.game.house_rules(match.moment.state))
    return Next(now, Reply(f"House rules: {in_force}." if in_force else "No house rules are on."))


@chore
def keep_house_rules(now: Conversation, _: Command) -> Next:
    match = now.playing()
    if now.rules_file is None or not (rules := match.game.rules(match.moment.state)):
        raise Illegal("This game has no house rules that I can keep.")
    house_file.update(now.rules_file, house_file.books_of(now.games), rules)
    after = now.undone_by(Cannot("The house-rules file stays as it is now."))
    return Next(after, Reply("New games will start with these house rules."))


def give_help(now: Conversation, _: Command) -> Next:
    if now.match is None:
        return now.says(f"Say: {now.how_to_start}. Or say: list games.")
    language = now.language
    answers = [form.example for form in language.forms if form.example and language.asked in form.answers]
    likely = language.examples(*now.match.game.suggestions(now.match.moment.state))
    always = language.examples("undo", "repeat", "why", "recap")
    text = f"You can say: {'; '.join(dict.fromkeys(likely))}. At any time: {listing(always, 'or')}."
    return now.says(f"To answer, say: {'; '.join(answers[:4])}. {text}" if answers else text)


def set_brief(now: Conversation, command: Command) -> Next:
    echo = "Brief orders: only each piece and its action. To go back, say: full orders."
    return _preferring(now, brief=command.flag("brief")).says(
        echo if command.flag("brief") else "Full orders."
    )


def adjust_voice(now: Conversation, command: Command) -> Next:
    setting, delivery = command.text("setting"), now.preferences.delivery
    if abs(value := getattr(delivery, setting) + command.number("change")) > FURTHEST_STEP:
        raise Illegal("That is as far as it goes.")
    return _preferring(now, delivery=replace(delivery, **{setting: value})).says(command.text("echo"))


def silence(now: Conversation, command: Command) -> Next:
    echo = "I will only write, until you say: speaker on." if command.flag("silent") else "Speaking."
    return _preferring(now, silent=command.flag("silent")).says(echo)


def _preferring(now: Conversation, **changes: Any) -> Conversation:
    def change_back(then: Conversation) -> Next:
        return then.but(preferences=now.preferences).says("That setting is as it was.")

    return now.but(preferences=replace(now.preferences, **changes)).undone_by(change_back)


@chore
def other_speaker(now: Conversation, _: Command) -> Next:
    """Move on to the next speaker. A player with no screen says this until they hear the reply."""
    if not (devices := now.machine.devices).is_live:
        raise Illegal("I am not using a speaker.")
    devices.survey()
    if (name := devices.speaker.following()) is None:
        raise Illegal("I can find no other speaker.")
    devices.choose("speaker", name, now.store.set_if_possible)
    after = now.but(preferences=replace(now.preferences, silent=False))
    after = after.undone_by(Cannot("To go back, say: use the other speaker."))
    return after.says(f"Now speaking through {name.partition(':')[0]}. I will keep to it.")


def hush(now: Conversation, command: Command) -> Next:
    """Any reply cuts the one before it short. After "wait", the rest is kept for "go on"."""
    return now.but(paused=now.machine.unspoken if command.flag("pause") else ()).says("All right.")


def go_on(now: Conversation) -> Next:
    return _again(now.but(paused=()), now.paused)


def repeat_from(now: Conversation, command: Command) -> Next:
    """The last reply from one piece's order on, or just that order if the reply did not have it."""
    lines = now.playing().would([replace(command, intent=ORDER_OF)])[0].lines
    keys = {line.key for line in lines if isinstance(line, Given)}
    rest = tuple(dropwhile(lambda part: keys.isdisjoint(part.pieces), now.last_reply.parts))
    return _again(now, rest or Wording().parts(lines))


def _again(now: Conversation, parts: Sequence[Part]) -> Next:
    said = [part for part in parts if part.kind != Kind.QUESTION]
    return Next(now, Reply(text_of(said), asks_again=True, aside=True, paragraphs=said))


def note(now: Conversation, _: Command) -> Next:
    """A miss, a wound, or a loss of the player's own."""
    return now.but(last=None).undone_by(NOTHING_TO_UNDO).says("Noted. That changes no orders.")


def score(now: Conversation, _: Command) -> Next:
    match = now.playing()
    result, text = match.game.result(match.moment.state), match.game.score(match.moment.state)
    return now.says(result.text if result else text or NOT_KEPT)


def tally(now: Conversation, command: Command) -> Next:
    """Few games keep any."""
    count = now.match.view.get(command.text("of")) if now.match and command.has("of") else None
    return now.says(NOT_KEPT if count is None else f"You have destroyed {count or 'none'}.")


def timer(now: Conversation, command: Command) -> Next:
    """For the player's turn. It stops by itself when that is over."""
    running, minutes = now.machine.timer, command.number("minutes", USUAL_MINUTES)
    left = running.left if running else 0
    if command.flag("asks"):
        time = [
            counted(count, unit)
            for count, unit in zip(divmod(left, 60), ("minute", "second"), strict=True)
            if count
        ]
        return now.says(f"{listing(time)} left." if left else "No timer is running.")
    if not 1 <= minutes <= LONGEST_TIMER:
        raise Illegal(f"A timer runs for 1 to {LONGEST_TIMER} minutes.")

    def set_it(then: Conversation) -> Next:
        machine = then.machine
        if machine.timer:
            machine.timer.stop()
        machine.timer = (
            None if command.flag("stops") else Timer(60 * minutes, machine.announce, then.opponents_turn)
        )
        after = then.undone_by(Cannot("For the timer, say: stop the timer, or: start the timer."))
        return after.says(
            "The timer is stopped." if command.flag("stops") else f"{counted(minutes, 'minute')}, from now."
        )

    return chore(set_it)(now)


def sleep(now: Conversation, command: Command) -> Next:
    saved = "Everything is saved. " if command.flag("for_the_day") else ""
    after = now.but(asleep=True).undone_by(_awake)
    return after.says(f"{saved}I will ignore what I hear until you call me and say: start listening.")


def _awake(now: Conversation) -> Next:
    return now.but(asleep=False, undoings=tuple(each for each in now.undoings if each is not _awake)).says(
        "Listening."
    )


def leave(now: Conversation, _: Command) -> Next:
    if now.machine.unattended:
        return now.says("Everything is saved. You can switch me off.")
    return now.but(leaving=True).says("Everything is saved. Goodbye.")


def roll_loose_dice(now: Conversation, command: Command) -> Next:
    count, sides = command.number("count"), command.number("sides", 6)
    if not (1 <= count <= MOST_LOOSE_DICE and 2 <= sides <= 100):
        raise Illegal(f"I can roll 1 to {MOST_LOOSE_DICE} dice, of 2 to 100 sides.")
    rolls, dice = [], now.loose_dice
    for _ in range(count):
        roll, dice = dice.roll(sides)
        rolls.append(roll)
    text = f"Rolled {listing(rolls)}" + (f": {sum(rolls)} in all." if count > 1 else ".")
    return Next(now.but(loose_dice=dice).undone_by(NOTHING_TO_UNDO), Reply(text))


HANDLERS: dict[str, Handler] = {
    "repeat": repeat,
    "repeat_question": repeat_question,
    "repeat_from": repeat_from,
    "recap": recap,
    "house_rules": list_house_rules,
    "keep_house_rules": keep_house_rules,
    "brief": set_brief,
    "help": give_help,
    "adjust_voice": adjust_voice,
    "hush": hush,
    "noted": note,
    "not_kept": tally,
    "score": score,
    "sleep": sleep,
    "timer": timer,
    "wake": lambda now, _: _awake(now),
    "silence": silence,
    "other_speaker": other_speaker,
    "address": lambda now, _: Next(now, Reply(now.machine.directions())),
    "save": lambda now, _: now.says("Every step is saved as it happens."),
    "quit": leave,
    "roll_loose_dice": roll_loose_dice,
}
