"""What the player can do next, by touch or by asking for help."""

from companion.armies import saving
from companion.armies.attacks import ANY_FAILURE
from companion.armies.profiles import Entry
from companion.games.general import standing, wording
from companion.games.general.house_rules import BOOK
from companion.games.general.questions import button, profile_form
from companion.games.general.rules import book, combat
from companion.games.general.rules.state import Battle, Objective, Unit
from companion.rules.clock import Phase, Side
from companion.table import phases
from companion.table.house_rules import Switch
from companion.table.touch import Button, Buttons, Field, Section
from companion.table.wording import capital, counted

HOMES = {"Its side": {"side": "enemy"}, "The middle": {}, "Your side": {"side": "player"}}


def steps(game: Battle) -> list[Button]:
    return [*(each for unit in game.units for each in _saves(unit)), *_onward(game)]


def _saves(unit: Unit) -> list[Button]:
    """For the first of the saves that the player is rolling for it."""
    peril = next((each for each in unit.perils if each.allows_a_save), None)
    if peril is None:
        return [button("Take the damage", "failed_saves", all=True)] * bool(unit.perils)
    damage = f" at damage {peril.damage}" * bool(unit.perils[1:])
    failed = Field.choice(f"Saves failed{damage}", "count", {n: str(n) for n in range(peril.count + 1)})
    return [button("Take the damage", "failed_saves", failed, of=peril.damage)]


def _onward(game: Battle) -> list[Button]:
    clock = game.clock
    if clock.phase == Phase.OVER or not game.of(Side.ENEMY):
        return []
    if not clock.side:
        return [button("Deploy", "deploy"), *map(phases.turn_button, (Side.ENEMY, Side.PLAYER))]
    onward = phases.next_phase_button(clock, book.PHASES)
    if clock.phase == book.FIGHT and (waiting := combat.next_to_fight(game)):
        return [
            button("I have fought" if waiting[0].side == Side.PLAYER else "It fights", "carry_on"),
            onward,
        ]
    if clock.side == Side.PLAYER:
        fight = [button("Fight phase", "phase", phase=book.FIGHT)] * (clock.phase != book.FIGHT)
        return [*fight * any(unit.fighting for unit in game.units), phases.turn_button(Side.ENEMY)]
    untold = [unit for unit in game.bodies(Side.ENEMY) if wording.order(game, unit) and not unit.was_told]
    over = [phases.turn_button(Side.PLAYER)] * (clock.phase != book.FIGHT)
    return [*[button("Next unit", "carry_on")] * bool(untold), onward, *over]


def of_unit(game: Battle, unit: Unit) -> list[Section]:
    it, body = button.about(unit=unit.number), game.body_of(unit.name)
    foes = {each.number: capital(each.own_name) for each in _likeliest_first(game, body)}
    places = [it(f"On the {each.name}", "objective", goal=each.name) for each in game.objectives]
    sending = [it(f"Send to the {each.name}", "head_for", goal=each.name) for each in game.objectives]
    is_its = unit.side == Side.ENEMY
    return [
        Section("Attack", _attacks(it, foes, is_its) if game.clock.begun and body.is_on_the_table else ()),
        Section("Losses", _losses(game, unit, it) if game.clock.begun else [it("Remove", "destroy")]),
        Section(
            "Objective",
            [*places, *[it("Left it", "objective", left=True)] * bool(body.objective), *sending * is_its],
        ),
        Section("Fight", _fights(it, foes) if game.clock.begun else ()),
        Section("Where it is", _stations(game, unit, it)),
        Section("Ask", [*[it.query("Why", "why")] * is_its, it.query("Describe", "profile")]),
        Section(
            "Profile", [] if game.clock.begun and unit.sheet.stats else [profile_form(unit), _gun_form(it)]
        ),
    ]


def _likeliest_first(game: Battle, unit: Unit) -> list[Unit]:
    named = [*unit.fighting, *unit.prey, *unit.targets]
    foes = (each for each in game.bodies(unit.side.other) if each.is_on_the_table)
    return sorted(foes, key=lambda each: [*named, each.name].index(each.name))


def _attacks(it: Buttons, foes: dict[int, str], is_its: bool) -> list[Button]:
    fields = (
        Field.choice("Target", "target", foes) if foes else Field.number("Toughness", "toughness"),
        Field.choice("Cover", "cover", {False: "In the open", True: "In cover"}),
        Field.number("Inches", "inches", optional=True),
        Field.choice("To hit", "to_hit", {0: "As usual", 1: "Plus one", -1: "Minus one"}),
        Field.choice("Rerolls to hit", "hits_again", {0: "None", 1: "Ones", ANY_FAILURE: "Every miss"}),
        Field.number("Models, if not all", "models", optional=True),
    )
    unseen = [it("Cannot see its target", "unseen"), it("Sees nothing", "unseen", any=True)]
    return [it("Roll its attacks", "attack", *fields, roll=True), *unseen * is_its]


def _losses(game: Battle, unit: Unit, it: Buttons) -> list[Button]:
    is_a_squad = unit.sheet.models > 1 or not (unit.sheet.stats or unit.is_big)
    left = Field.number(
        "Models left" if is_a_squad else "Wounds left", "count", unit.models if is_a_squad else unit.wounds
    )
    to_save = (
        Field.number("Wounds", "count"),
        Field.number("AP", "ap", 0),
        Field.number("Damage", "damage", 1),
    )
    shocked = game.body_of(unit.name).shocked
    return [
        it.setting("left", left, of_wounds=not is_a_squad),
        *[it("Roll its saves", "saves", *to_save)] * (unit.side == Side.ENEMY),
        *[it("Lost a model", "lose", count=1, of_wounds=False)] * (unit.models > 1),
        *[it("Lost a wound", "lose", count=1, of_wounds=True)] * (unit.stats.wounds > 1),
        it("Destroyed", "destroy"),
        it("Not battle-shocked" if shocked else "Battle-shocked", "shock", holds=not shocked),
    ]


