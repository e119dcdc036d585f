"""From the arbiter's verdict on a line to a step: acting on it, putting it as a guess, or missing it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.dialogue import corrections, misses
from companion.dialogue.arbiter import ENDINGS, Preview, Verdict, as_said
from companion.dialogue.conversation import Conversation, Next, Request
from companion.dialogue.exchange import Status
from companion.dialogue.playing import Stray
from companion.dialogue.questions import Guess, Which, kept_from
from companion.dialogue.step import NOT_FOR_GAMES, step
from companion.language import words
from companion.language.command import MENTION, NOTED
from companion.language.guessing import names_of
from companion.language.language import CONFIRMATION
from companion.language.meanings import agreeing
from companion.language.reading import Reading, read
from companion.table.wording import capital, sentences

REMEMBERED = 4
"""Lines of either side."""

_ASKS_FOR = frozenset({"you", "who", "which", "what", "why", "where", "how", "please"})


def respond(now: Conversation, verdict: Verdict, *, spoken: bool, before: Conversation | None = None) -> Next:
    """`before` is how things stood before the first part of the same sentence was answered."""
    start = now.back_at(before) if before else now
    after = _respond(start, verdict, spoken)
    if before and after.reply.status != Status.OK:
        return kept_from(now, after)
    return after._replace(reply=replace(after.reply, asks_again=True)) if before else after


def preview(now: Conversation, reading: Reading) -> Preview:
    """What a reading would come to, as far as the player can know."""
    before, said = now.veiled, as_said(reading).outcome
    request = _request(now, words.join(reading.wording), [reading])
    try:
        after, reply, chore, _ = step(before, request)
    except Stray:
        return Preview(said, is_legal=False, is_adrift=True)
    if reply.status != Status.OK:
        lacks_a_part = isinstance(after.pending, Which) and after.pending is not now.pending
        return Preview(said, lacks_a_part, is_harmless=True, lacks_a_part=lacks_a_part)
    is_a_yes_or_no = set(request.intents) <= {*CONFIRMATION}  # "Yes?" cannot be asked.
    if (
        before.match
        and after.match
        and after.match.moment.state != before.match.moment.state
        and after.match.is_new
    ):
        state, is_grave = (
            after.match.moment.state,
            not is_a_yes_or_no and after.match.is_graver_than(before.match),
        )
        return Preview(state, is_grave=is_grave, was_turned_down=state in now.turned_down)
    ends = not ENDINGS.isdisjoint(request.intents)
    if chore or ends or _bearings(after) != _bearings(before):
        return Preview(said, is_grave=ends and not request.whether)
    return Preview((reply.in_full or reply.text, reply.asks_again), is_harmless=True)


def _bearings(now: Conversation) -> object:
    """All but the game's state that a line can change, and that the player would mind."""
    return now.head, now.pending and now.pending.text, now.preferences, now.asleep, now.loose_dice


def _respond(now: Conversation, verdict: Verdict, spoken: bool) -> Next:
    if not verdict.readings:
        return misses.not_understood(now, verdict.text, spoken=spoken, is_talk=verdict.is_talk)
    reading, guess = verdict.readings[0], now.pending if isinstance(now.pending, Guess) else None
    opens_with_yes_or_no = reading.intent in CONFIRMATION or reading.wording[0] in CONFIRMATION
    if guess and opens_with_yes_or_no and (reading.opening.only_after or not verdict.is_sure):
        return guess.put(now, "I did not catch that.")  # "Yes, two" could be for either question.
    if not verdict.is_sure and all(command.intent in CONFIRMATION for command in reading.commands):
        return now.is_puzzled(
            sentences("I did not catch that.", now.question)
        )  # "No?" would only muddle things.
    readings = [_with_the_subject(now, each) for each in verdict.readings]
    if not verdict.is_sure or (readings[0] != reading and _is_a_leap(now, readings[0])):
        return _guess(now, replace(verdict, readings=readings)).put(now)
    try:
        after = step(now, _request(now, verdict.text, readings))
    except Stray:
        return misses.not_understood(now, verdict.text, spoken=spoken)
    return _remembering(now, after, verdict.text, readings[0])


