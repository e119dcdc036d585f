"""A language as a recogniser needs it: a small graph of plain words."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from companion.language import words
from companion.language.language import Language
from companion.language.sentences import Choices, Form, Node
from companion.language.words import Words

UNLIKELY = 0.02
"""The weight of what is heard only when said clearly: a second command, a piece that is not in play."""
RUNNING_ON = 0.3
"""The chance that a sentence which could end goes on."""


class Arc(NamedTuple):
    source: int
    target: int
    word: str
    weight: float = 1.0


@dataclass(frozen=True)
class Grammar:
    """Every path from state 0 to a final state is a sentence."""

    arcs: tuple[Arc, ...]
    finals: frozenset[int]
    awake: int
    """The state after the wake word; 0 if there is none."""


def build(language: Language, wake_word: Words = ()) -> Grammar:
    """The wake word is optional here: talk that lacks it must have somewhere else to go."""
    builder = _Builder(language)
    awake = builder.new_state() if wake_word else 0
    sequel = builder.new_state()
    if wake_word:
        builder.chain(0, awake, wake_word)
    whole = builder.add([f for f in language.forms if not f.only_after], {0, awake, sequel})
    fragments = builder.add([f for f in language.forms if f.only_after], {0, awake})
    builder.add([f for f in language.forms if f.leads], {0, awake}, then=sequel)
    for final in whole + fragments:
        builder.chain(final, sequel, ("and",), UNLIKELY)
    return Grammar(tuple(builder.arcs), frozenset({*whole, *fragments, awake} - {0}), awake)


class _Builder:
    def __init__(self, language: Language) -> None:
        self.arcs: list[Arc] = []
        self.new_state = count(1).__next__
        self._language = language

    def add(self, forms: list[Form], origins: set[int], then: int | None = None) -> list[int]:
        """Let these sentences start from `origins`, and run on into `then` if given. Returns their ends."""
        table = _minimal(tuple(form.start for form in forms))
        states = [self.new_state() for _ in table]
        for index, (may_end, edges) in enumerate(table):
            share = (RUNNING_ON if may_end else 1) / max(len(edges), 1)
            for source in sorted(origins) if index == len(table) - 1 else [states[index]]:
                for label, target in edges:
                    final, onward = table[target]
                    if then is None or onward:
                        self._link(source, states[target], label, share)
                    if then is not None and final:
                        self._link(source, then, label, share)
        return [state for state, (final, _) in zip(states, table, strict=True) if final]

    def chain(self, source: int, target: int, phrase: Words, weight: float = 1.0) -> None:
        states = [source, *(self.new_state() for _ in phrase[1:]), target]
        for index, word in enumerate(phrase):
            self.arcs.append(Arc(states[index], states[index + 1], word, 1.0 if index else weight))

    def _link(self, source: int, target: int, label: str | Choices, weight: float) -> None:
        if isinstance(label, str):
            self.chain(source, target, (label,), weight)
            return
        phrases = [phrase for phrase in self._language.phrases(label) if phrase == words.spoken(phrase)]
        in_play = self._language.in_play.get(label.name)
        odds = [UNLIKELY if in_play and phrase not in in_play else 1.0 for phrase in phrases]
        for phrase, chance in zip(phrases, odds, strict=True):
            self.chain(source, target, phrase, weight * chance / sum(odds))


_State = tuple[bool, tuple[tuple[str | Choices, int], ...]]


@lru_cache(maxsize=32)
def _minimal(starts: tuple[Node, ...]) -> list[_State]:
    """The smallest deterministic graph of these sentences, with lists as single labels. It starts last."""
    distinct: dict[_State, int] = {}
    visited: dict[frozenset[Node], int | None] = {}

    def visit(nodes: frozenset[Node]) -> int | None:
        if nodes not in visited:
            edges = [(label, visit(frozenset(targets))) for label, targets in _following(nodes)]
            alive = tuple((label, target) for label, target in edges if target is not None)
            final = any(node.final for node in nodes)
            visited[nodes] = distinct.setdefault((final, alive), len(distinct)) if final or alive else None
        return visited[nodes]

    visit(frozenset(starts))
    return list(distinct)


def _following(nodes: frozenset[Node]) -> list[tuple[str | Choices, list[Node]]]:
    following: dict[str | Choices, list[Node]] = defaultdict(list)
    for node in nodes:
        for word, targets in node.words.items():
            following[word] += targets
        for _, choices, target in node.slots:
            if not choices.wildcard:
                following[choices].append(target)
    return sorted(following.items(), key=lambda e: e[0] if isinstance(e[0], str) else f"{{{e[0].name}}}")
