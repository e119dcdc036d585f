"""Making one reading of a line's clauses. One that only leads in to the next, or says it again, goes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from companion.language import words
from companion.language.command import MENTION, NOTED
from companion.language.language import CONFIRMATION, Language
from companion.language.reading import Reading


class Wording(NamedTuple):
    clauses: tuple[tuple[Reading, ...], ...] = ()
    """The equally literal readings of each clause that says something."""
    unread: tuple[str, ...] = ()

    @property
    def readings(self) -> list[Reading]:
        rest = [readings[0] for readings in self.clauses[1:]]
        return [joined([first, *rest], self.unread) for first in self.clauses[0]] if self.clauses else []

    @property
    def has_a_pronoun(self) -> bool:
        return any(words.PRONOUNS.intersection(readings[0].wording) for readings in self.clauses)


def before(own: Wording, rest: Wording, language: Language) -> Wording:
    """One clause, and then the rest."""
    clauses = own.clauses + rest.clauses
    if own.clauses and rest.clauses:
        first, second = own.clauses[0][0], rest.clauses[0][0]
        if _leads_in(first, second, language):
            clauses = rest.clauses
        elif _adds_nothing(first, second, language):
            clauses = own.clauses + rest.clauses[1:]
    return Wording(clauses, own.unread + rest.unread)


def joined(clauses: Sequence[Reading], unread: tuple[str, ...] = ()) -> Reading:
    """A question among reports is left unread, since nothing may be done on the strength of it."""
    reports = [reading for reading in clauses if not reading.is_a_question] or clauses[:1]
    asked = tuple(words.join(reading.wording) for reading in clauses if reading not in reports)
    return replace(
        reports[0],
        commands=tuple(command for reading in reports for command in reading.commands),
        wording=sum((("and", *reading.wording) for reading in reports[1:]), reports[0].wording),
        unread=unread + asked,
    )


def _leads_in(first: Reading, second: Reading, language: Language) -> bool:
    """As the "yes" of "yes, two and three" does, or the "done" of "done, your move"."""
    if first.intent in CONFIRMATION:
        return language.is_answered_by(second.opening) and bool(second.commands[0].slots)
    says_less = first.commands[0].is_part_of(second.commands[0]) and first.commands != second.commands
    return says_less or first.intent in (NOTED, MENTION, "carry_on")


def _adds_nothing(first: Reading, second: Reading, language: Language) -> bool:
    """Every step is saved, so to ask for that adds nothing either."""
    answers_again = second.intent in CONFIRMATION and language.is_answered_by(first.opening)
    return (
        second.intent in (NOTED, "yes", "save")
        or answers_again
        or second.commands[0].is_part_of(first.commands[0])
    )