def _fights(it: Buttons, foes: dict[int, str]) -> list[Button]:
    charged = [it("Charged", "engage", Field.choice("It charged", "foe", foes), charged=True)] if foes else []
    return [*charged, it("Fell back", "disengage", fell_back=True), it("Not fighting", "disengage")]


def _stations(game: Battle, unit: Unit, it: Buttons) -> list[Button]:
    entries = {"On the table": Entry.DEPLOYED, "In reserve": Entry.RESERVE, "Deep strike": Entry.DEEP_STRIKE}
    carriers = (each for each in game.of(unit.side) if each.profile.transport)
    hosts = {each.number: capital(each.own_name) for each in game.bodies(unit.side) if each is not unit}
    is_a_leader = unit.sheet.is_a("character") and not unit.profile.joins and not game.clock.begun
    return [
        *(it(label, "station", entry=entry.value) for label, entry in entries.items()),
        *(it(f"In the {each.own_name}", "embark", carrier=each.number) for each in carriers),
        *([it("Join", "join", Field.choice("It leads", "host", hosts))] if is_a_leader and hosts else []),
        it("Leaves its unit", "join"),
    ]


def _gun_form(it: Buttons) -> Button:
    slots = {"range": "Range", "attacks": "Attacks", "hits_on": "Hits on", "strength": "Strength", "ap": "AP"}
    fields = (
        Field.number(label, slot, optional=True) for slot, label in (slots | {"damage": "Damage"}).items()
    )
    return it("Set its main gun", "arm", *fields)


def of_objective(game: Battle, objective: Objective) -> list[Section]:
    it = button.about(goal=objective.name)
    units = {u.number: wording.heading([u]) for side in Side for u in game.bodies(side)}
    return [
        Section(
            "Who is on it",
            [it("They are on it", "objective", Field.several("Units", "unit", units))] if units else (),
        ),
        Section("Yours", [it("I hold it", "contest"), it("I have nothing there", "contest", gone=True)]),
        Section("Where it is", [it(label, "home", **slots) for label, slots in HOMES.items()]),
        Section("More", [it("Remove", "remove_objective")]),
    ]


def points(game: Battle) -> list[Button]:
    """Beside the score."""
    scoring = (
        button(f"{who} points", "points", Field.number(f"{who} points", "count"), side=side.value)
        for side, who in ((Side.PLAYER, "I score"), (Side.ENEMY, "It scores"))
    )
    spending = button("I spend a command point", "command_points", side="player", count=1, less=True)
    return [*scoring, spending, button.query("Its plan", "plan")] if game.clock.begun else []


def set_up(game: Battle) -> list[Section]:
    switches = [each for each in BOOK.entries if isinstance(each, Switch)]
    choices = (
        button.setting(
            "house_rule",
            Field.choice(
                each.label or capital(each.key),
                "value",
                {v: capital(s) for v, s in each.says.items()},
                getattr(game.rules, each.key),
            ),
            rule=each.key,
        )
        for each in switches
    )
    goals = (
        ", ".join(each.name for each in game.objectives)
        or "Name them. Then tap one, below, to say whose side it is on."
    )
    return [
        _army(
            game, Side.ENEMY, "The general's army", "Upload a list, load a saved army, or add units by name."
        ),
        _army(game, Side.PLAYER, "Your army", "Optional. With it, the general names its targets."),
        Section(
            "Objectives",
            [button("Add an objective", "add_objectives", Field("Objective", "new"))],
            hint=goals,
            done=bool(game.objectives),
        ),
        Section("The battle", [*choices], hint=standing.mission(game)),
        button.referee(game.clock.turn, game.dice.player_rolls),
        Section("Begin", [] if game.clock.begun else _onward(game), begins=True),
    ]


def _army(game: Battle, side: Side, title: str, hint: str) -> Section:
    fields = Field("Unit", "name"), Field.number("Models", "models", optional=True)
    example = [button("Use the example's armies", "set_up_example")] * (side == Side.ENEMY and not game.army)
    units = game.of(side)
    return Section(
        title,
        [
            button(
                f"Add to {'yours' if side == Side.PLAYER else 'its army'}",
                "add_unit",
                *fields,
                side=side.value,
            ),
            *example,
        ],
        hint=f"{counted(len(units), 'unit')}: {', '.join(unit.own_name for unit in units)}."
        if units
        else hint,
        done=bool(units),
        force=saving.KIND,
        uploads=True,
        side=side.value if side == Side.PLAYER else "",
    )


def suggestions(game: Battle) -> list[str]:
    clock = game.clock
    if not clock.begun:
        return ["load_force", "add_objectives", "home", "deploy", "turn_of", "set_up_example"]
    if clock.phase == Phase.OVER:
        return ["score", "new_game"]
    if clock.phase == book.FIGHT:
        return ["carry_on", "who_fights", "lose", "saves", "destroy", "turn_of"]
    if clock.side == Side.PLAYER:
        return ["objective", "lose", "saves", "destroy", "engage", "points", "turn_of"]
    now = {book.SHOOTING: ["attack", "unseen", "failed_saves", "left"], book.CHARGE: ["engage"]}.get(
        clock.phase, ["objective", "plan"]
    )
    return ["carry_on", *now, "destroy", "score"]
