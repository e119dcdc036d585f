"""The smallest deterministic graph of some sentences, with each list as a single label."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from companion.language.command import MENTION
from companion.language.language import Language
from companion.language.sentences import Choices, Form, Node
from companion.language.words import Words, is_sayable

Label = str | Choices
Edges = tuple[tuple[Label, "Suffix"], ...]


@dataclass(frozen=True, eq=False, repr=False)
class Suffix:
    """All that can still be said from some point. Two points from which that is the same share one suffix."""

    final: bool
    edges: Edges


_shared = cache(Suffix)


@cache
def suffix_of(nodes: frozenset[Node]) -> Suffix | None:
    """None if no sentence can be finished aloud from here, as when a wildcard must come."""
    following: dict[Label, list[Node]] = defaultdict(list)
    for node in nodes:
        for word, targets in node.words.items():
            following[word] += targets
        for _, choices, target in node.slots:
            if not choices.wildcard:
                following[choices].append(target)
    labels = sorted(following, key=lambda label: label if isinstance(label, str) else f"{{{label.name}}}")
    edges = tuple((label, suffix) for label in labels if (suffix := suffix_of(frozenset(following[label]))))
    final = any(node.final for node in nodes)
    return _shared(final, edges) if final or edges else None


def spoken_phrases(language: Language, label: Label) -> list[Words]:
    """The word, or the list with the names in play. A recogniser gives neither digits nor signs."""
    phrases = [(label,)] if isinstance(label, str) else language.with_names(label).phrases
    return [
        said for said in phrases if said and all(is_sayable(word) and not word.isdigit() for word in said)
    ]


def chains(form: Form) -> bool:
    """Whether to listen for it after "and". The table's short words would only catch noise there."""
    return form.source != "table" and form.intent != MENTION
