"""Weighing all that a line may have been, to settle whether to act on it, ask, or own up to missing it.

Each candidate is read, and previewed against the rules. Those that would come to the same thing pool their
odds. The likeliest outcome is acted on only if it leaves little to the rest, nonsense included.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from companion.language import words
from companion.language.command import MENTION, NOTED, Command
from companion.language.guessing import interpretations
from companion.language.language import CONFIRMATION, Language
from companion.language.reading import Reading, read
from companion.language.words import UNHEARD, Candidate

# In log probability.
ILLEGAL_PENALTY = 2.5
LOOSE_FIT_PENALTY = 2.0
"""For a line with a second clause, or with a word that is passed over, such as "instead"."""
NO_SENTENCE_PENALTY = 2.9
"""For words that are no sentence of the game."""
NO_REPLY_PENALTY = 4.2
"""For words that are no sentence, just after a question. A short answer is easily misheard."""
NONSENSE_PENALTY = 0.5
"""On top of that, for the chance that they mean nothing."""
TURNED_DOWN_PENALTY = 2.0
"""For what the player has just said "no" to, or undone. They are likely to be trying the line again."""
PLAINLY_SAID = -0.5
"""Words that are so likely by their sound alone were surely said."""
CLEAR_WORD = -0.22
"""The same for each word of a loss or an end, on average."""
OUT_OF_THE_RUNNING = 12
"""A candidate that trails the likeliest by this much is not even read."""

# Shares of all the odds.
SURE = 0.78
SURE_IF_HARMLESS = 0.45
"""A query, or what the rules would refuse, does no harm if it is wrong."""
SURE_OF_MEANING = 0.7
"""For typed words that are no sentence, and for heard ones that would do no harm."""
SURE_OF_A_LOSS = 0.82
"""For words that are no sentence, and would remove a piece or decide the game."""
SURE_OF_THE_END = 0.92
"""For words that are no sentence, and would end the game, or the evening."""
ILLEGAL_GUESS = 0.3
"""What is left of a guess that the rules refuse or cannot finish, if they allow another."""
CERTAIN = 0.95
"""No guess is surer than this."""
WORTH_A_GUESS = 0.3
"""To ask whether words that are no sentence had some meaning."""
WORTH_A_GRAVE_GUESS = 0.5
"""The same for a loss or an end, which must never be the opposite of what was said."""
WORTH_A_HEARD_GUESS = 0.15
"""The same for speech, where the words are in doubt too."""
WORTH_ASKING = 0.02
WORTH_INTERRUPTING = 0.3
"""To ask about speech that may not have been meant for the companion."""

SCRAP = 2
"""Words. So few, if they are no sentence, are as likely to be some other word misheard."""
SHORT_REPLY = 3
"""Words. A longer sentence that fits worse than a mumble is never sure. With no wake word, it was noise."""

ENDINGS = frozenset({"end_game", "quit"})


class Meant(Enum):
    """Whether a line was meant for the companion."""

    SURELY = auto()
    IF_UNDERSTOOD = auto()
    IF_A_SENTENCE = auto()
    """The wake word was in doubt, so only the game's own wordings count, and only if they are legal."""
    IF_A_REPLY = auto()
    """Only if it answers the open question, or corrects the last command."""


class Speech(NamedTuple):
    candidates: Sequence[Candidate]
    """The likeliest first."""
    meant: Meant = Meant.SURELY
    verbatim: Candidate | None = None
    """The words by their sound alone, with their own log probability. Not every recogniser can give them."""


class Preview(NamedTuple):
    outcome: object
    """Equal for readings that come to the same thing."""
    is_legal: bool = True
    is_harmless: bool = False
    """It would change nothing."""
    lacks_a_part: bool = False
    """The rules would ask "which one?"."""
    is_grave: bool = False
    """It would remove a piece, or end the game."""
    was_turned_down: bool = False
    is_adrift: bool = False
    """It has a bare name or number with nothing to complete."""

    @property
    def is_whole(self) -> bool:
        return self.is_legal and not self.lacks_a_part


