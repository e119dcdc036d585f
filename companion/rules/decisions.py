"""Decision trees: orders that depend on facts which only the player can see.

One tree gives the conditional order, the definite order once facts are volunteered, and the
questions of "walk me through it", so the three cannot disagree.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Fact = TypeVar("Fact")
Order = TypeVar("Order")
Part = TypeVar("Part")


@dataclass(frozen=True)
class If(Generic[Fact, Order]):
    """A fork. Each side is an order or another fork."""

    fact: Fact
    then: "Order | If[Fact, Order]"
    otherwise: "Order | If[Fact, Order]"


def decide(tree: Order | If[Fact, Order], facts: Mapping[Fact, bool]) -> Order | If[Fact, Order]:
    """What is left of `tree` once the known facts have settled every fork that they can."""
    if not isinstance(tree, If):
        return tree
    if tree.fact in facts:
        return decide(tree.then if facts[tree.fact] else tree.otherwise, facts)
    then, otherwise = decide(tree.then, facts), decide(tree.otherwise, facts)
    return then if then == otherwise else If(tree.fact, then, otherwise)


def believe(
    earlier: Mapping[Fact, bool],
    reported: Mapping[Fact, bool],
    follows: Callable[[Mapping[Fact, bool]], Mapping[Fact, bool]],
) -> dict[Fact, bool]:
    """The latest report wins: an earlier fact stays only if it agrees with what `follows` from the later."""
    kept = dict(reported)
    for fact, holds in reversed(list(earlier.items())):
        both = {fact: holds} | kept
        if follows(both).items() >= follows(kept).items() | {(fact, holds)}:
            kept = both
    return kept


def leaves(tree: object) -> set[Any]:
    return leaves(tree.then) | leaves(tree.otherwise) if isinstance(tree, If) else {tree}


def with_leaves(tree: Order | If[Fact, Order], change: Callable[[Order], Part]) -> Part | If[Fact, Part]:
    """The same tree with each order changed, and without the forks that no longer matter."""
    if not isinstance(tree, If):
        return change(tree)
    then, otherwise = with_leaves(tree.then, change), with_leaves(tree.otherwise, change)
    return then if then == otherwise else If(tree.fact, then, otherwise)
