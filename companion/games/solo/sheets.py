"""The army and the house rules as forms to fill in and tables to correct."""

from companion.games.solo import wording
from companion.games.solo.rules.profiles import Entry, Target
from companion.games.solo.rules.state import Action, Aim, Solo, Unit
from companion.table import touch
from companion.table.touch import Blank, Section, Sheet, Tap, choice, number, setting
from companion.table.wording import capital

ENTRIES = {Entry.DEPLOYED: "on the table", Entry.RESERVE: "in reserve", Entry.DEEP_STRIKE: "deep strike"}
BODIES = {
    "infantry not a transport": "Infantry",
    "vehicle not a transport": "Vehicle",
    "walker not a transport": "Walker",
    "transport no hatches": "Transport",
    "transport hatches": "Open transport",
}
ACTION_NAMES = [wording.action_name(action) for action in Action]


def set_up(game: Solo) -> list[Section]:
    new_unit = [
        Blank("Name"),
        choice("Type", list(game.rules.actions)),
        number("Range", "range {}", optional=True),
        number("Half", "half {}", optional=True),
    ]
    army = Sheet({f"{unit.number}. {capital(unit.name)}": _row(game, unit) for unit in game.units})
    keep = [Tap("Save the army", "save the army", [Blank("Name", "as {}", optional=True)])]
    battle = [
        setting("use", choice("Deployment zones", (2, 3), game.zones, "{} zones")),
        Tap("Handicap", "I have", [number("Your points", "{} points")]),
        Tap("End the game", "the game is over"),
    ]
    return [
        Section("Enemy army", [Tap("Add unit", "add unit", new_unit), *keep * bool(game.units)], army),
        Section("Battle", battle),
        touch.referee(game.clock.turn, game.dice.player_rolls),
    ]


def _row(game: Solo, unit: Unit) -> list[Tap]:
    profile, who = unit.profile, f"unit {unit.number}"
    carriers = {f"unit {u.number}": capital(u.name) for u in game.units if u.profile.transport}
    starts = {f"is {said}": capital(said) for said in ENTRIES.values()} | {
        f"rides in {carrier}": f"In the {name}" for carrier, name in carriers.items() if not profile.transport
    }
    carrier = next((f"unit {u.number}" for u in game.units if u.name == profile.rides_in), None)
    cells = [
        choice("Type", list(game.rules.actions), profile.type, "is {}"),
        number("Range", "has range {}", profile.max_range),
        number("Half", "has half {}", profile.half_range),
        choice("Target", list(Target), profile.primary, "targets {}"),
        choice("Body", BODIES, _body(unit), "is {}"),
        choice("Starts", starts, f"rides in {carrier}" if carrier else f"is {ENTRIES[profile.entry]}"),
        choice("Command", list(Aim), unit.command, "order {}"),
    ]
    return [setting(f"rename {who} to", Blank("Name", value=unit.name)), *(setting(who, c) for c in cells)]


def _body(unit: Unit) -> str:
    infantry, vehicle, walker, closed, open_topped = BODIES
    if unit.profile.transport:
        return open_topped if unit.profile.hatches else closed
    return infantry if not unit.profile.vehicle else walker if unit.profile.charges else vehicle


def house_rules(game: Solo) -> list[Section]:
    rules = game.rules
    nearest = {"nearest free": "The nearest free one", "nearest": "Always the nearest"}
    switches = [
        number("Charge range", "charge range {}", rules.charge_range),
        choice(
            "A charge on Objective runs to the",
            ("target", "objective"),
            rules.objective_charge_runs_to,
            "objective charges run to the {}",
        ),
        choice(
            "Which objective",
            nearest,
            "nearest free" if rules.objective_choice == "free" else "nearest",
            "{} objective",
        ),
        choice("Stay in cover", ("on", "off"), "on" if rules.stay_in_cover else "off", "stay in cover {}"),
    ]
    table = {
        capital(name): [
            setting(
                f"house rule {name} {face} means",
                choice(str(face), ACTION_NAMES, wording.action_name(action)),
            )
            for face, action in enumerate(row, 1)
        ]
        for name, row in rules.actions.items()
    }
    new_type = Tap("Add a type", "new type", [Blank("Name", "{}" + " hold" * 6)])
    return [
        Section("Solo house rules", [setting("house rule", switch) for switch in switches]),
        Section("Action table", [new_type], Sheet(table)),
    ]
