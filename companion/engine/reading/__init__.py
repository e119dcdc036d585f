"""From the text of an opponent file to an `Opponent`, or to the first mistake in it with its line."""

from dataclasses import replace
from functools import lru_cache
from importlib import resources

from companion import yaml_files
from companion.engine.opponent import Opponent
from companion.engine.reading import events, facts, orders, types
from companion.engine.reading.terms import Terms, listed, named
from companion.yaml_files import Mistake, Node

FILE_NAME = "opponent.yaml"
LARGEST = 100_000
"""Characters."""
MOST_PHASES = 12

KEYS = (
    *("name", "about", "phases", "values", "facts", "follows", "conditions", "die", "types", "together"),
    *("steps", "orders", "reserves", "objectives", "waves", "surprises", "turns", "win", "lose"),
    *("start", "example", "rules", "nicknames"),
)


@lru_cache(maxsize=32)
def parse(text: str) -> Opponent:
    """Raises `Mistake`."""
    if len(text) > LARGEST:
        raise Mistake(1, f"An opponent file can have up to {LARGEST:,} characters.")
    if not (top := yaml_files.parse(text)).is_a_mapping:
        raise top.wrong("This is no opponent file. One has the keys name, types and orders.")
    file = dict.fromkeys(KEYS, Node(1, "")) | top.fields(*KEYS, needs=("name", "types", "orders"))
    terms, phases = Terms.of(file), _phases(file["phases"])
    defined = facts.facts(file["facts"], terms)
    implications = facts.implications(file["facts"], file["follows"], terms)
    lists = orders.Lists(file["steps"], terms, defined, implications)
    opponent = Opponent(
        name=file["name"].title(),
        about=file["about"].text(),
        phases=phases,
        facts=defined,
        implications=implications,
        conditions=facts.conditions(file["conditions"], terms),
        types=types.types(file, terms),
        orders=lists.orders(file["orders"], phases),
        wordings=lists.wordings,
        rolls_together=bool(file["together"].value) and file["together"].flag(),
        rules=tuple((name, node.text()) for name, node in named(file["rules"]).items()),
        nicknames=tuple(
            (name, tuple(each.name() for each in listed(node)))
            for name, node in named(file["nicknames"]).items()
        ),
    )
    opponent = replace(opponent, **events.events(file, opponent, terms))
    types.check_values(file["types"], opponent)
    return opponent


def of_game(package: str) -> Opponent:
    """From the `opponent.yaml` in a game's folder."""
    return parse(resources.files(package).joinpath(FILE_NAME).read_text("utf-8"))


def _phases(node: Node) -> tuple[str, ...]:
    phases = dict[str, str]()
    for each in listed(node, MOST_PHASES):
        name = each.name().removesuffix(" phase")
        if (key := yaml_files.plain(name)) in (*phases, "setup", "over", "brief"):
            raise each.wrong(f"A phase called {name} is taken. Give this one another name.")
        phases[key] = name
    return tuple(phases.values()) or ("action",)
