"""Whether a line of a list can ever be the one that is followed."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations

from companion.engine.opponent import Fact, Implication, implied, inches_in
from companion.engine.priorities import Known, Test
from companion.yaml_files import Node

EFFORT = 1_000_000
"""Tests that are weighed for one file. Once it is spent, every line is taken to be within reach."""
MOST_DISTANCES = 12

Case = tuple[Test, ...]


class Reach:
    def __init__(self, facts: Mapping[str, Fact], implications: Sequence[Implication]) -> None:
        certain = (each._replace(probably=()) for each in implications if each.then)
        self._implications, self._effort = (*certain, *_by_distance(facts)), EFFORT

    def check(self, line: Node, cases: Sequence[Case], above: Sequence[Case]) -> None:
        if () in above:
            raise line.wrong("This line can never be reached: a line above it has no 'if'.")
        if not any(self._can_hold(dict(tests), above) for tests in cases):
            is_possible = any(self._can_hold(dict(tests), ()) for tests in cases)
            cause = "the lines above it take every such case" if is_possible else "its facts cannot all hold"
            raise line.wrong(f"This line can never be reached: {cause}.")

    def _can_hold(self, wanted: Known, above: Sequence[Case]) -> bool:
        """Whether these facts can be so while each of the lines above fails."""
        cases = [wanted]
        while cases and self._effort > 0:
            self._effort -= 1 + 3 * len(self._implications) + sum(map(len, above))
            known = implied(self._implications, case := cases.pop())
            if known.items() >= case.items():
                rivals = [tests for tests in above if all(known.get(f, holds) == holds for f, holds in tests)]
                if not rivals:
                    return True
                hardest = min(
                    ([test for test in tests if test.fact not in known] for tests in rivals), key=len
                )
                cases += ({**case, fact: not holds} for fact, holds in hardest)
        return bool(cases)


def _by_distance(facts: Mapping[str, Fact]) -> Iterator[Implication]:
    """What is within six inches is within twelve."""
    within = [
        (name, inches, fact.distance.to_objective)
        for name, fact in facts.items()
        if fact.distance
        and fact.distance.comparison == "within"
        and (inches := inches_in(fact.distance.limit))
    ]
    for (near, less, one), (far, more, other) in permutations(within[:MOST_DISTANCES], 2):
        if less <= more and one == other:
            yield Implication((Test(near, True),), (Test(far, True),))
