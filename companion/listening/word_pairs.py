"""A grammar for Vosk, which learns only which word may follow which from sample sentences."""

import random
from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from itertools import accumulate

from companion.listening.grammar import Arc, Grammar

WALKS = 8000
"""Sentences drawn by the grammar's odds, beside those that are there only to hold a pair."""
TAUGHT = 0.1
"""The help's examples, for each sentence that holds a pair. In a large grammar those would drown them."""

_END = -1
_EDGE = "."
"""Stands before the first word and after the last."""


def samples(grammar: Grammar, spelling: Callable[[str], str | None]) -> list[str]:
    """Sentences that between them hold every pair of words that `spelling` can give, and the likely often."""
    arcs = _with_clitics(grammar.arcs)
    spelt = {word: word and spelling(word) for word in {arc.word for arc in arcs}}
    arcs = [arc._replace(word=word) for arc in arcs if (word := spelt[arc.word]) is not None]
    graph = _Graph([*arcs, *(Arc(final, _END, _EDGE) for final in sorted(grammar.finals))])
    covered: dict[str, set[str]] = defaultdict(set)
    sentences = []
    for before in Arc(0, 0, _EDGE), *(arc for arc in graph.arcs if arc.word and arc.target != _END):
        onward = graph.onward(before.target)
        for word in sorted(onward.keys() - covered[before.word]):
            if word not in covered[before.word]:
                words = [*graph.way_in(before.source), before.word, word, *graph.way_out(onward[word])]
                words = [word for word in words if word != _EDGE]
                for first, second in zip([_EDGE, *words], [*words, _EDGE], strict=True):
                    covered[first].add(second)
                sentences.append(" ".join(words))
    taught = [" ".join(map(str, said)) for each in grammar.examples if all(said := [*map(spelt.get, each)])]
    repeats = round(TAUGHT * len(sentences) / (len(taught) or 1))
    return sentences + taught * repeats + [graph.walk() for _ in range(WALKS)]


class _Graph:
    """Only the arcs that are on a path from the start to the end."""

    def __init__(self, arcs: list[Arc]) -> None:
        self._ways_in = _shortest(0, arcs, lambda arc: (arc.source, arc.target))
        self._ways_out = _shortest(_END, arcs, lambda arc: (arc.target, arc.source))
        self.arcs = [arc for arc in arcs if arc.source in self._ways_in and arc.target in self._ways_out]
        self._leaving: dict[int, list[Arc]] = defaultdict(list)
        for arc in self.arcs:
            self._leaving[arc.source].append(arc)
        self._onward: dict[int, dict[str, int]] = {}
        self._random = random.Random(0)
        self._choose = self._random.choice
        self._odds = {state: list(accumulate(a.weight for a in out)) for state, out in self._leaving.items()}

    def walk(self) -> str:
        state, path = 0, []
        while state != _END:
            _, state, word, _ = self._random.choices(self._leaving[state], cum_weights=self._odds[state])[0]
            path.append(word)
        return " ".join(word for word in path[:-1] if word)

    def onward(self, state: int) -> dict[str, int]:
        """Each word that can come next, and where it leads."""
        if state not in self._onward:
            found = self._onward[state] = {}
            for arc in self._leaving[state]:
                found |= {arc.word: arc.target} if arc.word else self.onward(arc.target)
        return self._onward[state]

    def way_in(self, state: int) -> list[str]:
        """One of the shortest, picked at random so that none is over-represented."""
        path = []
        while state != 0:
            state, _, word, _ = self._choose(self._ways_in[state])
            path.append(word)
        return [word for word in reversed(path) if word]

    def way_out(self, state: int) -> list[str]:
        path = []
        while state != _END:
            _, state, word, _ = self._choose(self._ways_out[state])
            path.append(word)
        return [word for word in path if word]


def _with_clitics(arcs: Iterable[Arc]) -> list[Arc]:
    """Vosk's dictionary has "it's" where ours has "it" and "'s"."""
    plain: list[Arc] = []
    clitics: dict[int, list[Arc]] = defaultdict(list)
    for arc in arcs:
        (clitics[arc.source] if arc.word.startswith("'") else plain).append(arc)
    return plain + [
        Arc(a.source, c.target, a.word + c.word, a.weight * c.weight)
        for a in plain
        if a.word
        for c in clitics[a.target]
    ]


def _shortest(origin: int, arcs: list[Arc], ends: Callable[[Arc], tuple[int, int]]) -> dict[int, list[Arc]]:
    """For each state that can be reached from `origin`, the last arcs of the shortest ways there."""
    leaving = defaultdict(list)
    for arc in arcs:
        leaving[ends(arc)[0]].append(arc)
    ways: dict[int, list[Arc]] = {origin: []}
    distances, pending = {origin: 0}, deque([origin])
    while pending:
        state = pending.popleft()
        for arc in leaving[state]:
            if (reached := ends(arc)[1]) not in distances:
                distances[reached], ways[reached] = distances[state] + 1, []
                pending.append(reached)
            if distances[reached] == distances[state] + 1:
                ways[reached].append(arc)
    return ways
