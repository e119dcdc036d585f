"""An order as a game gives it: whom it is for, and what is left of its decision tree."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from companion.language.command import Value
from companion.rules.decisions import If, decide
from companion.table.wording import sentence, sentences


class Condition(NamedTuple):
    """How a fact is put."""

    holds: str
    fails: str
    question: str


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """A game's words for its decision trees. `{name}` stands for one of an order's figures."""

    phrases: Mapping[Any, str]
    """For every leaf, and for any fork that one phrase can cover. A leaf with nothing to do has ""."""
    conditions: Mapping[Any, Condition]

    def phrase(self, tree: Any) -> str:
        """A tree as one sentence, without its capital and full stop."""
        if not self._is_a_fork(tree):
            return self.phrases[tree]
        then, otherwise, put = self.phrase(tree.then), self.phrase(tree.otherwise), self.conditions[tree.fact]
        if not (then and otherwise):
            return f"{put.holds}, {then}" if then else otherwise and f"{put.fails}, {otherwise}"
        link = "failing that," if self._is_a_fork(tree.otherwise) else "otherwise"
        return f"{put.holds}, {then}; {link} {otherwise}"

    def _is_a_fork(self, tree: Any) -> bool:
        return isinstance(tree, If) and tree not in self.phrases


@dataclass(frozen=True)
class Order:
    """What one piece is to do in this phase."""

    action: str
    """A few words, such as "charge". Brief orders give nothing else."""
    tree: Any = None
    """A leaf or a fork. With none, the action says it all."""
    phrasebook: Phrasebook | None = None
    figures: Mapping[str, str] = field(default_factory=dict)
    names_action: bool = True
    """The instruction does not tell the action by itself, so that is said first."""
    is_routine: bool = False
    """Once the player has heard the instruction, the action is enough."""
    short: str = ""
    """What is then said, if not the action."""
    reminders: tuple[str, ...] = ()
    """Standing rules that bear on it. Each is said once in a game."""
    assumed: Mapping[Any, bool] = field(default_factory=dict)
    """How some forks usually go. The instruction takes that for granted, and a reminder covers the rest."""
    aim: str = ""
    """What brief orders add to the action, since the rules would not tell the player."""
    note: str = ""
    """What follows the instruction in the same sentence."""

    @cached_property
    def instruction(self) -> str:
        phrase = self.phrasebook.phrase(decide(self.tree, self.assumed)) if self.phrasebook else ""
        return phrase and phrase.format_map(self.figures) + self.note

    @property
    def text(self) -> str:
        """In whole sentences, to follow a name and a colon."""
        if self.instruction and not self.names_action:
            return f"{self.instruction}."
        return sentences(f"{self.action}.", sentence(self.instruction))

    @property
    def fact(self) -> Any:
        """The one that its question is about."""
        return self.tree.fact if isinstance(self.tree, If) else None

    @property
    def question(self) -> str | None:
        """What the player could answer to make it more definite."""
        if not (self.phrasebook and isinstance(self.tree, If)):
            return None
        return self.phrasebook.conditions[self.tree.fact].question.format_map(self.figures)


@dataclass(frozen=True)
class Given:
    """An order, as a line of a reply. Pieces with the same noun and equal orders are named together."""

    key: str
    """The key of the piece on the page."""
    name: Value
    order: Order
    noun: str = ""
    """What goes before the name, as in "blips 1 and 2"."""
    spelt_out: bool = False
    """The player has asked for it, so it is never cut down to its action."""
