from companion.games.maniple.rules.state import HouseRules
from companion.table.house_rules import Book, Switch

BOOK = Book(
    "maniple",
    HouseRules(),
    [
        Switch(
            "reset",
            "When the Control Box penalty goes back to nothing.",
            {
                "turn": "the penalty resets each turn",
                "phase": "the penalty resets each phase",
                "never": "the penalty never resets",
            },
            "Control Box penalty",
        ),
        Switch(
            "shared_count",
            "Whether one Controller's checks count against the other.",
            {False: "each Controller has his own count", True: "the Controllers share one count"},
        ),
    ],
)
