"""The smallest deterministic graph of some sentences, with each list as a single label."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from companion.language.sentences import Choices, Node

Label = str | Choices
Edges = tuple[tuple[Label, "Shape"], ...]


@dataclass(frozen=True, eq=False, repr=False)
class Shape:
    """All that can still be said from some point. Two points from which that is the same share one shape."""

    final: bool
    edges: Edges


_shared = cache(Shape)


@cache
def shape_of(nodes: frozenset[Node]) -> Shape | None:
    """None if no sentence can be finished aloud from here, as when a wildcard must come."""
    following: dict[Label, list[Node]] = defaultdict(list)
    for node in nodes:
        for word, targets in node.words.items():
            following[word] += targets
        for _, choices, target in node.slots:
            if not choices.wildcard:
                following[choices].append(target)
    labels = sorted(following, key=lambda label: label if isinstance(label, str) else f"{{{label.name}}}")
    edges = tuple((label, shape) for label in labels if (shape := shape_of(frozenset(following[label]))))
    final = any(node.final for node in nodes)
    return _shared(final, edges) if final or edges else None
