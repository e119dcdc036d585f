"""How orders, pieces and reasons are put."""

from collections import defaultdict
from collections.abc import Sequence

from companion.engine.opponent import NO_ORDER, filled
from companion.engine.orders import ListedOrder, provided, reminders
from companion.engine.priorities import IDLE, Test, remaining
from companion.engine.rules.objectives import name_of
from companion.engine.rules.state import Place
from companion.games.skirmish import standing
from companion.games.skirmish.rules import orders
from companion.games.skirmish.rules.state import Skirmish, Unit
from companion.table import phases
from companion.table.orders import Given, Order
from companion.table.wording import capital, counted, listing, named, sentence, sentences


def spoken(name: str) -> str:
    return name.replace("_", " ")


def opening(game: Skirmish) -> str:
    opponent = game.opponent
    there = f"It has {listing([unit.name for unit in game.units])}." if game.units else None
    begin = "Say: enemy turn, or my turn."
    if not (game.units or opponent.waves):
        types = listing([*map(spoken, opponent.types)][:12])
        begin = f"Its types: {types}. Add each piece, as in: {adding(game)}. Then say: enemy turn."
    return sentences(
        f"{game.saved_as.rstrip('.!')}.", stopped(opponent.about), there, standing.aims(game), begin
    )


def adding(game: Skirmish) -> str:
    name, kind = next(iter(game.opponent.types.items()))
    return sentences("add unit alpha", spoken(name), spoken(kind.standing[0]) if kind.standing[1:] else None)


def stopped(text: str) -> str:
    return text and capital(text) + "." * (text[-1] not in ".!?")


def stated(game: Skirmish, unit: Unit, test: Test) -> str:
    """A fact about a piece, such as "it is in cover"."""
    clause = provided(game.opponent, (test,)).removeprefix("if ").replace("unless ", "not so: ", 1)
    return filled(clause, figures(game, unit))


def measured(least: float, most: float) -> str:
    if least == most:
        return f"{most:g} inches"
    return f"over {least:g} inches" if least else f"within {most:g} inches"


def badge(unit: Unit) -> str:
    """Raider 1 may be the fifth piece, so it gets no other number."""
    return f"{unit.name[0].upper()}{unit.name.rpartition(' ')[2]}" if _is_numbered(unit) else str(unit.number)


def heading(game: Skirmish, unit: Unit) -> str:
    """What it is doing in this turn, in a word or two."""
    if condition := orders.ruling_condition(game, unit):
        return game.opponent.conditions[condition].called
    if unit.place == Place.RESERVE:
        return "in reserve"
    order = orders.followed(game, unit) or unit.profile.standing
    if order:
        return "nothing this turn" if order == NO_ORDER else spoken(order)
    return "yet to roll" if unit in orders.waiting(game) else "ready"


def given(game: Skirmish, unit: Unit, *, just_rolled: bool = False) -> Given:
    """Pieces that are a type and a number are named together, as in "runners 1 and 2"."""
    noun, _, number = unit.name.rpartition(" ")
    key, put = f"unit-{unit.number}", order(game, unit, just_rolled=just_rolled)
    are_numbered = all(_is_numbered(other) for other in game.units if other.profile.type == unit.profile.type)
    return Given(key, int(number), put, noun) if are_numbered else Given(key, unit.name, put)


def _is_numbered(unit: Unit) -> bool:
    noun, _, number = unit.name.rpartition(" ")
    return noun == spoken(unit.profile.type) and number.isdecimal()


def numbered(new: Sequence[Unit]) -> str:
    """Of pieces that are each a type and a number: "runners 1 and 2, and ogre 1"."""
    numbers = defaultdict[str, list[int]](list)
    for unit in new:
        numbers[spoken(unit.profile.type)].append(int(unit.name.rpartition(" ")[2]))
    return ", and ".join(named(noun, each) for noun, each in numbers.items())


