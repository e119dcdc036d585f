from companion.games.general.rules import book
from companion.games.general.rules.state import HouseRules
from companion.table.house_rules import Book, Switch

BOOK = Book(
    "general",
    HouseRules(),
    [
        Switch(
            "edition",
            "Whose rules it plays by.",
            {n: f"it plays {n}th edition" for n in sorted(book.EDITIONS)},
        ),
        Switch(
            "mission",
            "How the sides score.",
            {name: f"the mission is {name.title()}" for name in book.MISSIONS},
        ),
        Switch(
            "difficulty",
            "How well it plans.",
            {
                name: f"it plays on {name}" + ", and rerolls ones to hit and to wound" * each.rerolls_ones
                for name, each in book.DIFFICULTIES.items()
            },
        ),
        Switch(
            "temperament",
            "A bold general would rather attack, and a wary one hold ground.",
            {name: f"the general is {name}" for name in book.TEMPERAMENTS},
        ),
        Switch(
            "one_at_a_time",
            "Whether it waits for you between one unit's order and the next.",
            {False: "orders come a phase at once", True: "orders come one unit at a time"},
            "Pace",
        ),
    ],
)
