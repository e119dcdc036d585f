"""What the player can do next in the battle, by touch or by asking for help."""

from companion.armies.profiles import Aim, Target
from companion.engine import scoring
from companion.games.solo import advice, set_up, wording
from companion.games.solo.questions import button
from companion.games.solo.rules import actions, deployment, objectives
from companion.games.solo.rules.reactions import Choice
from companion.games.solo.rules.state import OPPONENT, Action, Affliction, Objective, Solo, Unit, Zone
from companion.rules.clock import Phase, Side
from companion.table import phases
from companion.table.touch import Button, Buttons, Field, Section
from companion.table.wording import capital

SIGHTINGS = {
    "Nothing in sight": {"no": "visible"},
    "Out of range": {"no": "in_range"},
    "Has a shot": {"yes": "shot"},
    "In charge range": {"yes": "in_charge"},
    "Out of charge range": {"no": "in_charge"},
    "In cover": {"yes": "in_cover"},
    "Not in cover": {"no": "in_cover"},
    "Can hurt nothing": {"yes": "targetless"},
}
ENDINGS = {
    Affliction.LOCKED: "Won the combat",
    Affliction.FALLING_BACK: "Regrouped",
    Affliction.IMMOBILISED: "Repaired",
    Affliction.DISARMED: "Gun repaired",
}


def of_unit(game: Solo, unit: Unit) -> list[Section]:
    it = button.about(unit=unit.number)
    if not game.clock.begun:
        return set_up.of_unit(game, unit, it)
    order = [it("Roll its action", "activate")] if unit in actions.waiting(game) else it.explanations()
    asks = [it.query(capital(c.replace("_", " ")), "reaction", choice=c.value) for c in Choice]
    is_acting = (unit.action or unit.arrival) and game.clock.running(Side.ENEMY)
    chosen = [
        it(capital(wording.action_name(a)), "set_action", action=a.value) for a in Action if a != unit.action
    ]
    return [
        Section("Order", [*order, *[it("Reroll", "reroll")] * bool(unit.roll or unit.reserve_roll)]),
        Section("On the table", _facts(it) if is_acting else ()),
        Section("In your turn, do they", asks if game.clock.running(Side.PLAYER) else ()),
        Section("Report", _reports(game, unit, it)),
        Section("Objective", _objective(game, unit, it)),
        Section("Choose its action", chosen),
        Section("Rules", [button.query(capital(topic), "reminder", topic=topic) for topic in advice.TOPICS]),
    ]


def _facts(it: Buttons) -> list[Button]:
    seen = [
        Field.choice("It sees", "kind", Target),
        Field.choice("Where", "cover", {False: "In the open", True: "In cover"}),
        Field.number("Inches", "inches"),
        Field.number("Toughness", "toughness", optional=True),
        Field.number("Armour", "armour", optional=True),
    ]
    return [
        it(
            "Measured",
            "distance",
            Field.number("Inches to its target", "inches"),
            aim="enemy",
            to_target=True,
        ),
        it("Measured", "distance", Field.number("Inches to its objective", "inches"), aim="objective"),
        *(it(label, "fact", **fact) for label, fact in SIGHTINGS.items()),
        it("Add as a target", "candidate", *seen),
        it("Under half can fire", "few_weapons", weapons=0.25),
        it("Forget what it saw", "forget_targets"),
        button("Break a tie", "break_tie"),
    ]


def _reports(game: Solo, unit: Unit, it: Buttons) -> list[Button]:
    conditions = [
        it(ENDINGS.get(c, f"Not {c}"), "condition", condition=c.value, ended=True, won=c == Affliction.LOCKED)
        if unit.suffers(c)
        else it(capital(OPPONENT.conditions[c].called), "condition", condition=c.value)
        for c in Affliction
        if unit.profile.vehicle
        or unit.suffers(c)
        or c in (Affliction.LOCKED, Affliction.PINNED, Affliction.FALLING_BACK)
    ]
    return [
        it("Destroyed", "destroy"),
        it("Disembarks", "disembark"),
        *[it("Arrives", "arrive")] * (not unit.arrival),
        it("Scattered onto terrain", "stay_out", scattered=True),
        *[it("Failed its charge", "failed_charge")] * (unit.action in (Action.CHARGE, Action.ENGAGE)),
        *conditions,
        *set_up.joining(game, unit, it),
        *(it(f"Boards the {u.name}", "embark", carrier=u.number) for u in game.units if u.profile.transport),
    ]


def of_objective(objective: Objective) -> list[Section]:
    it = button.about(goal=objective.name)
    return [
        scoring.counting_yours(it),
        Section("It lies", [it(capital(z), "locate_objective", zone=z.value) for z in Zone]),
        Section("More", [it("Remove", "remove_objective")]),
    ]


def _objective(game: Solo, unit: Unit, it: Buttons) -> list[Button]:
    aims = [it(f"Command order: {aim}", "describe", aim=aim.value) for aim in Aim]
    aims += [it(f"Heads for the {each.name}", "head_for", goal=each.name) for each in game.objectives]
    aims += [it(f"Is on the {each.name}", "objective", goal=each.name) for each in game.objectives]
    if unit.objective is None and game.objectives:
        return aims
    if unit.objective is None:
        return [
            *aims,
            it("Reached one", "objective", Field.number("Objective number", "objective", optional=True)),
        ]
    return [
        *aims,
        it("Left it", "objective", left=True),
        it("Hold it", "objective_hold"),
        it("Release it", "objective_hold", release=True),
        it.setting("contest", Field.number("Your units there", "rivals", objectives.rivals_of(game, unit))),
    ]


def steps(game: Solo) -> list[Button]:
    clock = game.clock
    if clock.phase == Phase.OVER or not (game.units or clock.begun):
        return []
    if not clock.begun:
        return [*set_up.rolls(game), *set_up.first_turns(game)]
    if clock.side == Side.PLAYER:
        return [phases.turn_button(Side.ENEMY)]
    onward = phases.next_phase_button(clock, OPPONENT.phases)
    if waiting := actions.waiting(game):
        first = button(f"Next: {waiting[0].name}", "activate", unit=waiting[0].number)
        return [first, button("Roll for everyone", "activate", all=True), onward]
    return [
        onward,
        *[phases.turn_button(Side.PLAYER)] * (clock.phase != Phase.ASSAULT),
    ]


def suggestions(game: Solo) -> list[str]:
    if not game.units and not game.clock.begun:
        return ["load_force", "add_unit", "points", "whose_dice"]
    if game.clock.phase == Phase.SETUP:
        ready = ["deploy"] if deployment.undeployed(game) else []
        return [
            "add_unit",
            "add_objectives",
            "describe",
            "embark",
            *ready,
            "first_turn",
            "turn_of",
            "save_force",
        ]
    if not game.clock.running(Side.ENEMY):
        return ["destroy", "condition", "turn_of"]
    if actions.waiting(game):
        return ["carry_on", "activate", "distance", "walk_through", "phase"]
    return ["carry_on", "candidate", "condition", "destroy"]
