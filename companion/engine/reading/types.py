"""A file's types of piece."""

from companion.engine.opponent import NO_ORDER, OWN_VALUES, Opponent, Type, Values
from companion.engine.reading import tables
from companion.engine.reading.terms import TYPE_KEYS, File, Terms, listed, named
from companion.engine.tables import Die
from companion.yaml_files import Node, nearest

MOST_MODELS = 100


def types(file: File, terms: Terms) -> dict[str, Type]:
    shared, die = _values(file["values"], terms), tables.die(file["die"], Die())
    return {name: _type(name, node, shared, die, terms) for name, node in named(file["types"]).items()}


def _type(name: str, node: Node, shared: Values, die: Die, terms: Terms) -> Type:
    given, values = named(node), {**shared, **_values(node, terms)}
    models = given["models"].number(1, MOST_MODELS) if "models" in given else None
    if len(ways := [key for key in ("roll", "standing", "order") if key in given and given[key].value]) != 1:
        raise node.wrong(f"The type {name} needs just one of these: a roll, an order, or standing orders.")
    if ways == ["roll"]:
        return Type(values, tables.table(given, die, lambda face: _order(face, terms)), models=models)
    if idle := next((key for key in ("die", "modifier") if key in given), None):
        raise given[idle].wrong(f"The type {name} has no roll for this {idle}.")
    return Type(values, standing=tuple(map(terms.order, listed(given[ways[0]]))), models=models)


def _order(face: Node, terms: Terms) -> str:
    if not face.value:
        raise face.wrong(f"This roll has no order. For none, write: {NO_ORDER}.")
    return terms.order(face)


def _values(node: Node, terms: Terms) -> dict[str, str]:
    found = {}
    for key, value in ((key, value) for key, value in node.entries() if key.name() not in TYPE_KEYS):
        if not value.is_text:
            raise key.wrong(f"There is no key {key.name()!r}. Did you mean {nearest(key.name(), TYPE_KEYS)}?")
        if key.name() in OWN_VALUES:
            raise key.wrong(f"Every piece has its own {key.name()}. Give this value another name.")
        found[key.one_of(terms.values, "There is no value")] = value.text()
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
