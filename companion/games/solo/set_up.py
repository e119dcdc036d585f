"""Getting ready by touch: the army as a table to correct, deployment, and new unit types."""

from dataclasses import replace

from companion.armies import saving
from companion.armies.profiles import BODIES, Aim, Entry, Target
from companion.games.solo.questions import button
from companion.games.solo.rules import deployment
from companion.games.solo.rules.state import Action, Solo, Unit, Zone
from companion.language.command import Command, Value
from companion.rules.clock import Side
from companion.table import phases
from companion.table.touch import Button, Buttons, Field, Section, Sheet
from companion.table.wording import capital, counted

ENTRIES = {Entry.DEPLOYED: "On the table", Entry.RESERVE: "In reserve", Entry.DEEP_STRIKE: "Deep strike"}


def sections(game: Solo) -> list[Section]:
    ranges = (
        Field.number("Range", "max_range", optional=True),
        Field.number("Half", "half_range", optional=True),
    )
    add = button(
        "Add unit",
        "add_unit",
        Field("Name", "name"),
        Field.choice("Type", "type", list(game.rules.actions)),
        *ranges,
    )
    size = (
        counted(len(game.units), "unit") + "."
        if game.units
        else "Upload a list, load a saved army, or add units."
    )
    army = Sheet({f"{unit.number}. {capital(unit.name)}": _row(game, unit) for unit in game.units})
    handicap = button("Suggest its points", "points", Field.number("Your points", "points"))
    zones = button.setting("zones", Field.choice("Deployment zones", "zones", (2, 3), game.zones))
    goals = ", ".join(each.name for each in game.objectives) or "Optional. Name them, and it keeps the score."
    is_open = bool(game.units) and not game.clock.begun
    return [
        button.referee(game.clock.turn, game.dice.player_rolls),
        Section(
            "Enemy army", [add, handicap], hint=size, done=bool(game.units), force=saving.KIND, uploads=True
        ),
        Section("Check its units", sheet=army, hint="A change takes effect at once."),
        Section(
            "Objectives",
            [button("Add an objective", "add_objectives", Field("Objective", "new"))],
            hint=goals,
        ),
        Section(
            "Deploy",
            [*rolls(game), zones] * is_open,
            hint="You deploy first.",
            done=is_open and not deployment.undeployed(game),
        ),
        Section("Begin", first_turns(game) * is_open, begins=True),
    ]


def rolls(game: Solo) -> list[Button]:
    sides = [button("Roll off for sides", "sides")] * (
        not game.clock.first and len(deployment.undeployed(game)) > 0
    )
    return [*sides, button("Deploy", "deploy"), button("Who goes first", "first_turn")]


def first_turns(game: Solo) -> list[Button]:
    first = game.clock.first or Side.ENEMY
    return [phases.turn_button(first), phases.turn_button(first.other)]


def _row(game: Solo, unit: Unit) -> list[Button]:
    profile, it = unit.profile, button.about(unit=unit.number)
    carriers = [other for other in game.units if other.profile.transport and not profile.transport]
    starts: dict[Value, str] = {entry.value: label for entry, label in ENTRIES.items()}
    starts |= {carrier.number: f"In the {carrier.name}" for carrier in carriers}
    leader = game.unit(profile.joins).profile if profile.joins else profile
    start = next((c.number for c in carriers if c.name == leader.rides_in), leader.entry.value)
    cells = [
        Field.choice("Type", "type", list(game.rules.actions), profile.type),
        Field.number("Range", "max_range", profile.max_range, optional=True),
        Field.number("Half", "half_range", profile.half_range, optional=True),
        Field.choice("Target", "primary", Target, profile.primary),
        Field.choice("Body", "body", list(BODIES), profile.body),
        Field.choice("Starts", "start", starts, start),
        Field.choice("Command", "aim", Aim, unit.command),
    ]
    return [
        it.setting("rename", Field("Name", "name", value=unit.name)),
        *(it.setting("describe", c) for c in cells),
    ]


def joining(game: Solo, unit: Unit, it: Buttons) -> list[Button]:
    if unit.profile.joins:
        return [it(f"Leaves the {unit.profile.joins}", "join")]
    hosts = {
        u.number: capital(u.name)
        for u in game.units
        if not (u is unit or u.profile.vehicle or u.profile.joins)
    }
    return (
        [it("Join", "join", Field.choice("As a character, it joins", "host", hosts))]
        if hosts and not unit.profile.vehicle
        else []
    )


def of_unit(game: Solo, unit: Unit, it: Buttons) -> list[Section]:
    zones = [it(capital(zone), "deploy", zone=zone.value) for zone in Zone]
    limits = {"No guns": "no guns", "Has guns": "guns", "One kind of target": "no secondary"}
    figures = [
        it.setting(
            "describe",
            Field.number(capital(slot.replace("_", " ")), slot, getattr(unit.profile, slot), optional=True),
        )
        for slot in ("move", "strength", "melee_strength")
    ]
    return [
        Section("Deploy", [it("Roll for it", "deploy"), *zones]),
        Section(
            "Profile", [*(it(label, "describe", trait=trait) for label, trait in limits.items()), *figures]
        ),
        Section("More", [it.query("Describe", "profile"), it("Remove", "destroy"), *joining(game, unit, it)]),
    ]


def house_rules(game: Solo) -> list[Section]:
    def warning(command: Command) -> str | None:
        name = command.text("name").lower()
        return f"There is a type {name}. Replace its row?" if name in game.rules.actions else None

    add = button(
        "Add a type", "action_table", Field("Name of a new type", "name"), action=[Action.HOLD.value] * 6
    )
    return [
        Section(
            "Another unit type", [replace(add, warning=warning)], hint="It holds until you fill in its row."
        )
    ]
