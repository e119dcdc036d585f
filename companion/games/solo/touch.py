"""The solo opponent for fingers. Lines name a unit by its number, which no name can be mistaken for."""

from functools import partial

from companion.games.solo import advice, sheets, views, wording
from companion.games.solo.rules import actions, deployment
from companion.games.solo.rules.state import Action, Aim, Arrival, Condition, Place, Solo, Topic, Unit, Zone
from companion.rules.clock import Phase, Side
from companion.table import touch
from companion.table.touch import Piece, Section, Tap, Touch, Tray, choice, number, setting
from companion.table.wording import capital

SIGHTINGS = {
    "Nothing in sight": "{} can't see anything",
    "Out of range": "{} is out of range",
    "Has a shot": "{} has a shot",
    "In charge range": "{} is in charge range",
    "Out of charge range": "{} is out of charge range",
    "In cover": "{} is in cover",
    "Not in cover": "{} is not in cover",
    "Can hurt nothing": "{} can't hurt anything",
}
TARGETING = {
    "Under half can fire": "for {} under half can fire",
    "Forget those targets": "forget the targets for {}",
    "Break a tie": "pick one",
}
LIMITS = {
    "No guns": "{} has no guns",
    "No half range": "{} has no half range",
    "One kind of target": "{} has no secondary",
}
EVENTS = {
    "Destroyed": "{} is destroyed",
    "Disembarks": "{} disembarks",
    "Arrives": "{} arrives",
    "Failed its charge": "{} failed its charge",
}
QUERIES = {"Why": "why {}", "Walk me through it": "walk me through {}", "Profile": "describe {}"}
CONDITIONS = {
    Condition.LOCKED: ("locked in combat", "won the combat"),
    Condition.PINNED: ("pinned", "is not pinned"),
    Condition.FALLING_BACK: ("falling back", "regrouped"),
    Condition.IMMOBILISED: ("immobilised", "is repaired"),
}


def _trays(game: Solo) -> list[Tray]:
    return [Tray("Enemy units", [_piece(game, unit) for unit in game.units])]


def _piece(game: Solo, unit: Unit) -> Piece:
    return Piece(
        f"unit-{unit.number}",
        capital(unit.name),
        views.now(game, unit),
        [unit.profile.type, f"on {unit.command}", wording.ranges(unit)],
        badge=str(unit.number),
        done=game.clock.running(Side.ENEMY) and unit.action is not None,
        actions=partial(_actions, game, unit),
    )


def _actions(game: Solo, unit: Unit) -> list[Section]:
    who = f"unit {unit.number}"
    if not game.clock.begun:
        zones = [Tap(capital(zone), f"deploy {who} {zone}") for zone in Zone]
        return [
            Section("Deploy", [Tap("Roll for it", f"deploy {who}"), *zones]),
            Section("Profile", [*touch.about(who, LIMITS), *_figures(unit, who)]),
            Section("More", [Tap("Describe", f"describe {who}"), Tap("Remove", f"remove {who}")]),
        ]
    order = Tap("Roll its action" if unit in actions.waiting(game) else "Its order", f"do {who}")
    chosen = [Tap(capital(name), f"set {who} to {name}") for name in map(wording.action_name, Action)]
    return [
        Section("Order", [order, *touch.about(who, QUERIES), Tap("Reroll", f"reroll {who}")]),
        Section("On the table", _facts(who) if unit.action and game.clock.running(Side.ENEMY) else ()),
        Section("Report", _reports(game, unit, who)),
        Section("Objective", _objective(unit, who)),
        Section("Choose its action", chosen),
        Section("Rules", [Tap(capital(topic), f"explain {topic}") for topic in advice.TOPICS]),
    ]


def _figures(unit: Unit, who: str) -> list[Tap]:
    profile = unit.profile
    figures = {"move": profile.move, "strength": profile.strength, "melee strength": profile.melee_strength}
    return [setting(f"{who} has {name}", number(capital(name), value=now)) for name, now in figures.items()]


def _facts(who: str) -> list[Tap]:
    seen = [
        choice("It sees", {"infantry": "Infantry", "a vehicle": "A vehicle"}),
        choice("Where", ("in the open", "in cover")),
        number("Inches", "at {}"),
        number("Toughness", "toughness {}", optional=True),
        number("Armour", "armour {}", optional=True),
    ]
    return [
        Tap("Say", f"{who} target is", [number("Inches to its target", "{} inches away")]),
        *touch.about(who, SIGHTINGS),
        Tap("Add as a target", f"{who} sees", seen),
        *touch.about(who, TARGETING),
        Tap("Say", f"{who} objective is", [number("Inches to its objective", "{} inches away")]),
    ]


def _reports(game: Solo, unit: Unit, who: str) -> list[Tap]:
    conditions = [
        Tap(capital(ended.removeprefix("is ")), f"{who} {ended}")
        if unit.suffers(condition)
        else Tap(capital(begun), f"{who} is {begun}")
        for condition, (begun, ended) in CONDITIONS.items()
    ]
    boarding = [
        Tap(f"Boards the {carrier.name}", f"{who} embarks in unit {carrier.number}")
        for carrier in game.units
        if carrier.profile.transport and unit.place == Place.TABLE
    ]
    landing = (
        [Tap("Scattered onto terrain", f"{who} mishapped")] if unit.arrival == Arrival.DEEP_STRIKE else []
    )
    return [*touch.about(who, EVENTS), *conditions, *boarding, *landing]


def _objective(unit: Unit, who: str) -> list[Tap]:
    other = Aim.OBJECTIVE if unit.command == Aim.ENEMY else Aim.ENEMY
    reports = {f"Command order: {other}": f"{{}} order {other}"}
    if unit.objective is None:
        numbered = Tap("Reached", f"{who} is on objective", [number("Objective number")])
        return [*touch.about(who, reports | {"Reached one": "{} is on the objective"}), numbered]
    reports["Left it"] = "{} left the objective"
    reports |= {"Release it": "release {}"} if unit.objective_hold else {"Hold it": "{} holds the objective"}
    state = "clear" if unit.rivals else "contested"
    rivals = setting("I have", number("Your units there", f"{{}} units on {who} objective", unit.rivals))
    return [*touch.about(who, reports | {capital(state): f"{{}} objective is {state}"}), rivals]


def _answers(game: Solo) -> list[Tap]:
    if game.question and game.question.topic in (Topic.DISEMBARK, Topic.FACT):
        return touch.YES_OR_NO
    return [*touch.faces(6), *touch.plain("you roll")]


def _steps(game: Solo) -> list[Tap]:
    clock = game.clock
    if clock.phase == Phase.OVER or not (game.units or clock.begun):
        return []
    if not clock.begun:
        rolls = {
            "deploy": deployment.undeployed(game),
            "roll off for sides": not game.chooses_side and not clock.first,
            "who goes first": not clock.first,
        }
        turns = ("enemy turn", "my turn")[:: -1 if clock.first == Side.PLAYER else 1]
        return touch.plain(*filter(rolls.get, rolls), *turns)
    if clock.side == Side.PLAYER:
        return touch.plain("enemy turn")
    onward = {Phase.MOVEMENT: "shooting phase", Phase.SHOOTING: "assault phase"}.get(clock.phase, "my turn")
    if waiting := actions.waiting(game):
        first = Tap(f"Next: {waiting[0].name}", f"do unit {waiting[0].number}")
        return [first, *touch.plain("roll for everyone", onward)]
    return touch.plain(*dict.fromkeys([onward, "my turn"]))


TOUCH = Touch(_trays, _steps, _answers, sheets.set_up, sheets.house_rules)
