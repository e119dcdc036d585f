from companion.games.solo.rules.state import Action, HouseRules
from companion.table.house_rules import Book, DieTable, Switch

ACTIONS = DieTable(
    "actions",
    "What each type of unit does on a 1 to a 6. Add a row for a new type.",
    {action.value: action for action in Action},
    sizes=(6,),
)

BOOK = Book(
    "solo",
    HouseRules(),
    [
        Switch("charge_range", "In inches.", {n: f"charge range is {n} inches" for n in range(1, 37)}),
        Switch(
            "objective_charge_runs_to",
            "Where a unit on Objective runs when it rolls Charge and cannot reach.",
            {aim: f"a charge under Objective runs towards the {aim}" for aim in ("target", "objective")},
            "A charge on Objective",
        ),
        Switch(
            "objective_choice",
            "Whether a unit passes over an objective that a friend controls.",
            {
                "free": "units make for the nearest free objective",
                "nearest": "units make for the nearest objective",
            },
        ),
        Switch(
            "stay_in_cover",
            "Whether Support and Hybrid units that have a shot stay in cover.",
            {True: "shooters stay in cover", False: "shooters leave cover"},
        ),
        ACTIONS,
    ],
)
