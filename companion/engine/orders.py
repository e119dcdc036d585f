"""Putting what is left of a list of priorities into words."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from companion.engine.opponent import Opponent, filled
from companion.engine.priorities import IDLE, Line, Lines, Test, open_fact, remaining
from companion.table.orders import Order
from companion.table.wording import listing


@dataclass(frozen=True, kw_only=True)
class ListedOrder(Order):
    """An order that comes from a file's list of priorities."""

    opponent: Opponent
    lines: Lines = IDLE

    @cached_property
    def instruction(self) -> str:
        words = phrase(self.opponent, remaining(self.lines, self.assumed))
        return words and filled(words, self.figures) + self.note

    @property
    def fact(self) -> str | None:
        return open_fact(self.lines)

    @property
    def question(self) -> str | None:
        return self.fact and filled(self.opponent.facts[self.fact].ask, self.figures)


def phrase(opponent: Opponent, lines: Lines) -> str:
    """As one sentence, without its capital and full stop."""
    if whole := _in_one(opponent, lines):
        return whole
    (tests, step), rest = lines[0], lines[1:]
    if not tests:
        return step.words
    group = tuple(takewhile(lambda line: line.tests[:1] == tests[:1], lines))
    then = step.words
    if group[1:] and (words := _in_one(opponent, tuple(Line(line.tests[1:], line.step) for line in group))):
        tests, then, rest = tests[:1], words, lines[len(group) :]
    if not (otherwise := phrase(opponent, rest)):
        return then and f"{provided(opponent, tests)}, {then}"
    if then:
        link = "failing that," if rest[1:] and not _in_one(opponent, rest) else "otherwise"
        return f"{provided(opponent, tests)}, {then}; {link} {otherwise}"
    if tests[1:] or (rest[1:] and not _in_one(opponent, rest)):
        return f"{provided(opponent, tests)}, do nothing; otherwise {otherwise}"
    return f"{provided(opponent, (Test(tests[0].fact, not tests[0].holds),))}, {otherwise}"


def provided(opponent: Opponent, tests: tuple[Test, ...]) -> str:
    """Such as "if it can see you and you are within 6 inches"."""
    facts = opponent.facts
    first, *rest = (facts[fact].when if holds else facts[fact].when_not for fact, holds in tests)
    opening = f"{first.partition(' ')[0]} "
    alike = [clause for clause in rest if opening in ("if ", "with ") and clause.startswith(opening)]
    together = listing([first, *(clause.removeprefix(opening) for clause in alike)])
    return ", ".join([together, *(clause for clause in rest if clause not in alike)])


def in_brief(opponent: Opponent, lines: Lines) -> str:
    """What the file gives for the whole list, or else for its first step that has any."""
    whole = opponent.wordings.get(lines)
    return (whole and whole.brief) or next((line.step.brief for line in lines if line.step.brief), "")


def reminders(lines: Lines) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text for line in lines for text in line.step.remind))


def _in_one(opponent: Opponent, lines: Lines) -> str:
    return step.words if (step := opponent.wordings.get(lines)) else ""
