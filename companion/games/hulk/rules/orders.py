"""What each face of the die tells a blip to do."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import TypeAlias

from companion.games.hulk.rules import entries, squad
from companion.games.hulk.rules.state import Behaviour, Brood, Fact, Hulk
from companion.rules.decisions import If, decide


class Task(StrEnum):
    ENTER_NEAR_ASSET = auto()
    ENTER_NEAR_FRIENDS = auto()
    ENTER_AND_LURK = auto()
    ENTER_AND_ADVANCE = auto()
    ENTER_BEHIND = auto()
    ENTER_AHEAD_OR_BESIDE = auto()
    ENTER_FARTHEST = auto()
    ENTER_AND_ATTACK = auto()
    WAIT = auto()
    DRAW_NEARER = auto()
    GUARD = auto()
    JOIN = auto()
    CLOSE_IN_COVER = auto()
    ADVANCE_UNSEEN = auto()
    ADVANCE = auto()
    ATTACK_HEAVY_WEAPON = auto()
    ATTACK_NEAREST = auto()


Tree: TypeAlias = Task | If[Fact, Task]

NEW: dict[Behaviour, Tree] = {
    Behaviour.PROTECT: Task.ENTER_NEAR_ASSET,
    Behaviour.REINFORCE: Task.ENTER_NEAR_FRIENDS,
    Behaviour.LURK: If(Fact.ENTRY_UNDER_SIX, Task.ENTER_AND_LURK, Task.ENTER_AND_ADVANCE),
    Behaviour.HARASS: Task.ENTER_BEHIND,
    Behaviour.PINCER: If(Fact.ENTRY_SIX_AWAY, Task.ENTER_AHEAD_OR_BESIDE, Task.ENTER_FARTHEST),
    Behaviour.ATTACK: Task.ENTER_AND_ATTACK,
}

EXISTING: dict[Behaviour, Tree] = {
    Behaviour.PROTECT: Task.GUARD,
    Behaviour.REINFORCE: Task.JOIN,
    Behaviour.LURK: Task.CLOSE_IN_COVER,
    Behaviour.HARASS: Task.ADVANCE_UNSEEN,
    Behaviour.PINCER: Task.ADVANCE,
    Behaviour.ATTACK: If(Fact.HEAVY_WEAPON_IN_REACH, Task.ATTACK_HEAVY_WEAPON, Task.ATTACK_NEAREST),
}


ENTERED: dict[Behaviour, Tree] = {Behaviour.LURK: If(Fact.ENTRY_UNDER_SIX, Task.WAIT, Task.DRAW_NEARER)}
"""What is left to say to a new blip whose entry has been named."""


def order_for(game: Hulk, brood: Brood) -> Tree | None:
    known = dict(brood.facts)
    if squad.has_lost_its_heavy_weapons(game):
        known[Fact.HEAVY_WEAPON_IN_REACH] = False
    if game.mission.map and (entry := entries.entry_of(game, brood)):
        known.setdefault(Fact.ENTRY_UNDER_SIX, entries.from_squad(game, entry) < entries.FAR)
    return (tree := _tree(brood)) and decide(tree, known)


def turns_on(brood: Brood, fact: Fact) -> bool:
    tree = _tree(brood)
    return tree is not None and decide(tree, {fact: True}) != decide(tree, {fact: False})


def _tree(brood: Brood) -> Tree | None:
    if not brood.new:
        return EXISTING[brood.die]
    return ENTERED.get(brood.placement) if brood.blips[0].entry else NEW[brood.placement]


def open_fact(game: Hulk, brood: Brood) -> Fact | None:
    """The fact that would make this brood's order more definite."""
    order = order_for(game, brood)
    return order.fact if isinstance(order, If) else None


def learn(game: Hulk, number: int, facts: Mapping[Fact, bool]) -> Hulk:
    return game.amend(number, facts={**game.brood(number).facts, **facts})
