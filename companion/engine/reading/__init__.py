"""From the text of an opponent file to an `Opponent`, or to the first mistake in it with its line."""

from functools import lru_cache
from importlib import resources

from companion import yaml_files
from companion.engine.opponent import Opponent
from companion.engine.reading import events, facts, orders, types
from companion.engine.reading.questions import PLAYERS_SIDE
from companion.engine.reading.reaching import Reach
from companion.engine.reading.terms import Terms, fixed_words, named, names
from companion.yaml_files import Mistake, Node

FILE_NAME = "opponent.yaml"
LARGEST = 100_000
"""Characters."""
MOST_PHASES = 12

KEYS = (
    *(
        "name",
        "about",
        "you",
        "phases",
        "values",
        "facts",
        "follows",
        "conditions",
        "die",
        "types",
        "together",
    ),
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
    side = (*PLAYERS_SIDE, *names(file["you"]))
    defined = facts.facts(file["facts"], terms, side)
    implications = facts.implications(file["facts"], file["follows"], terms)
    lists = orders.Lists(file["steps"], terms, Reach(defined, implications))
    opponent = Opponent(
        name=file["name"].title(),
        about=fixed_words(file["about"]),
        phases=phases,
        facts=defined,
        implications=implications,
        conditions=facts.conditions(file["conditions"], terms),
        types=types.types(file, terms),
        orders=lists.orders(file["orders"], phases),
        wordings=lists.wordings,
        rolls_together=bool(file["together"].value) and file["together"].flag(),
        rules=tuple((name, fixed_words(node.filled())) for name, node in named(file["rules"]).items()),
        nicknames=tuple((name, tuple(names(node))) for name, node in named(file["nicknames"]).items()),
        players_side=side,
        remarks=tuple(f"Nothing leads to the step {name}." for name in lists.unused()),
    )
    opponent = events.with_events(opponent, file, terms)
    types.check_values(file["types"], opponent)
    return opponent


def of_game(package: str) -> Opponent:
    """From the `opponent.yaml` in a game's folder."""
    return parse(resources.files(package).joinpath(FILE_NAME).read_text("utf-8"))


def _phases(node: Node) -> tuple[str, ...]:
    phases = dict[str, str]()
    for name in (each.removesuffix(" phase") for each in names(node, MOST_PHASES)):
        if (key := yaml_files.plain(name)) in (*phases, "setup", "over", "brief"):
            raise node.wrong(f"A phase called {name} is taken. Give this one another name.")
        phases[key] = name
    return tuple(phases.values()) or ("action",)
