"""What to say to a line that was not understood, and what to remember of it."""

from rapidfuzz import fuzz, process

from companion.dialogue.conversation import Conversation, Next
from companion.dialogue.questions import Which
from companion.language import sentences, words
from companion.language.command import MENTION
from companion.language.guessing import mentions
from companion.language.language import CONFIRMATION, Language
from companion.language.reading import read
from companion.table.game import COMMON_SENTENCES, Game
from companion.table.wording import capital

CLOSE_ENOUGH = 65
"""How alike, in per cent, a line and an example must be for the example to be suggested."""
LONGEST_ELSEWHERE = 80
"""Characters of a line that is also tried in a larger game."""
MOST_READ_BACK = 8
"""Words of speech that was not understood."""


def not_understood(now: Conversation, line: str, *, spoken: bool, is_talk: bool = False) -> Next:
    """From now on "it" is what the line named. If it named none and was no talk, "it" is in doubt."""
    named, match = subject_of(now, line), now.match
    after = now.but(
        match=match if not match or (is_talk and not named) else match.remembering(focus=()),
        last=None,  # A correction now would be meant for this line, not the one before.
        subject=named,
        has_asked_about_it=bool(named and not is_talk),
        lately=(line, *now.lately[:-1]) if named or not is_talk else now.lately,
    )
    read_back = spoken and 0 < len(line.split()) <= MOST_READ_BACK and words.UNHEARD not in line
    apology = f'I did not understand "{line}".' if read_back else "I did not understand that."
    return after.is_puzzled(_advice(now, line, apology, named, is_talk))


def subject_of(now: Conversation, line: str) -> str | None:
    """The pieces that a line names, if they are in play."""
    for named in mentions(language := now.language, line).values() if now.match else ():
        for reading in read(language, named, typed=False)[:1]:
            is_a_piece = (
                reading.intent == MENTION
                and not reading.commands[1:]
                and not reading.commands[0].has("number")
            )
            if is_a_piece and now.playing().allows(reading.commands):
                return named
    return None


def _advice(now: Conversation, line: str, apology: str, named: str | None, is_talk: bool) -> str:
    if now.match is None:
        return f"{apology} To begin, say: {now.how_to_start}."
    if game := _larger_game(now, line):
        return f"That needs the {game.title}. Say: play {game.called[0]}."
    if isinstance(now.pending, Which):
        return f"{apology} {now.pending.text}"
    said = words.spoken(words.split(line)[:20])
    if (
        said
        and now.question
        and any(reading.intent in CONFIRMATION for reading in read(now.language, said[0]))
    ):
        return f"I did not understand all of that. {now.question}"
    if named and is_talk:
        return f"{apology} I took it for talk."
    if named:
        return f"{capital(named)}: what about {'them' if ' and ' in named or named.endswith('s') else 'it'}?"
    examples = [] if words.NEGATIONS.intersection(said) else now.language.examples()
    near = process.extractOne(words.join(said), examples, scorer=fuzz.ratio, score_cutoff=CLOSE_ENOUGH)
    return f"{apology} {f'Try something like: {near[0]}.' if near else 'Say help to hear what works now.'}"


def _larger_game(now: Conversation, line: str) -> Game[object] | None:
    """One that has this game's sentences, and that line too, with a piece or a word of its own in it."""
    own = now.language
    for game in now.games.values() if len(line) < LONGEST_ELSEWHERE else ():
        if set(now.playing().game.sentences) < set(game.sentences) and not own.vocabulary.issuperset(
            words.split(line)
        ):
            there = Language(sentences.load(COMMON_SENTENCES, *game.sentences))
            if any(reading.intent != MENTION for reading in read(there, line, typed=False)):
                return game
    return None
