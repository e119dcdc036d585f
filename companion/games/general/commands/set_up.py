"""The armies, their profiles, and where the battle starts from."""

from dataclasses import replace

from companion.armies import saving
from companion.armies.datasheets import Weapon
from companion.armies.profiles import Profile
from companion.engine.rules import objectives
from companion.engine.rules.state import Place
from companion.games.general import armies, reasons, standing, wording
from companion.games.general.commands.move import Move, on
from companion.games.general.rules import army, plan
from companion.games.general.rules.state import FIRST_OF_MINE, PROFILE, Motive, Unit
from companion.games.general.wording import called, heading
from companion.language.command import Command
from companion.rules.clock import Side
from companion.rules.errors import Illegal
from companion.table.game import MUSTER
from companion.table.orders import Given, Order
from companion.table.slots import check_name
from companion.table.wording import Wordy, counted, listing

LIMITS = {
    "models": range(1, army.MOST_MODELS + 1),
    "move": range(41),
    "toughness": range(1, 21),
    "save": range(2, 8),
    "invulnerable": range(2, 8),
    "wounds": range(1, 101),
    "leadership": range(2, 13),
    "control": range(31),
    "range": range(1, 241),
    "attacks": range(1, 51),
    "hits_on": range(2, 7),
    "strength": range(1, 31),
    "ap": range(7),
    "damage": range(1, 21),
}


@on(MUSTER)
def muster(move: Move, command: Command) -> None:
    if move.game.clock.begun:
        raise Illegal("The battle has begun. Say: new game, and then load the army.")
    side = Side(command.text("side")) if command.has("side") else Side.ENEMY
    _field(move, saving.load(command.text("content")), side)
    move.game = replace(move.game, saved_as=command.text("name")) if side == Side.ENEMY else move.game


@on("set_up_example")
def set_up_example(move: Move, _: Command) -> None:
    if move.game.clock.begun:
        raise Illegal("The battle has begun. Say: new game.")
    move.game = replace(move.game, army=(), objectives=(), saved_as="the example")
    for side, listed in armies.EXAMPLE.items():
        _field(move, armies.from_words(listed), side)
    for number, (name, home_of) in enumerate(armies.EXAMPLE_OBJECTIVES.items(), 1):
        move.game = objectives.amend(objectives.add(move.game, name), number, home_of=home_of)
    move.say("The ruin is on its side, the tower on yours, and the bridge and the crater between.")


def _field(move: Move, profiles: list[Profile], side: Side) -> None:
    move.apply(army.muster(move.game, armies.with_datasheets(profiles), side))
    game = move.game
    units = listing([_in_brief(move, unit) for unit in game.bodies(side)])
    move.say(f"{'You have' if side == Side.PLAYER else 'It has'} {units}.")
    if waiting := [unit for unit in game.bodies(side) if unit.place == Place.RESERVE]:
        move.say(f"{heading(waiting)}: in reserve.")
    for unit in reversed(game.of(side)):
        move.game = move.game if unit.sheet.stats else move.game.ask(PROFILE, unit.name)


def _in_brief(move: Move, unit: Unit) -> str:
    leaders = [wording.by_its_name(leader) for leader in move.game.whole(unit)[1:]]
    aboard = f" in the {move.find(unit.profile.rides_in).own_name}" if unit.profile.rides_in else ""
    return unit.own_name + (f" with {listing(leaders)}" if leaders else "") + aboard


@on("add_unit")
def add_unit(move: Move, command: Command) -> None:
    """By its name in the data set. A second of the same name gets a number."""
    from companion.armies import filling_in  # Seldom needed, and slow to import.

    side = Side(command.text("side")) if command.has("side") else Side.ENEMY
    name = check_name(command.text("name")).lower().removeprefix("my ")
    size = _within_limits(command, "models") if command.has("models") else 0
    profile = filling_in.looked_up(name, size, [unit.profile for unit in move.game.of(side)])
    names = (name, *(f"{name} {number}" for number in range(2, 101)))
    free = next(each for each in names if army.name_for(side, each) not in move.game.by_name)
    move.apply(army.add(move.game, replace(profile, name=free), side))
    unit = move.game.army[-1]
    move.focus = [unit.name]
    move.say(f"{heading([unit])}: {counted(unit.sheet.models, 'model')}.")
    call_sign = f"It also answers to: {'my ' * (side == Side.PLAYER)}unit {unit.number % FIRST_OF_MINE}."
    move.say(Wordy("call signs", call_sign, ""))
    move.game = move.game if unit.sheet.stats else move.game.ask(PROFILE, unit.name)


@on("describe")
def describe(move: Move, command: Command) -> None:
    """Figures of its profile, or those of another unit."""
    asked = move.game.question
    if asked and asked.topic == PROFILE and not command.has("unit"):
        move.focus = [asked.unit]
    for unit in move.units(command):
        like = move.find(move.resolve(command.all("like"))[0]) if command.has("like") else unit
        told = {slot: _within_limits(command, slot) for slot, _ in command.slots if slot in LIMITS}
        sheet = replace(unit.sheet, models=told.pop("models", unit.sheet.models))
        sheet = replace(
            sheet, stats=replace(like.stats, **told), keywords=sheet.keywords or like.sheet.keywords
        )
        move.apply(move.game.amend_profile(unit.name, datasheet=sheet))
        move.game = move.game.amend(unit.name, lost=min(unit.lost, move.find(unit.name).all_wounds - 1))
        move.say(reasons.description(move.game, move.find(unit.name)))


