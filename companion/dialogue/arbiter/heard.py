"""Weighing speech, where the words are in doubt as well as their meaning."""

import math
from collections.abc import Sequence
from dataclasses import replace

from companion.dialogue.arbiter.options import (
    NONSENSE_PENALTY,
    SURE_IF_HARMLESS,
    SURE_OF_MEANING,
    Option,
    meanings_of,
    needed_for,
    previewed,
    with_the_outcome_of,
)
from companion.dialogue.arbiter.verdicts import Meant, Preview, Previewer, Speech, Verdict, as_said
from companion.language.command import MENTION, NOTED
from companion.language.language import CONFIRMATION, Language
from companion.language.reading import Reading, read
from companion.language.words import UNHEARD

# In log probability.
ILLEGAL_PENALTY = 2.5
LOOSE_FIT_PENALTY = 2.0
"""For a line with a second clause, or with a word that is passed over, such as "instead"."""
NO_SENTENCE_PENALTY = 2.9
"""For words that are no sentence of the game."""
NO_REPLY_PENALTY = 4.2
"""For words that are no sentence, just after a question. A short answer is easily misheard."""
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
WORTH_A_HEARD_GUESS = 0.15
"""To ask whether words that are no sentence had some meaning."""
WORTH_ASKING = 0.02
WORTH_INTERRUPTING = 0.3
"""To ask about speech that may not have been meant for the companion."""

SCRAP = 2
"""Words. So few, if they are no sentence, are as likely to be some other word misheard."""
SHORT_REPLY = 3
"""Words. A longer sentence that fits worse than a mumble is never sure. With no wake word, it was noise."""


def on_hearing(language: Language, speech: Speech, preview: Previewer = as_said) -> Verdict:
    candidates, meant, options = speech.candidates, speech.meant, list[Option]()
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
    is_sure = share >= needed_for(best, for_a_query if harmless else SURE)
    if not harmless and (candidates[0].text == UNHEARD or best.is_forced):
        is_sure = False
    if meant == Meant.IF_A_REPLY and not language.guessing and _rides_on_a_yes(best.readings[0]):
        is_sure = False
    return Verdict(best.text, best.readings, is_sure and _is_borne_out(language, speech, best, preview))


def _is_borne_out(language: Language, speech: Speech, best: Option, preview: Previewer) -> bool:
    """Whether the sound by itself allows a change. The game's odds make "blip one instead" a death.

    It must not lose to verbatim words that plainly say something else. A loss or an end must be
    what they clearly say.
    """
    if best.is_guessed and best.readings[0].intent == NOTED and not speech.verbatim:
        return False  # Words that were strung together from a grammar are garble, not talk.
    if best.preview.is_harmless or not (verbatim := speech.verbatim):
        return not best.preview.is_grave
    meanings = _options(language, verbatim.text, 0, speech.meant, preview)
    agreeing = with_the_outcome_of(meanings, best.preview)
    agrees = agreeing is not None and agreeing.odds >= SURE_OF_MEANING * sum(o.odds for o in meanings)
    if best.preview.is_grave:
        return agrees and verbatim.score > CLEAR_WORD * len(verbatim.text.split())
    outscores_them = dict(speech.candidates).get(best.text, math.inf) > verbatim.score
    return agrees or outscores_them or verbatim.score < PLAINLY_SAID


def _likeliest(options: Sequence[Option]) -> Option | None:
    """A doubtful guess gives way to a sentence about the same piece that also explains the other words."""
    ranked = sorted((option for option in options if option.readings), key=lambda option: -option.odds)
    whole = sum(option.odds for option in options)
    if ranked and ranked[0].is_guessed and ranked[0].odds < SURE * whole and (named := _slots(ranked[0])):
        sentences = (o for o in ranked if not o.is_guessed and o.odds >= WORTH_ASKING * whole)
        return next((sentence for sentence in sentences if named < _slots(sentence)), ranked[0])
    return next(iter(ranked), None)


def _slots(option: Option) -> set[object]:
    return {slot for command in option.readings[0].commands for slot in command.slots}


def _rides_on_a_yes(reading: Reading) -> bool:
    """Any scrap of talk can sound like yes or no, so a command after that needs more than this."""
    first, *rest = reading.commands
    return first.intent in CONFIRMATION and any(c.source != "table" and c.intent != MENTION for c in rest)


def _options(language: Language, text: str, score: float, meant: Meant, preview: Previewer) -> list[Option]:
    readings = read(language, text, typed=False)
    if not readings and meant in (Meant.SURELY, Meant.IF_UNDERSTOOD) and UNHEARD not in text:
        *meanings, none = meanings_of(language, text, odds := math.exp(score - NO_SENTENCE_PENALTY), preview)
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
        return [Option(text, [], Preview(None), math.exp(score - NONSENSE_PENALTY))]
    seen = previewed(readings, preview)
    return [Option(text, readings, seen, math.exp(score - ILLEGAL_PENALTY * (not seen.is_legal)))]


def _pool(options: list[Option], new: Option) -> None:
    if same := with_the_outcome_of(options, new.preview):
        if same.is_guessed and not new.is_guessed:  # The log and the echo get the game's own words.
            same.text, same.readings, same.is_guessed = new.text, new.readings, False
        same.odds += new.odds
        same.is_talk |= new.is_talk
        same.is_forced &= new.is_forced
    else:
        options.append(new)