@dataclass(frozen=True)
class Verdict:
    text: str
    readings: Sequence[Reading] = ()
    """Empty if nothing made sense. Of several, the first that is legal is the one that was meant."""
    is_sure: bool = False
    is_talk: bool = False
    """It has no readings because it reports nothing, as a plan or a joke does."""

    @property
    def commands(self) -> tuple[Command, ...]:
        return self.readings[0].commands if self.readings else ()

    @property
    def wording(self) -> str:
        """As the game's own sentences have it. A question keeps its own words."""
        return self.text if self.readings[0].is_a_question else words.join(self.readings[0].wording)

    def goes_on_from(self, first: "Verdict") -> bool:
        """Whether this is more of the same sentence, after a pause.

        A rest that makes no sense is taken for talk, unless the first part was no more than a name. A rest
        such as "yes" or "undo" is a line of its own.
        """
        if not first.readings:
            return bool(self.readings)
        added = len(words.spoken(words.split(self.text))) - len(words.spoken(words.split(first.text)))
        if not self.readings:
            return added > 1 and first.commands[-1].intent == MENTION
        begins, rest = self.commands[: len(first.commands)], self.commands[len(first.commands) :]
        is_a_reply = all(command.source == "table" and command.intent != MENTION for command in rest)
        return added > 0 and not (begins == first.commands and is_a_reply)


@dataclass
class _Option:
    text: str
    readings: list[Reading]
    preview: Preview
    odds: float
    is_guessed: bool = False
    is_talk: bool = False
    is_forced: bool = False
    """It is a long sentence that fits the sound worse than a mumble would, and no other words mean it."""


Previewer = Callable[[Reading], Preview]


def as_said(reading: Reading) -> Preview:
    return Preview((reading.commands, reading.is_a_question))


def with_no_game(reading: Reading) -> Preview:
    """No piece is in play, so a bare name is likelier to be the start of a sentence."""
    return as_said(reading)._replace(is_legal=reading.intent != MENTION)


def on_typing(language: Language, line: str, preview: Previewer) -> Verdict:
    """The words are certain, so only their meaning can be in doubt."""
    literal = read(language, line)
    is_adrift = literal and literal[0].has_a_scrap and all(preview(each).is_adrift for each in literal)
    literal = [] if is_adrift else literal
    if literal and literal[0].is_exact:
        return Verdict(line, literal, is_sure=True)
    *meanings, none = _guessed(language, line, 1, preview)
    reports = (o for o in meanings if o.readings[0].intent != NOTED or o.odds >= SURE_IF_HARMLESS)
    best = max(reports, key=lambda option: option.odds, default=None)
    # What is left of the literal readings has a typo, or a name that is not in play.
    changes = [(r, seen.outcome) for r in literal if (seen := preview(r)).is_legal and not seen.is_harmless]
    if (
        best
        and _is_sure(best)
        and not _is_in_doubt(line, best)
        and not (changes and best.preview.is_harmless)
        and not _says_less(best.readings[0], literal)
    ):
        return Verdict(line, best.readings, is_sure=True)
    may_ask = best and best.preview.is_legal and not best.readings[0].is_a_question
    enough = SURE_OF_MEANING if best and best.preview.is_grave else 1 / 2
    is_likelier = (
        best and literal and best.odds > enough and _is_swallowed(literal, best.readings[0], preview)
    )
    if best and may_ask and (is_likelier or not literal):
        return Verdict(line, best.readings)
    if any(outcome != changes[0][1] for _, outcome in changes):
        return Verdict(line, [changes[0][0]])
    return Verdict(line, literal, is_sure=bool(literal), is_talk=none.is_talk and not literal)


def _is_sure(typed: _Option) -> bool:
    """To answer a query takes no longer than to ask whether it was meant."""
    is_a_query = typed.preview.is_harmless and typed.preview.is_whole and not typed.readings[0].is_a_question
    usually = (
        WORTH_A_GUESS if is_a_query else SURE_IF_HARMLESS if typed.preview.is_harmless else SURE_OF_MEANING
    )
    return typed.odds >= _needed(typed, usually)


def _is_in_doubt(line: str, typed: _Option) -> bool:
    """Whether a figure would be left out of a change, or a loss rests on a word that only looks like one."""
    reading = typed.readings[0]
    if typed.preview.is_harmless:
        return False
    said, plain = (words.spoken(each) for each in (words.split(line), reading.wording))
    unlike = [pair for pair in zip(said, plain, strict=False) if pair[0] != pair[1]]
    is_a_look_alike = len(said) == len(plain) and len(unlike) == 1 and Levenshtein.distance(*unlike[0]) == 1
    figures = (word for clause in reading.unread for word in words.spoken(words.split(clause)))
    return (typed.preview.is_grave and is_a_look_alike) or len(words.NUMBERS.intersection(figures)) > 1


