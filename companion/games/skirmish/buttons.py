"""What the player can do next, by touch or by asking for help."""

from companion.engine.opponent import NO_ORDER, inches_in
from companion.engine.priorities import Test
from companion.engine.rules.state import Place
from companion.games.skirmish import files, wording
from companion.games.skirmish.questions import button
from companion.games.skirmish.rules import orders
from companion.games.skirmish.rules.state import Skirmish, Unit
from companion.games.skirmish.vocabulary import NOT
from companion.games.skirmish.wording import spoken
from companion.rules.clock import Phase, Side
from companion.table import phases
from companion.table.touch import Button, Buttons, Field, Section
from companion.table.wording import capital, counted


def of_unit(game: Skirmish, unit: Unit) -> list[Section]:
    it, kind = button.about(unit=unit.number), game.type_of(unit)
    numbers = ((name, inches_in(text)) for name, text in game.values_of(unit).items())
    values = [
        it.setting("describe", Field.number(capital(spoken(name)), "number", _plain(number)), value=name)
        for name, number in numbers
        if number is not None
    ]
    chosen = [
        it(capital(spoken(order)), "set_order", order=order)
        for order in (game.opponent.orders if game.clock.begun else kind.standing)
        if order != NO_ORDER and order != orders.followed(game, unit)
    ]
    if not game.clock.begun:
        places = {Place.TABLE.value: "On the table", Place.RESERVE.value: "In reserve"}
        start = it.setting("describe", Field.choice("Starts", "place", places, unit.place.value))
        return [
            Section("Standing order", chosen),
            Section("Details", [start, *values, it("Remove", "destroy")]),
        ]
    order = [it("Roll its order", "activate")] if unit in orders.waiting(game) else it.explanations()
    return [
        Section("Order", [*order, *[it("Reroll", "reroll")] * bool(unit.roll)]),
        Section("On the table", _facts(game, unit, it) if orders.followed(game, unit) else ()),
        Section("Report", _reports(game, unit, it)),
        Section("Objective", _objectives(game, unit, it)),
        Section("Choose its order", chosen),
        Section("Details", values),
        Section(
            "Rules",
            [button.query(capital(topic), "reminder", topic=topic) for topic, _ in game.opponent.rules],
        ),
    ]


def _plain(number: float) -> float:
    return int(number) if number.is_integer() else number


def _facts(game: Skirmish, unit: Unit, it: Buttons) -> list[Button]:
    """Those that its order still turns on, those that are never asked, and the opposite of those reported."""
    opponent = game.opponent
    tested = {test.fact for line in orders.order_for(game, unit) or () for test in line.tests}
    offered = [Test(name, holds) for name in opponent.facts if name in tested for holds in (True, False)]
    offered += [Test(name, True) for name, fact in opponent.facts.items() if fact.say and not fact.ask]
    offered += [Test(name, not holds) for name, holds in unit.facts.items()]
    found = [
        it(f"Distance to {to}", "distance", Field.number(f"Inches to {to}", "inches"), aim=aim)
        for to, aim in (("you", "enemy"), ("its objective", "objective"))
        if any(
            f.distance and f.distance.to_objective == (aim == "objective") for f in opponent.facts.values()
        )
    ]
    for test in dict.fromkeys(offered):
        label = capital(wording.stated(game, unit, test))
        found.append(it(label, "report", report=NOT * (not test.holds) + test.fact))
    return found


def _reports(game: Skirmish, unit: Unit, it: Buttons) -> list[Button]:
    conditions = (
        it(capital(each.over), "report", report=NOT + name)
        if name in unit.conditions
        else it(capital(each.called), "report", report=name)
        for name, each in game.opponent.conditions.items()
    )
    models = [it(f"Lost a {game.type_of(unit).counted_in}", "lose_models", count=1)] * (
        (game.type_of(unit).models or 0) > 1
    )
    return [
        it("Destroyed", "destroy"),
        *models,
        *[it("Arrives", "arrive")] * (unit.place != Place.TABLE),
        *conditions,
    ]


def _objectives(game: Skirmish, unit: Unit, it: Buttons) -> list[Button]:
    found = [it(f"Is on the {each.name}", "objective", goal=each.name) for each in game.objectives]
    found += [it(f"Heads for the {each.name}", "head_for", goal=each.name) for each in game.objectives]
    return [*(found or [it("Is on an objective", "objective")]), it("Left it", "objective", left=True)]


def set_up(game: Skirmish) -> list[Section]:
    opponent = game.opponent
    kind = Field.choice("Type", "type", {name: capital(spoken(name)) for name in opponent.types})
    add = button("Add piece", "add_unit", Field("Name", "name", optional=True), kind)
    size = (
        f"{capital(counted(len(game.units), 'piece'))}." if game.units else "Add some, or take the example's."
    )
    size = "They come on by themselves." if opponent.waves and not game.units else size
    example = [button("Use the example's", "set_up_example")] * (not game.clock.begun and not game.units)
    goals = ", ".join(each.name for each in game.objectives) or "Optional. Name them, and it keeps the score."
    return [
        button.referee(game.clock.turn, game.dice.player_rolls),
        Section(
            "Opponent", hint=f"{game.saved_as}. {opponent.about}", done=True, force=files.KIND, uploads=True
        ),
        Section("Its pieces", [add, *example], hint=size, done=bool(game.units or opponent.waves)),
        Section(
            "Objectives",
            [button("Add an objective", "add_objectives", Field("Objective", "new"))],
            hint=goals,
        ),
        Section("Begin", [] if game.clock.begun else steps(game), begins=True),
    ]


def steps(game: Skirmish) -> list[Button]:
    clock = game.clock
    if clock.phase == Phase.OVER or not (game.units or game.opponent.waves or clock.begun):
        return []
    if clock.side != Side.ENEMY:
        return [phases.turn_button(Side.ENEMY), *[phases.turn_button(Side.PLAYER)] * (not clock.begun)]
    onward = phases.next_phase_button(clock, game.opponent.phases)
    if waiting := orders.waiting(game):
        first = button(f"Next: {waiting[0].name}", "activate", unit=waiting[0].number)
        return [first, *[button("Roll for everyone", "activate", all=True)] * bool(waiting[1:]), onward]
    return [onward, *[phases.turn_button(Side.PLAYER)] * (clock.phase != game.opponent.phases[-1])]


def suggestions(game: Skirmish) -> list[str]:
    if not game.clock.begun:
        return ["add_unit", "set_up_example", "add_objectives", "turn_of", "list_forces"]
    if game.clock.phase == Phase.OVER:
        return ["score", "new_game"]
    if not game.clock.running(Side.ENEMY):
        return ["destroy", "report", "contest", "turn_of", "score"]
    return ["carry_on", "distance", "sight", "report", "walk_through", "objective", "destroy"]
