"""A file's steps and orders, as lists of priorities in which every line can be reached."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations

from companion.engine.opponent import NO_ORDER, Fact, Implication, Plan, implied, inches_in
from companion.engine.priorities import IDLE, NOTHING, Known, Line, Lines, Step, Test, remaining
from companion.engine.reading.terms import Terms, listed, named
from companion.yaml_files import Node, nearest, plain

MOST_LINES = 60
"""In one list, with the lists that it names written out."""
MOST_TRIES = 200
"""To find a way to a line. If they run out, it is taken that there is one."""
STEP_KEYS = ("do", "brief", "remind", "why")


class Lists:
    def __init__(
        self, steps: Node, terms: Terms, facts: Mapping[str, Fact], implications: tuple[Implication, ...]
    ) -> None:
        self._terms, self._implications = terms, (*implications, *_by_distance(facts))
        self._written = {plain(name): (name, node) for name, node in named(steps).items()}
        self._read: dict[str, Lines | None] = {NO_ORDER: IDLE}
        self.wordings: dict[Lines, Step] = {}
        for key, (_, node) in self._written.items():
            self._step(key, node)

    def orders(self, node: Node, phases: Sequence[str]) -> dict[str, Plan]:
        found = {}
        for name, order in named(node).items():
            is_a_line = order.is_a_mapping and "do" in named(order)
            if len(phases) == 1 and (is_a_line or not order.is_a_mapping):
                found[name] = Plan({phases[0]: self._lines(order)})
                continue
            if is_a_line or (order.value and not order.is_a_mapping):
                raise order.wrong(f"The order {name} needs a phase for its lines, such as {phases[0]}.")
            given = {
                key.one_of([*phases, "brief"], "There is no phase"): each for key, each in order.entries()
            }
            brief = self._terms.words(given.pop("brief")) if "brief" in given else ""
            found[name] = Plan({phase: self._lines(lines) for phase, lines in given.items()}, brief)
        return {NO_ORDER: Plan({})} | found

    def _lines(self, node: Node) -> Lines:
        found, above = list[Line](), list[tuple[Test, ...]]()
        for item in listed(node, MOST_LINES):
            given = {"do": item} if item.is_text else item.fields("if", *STEP_KEYS, needs=["do"])
            tests = self._terms.tests(given["if"]) if "if" in given else ()
            if "if" in given and not tests:
                raise item.wrong("This 'if' names no fact.")
            if not self._can_hold(dict(tests), above):
                cause = (
                    "a line above it has no 'if'"
                    if () in above
                    else "the lines above it take every such case"
                )
                cause = cause if self._can_hold(dict(tests), []) else "its facts cannot all hold at once"
                raise item.wrong(f"This line can never be reached: {cause}.")
            above.append(tests)
            for inner in remaining(self._doing(given), dict(tests)):
                found.append(Line(tests + inner.tests, inner.step))
        if len(found) > MOST_LINES:
            raise node.wrong(f"With the steps that it names, this list has over {MOST_LINES} lines.")
        return tuple(found)

    def _doing(self, given: Mapping[str, Node], name: str = "") -> Lines:
        """What a line's `do` comes to: its own words, or the step that it names."""
        key = plain(text := given["do"].text())
        if not name and (key in self._written or key == NO_ORDER):
            lines = self._step(key, given["do"])
        elif "_" in text and " " not in text and self._written:
            raise given["do"].wrong(f"There is no step {text!r}. Did you mean {self._nearest_step(text)}?")
        else:
            lines = (Line((), Step(self._terms.words(given["do"]).rstrip("."), name)),)
        notes = {key: self._terms.words(given[key]) for key in ("brief", "why") if key in given}
        remind = tuple(map(self._terms.words, listed(given["remind"]))) if "remind" in given else ()

        def noted(step: Step) -> Step:
            brief, why = notes.get("brief", step.brief), notes.get("why", step.why)
            return (
                step if step == NOTHING else replace(step, brief=brief, why=why, remind=remind or step.remind)
            )

        return tuple(Line(tests, noted(step)) for tests, step in lines)

    def _nearest_step(self, text: str) -> str:
        return nearest(text, (name for name, _ in self._written.values()))

    def _step(self, key: str, used_at: Node) -> Lines:
        if key not in self._read:
            name, node = self._written[key]
            self._read[key] = None
            self._read[key] = self._named(name, node)
        if (lines := self._read[key]) is None:
            raise used_at.wrong(f"The step {key} leads back to itself.")
        return lines

    def _named(self, name: str, node: Node) -> Lines:
        """A step is words, or a list, or either of those under `do` with more about it."""
        if node.is_text:
            return self._doing({"do": node}, name)
        if not node.is_a_mapping or "if" in named(node):
            return self._lines(node)
        if "do" not in named(node) or named(node)["do"].is_text:
            return self._doing(node.fields(*STEP_KEYS, needs=["do"]), name)
        given = node.fields("do", "say", "brief")
        say, brief = (
            self._terms.words(given[key]).rstrip(".") if key in given else "" for key in ("say", "brief")
        )
        self.wordings[remaining(lines := self._lines(given["do"]), {})] = Step(say, brief=brief)
        return lines

    def _can_hold(self, wanted: Known, above: Sequence[tuple[Test, ...]]) -> bool:
        """Whether these facts can be so while each of the lines above fails."""
        cases = [wanted]
        for _ in range(MOST_TRIES):
            if not cases:
                return False
            known = implied(self._implications, case := cases.pop())
            if known.items() >= case.items():
                rivals = [tests for tests in above if all(known.get(f, holds) == holds for f, holds in tests)]
                if not rivals:
                    return True
                hardest = min(
                    ([test for test in tests if test.fact not in known] for tests in rivals), key=len
                )
                cases += ({**case, fact: not holds} for fact, holds in hardest)
        return True


def _by_distance(facts: Mapping[str, Fact]) -> Iterator[Implication]:
    """What is within six inches is within twelve."""
    within = [
        (name, inches, fact.distance.to_objective)
        for name, fact in facts.items()
        if fact.distance
        and fact.distance.comparison == "within"
        and (inches := inches_in(fact.distance.limit))
    ]
    for (near, less, one), (far, more, other) in permutations(within[:12], 2):
        if less <= more and one == other:
            yield Implication((Test(near, True),), (Test(far, True),))