@on("arm")
def arm(move: Move, command: Command) -> None:
    """The profile of its main gun, or of its melee weapon."""
    unit, in_melee = move.units(command)[0], command.flag("in_melee")
    told = {slot: _within_limits(command, slot) for slot, _ in command.slots if slot in LIMITS}
    own = [w for w in unit.sheet.blades if in_melee] or [
        g for g in unit.sheet.guns if g.name == unit.profile.gun and not in_melee
    ]
    blank = Weapon(
        "Melee weapon" if in_melee else unit.profile.gun or "Gun", None, 4, count=unit.sheet.models
    )
    old = max(own, key=lambda weapon: weapon.count, default=blank)
    new = replace(
        old,
        range=None if in_melee else told.get("range", old.range or unit.profile.max_range or 24),
        attacks=str(told.get("attacks", old.attacks)),
        hits_on=told.get("hits_on", old.hits_on),
        strength=told.get("strength", old.strength),
        ap=told.get("ap", old.ap),
        damage=str(told.get("damage", old.damage)),
    )
    unknown = tuple(name for name in unit.sheet.unknown_guns if name != new.name)
    sheet = replace(
        unit.sheet, weapons=(new, *(w for w in unit.sheet.weapons if w != old)), unknown_guns=unknown
    )
    gun = {} if in_melee else {"gun": new.name, "guns": True, "max_range": new.range}
    move.apply(move.game.amend_profile(unit.name, datasheet=sheet, **gun))
    move.say(f"{heading([unit])}.", reasons.weapon(new))


@on("equip")
def equip(move: Move, command: Command) -> None:
    """With a weapon from the data set. With no number, every model has one."""
    from companion.armies import filling_in  # Seldom needed, and slow to import.

    unit, name = move.units(command)[0], check_name(command.text("weapon"))
    count = min(command.number("count", unit.sheet.models), army.MOST_MODELS)
    if not (armed := filling_in.equipped(replace(unit.profile, datasheet=unit.sheet), name, count)):
        raise Illegal(
            f"I know no weapon called {name}. Give its figures, as in: its gun has range 24 strength 4."
        )
    move.apply(move.game.amend(unit.name, profile=armed))
    move.say(reasons.description(move.game, move.find(unit.name)))


def _within_limits(command: Command, slot: str) -> int:
    value, limits = abs(command.number(slot)), LIMITS[slot]
    if value not in limits:
        raise Illegal(f"{slot.replace('_', ' ').capitalize()} runs from {limits[0]} to {limits[-1]}.")
    return value


@on("join")
def join(move: Move, command: Command) -> None:
    leader = move.units(command)[0]
    host = move.on_side(command.all("host"), leader.side)[0] if command.has("host") else None
    move.apply(army.join(move.game, leader.name, host.name if host else None))
    move.say(f"{heading([leader])}: {f'with {called(host)}' if host else 'alone'}.")


@on("home")
def home(move: Move, command: Command) -> None:
    side = Side(command.text("side")) if command.has("side") else None
    move.apply(objectives.amend(move.game, move.objective_in(command), home_of=side))
    where = {Side.PLAYER: "on your side", Side.ENEMY: "on its side", None: "in the middle"}[side]
    move.say(f"The {command.text('goal')}: {where}.")


@on("deploy")
def deploy(move: Move, _: Command) -> None:
    """Each unit faces the objective that it means to take. Those that guard its home start on it."""
    if move.game.clock.begun or not move.game.of(Side.ENEMY):
        raise Illegal("The battle has begun." if move.game.clock.begun else "The general has no army yet.")
    with move.rolling() as cup:
        move.game = plan.share_out(move.game, cup)
    for unit in (unit for unit in move.game.bodies(Side.ENEMY) if unit.is_on_the_table):
        goal = move.game.objectives[unit.heading_for - 1] if unit.heading_for else None
        if goal and goal.home_of == Side.ENEMY:
            move.game = move.game.amend(unit.name, objective=unit.heading_for)
        facing = f"{'on' if goal.home_of == Side.ENEMY else 'facing'} the {goal.name}" if goal else ""
        free = (
            "in the middle, as far forward as allowed"
            if unit.motive == Motive.HUNT
            else "in cover, with a long view"
        )
        move.say(Given(f"unit-{unit.number}", unit.name, Order(facing or free)))


@on("first_turn")
def first_turn(move: Move, _: Command) -> None:
    clock = move.game.clock
    first = clock.first or (Side.PLAYER if move.record("First turn", move.throw()) > 3 else Side.ENEMY)
    move.apply(replace(move.game, clock=replace(clock, first=first)))
    who = "You go first. Say: my turn." if first == Side.PLAYER else "It goes first. Say: enemy turn."
    move.say(who.partition(" Say")[0] if clock.begun else who)


@on("briefing")
def briefing(move: Move, _: Command) -> None:
    move.say(standing.mission(move.game))