def _says_less(guess: Reading, literal: Sequence[Reading]) -> bool:
    """To leave out a name that is not known would be to act on some other piece."""
    said, *fully = ({(c.intent, slot) for c in r.commands for slot in c.slots} for r in (guess, *literal[:1]))
    is_a_name = bool(fully) and said < fully[0] and all(" " not in str(v) for _, (_, v) in fully[0] - said)
    return is_a_name and guess.commands[0].intent == literal[0].commands[0].intent


def _is_swallowed(literal: Sequence[Reading], guess: Reading, preview: Previewer) -> bool:
    """Whether half the line was taken for a name that is not in play."""
    is_long = any(len(str(value).split()) > 2 for _, value in literal[0].commands[0].slots)
    is_about_another = words.PRONOUNS.isdisjoint(guess.wording) and not _says_less(guess, literal)
    return (is_long or is_about_another) and not any(preview(reading).is_legal for reading in literal)


def _needed(option: _Option, usually: float) -> float:
    ends = any(command.intent in ENDINGS for command in option.readings[0].commands)
    if not option.is_guessed:
        return usually
    return SURE_OF_THE_END if ends else SURE_OF_A_LOSS if option.preview.is_grave else usually


def on_hearing(language: Language, speech: Speech, preview: Previewer = as_said) -> Verdict:
    candidates, meant, options = speech.candidates, speech.meant, list[_Option]()
    mumble = dict(candidates).get(UNHEARD, -math.inf)
    for text, score in candidates:
        is_forced = score < mumble and len(text.split()) > SHORT_REPLY
        is_made_up = is_forced and meant in (Meant.IF_A_REPLY, Meant.IF_A_SENTENCE)
        if score > candidates[0].score - OUT_OF_THE_RUNNING and not is_made_up:
            for option in _options(language, text, score - candidates[0].score, meant, preview):
                odds = option.odds * math.exp(-TURNED_DOWN_PENALTY * option.preview.was_turned_down)
                _pool(options, replace(option, odds=odds, is_forced=is_forced and not option.is_guessed))
    best = _likeliest(options)
    share = best.odds / sum(option.odds for option in options) if best else 0
    least = WORTH_A_HEARD_GUESS if best and best.is_guessed else WORTH_ASKING
    if not best or share < (least if meant == Meant.SURELY else WORTH_INTERRUPTING):
        text = next((candidate.text for candidate in candidates if candidate.text not in ("", UNHEARD)), "")
        return Verdict(text, is_talk=any(option.is_talk for option in options))
    harmless = best.preview.is_harmless and meant == Meant.SURELY
    for_a_query = SURE_OF_MEANING if best.is_guessed else SURE_IF_HARMLESS
    is_sure = share >= _needed(best, for_a_query if harmless else SURE)
    if not harmless and (candidates[0].text == UNHEARD or best.is_forced):
        is_sure = False
    if meant == Meant.IF_A_REPLY and not language.guessing and _rides_on_a_yes(best.readings[0]):
        is_sure = False
    return Verdict(best.text, best.readings, is_sure and _is_borne_out(language, speech, best, preview))


def _is_borne_out(language: Language, speech: Speech, best: _Option, preview: Previewer) -> bool:
    """Whether the sound by itself allows a change. The game's odds make "blip one instead" a death.

    It must not lose to verbatim words that plainly say something else. A loss or an end must be
    what they clearly say.
    """
    if best.is_guessed and best.readings[0].intent == NOTED and not speech.verbatim:
        return False  # Words that were strung together from a grammar are garble, not talk.
    if best.preview.is_harmless or not (verbatim := speech.verbatim):
        return not best.preview.is_grave
    meanings = _options(language, verbatim.text, 0, speech.meant, preview)
    agreeing = _like(meanings, best.preview)
    agrees = agreeing is not None and agreeing.odds >= SURE_OF_MEANING * sum(o.odds for o in meanings)
    if best.preview.is_grave:
        return agrees and verbatim.score > CLEAR_WORD * len(verbatim.text.split())
    outscores_them = dict(speech.candidates).get(best.text, math.inf) > verbatim.score
    return agrees or outscores_them or verbatim.score < PLAINLY_SAID


