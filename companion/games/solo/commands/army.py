"""Putting the opponent's army together."""

from dataclasses import replace
from typing import Any

from companion.armies import saving
from companion.armies.profiles import BODIES, HYBRID, MELEE, Aim, Entry, Profile, Target
from companion.games.solo import wording
from companion.games.solo.commands.move import Move, on
from companion.games.solo.house_rules import ACTIONS, BOOK
from companion.games.solo.rules import actions, army, entries, transports
from companion.games.solo.rules.state import Action, Topic
from companion.language.command import Command
from companion.rules.errors import Ambiguous, Illegal
from companion.table.game import MUSTER
from companion.table.slots import check_name
from companion.table.touch import CLEARED
from companion.table.wording import Wordy, capital, counted, listing

TRAITS: dict[str, dict[str, Any]] = {
    "transport": {"transport": True, "vehicle": True},
    "not a transport": {"transport": False, "hatches": False},
    "vehicle": {"vehicle": True, "charges": False},
    "walker": {"vehicle": True, "charges": True},
    "infantry": {"vehicle": False, "bike": False, "monster": False, "charges": True},
    "bikes": BODIES["bikes"],
    "hatches": {"hatches": True},
    "no hatches": {"hatches": False},
    "guns": {"guns": True},
    "no guns": {"guns": False, "max_range": None, "half_range": None},
    "no half": {"half_range": None},
    "charges": {"charges": True},
    "no charge": {"charges": False},
    "no vehicles": {"primary": Target.INFANTRY, "secondary": None},
    "no secondary": {"secondary": None},
}


def _changes(command: Command, profile: Profile) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for slot, value in command.slots:
        if slot in ("max_range", "half_range"):
            changes |= {slot: float(value), "guns": True}
        elif slot == "move":
            changes[slot] = float(value)
        elif slot in ("strength", "melee_strength"):
            changes[slot] = command.number(slot)
        elif slot == "primary":
            changes |= {"primary": Target(str(value)), "secondary": Target(str(value)).other}
        elif slot == "secondary":
            changes |= {"primary": Target(str(value)).other, "secondary": Target(str(value))}
        elif slot == "type":
            changes["type"] = value
        elif slot == "trait":
            changes |= TRAITS[str(value)]
        elif slot == "body":
            changes |= BODIES[str(value)]
        elif slot == CLEARED:
            changes |= {str(value): None} | ({"half_range": None} if value == "max_range" else {})
    if changes.get("transport") and not profile.transport:
        changes.setdefault("charges", changes.get("type", profile.type) == HYBRID)
    return changes


@on("add_unit")
def add_unit(move: Move, command: Command) -> None:
    name = check_name(command.text("name"))
    if not command.has("type"):
        types = list(move.game.rules.actions)
        raise Ambiguous(f"What type: {listing(types, 'or')}?", "type", {name: name for name in types})
    blank = Profile(name, command.text("type"), guns=command.text("type") != MELEE)
    move.apply(army.add(move.game, replace(blank, **_changes(command, blank))))
    move.focus = [name]
    _station(move, name, command.having("insist", True))
    number = move.find(name).number
    call_sign = Wordy("call signs", f"It also answers to: unit {number}.", "")
    move.say(wording.description(move.find(name)), call_sign)


@on("describe")
def describe(move: Move, command: Command) -> None:
    asked = move.game.question
    if asked and asked.topic == Topic.RANGE and not (move.named or command.has("unit")):
        move.focus = (
            [asked.unit] if command.has("max_range") or "no guns" in command.all("trait") else move.focus
        )
    chosen = [n for n in move.about(command) if not (command.flag("others") and move.find(n).was_commanded)]
    for name in chosen:
        profile = move.find(name).profile
        changed = replace(profile, **_changes(command, profile))
        move.apply(army.describe(move.game, name, changed, insist=command.flag("insist")))
        _station(move, name, command)
    if {slot for slot, _ in command.slots} <= {"unit", "aim", "all", "others", "insist"}:
        who = ("everyone" + " else" * command.flag("others")) if command.flag("all") else listing(chosen)
        move.say(
            f"{capital(who)}: going for {'the enemy' if command.text('aim') == Aim.ENEMY else 'objectives'}."
        )
        move.tell(*(name for name in chosen if move.find(name).roll and move.game.clock.begun))
    else:
        move.say(*(wording.description(move.find(name)) for name in chosen))


def _station(move: Move, name: str, command: Command) -> None:
    if command.has("aim"):
        move.apply(actions.command(move.game, name, Aim(command.text("aim")), insist=command.flag("insist")))
        move.game = move.game.amend(name, was_commanded=not command.flag("all"))
    for start in command.all("entry") or command.all("start"):
        unit = move.unit_of(name)
        if isinstance(start, int):
            move.apply(transports.embark(move.game, unit, move.resolve([start])[0]))
        else:
            move.apply(entries.set_entry(move.game, unit, Entry(str(start))))
        move.say(*[wording.description(move.find(unit))] * (unit != name))


@on("embark")
def embark(move: Move, command: Command) -> None:
    transport = move.one(command.having("unit", *command.all("carrier")), lambda u: u.profile.transport).name
    riders = list(dict.fromkeys(map(move.unit_of, move.about(command))))
    move.each(riders, transports.embark, transport, insist=command.flag("insist"))
    move.say(f"{capital(listing(riders))}: aboard the {transport}.")


@on("rename")
def rename(move: Move, command: Command) -> None:
    old, new = move.one(command).name, check_name(command.text("name"))
    move.apply(army.rename(move.game, old, new))
    move.focus = [new]
    move.say(f"{capital(old)}: now called {new}.")


@on(MUSTER)
def muster(move: Move, command: Command) -> None:
    """Before the battle a saved army takes the place of the present one."""
    if move.game.clock.begun:
        raise Illegal("The battle has begun. Say: new game, and then load the army.")
    move.apply(army.muster(move.game, saving.load(command.text("content")), command.text("name")))
    roll_call = ", ".join(f"{unit.number} {unit.name}" for unit in move.game.units)
    move.say(
        f"{capital(counted(len(move.game.units), 'unit'))}: {roll_call}. Each answers to its number too."
    )


@on("action_table")
def action_table(move: Move, command: Command) -> None:
    name = command.text("type") if command.has("type") else check_name(command.text("name")).lower()
    if command.has("die"):
        move.change_rules(BOOK.set_face, ACTIONS.key, name, command.number("die"), command.text("action"))
        return
    row = ACTIONS.check([Action(str(action)) for action in command.all("action")])
    rules = replace(move.game.rules, actions=move.game.rules.actions | {name: row})
    move.apply(replace(move.game, rules=rules), f"{capital(name)} rolls {ACTIONS.read_out(row)}.")


@on("points")
def points(move: Move, command: Command) -> None:
    own = (
        1000 * command.number("thousands", 0)
        + 100 * command.number("hundreds", 0)
        + command.number("points", 0)
    )
    move.say(f"Against {own} points, give the opponent about {army.opponent_points(own)}.")
    if total := sum(unit.profile.points or 0 for unit in move.game.army):
        move.say(f"Its army has {total:g}.")
