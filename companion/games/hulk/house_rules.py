from companion.games.hulk.rules.state import Behaviour, HouseRules
from companion.table.house_rules import Book, DieTable, Switch

FACES = DieTable(
    "faces",
    "What each face of a new blip's die means, from 1 up: six, eight or ten of them.",
    {behaviour.name.lower(): behaviour for behaviour in Behaviour},
    sizes=(6, 8, 10),
)

BOOK = Book(
    "hulk",
    HouseRules(),
    [
        Switch("ticking", "Whether dice go down each turn.", {True: "dice tick", False: "dice do not tick"}),
        Switch(
            "protect_ticks",
            "Whether a guard's 6 goes down like the others.",
            {True: "guards tick like the others", False: "guards hold"},
            "Guards",
        ),
        Switch(
            "proximity_before_tick",
            "Whether nearness is judged by what a die showed before it ticked.",
            {True: "proximity is checked before the tick", False: "proximity is checked after the tick"},
            "Proximity",
        ),
        FACES,
    ],
)
