"""From one line to its reply: read it, settle any second thoughts, and hand it to the table or the game."""

from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz, process

from companion.language import sentences as sentence_files
from companion.language import words
from companion.language.command import Command
from companion.language.language import Language
from companion.language.reading import Reading, read
from companion.rules.errors import Ambiguous, Illegal
from companion.table import corrections, forces, manners, rescue, saves
from companion.table.corrections import INSIST, MENTION, SORRY, Attempt
from companion.table.sitting import COMMON_SENTENCES, Reply, Sitting
from companion.table.wording import sentences

HANDLERS = forces.HANDLERS | manners.HANDLERS | rescue.HANDLERS | saves.HANDLERS
_NOT_FOR_GAMES = (SORRY, INSIST, MENTION, "load_force")
_ASKS_FOR = frozenset({"you", "who", "which", "what", "why", "where", "how", "please"})
CLOSE_ENOUGH = 65
"""How alike, in per cent, a line and an example must be for the example to be suggested."""


class Unclear(Exception):
    """Not understood. The message suggests what would work."""


def reply_to(sitting: Sitting, line: str, typed: bool) -> Reply:
    """Of readings that are equally literal, the first that is legal now is the one that was meant."""
    readings = read(sitting.language, line, typed=typed)
    if not readings:
        sitting.last_attempt = None  # A correction now would be meant for this line, not the one before.
        raise Unclear(_not_understood(sitting, line))
    if match := sitting.match:
        readings.sort(
            key=lambda r: not match.game.prefers(match.now.state, r.commands[0], match.now.talk.focus)
        )
    if readings[0].is_a_guess:
        readings = _legal_guess(sitting, readings)
    last = sitting.last_attempt
    failures: list[tuple[Exception, Attempt | None]] = []
    for reading in readings:
        try:
            return _obey(sitting, line, reading.commands, last)
        except (Illegal, Unclear) as failure:
            failures.append((failure, sitting.last_attempt))
    first, sitting.last_attempt = failures[0]
    raise first


def _legal_guess(sitting: Sitting, readings: list[Reading]) -> list[Reading]:
    """Where guesses that are equally good would lead to different games, ask."""
    match = sitting.match
    own = (
        r.commands for r in readings if not any(c.intent in (*HANDLERS, *_NOT_FOR_GAMES) for c in r.commands)
    )
    outcomes = [state for commands in own if match and readings[1:] and (state := match.preview(commands))]
    if any(state != outcomes[0] for state in outcomes):
        raise Unclear("I can read that in two ways. Put it more plainly.")
    return readings


def _is_a_question(line: str) -> bool:
    """ "Blip three is dead?" is one; "could you roll?" and "who goes first?" ask for something to be done."""
    return line.rstrip().endswith("?") and not _ASKS_FOR.intersection(words.split(line))


def _obey(sitting: Sitting, line: str, said: Sequence[Command], last: Attempt | None) -> Reply:
    # "Done, keep going" says one thing twice.
    said = [c for c, before in zip(said, [None, *said], strict=False) if c.slots or c != before]
    said = [command for command in said if command.intent != "noted"] or said
    if said[1:] and (said[0].intent == "hush" or (said[0].intent == "no" and said[1].intent == "undo")):
        said = said[1:]  # "Hang on, it's turn three."
    plain = [command for command in said if command.intent != SORRY]
    if not plain:
        sitting.last_attempt = replace(last, regretted=True) if last else None
        return Reply("Tell me what it should be, or say undo.", aside=True)
    intents = {command.intent for command in plain}
    if sitting.offer and intents in ({"yes"}, {"no"}):
        offer, sitting.offer = sitting.offer, None
        return offer.accept() if "yes" in intents else Reply(offer.declined)
    if intents & HANDLERS.keys():
        if len(set(plain)) > 1:
            raise Unclear("One of those at a time, please.")
        return HANDLERS[plain[0].intent](sitting, plain[0])
    return _play(sitting, line, said, last)


def _play(sitting: Sitting, line: str, said: Sequence[Command], last: Attempt | None) -> Reply:
    match = sitting.playing()
    commands, replaces_last = corrections.resolve(said, last)
    stray = (
        c.intent == INSIST or (c.intent == MENTION and (c.has("number") or commands[1:])) for c in commands
    )
    if any(stray):
        sitting.last_attempt = None
        raise Unclear(_not_understood(sitting, line))
    plain = [command for command in commands if command.intent != "load_force"]
    if _is_a_question(line) and match.preview(plain) not in (None, match.now.state):
        raise Unclear(
            "That is a question, so I changed nothing. If it is so, say it without the question mark."
        )
    instead = bool(replaces_last and last and last.made_step)
    before, mistake = match.save, match.now.heard
    # A correction that is turned down leaves the mistake standing, and still open to correction.
    sitting.last_attempt = last if instead else Attempt(tuple(commands), refused=True)
    try:
        played = [forces.muster(sitting, c) if c.intent == "load_force" else c for c in commands]
        moment = match.play(line, played, instead=instead)
    except Ambiguous as doubt:
        sitting.last_attempt = Attempt(
            tuple(commands), made_step=instead, gap=doubt.slot, choices=doubt.choices
        )
        raise Unclear(str(doubt)) from doubt
    made_step = match.save != before
    sitting.last_attempt = Attempt(tuple(commands), made_step)
    if made_step:
        sitting.offer = None
    retraction = f'Took back "{mistake}".' if instead else None
    return Reply(sentences(retraction, moment.reply), moment.talk.in_full, asks_again=instead)


def _not_understood(sitting: Sitting, line: str) -> str:
    if sitting.match is None:
        return f"I did not understand that. To begin, say: {sitting.how_to_start}."
    for game in sitting.games.values():
        there = Language(sentence_files.load(COMMON_SENTENCES, *game.sentences))
        if set(sitting.match.game.sentences) < set(game.sentences) and read(there, line, typed=False):
            return f"That needs the {game.title}. Say: play {game.called[0]}."
    said = words.spoken(words.split(line)[:20])
    if (
        said
        and sitting.question
        and any(r.opening.intent in ("yes", "no") for r in read(sitting.language, said[0]))
    ):
        return f"I did not understand all of that. {sitting.question.text}"
    heard = words.join(said)
    examples = [] if words.NEGATIONS.intersection(said) else sitting.language.examples()
    near = process.extractOne(heard, examples, scorer=fuzz.ratio, score_cutoff=CLOSE_ENOUGH)
    hint = f"Try something like: {near[0]}." if near else "Say help to hear what works now."
    return f"I did not understand that. {hint}"