def order(game: Skirmish, unit: Unit, *, just_rolled: bool = False) -> Order:
    opponent, name, lines = game.opponent, orders.followed(game, unit), orders.order_for(game, unit)
    if not (name and lines) or (lines == IDLE and (just_rolled or name == NO_ORDER)):
        return Order(heading(game, unit))
    if lines == IDLE:
        return Order("nothing in this phase")
    tested = {test.fact for line in lines for test in line.tests}
    assumed = {
        n: fact.usually for n, fact in opponent.facts.items() if n in tested and fact.usually is not None
    }
    told, values = remaining(lines, assumed), figures(game, unit)
    whole = opponent.wordings.get(told) or (None if told[1:] else told[0].step)
    brief = filled((whole and whole.brief) or opponent.orders[name].brief, values)
    standing_rules = (*reminders(told), *(opponent.facts[fact].remind for fact in assumed))
    is_news = just_rolled and bool(unit.roll) and not brief
    in_short = heading(game, unit) if told[1:] or is_news else filled(told[0].step.words, values)
    return ListedOrder(
        brief or in_short or "nothing in this phase",
        opponent=opponent,
        lines=lines,
        figures=values,
        names_action=is_news and (bool(told[1:]) or spoken(name) != told[0].step.words),
        is_routine=bool(brief),
        reminders=tuple(stopped(filled(text, values)) for text in standing_rules if text),
        assumed=assumed,
    )


def figures(game: Skirmish, unit: Unit) -> dict[str, str]:
    """A value that only other types have is in no line that this piece can reach."""
    goal = name_of(game, unit.objective or unit.heading_for)
    others = {name: spoken(name) for name in game.opponent.value_names}
    return (others | game.values_of(unit)) | {
        "name": unit.name,
        "type": spoken(unit.profile.type),
        "objective": f"the {goal}"
        if goal
        else "the objective"
        if unit.objective == 0
        else "the nearest objective",
        "models": str(game.models_of(unit) or 1),
    }


def notes(game: Skirmish, unit: Unit) -> list[str]:
    left, goal = game.models_of(unit), name_of(game, unit.objective)
    found = [
        spoken(unit.profile.type),
        *(f"{spoken(name)} {value}" for name, value in unit.profile.values.items()),
        left and counted(left, game.type_of(unit).counted_in),
        *(game.opponent.conditions[name].called for name in unit.conditions),
        goal and f"on the {goal}",
    ]
    return [note for note in found if note]


def description(game: Skirmish, unit: Unit) -> str:
    has_a_choice = unit.profile.standing and game.type_of(unit).standing[1:]
    more = [spoken(unit.profile.standing or "")] * bool(has_a_choice) + ["in reserve"] * (
        unit.place != Place.TABLE
    )
    return f"{capital(unit.name)}: {', '.join(notes(game, unit) + more)}."


def still_to_roll(game: Skirmish) -> str:
    waiting = [unit.name for unit in orders.waiting(game)]
    return f"Still to roll: {listing(waiting)}." if waiting else "Every piece has its order."


def recap(game: Skirmish) -> str:
    size = f"The opponent has {counted(len(game.units), 'piece')}."
    return sentences(f"{phases.title(game.clock)}.", still_to_roll(game) if orders.waiting(game) else size)


def why(game: Skirmish, unit: Unit) -> str:
    opponent, lines = game.opponent, orders.order_for(game, unit) or IDLE
    reported = [Test(fact, holds) for fact, holds in unit.facts.items()]
    told = [
        provided(opponent, (test,)).removeprefix("if ").replace("unless ", "not that ", 1)
        for test in reported
    ]
    reasons = [
        f"You told me: {listing(told)}." if told else "",
        *(
            stopped(opponent.facts[fact].why if holds else opponent.facts[fact].why_not)
            for fact, holds in reported
        ),
        "" if lines[1:] else stopped(lines[0].step.why),
    ]
    values = figures(game, unit)
    return sentences(sentence(unit.name), _cause(game, unit), *(filled(reason, values) for reason in reasons))


def _cause(game: Skirmish, unit: Unit) -> str:
    name, table = orders.followed(game, unit), game.type_of(unit).table
    if orders.ruling_condition(game, unit):
        return f"It is {heading(game, unit)}."
    if name and table and unit.roll:
        added = f", {table.modifier(game.clock.turn):+} in this turn" * bool(table.modifier(game.clock.turn))
        return f"It rolled {unit.roll}{added}, which for {spoken(unit.profile.type)} is {spoken(name)}."
    if unit.action:
        return f"You set it to {spoken(unit.action)}."
    if unit.reserve_roll and (not name or name == game.opponent.reserves.order):
        return f"It rolled {unit.reserve_roll} for reserves, which takes {game.opponent.reserves.needs}."
    if name and name != unit.profile.standing:
        return (
            f"{'The surprise' if name == game.imposed else 'Its arrival'} gave it the order {spoken(name)}."
        )
    if unit.profile.standing:
        return f"It does not roll: its order is always {spoken(unit.profile.standing)}."
    return "It has not rolled in this turn."