def _likeliest(options: Sequence[_Option]) -> _Option | None:
    """A doubtful guess gives way to a sentence about the same piece that also explains the other words."""
    ranked = sorted((option for option in options if option.readings), key=lambda option: -option.odds)
    whole = sum(option.odds for option in options)
    if ranked and ranked[0].is_guessed and ranked[0].odds < SURE * whole and (named := _slots(ranked[0])):
        sentences = (o for o in ranked if not o.is_guessed and o.odds >= WORTH_ASKING * whole)
        return next((sentence for sentence in sentences if named < _slots(sentence)), ranked[0])
    return next(iter(ranked), None)


def _slots(option: _Option) -> set[object]:
    return {slot for command in option.readings[0].commands for slot in command.slots}


def _rides_on_a_yes(reading: Reading) -> bool:
    """Any scrap of talk can sound like yes or no, so a command after that needs more than this."""
    first, *rest = reading.commands
    return first.intent in CONFIRMATION and any(c.source != "table" and c.intent != MENTION for c in rest)


def _options(language: Language, text: str, score: float, meant: Meant, preview: Previewer) -> list[_Option]:
    readings = read(language, text, typed=False)
    if not readings and meant in (Meant.SURELY, Meant.IF_UNDERSTOOD) and UNHEARD not in text:
        *meanings, none = _guessed(language, text, odds := math.exp(score - NO_SENTENCE_PENALTY), preview)
        if len(text.split()) > SCRAP or not meanings:
            return [*meanings, none]
        half = math.exp(-NONSENSE_PENALTY) / 2
        return [
            *(replace(option, odds=option.odds * half) for option in meanings),
            replace(none, odds=odds * half),
        ]
    if readings:
        score -= LOOSE_FIT_PENALTY * bool(readings[0].cost)
    else:
        score -= NO_REPLY_PENALTY if meant == Meant.IF_A_REPLY else NO_SENTENCE_PENALTY
    if meant == Meant.IF_A_REPLY:
        readings = [reading for reading in readings if language.invites(reading.opening)]
    if meant == Meant.IF_A_SENTENCE:
        readings = [reading for reading in readings if preview(reading).is_legal]
    if not readings:
        return [_Option(text, [], Preview(None), math.exp(score - NONSENSE_PENALTY))]
    seen = _seen(readings, preview)
    return [_Option(text, readings, seen, math.exp(score - ILLEGAL_PENALTY * (not seen.is_legal)))]


def _guessed(language: Language, text: str, odds: float, preview: Previewer) -> list[_Option]:
    """The meanings of words that are no sentence share those words' odds. Having none comes last."""
    found, talk = list[_Option](), 0.0
    for readings, fit in interpretations(language, text):
        if not readings:
            talk = fit
        elif same := _like(found, seen := _seen(readings, preview)):
            same.odds = min(1, same.odds + fit)
        else:
            found.append(_Option(text, readings, seen, fit, is_guessed=True))
    if noted := next((option for option in found if option.readings[0].intent == NOTED), None):
        noted.odds, talk = min(1, noted.odds + talk), 0  # Either way, nothing is to change.
    doubted = [o for o in found if not o.preview.is_whole] if any(o.preview.is_whole for o in found) else []
    whole = 1 - sum(option.odds for option in doubted) * (1 - ILLEGAL_GUESS)
    for option in found:
        option.odds = min(CERTAIN, option.odds * (ILLEGAL_GUESS if option in doubted else 1) / whole)
    worthy = (o for o in found if o.odds >= (WORTH_A_GRAVE_GUESS if o.preview.is_grave else WORTH_A_GUESS))
    kept = [replace(option, odds=odds * option.odds) for option in worthy]
    rest = odds - sum(option.odds for option in kept) if kept else odds * math.exp(-NONSENSE_PENALTY)
    return [*kept, _Option(text, [], Preview(None), rest, is_talk=talk >= SURE_IF_HARMLESS)]


def _seen(readings: Sequence[Reading], preview: Previewer) -> Preview:
    """Of readings that are equally literal, the first that is legal is the one that was meant."""
    previews = [preview(reading) for reading in readings]
    return next((seen for seen in previews if seen.is_legal), previews[0])


def _like(options: Sequence[_Option], seen: Preview) -> _Option | None:
    return next((option for option in options if option.preview.outcome == seen.outcome), None)


def _pool(options: list[_Option], new: _Option) -> None:
    if same := _like(options, new.preview):
        if same.is_guessed and not new.is_guessed:  # The log and the echo get the game's own words.
            same.text, same.readings, same.is_guessed = new.text, new.readings, False
        same.odds += new.odds
        same.is_talk |= new.is_talk
        same.is_forced &= new.is_forced
    else:
        options.append(new)
