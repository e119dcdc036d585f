"""Weighing a typed line."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from companion.dialogue.arbiter.options import (
    SURE_IF_HARMLESS,
    SURE_OF_MEANING,
    WORTH_A_GUESS,
    Option,
    meanings_of,
    needed_for,
)
from companion.dialogue.arbiter.verdicts import Previewer, Verdict
from companion.language import words
from companion.language.command import NOTED
from companion.language.language import Language
from companion.language.reading import Reading, read


def on_typing(language: Language, line: str, preview: Previewer) -> Verdict:
    """The words are certain, so only their meaning can be in doubt."""
    literal = read(language, line)
    is_adrift = literal and literal[0].has_a_scrap and all(preview(each).is_adrift for each in literal)
    literal = [] if is_adrift else literal
    if literal and literal[0].is_exact:
        return Verdict(line, literal, is_sure=True)
    *meanings, none = meanings_of(language, line, 1, preview)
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


def _is_sure(typed: Option) -> bool:
    """To answer a query takes no longer than to ask whether it was meant."""
    is_a_query = typed.preview.is_harmless and typed.preview.is_whole and not typed.readings[0].is_a_question
    usually = (
        WORTH_A_GUESS if is_a_query else SURE_IF_HARMLESS if typed.preview.is_harmless else SURE_OF_MEANING
    )
    return typed.odds >= needed_for(typed, usually)


def _is_in_doubt(line: str, typed: Option) -> bool:
    """Whether a figure would be left out of a change, or a loss rests on a word that only looks like one."""
    reading = typed.readings[0]
    if typed.preview.is_harmless:
        return False
    said, plain = (words.spoken(each) for each in (words.split(line), reading.wording))
    unlike = [pair for pair in zip(said, plain, strict=False) if pair[0] != pair[1]]
    is_a_look_alike = (
        len(said) == len(plain)
        and len(unlike) == 1
        and Levenshtein.distance(*unlike[0]) <= max(1, len(unlike[0][1]) // 2)
    )
    figures = (word for clause in reading.unread for word in words.spoken(words.split(clause)))
    return (typed.preview.is_grave and is_a_look_alike) or len(words.NUMBERS.intersection(figures)) > 1


def _says_less(guess: Reading, literal: Sequence[Reading]) -> bool:
    """To leave out a name that is not known would be to act on some other piece, or only to note a loss."""
    said, *fully = ({(c.intent, slot) for c in r.commands for slot in c.slots} for r in (guess, *literal[:1]))
    is_a_name = bool(fully) and said < fully[0] and all(" " not in str(v) for _, (_, v) in fully[0] - said)
    return is_a_name and guess.commands[0].intent in (literal[0].commands[0].intent, NOTED)


def _is_swallowed(literal: Sequence[Reading], guess: Reading, preview: Previewer) -> bool:
    """Whether half the line was taken for a name that is not in play."""
    is_long = any(len(str(value).split()) > 2 for _, value in literal[0].commands[0].slots)
    is_about_another = words.PRONOUNS.isdisjoint(guess.wording) and not _says_less(guess, literal)
    return (is_long or is_about_another) and not any(preview(reading).is_legal for reading in literal)
