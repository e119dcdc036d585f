"""A file's steps and orders, as lists of priorities."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from companion.engine.opponent import NO_ORDER, Plan
from companion.engine.priorities import IDLE, NOTHING, Instruction, Line, Lines, Test, possible, remaining
from companion.engine.reading.reaching import Reach
from companion.engine.reading.terms import MOST, Terms, listed, named
from companion.yaml_files import Node, nearest, plain

MOST_LINES, MOST_IN_ALL = 60, 2000
"""In one list and in the file, with the lists that they name written out."""
MOST_REMINDERS = 5
ALIKE = 85
"""Per cent. Words that are so like the name of a step which nothing uses were meant for it."""

NOTES = ("brief", "remind", "why")
_LINE_KEYS = {"if", "do", "then", "yes", "no", "else", "otherwise"}
_GO_TO = re.compile(r"go ?to (?:step |question )?(.+)")


class Lists:
    def __init__(self, steps: Node, terms: Terms, reach: Reach) -> None:
        self._terms, self._reach, self._count = terms, reach, 0
        if len(steps.entries()) > MOST:
            raise steps.wrong(f"There can be up to {MOST} steps.")
        self._written = {plain(key.text()): (key.text().lower(), node) for key, node in steps.entries()}
        self._read: dict[str, Lines | None] = {NO_ORDER: IDLE}
        self._used, self._own_words = set[str](), dict[str, Node]()
        self.wordings: dict[Lines, Instruction] = {}
        for key, (_, node) in self._written.items():
            self._step(key, node)

    def orders(self, node: Node, phases: Sequence[str]) -> dict[str, Plan]:
        found = {}
        for name, order in named(node).items():
            is_a_list = not order.is_a_mapping or not _LINE_KEYS.isdisjoint(_keys(order))
            if is_a_list and order.value and phases[1:]:
                raise order.wrong(f"The order {name} needs a phase for its lines, such as {phases[0]}.")
            if is_a_list:
                found[name] = Plan({phases[0]: self._lines(order)} if order.value else {})
                continue
            given = {
                key.one_of([*phases, "brief"], "There is no phase"): each for key, each in order.entries()
            }
            brief = self._terms.words(given.pop("brief")) if "brief" in given else ""
            found[name] = Plan({phase: self._lines(lines) for phase, lines in given.items()}, brief)
        return {NO_ORDER: Plan({})} | found

    def unused(self) -> Iterator[str]:
        """The steps that nothing names. Raises `Mistake` if some line nearly does."""
        for key, (name, node) in self._written.items():
            if key not in self._used and "say" not in _keys(node):
                for words, line in self._own_words.items():
                    if fuzz.ratio(words, key) >= ALIKE:
                        raise line.wrong(f"There is no step {words!r}. Did you mean {name}?")
                yield name

    def _lines(self, node: Node) -> Lines:
        found, above = list[Line](), list[tuple[Test, ...]]()
        for item in listed(node, MOST_LINES):
            for cases, given in self._branches(item):
                self._reach.check(item, cases, above)
                above += cases
                doing = self._doing(given)
                found += (
                    Line(tests + inner.tests, inner.step)
                    for tests in cases
                    for inner in possible(doing, dict(tests))
                )
                if len(found) > MOST_LINES or self._count + len(found) > MOST_IN_ALL:
                    limits = f"{MOST_LINES} lines in a list, and {MOST_IN_ALL:,} in all"
                    raise node.wrong(f"With its steps written out, a file can have up to {limits}.")
        self._count += len(found)
        return tuple(found)

    def _branches(self, item: Node) -> Iterator[tuple[list[tuple[Test, ...]], Mapping[str, Node]]]:
        """The cases of a line and what it then does; and the same of its `else`."""
        given = {"do": item.filled()} if item.is_text else item.fields("if", "do", "else", *NOTES)
        if "do" in given or "if" in given or "else" not in given:
            if not ("do" in given and given["do"].value):
                raise item.wrong("This lacks its 'do'.")
            yield self._terms.cases(given["if"].filled()) if "if" in given else [()], given
        if "else" in given:
            notes = {} if "do" in given else given
            yield [()], {**notes, "do": given["else"].filled()}

    def _doing(self, given: Mapping[str, Node], name: str = "") -> Lines:
        """What a `do` comes to: its own words, a list, or the step that it names."""
        node = given["do"]
        if not (node.is_text or (node.is_a_mapping and _LINE_KEYS.isdisjoint(_keys(node)))):
            lines = self._lines(node)
        elif key := self._step_named(node, name):
            self._used.add(key)
            lines = self._step(key, node)
        else:
            self._own_words[plain(node.text())] = node
            lines = (Line((), Instruction(self._terms.words(node).rstrip("."), name)),)
        notes = {key: self._terms.words(given[key]) for key in ("brief", "why") if key in given}
        remind = (
            tuple(map(self._terms.words, listed(given["remind"], MOST_REMINDERS)))
            if "remind" in given
            else ()
        )
        if lines == IDLE and (notes or remind):
            raise node.wrong(
                "Doing nothing is never read out. To say more, give it words, such as: stay still."
            )

        def noted(step: Instruction) -> Instruction:
            brief, why = notes.get("brief", step.brief), notes.get("why", step.why)
            return (
                step if step == NOTHING else replace(step, brief=brief, why=why, remind=remind or step.remind)
            )

        return tuple(Line(tests, noted(step)) for tests, step in lines)

    def _step_named(self, node: Node, within: str) -> str | None:
        """A step's own words can be its name, or another's. Only "go to" then leads on."""
        text, known = node.text(), {*self._written, NO_ORDER}
        key = plain(text).rstrip(".")
        going = _GO_TO.fullmatch(key)
        targets = [key.split("to ", 1)[1], going[1]] if going else []
        if found := next((each for each in (*[key] * (not within), *targets) if each in known), None):
            return found
        if re.fullmatch(r"\w+_\w+|\d+", text) or (going and re.search(r"\d$", key) and " " not in going[1]):
            names = [name for name, _ in self._written.values()]
            hint = f"Did you mean {nearest(text, names)}?" if names else "The file has no steps."
            raise node.wrong(f"There is no step {text!r}. {hint}")
        return None

    def _step(self, key: str, used_at: Node) -> Lines:
        if key not in self._read:
            self._read[key] = None
            self._read[key] = self._named(*self._written[key])
        if (lines := self._read[key]) is None:
            raise used_at.wrong(f"The step {key} leads back to itself.")
        return lines

    def _named(self, name: str, node: Node) -> Lines:
        """A step is words, or a list, or either of those under `do` with more about it."""
        if node.is_text:
            return self._doing({"do": node.filled()}, name)
        if not node.is_a_mapping or "if" in _keys(node):
            return self._lines(node)
        given = node.fields("do", "say", *NOTES, needs=["do"])
        if given["do"].is_text and "say" not in given:
            return self._doing(given, name)
        say, brief = (
            self._terms.words(given.pop(key)).rstrip(".") if key in given else "" for key in ("say", "brief")
        )
        self.wordings[remaining(lines := self._doing(given, name), {})] = Instruction(say, brief=brief)
        return lines


def _keys(node: Node) -> list[str]:
    return [plain(key.text()) for key, _ in node.entries()] if node.is_a_mapping else []
