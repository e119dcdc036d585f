"""A list of priorities: the first line whose tests all hold is the one to follow.

What is left of one list gives the conditional order, the definite one, and the questions of "walk me through
it", so the three cannot disagree.
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

Known = Mapping[str, bool]


class Test(NamedTuple):
    fact: str
    holds: bool


@dataclass(frozen=True)
class Instruction:
    """One thing to do."""

    words: str
    name: str = ""
    brief: str = ""
    remind: tuple[str, ...] = ()
    """Standing rules that bear on it. Each is said once in a game."""
    why: str = ""


class Line(NamedTuple):
    tests: tuple[Test, ...]
    step: Instruction


Lines = tuple[Line, ...]

NOTHING = Instruction("", "nothing")
IDLE: Lines = (Line((), NOTHING),)


def remaining(lines: Lines, known: Known) -> Lines:
    """Without what the known facts settle, or any test that makes no difference. The last line has none."""
    return _simplified(possible(lines, known))


def steps(lines: Lines) -> set[str]:
    """The names of all that it can come to."""
    return {line.step.name for line in lines}


def open_fact(lines: Lines | None) -> str | None:
    """The first that would make it more definite."""
    return lines[0].tests[0].fact if lines and lines[0].tests else None


def possible(lines: Lines, given: Known) -> Lines:
    """Those that the given facts leave open, without the tests that they settle."""
    kept, known = [], dict(given)
    for tests, step in lines:
        if all(known.get(fact, holds) == holds for fact, holds in tests):
            kept.append(Line(unknown := tuple(test for test in tests if test.fact not in known), step))
            if not unknown:
                return tuple(kept)
            if len(unknown) == 1:  # The lines below it count only if it fails.
                known[unknown[0].fact] = not unknown[0].holds
    return (*kept, *IDLE)


@lru_cache(maxsize=1024)
def _simplified(lines: Lines) -> Lines:
    """A fact that matters somewhere keeps its place, so that the questions come in the order written."""
    mattering = {test.fact for line in _pruned(lines, keeping=()) for test in line.tests}
    return _pruned(lines, keeping=mattering)


def _pruned(lines: Lines, keeping: Container[str]) -> Lines:
    below = lines[-1:]
    for tests, step in reversed(lines[:-1]):
        if not _comes_to(step, below, dict(tests)):
            for test in reversed(tests):
                may_go = test == tests[-1] or test.fact not in keeping
                if may_go and _comes_to(step, below, dict(tests) | {test.fact: not test.holds}):
                    tests = tuple(other for other in tests if other != test)
            below = (Line(tests, step), *below)
    return lines if below == lines else _pruned(possible(below, {}), keeping)


def _comes_to(step: Instruction, lines: Lines, known: Known) -> bool:
    for line in lines:
        if all(known.get(fact, holds) == holds for fact, holds in line.tests):
            if line.step != step:
                return False
            if all(test.fact in known for test in line.tests):
                break
    return True
