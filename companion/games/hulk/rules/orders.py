"""What each face of the die tells a blip to do."""

from enum import StrEnum, auto
from typing import TypeAlias

from companion.games.hulk.rules.state import Behaviour, Brood, Fact, Hulk, Topic
from companion.rules.decisions import If, decide


class Order(StrEnum):
    ENTER_NEAR_ASSET = auto()
    ENTER_NEAR_FRIENDS = auto()
    ENTER_AND_LURK = auto()
    ENTER_AND_ADVANCE = auto()
    ENTER_BEHIND = auto()
    ENTER_AHEAD_OR_BESIDE = auto()
    ENTER_FARTHEST = auto()
    ENTER_AND_ATTACK = auto()
    GUARD = auto()
    JOIN = auto()
    CLOSE_IN_COVER = auto()
    ADVANCE_UNSEEN = auto()
    ADVANCE = auto()
    ATTACK_HEAVY_WEAPON = auto()
    ATTACK_NEAREST = auto()


Tree: TypeAlias = Order | If[Fact, Order]

NEW: dict[Behaviour, Tree] = {
    Behaviour.PROTECT: Order.ENTER_NEAR_ASSET,
    Behaviour.REINFORCE: Order.ENTER_NEAR_FRIENDS,
    Behaviour.LURK: If(Fact.ENTRY_UNDER_SIX, Order.ENTER_AND_LURK, Order.ENTER_AND_ADVANCE),
    Behaviour.HARASS: Order.ENTER_BEHIND,
    Behaviour.PINCER: If(Fact.ENTRY_SIX_AWAY, Order.ENTER_AHEAD_OR_BESIDE, Order.ENTER_FARTHEST),
    Behaviour.ATTACK: Order.ENTER_AND_ATTACK,
}

EXISTING: dict[Behaviour, Tree] = {
    Behaviour.PROTECT: Order.GUARD,
    Behaviour.REINFORCE: Order.JOIN,
    Behaviour.LURK: Order.CLOSE_IN_COVER,
    Behaviour.HARASS: Order.ADVANCE_UNSEEN,
    Behaviour.PINCER: Order.ADVANCE,
    Behaviour.ATTACK: If(Fact.HEAVY_WEAPON_IN_REACH, Order.ATTACK_HEAVY_WEAPON, Order.ATTACK_NEAREST),
}


def order_for(brood: Brood) -> Tree:
    return decide(_tree(brood), brood.facts)


def turns_on(brood: Brood, fact: Fact) -> bool:
    return decide(_tree(brood), {fact: True}) != decide(_tree(brood), {fact: False})


def _tree(brood: Brood) -> Tree:
    return (NEW if brood.new else EXISTING)[brood.die]


def open_fact(brood: Brood) -> Fact | None:
    """The fact that would make this brood's order more definite."""
    order = order_for(brood)
    return order.fact if isinstance(order, If) else None


def learn(game: Hulk, number: int, fact: Fact, holds: bool) -> Hulk:
    return game.amend(number, facts={**game.brood(number).facts, fact: holds})


def walk_through(game: Hulk, numbers: list[int]) -> Hulk:
    """Ask, one brood after another, what their orders turn on."""
    undecided = [brood.lead for brood in game.broods_of(numbers) if open_fact(brood)]
    return game.drop(Topic.FACT).ask(Topic.FACT, *undecided) if undecided else game
