from companion.games.hulk.rules.pressure import EXTRA_BLIPS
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
        Switch(
            "difficulty",
            "In the first turn and every second one, easy brings a blip fewer, and hard one more.",
            {name: f"it plays on {name}" for name in EXTRA_BLIPS},
        ),
        Switch(
            "surprises",
            "Whether a Genestealer turn may draw a card from a small deck.",
            {False: "there are no surprises", True: "there are surprises"},
        ),
        Switch(
            "flamer_shots", "Of a heavy flamer.", {n: f"a heavy flamer has {n} shots" for n in range(1, 13)}
        ),
        Switch(
            "cannon_shots",
            "Of an assault cannon.",
            {n: f"an assault cannon has {n} shots" for n in range(1, 21)},
        ),
        FACES,
    ],
)
