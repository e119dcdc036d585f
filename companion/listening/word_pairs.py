"""A grammar for Vosk, which learns only which word may follow which from sample sentences."""

import random
from collections import defaultdict, deque
from collections.abc import Callable, Iterable

from companion.language.grammar import Arc, Grammar

_EDGE = ""
"""Stands before the first word and after the last."""


def samples(grammar: Grammar, spelling: Callable[[str], str | None]) -> list[str]:
    """Sentences of the grammar that between them hold every pair of its words that `spelling` can give."""
    end = -1
    arcs = [arc._replace(word=spelt) for arc in _with_clitics(grammar.arcs) if (spelt := spelling(arc.word))]
    arcs += (Arc(final, end, _EDGE) for final in sorted(grammar.finals))
    leaving, entering = defaultdict(list), defaultdict(list)
    for arc in arcs:
        leaving[arc.source].append(arc)
        entering[arc.target].append(arc)
    from_start = _distances(0, lambda state: (arc.target for arc in leaving[state]))
    to_end = _distances(end, lambda state: (arc.source for arc in entering[state]))
    # The shortest ways in and out, picked at random so that no one of them is over-represented.
    ways_in = {s: [a for a in entering[s] if from_start.get(a.source, d) < d] for s, d in from_start.items()}
    ways_out = {s: [a for a in leaving[s] if to_end.get(a.target, d) < d] for s, d in to_end.items()}
    choose = random.Random(0).choice
    covered: set[tuple[str, str]] = set()
    sentences = []
    for before in (Arc(0, 0, _EDGE), *(arc for arc in arcs if arc.source in from_start)):
        for after in leaving[before.target]:
            if (before.word, after.word) in covered or after.target not in to_end:
                continue
            path = deque([before, after])
            while path[0].source != 0:
                path.appendleft(choose(ways_in[path[0].source]))
            while path[-1].target != end:
                path.append(choose(ways_out[path[-1].target]))
            words = [arc.word for arc in path if arc.word]
            covered.update(zip([_EDGE, *words], [*words, _EDGE], strict=True))
            sentences.append(" ".join(words))
    return sentences


def _with_clitics(arcs: Iterable[Arc]) -> list[Arc]:
    """Vosk's dictionary has "it's" where ours has "it" and "'s"."""
    plain: list[Arc] = []
    clitics: dict[int, list[Arc]] = defaultdict(list)
    for arc in arcs:
        (clitics[arc.source] if arc.word.startswith("'") else plain).append(arc)
    return plain + [Arc(a.source, c.target, a.word + c.word) for a in plain for c in clitics[a.target]]


def _distances(origin: int, neighbours: Callable[[int], Iterable[int]]) -> dict[int, int]:
    distances, pending = {origin: 0}, deque([origin])
    while pending:
        state = pending.popleft()
        for neighbour in neighbours(state):
            if neighbour not in distances:
                distances[neighbour] = distances[state] + 1
                pending.append(neighbour)
    return distances