def _guess(now: Conversation, verdict: Verdict) -> Guess:
    """The player is to check it, so it has the piece's name in place of an "it"."""
    first, outcome = verdict.readings[0], preview(now, verdict.readings[0]).outcome
    named = (each for name in _names_in_focus(now, first) for each in _naming(now, first, name))
    if plainer := next((each for each in named if preview(now, each).outcome == outcome), None):
        verdict = replace(verdict, readings=[plainer])
    wording = verdict.wording
    return Guess(f"{capital(wording).rstrip('?')}?", _request(now, wording, verdict.readings), now, outcome)


def _names_in_focus(now: Conversation, reading: Reading) -> list[str]:
    if not now.match or words.PRONOUNS.isdisjoint(reading.wording):
        return []
    return names_of(now.language, now.match.focus)


def _remembering(now: Conversation, after: Next, line: str, reading: Reading) -> Next:
    """What the line was about."""
    is_idle = reading.intent == NOTED or reading.is_a_question
    conversation = after.conversation.but(
        subject=misses.subject_of(now, line) if is_idle else None,
        has_asked_about_it=False,
        lately=(words.join(reading.wording), after.reply.text, *now.lately)[:REMEMBERED],
    )
    return after._replace(conversation=conversation)


def _with_the_subject(now: Conversation, reading: Reading) -> Reading:
    """After "what about the havocs?", "they are dead" is "havocs are dead"."""
    return next(_naming(now, reading, now.subject), reading) if now.subject else reading


def _naming(now: Conversation, reading: Reading, name: str) -> Iterator[Reading]:
    """With that name for the pronoun of its first clause."""
    at = next((at for at, word in enumerate(reading.wording) if word in words.PRONOUNS), None)
    if at is not None and "and" not in reading.wording[:at]:
        named = words.join(
            (*reading.wording[:at], agreeing(name, words.join(("", *reading.wording[at + 1 :]))))
        )
        for each in read(now.language, named, typed=False):
            if each.intent == reading.intent:
                yield replace(each, is_a_question=reading.is_a_question, unread=reading.unread)


def _is_a_leap(now: Conversation, reading: Reading) -> bool:
    """After "blip two killed a Marine", "he is dead" must not remove blip two unasked."""
    return not now.has_asked_about_it and preview(now, reading).is_grave


def _request(now: Conversation, line: str, readings: Sequence[Reading]) -> Request:
    readings = [r for r in readings if all(command.intent != NOTED for command in r.commands)] or readings
    if match := now.match:
        readings = sorted(
            readings, key=lambda r: not match.game.prefers(match.moment.state, r.commands[0], match.focus)
        )
    first, *others = (_one_request(line, _with_the_subject(now, reading)) for reading in readings)
    return replace(first, otherwise=tuple(others))


def _one_request(line: str, reading: Reading) -> Request:
    is_urging = reading.wording[:2] == ("go", "on") and bool(reading.commands[1:])  # "Go on then, your turn."
    first, *rest = reading.commands[is_urging:]
    if reading.opening.only_after and [command.intent for command in rest] == ["yes"]:
        rest = []  # "Two and five are, yeah."
    # "Blip three is dead?" asks whether it is so. "Could you roll?" and "and the havocs?" ask for something.
    has_a_mark = line.rstrip().endswith("?") and _ASKS_FOR.isdisjoint(words.split(line))
    asks = reading.is_a_question or (has_a_mark and first.intent not in {*NOT_FOR_GAMES, MENTION})
    return Request(
        line,
        tuple(corrections.as_meant([first, *rest])),
        whether=words.join(reading.wording) if asks else None,
        unread=reading.unread,
    )
