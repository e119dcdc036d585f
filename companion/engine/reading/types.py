"""A file's types of piece."""

from dataclasses import replace

from rapidfuzz import fuzz

from companion.engine.opponent import OWN_VALUES, Opponent, Type, Values
from companion.engine.reading import tables
from companion.engine.reading.terms import TYPE_KEYS, File, Terms, fixed_words, listed, named
from companion.engine.tables import Die
from companion.yaml_files import SYNONYMS, Node, nearest

MOST_MODELS = 100
ALIKE = 85
"""Per cent. A value whose name is so like a key is a slip for that."""


def types(file: File, terms: Terms) -> dict[str, Type]:
    for key, _ in file["values"].entries():
        if key.name() in (*TYPE_KEYS, *SYNONYMS):
            raise key.wrong(f"{key.name()!r} is no value. It belongs in each type.")
    shared, die = _values(file["values"], terms), tables.die(file["die"], Die())
    return {name: _type(name, node, shared, die, terms) for name, node in named(file["types"]).items()}


def _type(name: str, node: Node, shared: Values, die: Die, terms: Terms) -> Type:
    own = [entry for entry in node.entries() if entry[0].name() in (*TYPE_KEYS, *SYNONYMS)]
    given = Node(node.line, own, is_a_mapping=True).fields(*TYPE_KEYS)
    if len(ways := [key for key in ("roll", "standing", "order") if key in given and given[key].value]) != 1:
        _values(node, terms)  # One of those may be there, misspelt.
        raise node.wrong(f"The type {name} needs just one of these: a roll, an order, or standing orders.")
    kind, counted = (
        Type({**shared, **_values(node, terms)}),
        [key for key in ("models", "wounds") if key in given],
    )
    if counted[1:]:
        raise node.wrong("A type counts its models or its wounds, and not both.")
    if counted:
        kind = replace(kind, models=given[counted[0]].number(1, MOST_MODELS), counted_in=counted[0][:-1])
    if ways == ["roll"]:
        return replace(kind, table=tables.table(given, die, terms.order))
    if idle := next((key for key in ("die", "modifier") if key in given), None):
        raise given[idle].wrong(f"The type {name} has no roll for this {idle}.")
    return replace(kind, standing=tuple(map(terms.order, listed(Node(node.line, [*given[ways[0]].names()])))))


def _values(node: Node, terms: Terms) -> dict[str, str]:
    found = {}
    for key, value in (entry for entry in node.entries() if entry[0].name() not in (*TYPE_KEYS, *SYNONYMS)):
        meant = nearest(key.name(), TYPE_KEYS)
        if not value.is_text or fuzz.ratio(key.name(), meant) >= ALIKE:
            raise key.wrong(f"There is no key {key.name()!r}. Did you mean {meant}?")
        if key.name() in OWN_VALUES:
            raise key.wrong(f"Every piece has its own {key.name()}. Give this value another name.")
        found[key.one_of(terms.values, "There is no value")] = fixed_words(value.filled())
    return found


def check_values(node: Node, opponent: Opponent) -> None:
    """Each type must have the values of every order that it can be given."""
    cards = opponent.surprises.cards if opponent.surprises else ()
    imposed = [each.order for each in opponent.conditions.values()] + [card.order for card in cards]
    for name, written in named(node).items():
        each = opponent.types[name]
        for order in dict.fromkeys(filter(None, [*each.orders, *imposed, opponent.reserves.order])):
            if lacking := opponent.lacking(order, each.values):
                raise written.wrong(f"The type {name} has no {lacking[0]}, which the order {order} needs.")
