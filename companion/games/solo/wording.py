"""How orders and questions are put."""

from collections.abc import Sequence

from companion.games.solo.rules import actions, facts, objectives, orders, reserves, transports, turns
from companion.games.solo.rules.orders import CLOSE_OR_BACK_TO_HALF, CLOSE_OR_BACK_TO_MAX, Step, Tree
from companion.games.solo.rules.profiles import Entry, Target
from companion.games.solo.rules.state import Action, Aim, Arrival, Fact, Place, Solo, Topic, Unit
from companion.rules.clock import Phase
from companion.rules.decisions import If
from companion.table import phases
from companion.table.game import Ask
from companion.table.wording import (
    Wordy,
    capital,
    conditional,
    counted,
    listing,
    sentence,
    sentences,
    singular,
)

OPENING = (
    "40k solo opponent. Load an army or add its units, and say: deploy. Then say: enemy turn, or my turn."
)

# In full, and tersely.
STEPS: dict[Tree, tuple[str | None, str]] = {
    Step.APPROACH: ("move towards {target}", "close on {kind}"),
    Step.ADVANCE_INTO_RANGE: ("advance on {target}, to within {max}", "advance"),
    Step.CLOSE_TO_MAX: ("close to {max}", "close to {max}"),
    Step.CLOSE_TO_HALF: ("close to {half}, no nearer", "close to {half}"),
    Step.BACK_TO_MAX: ("back off to {max}", "back off to {max}"),
    Step.BACK_TO_HALF: ("back off to {half}", "back off to {half}"),
    Step.BACK_TO_TWELVE: ("back off to {away} from the nearest enemy", "back off to {away}"),
    Step.TO_OBJECTIVE: ("make for {objective}, to within {reach}", "to {short_objective}"),
    Step.KEEP_OBJECTIVE: ("stay within {reach} of its objective", "stay on the objective"),
    Step.STAY: ("do not move, but turn if need be", ""),
    Step.STAY_IN_COVER: ("stay in cover", "stay in cover"),
    Step.TAKE_COVER: ("with nothing that it can hurt, take cover", "take cover"),
    Step.WALK_ON: ("make a full move from the board edge", "make a full move"),
    Step.LAND: (
        "place it where it has a target that it can hurt, and scatter; it does not move",
        "land by a target",
    ),
    Step.GET_OUT: ("no roll until next turn", ""),
    Step.FIRE: ("fire", "fire"),
    Step.FIRE_AND_CHARGE: ("fire only what lets it charge, then charge", "fire and charge"),
    Step.CHARGE: ("charge", "charge"),
    Step.RUN_AT_TARGET: ("{run} towards the target", "{run}"),
    Step.RUN_TO_OBJECTIVE: ("{run} towards the objective", "{run} for the objective"),
    Step.RUN_TO_COVER: ("{run} to cover", "{run} to cover"),
    Step.FIRE_BEFORE_CHARGING: ("fire only what lets it charge", "fire what lets it charge"),
    Step.FIRE_FROM_HATCHES: ("fire from the {carrier}", "fire from the {carrier}"),
    Step.FIGHT_ON: ("fight on", "fight on"),
    Step.NOTHING: ("", ""),
    # Forks that one phrase covers.
    If(Fact.SHOT, Step.FIRE, Step.NOTHING): (
        "fire if it has a target in sight within {max}",
        "fire within {max}",
    ),
    If(Fact.SHOT, Step.FIRE, Step.RUN_AT_TARGET): (None, "fire within {max}, or {run}"),
    If(Fact.SHOT, Step.FIRE, Step.RUN_TO_OBJECTIVE): (None, "fire within {max}, or {run} on"),
    If(Fact.IN_RANGE, If(Fact.VISIBLE, Step.FIRE, Step.NOTHING), Step.RUN_AT_TARGET): (
        None,
        "fire, or {run} if out of range",
    ),
    If(Fact.BEYOND_MAX, Step.CLOSE_TO_MAX, CLOSE_OR_BACK_TO_HALF): (
        None,
        "get to {half}, or to {max} from further",
    ),
    CLOSE_OR_BACK_TO_HALF: ("close or back off to {half} from {target}", "get to {half}"),
    CLOSE_OR_BACK_TO_MAX: ("close or back off to {max} from {target}", "stay {max} from {kind}"),
    If(Fact.VISIBLE, Step.FIRE, Step.NOTHING): ("fire if it has sight", "fire"),
}

# When it holds, when it does not, and as a question.
FACTS: dict[Fact, tuple[str, str, str]] = {
    Fact.SHELTERED: ("if in cover with a shot", "if not in cover", "Is it in cover, with a target in range?"),
    Fact.BEYOND_MAX: ("if beyond {max}", "if within {max}", "Is {target} more than {max} away?"),
    Fact.INSIDE_HALF: ("if inside {half}", "if outside {half}", "Is it nearer than {half}?"),
    Fact.CROWDED: (
        "if an enemy is inside {away}",
        "if no enemy is inside {away}",
        "Is an enemy nearer than {away}?",
    ),
    Fact.STARTS_IN_CHARGE: (
        "if a target is within {charge}",
        "if none is near",
        "Is a target within {charge} now?",
    ),
    Fact.IN_CHARGE: (
        "if within {charge}{of_a_target}",
        "if not within {charge}",
        "Does its move end within {charge} of a target?",
    ),
    Fact.ON_LINE: (
        "if within {line} of its line",
        "if off its line",
        "Is that within {line} of its line to the objective?",
    ),
    Fact.VISIBLE: ("if it has sight", "if it has no sight", "Can it see a target?"),
    Fact.IN_RANGE: (
        "if in range",
        "if nothing is within {max}",
        "Does its move end within {max} of a target?",
    ),
    Fact.SHOT: (
        "with a shot within {max}",
        "with no shot",
        "After moving, can it see a target within {max}?",
    ),
}

LEASH = (
    "it never charges more than {line} off its line to the objective",
    "keep to the line",
)
ARRIVALS = {Arrival.EDGE: "arriving", Arrival.DEEP_STRIKE: "deep strike", Arrival.DISEMBARKED: "disembarked"}


def action_name(action: Action) -> str:
    return action.replace("_", " ")


def names(units: Sequence[Unit], conjunction: str = "and") -> str:
    return listing([unit.name for unit in units], conjunction)


def _figures(game: Solo, unit: Unit, terse: bool) -> dict[str, str]:
    def inches(value: float | None) -> str:
        return "its range" if value is None else f"{value:g}" if terse else f"{value:g} inches"

    profile, free = unit.profile, game.rules.objective_choice == "free"
    taken = [other for other in game.units if other is not unit and objectives.controls(game, other)]
    past = f", not the one held by the {names(taken, 'or')}" if free and taken else ""
    return {
        "kind": profile.primary.value,
        "target": f"the closest {singular(profile.primary)} that it can hurt",
        "max": inches(profile.max_range),
        "half": inches(profile.half_range),
        "charge": inches(game.rules.charge_range),
        "of_a_target": "" if terse else " of a target",
        "away": inches(facts.KEEP_AWAY),
        "line": inches(facts.LINE),
        "reach": inches(objectives.REACH),
        "objective": f"the nearest objective{past or ' that no friend controls' * free}",
        "short_objective": f"{'a free' if free else 'the nearest'} objective",
        "run": "move again" if profile.vehicle else "run",
        "carrier": profile.rides_in or "",
    }


def _instructions(game: Solo, unit: Unit, order: orders.Order, terse: bool) -> str:
    """Cover and the line to the objective are put last, as exceptions, which is easier to follow by ear."""
    parts, exceptions = [], {}
    for tree in order:
        proviso = ""
        match tree:
            case If(Fact.SHELTERED, _, usual) if terse:
                tree, proviso = usual, ", unless firing from cover"
            case If(Fact.SHELTERED, stay, usual):
                unless = "" if stay == Step.STAY_IN_COVER else " unless it can charge"
                tree, exceptions[Fact.SHELTERED] = usual, f"in cover with a shot, it stays{unless}"
            case If(Fact.ON_LINE, on_line, _):
                tree, exceptions[Fact.ON_LINE] = on_line, LEASH[terse]
            case If(fact, If(Fact.ON_LINE, on_line, _), otherwise):
                tree, exceptions[Fact.ON_LINE] = If(fact, on_line, otherwise), LEASH[terse]
        parts.append(conditional(tree, lambda t: STEPS.get(t, (None, None))[terse], _condition) + proviso)
    figures = _figures(game, unit, terse)
    return sentences(*(sentence(part.format_map(figures)) for part in (*parts, *exceptions.values())))


def _condition(fact: Fact, holds: bool) -> str:
    return FACTS[fact][not holds]


def heading(unit: Unit) -> str:
    """What the unit is doing in this turn, in a word or two."""
    if unit.arrival:
        return ARRIVALS[unit.arrival]
    if unit.action and not (actions.why_no_roll(unit) and not unit.objective_hold):
        return action_name(unit.action)
    return actions.why_no_roll(unit) or "yet to roll"


def orders_of(game: Solo, units: Sequence[Unit]) -> list[Wordy]:
    """For this phase. Units with equal orders are named together."""
    together: dict[Wordy, list[Unit]] = {}
    for unit in units:
        together.setdefault(_order(game, unit, ""), []).append(unit)
    return [_order(game, alike[0], capital(names(alike))) for alike in together.values()]


def _order(game: Solo, unit: Unit, who: str) -> Wordy:
    whole = orders.order_for(game, unit)
    if whole is None:
        state = heading(unit) if game.clock.begun or unit.place != Place.TABLE else "ready"
        return Wordy("idle", f"{who}: {state}.", f"{who}: {state}.")
    part = orders.part_for(whole, game.clock.phase)
    full, terse = (_instructions(game, unit, part, terse) for terse in (False, True))
    if game.clock.phase != Phase.MOVEMENT:
        return Wordy(
            f"{game.clock.phase} {full}", *(f"{who}: {_lower(t) or 'nothing to do.'}" for t in (full, terse))
        )
    topic = f"{unit.command} {heading(unit)} {unit.profile.guns} {unit.profile.charges} {bool(unit.facts)}"
    idle = "Nothing to fire at." if unit.facts and part.then == Step.NOTHING and unit.profile.guns else None
    return Wordy(topic, *(sentences(f"{who}: {heading(unit)}.", text, idle) for text in (full, terse)))


def phase_orders(game: Solo) -> list[str]:
    """Only the units that have something to do, and only that part. Equal orders are named together."""
    together: dict[str, list[Unit]] = {}
    for unit in game.units:
        if whole := orders.order_for(game, unit):
            text = _instructions(game, unit, orders.part_for(whole, game.clock.phase), terse=True)
            together.setdefault(text, []).append(unit)
    return [f"{capital(names(units))}: {_lower(text)}" for text, units in together.items() if text]


def _lower(text: str) -> str:
    return text[:1].lower() + text[1:]


def question(game: Solo) -> Ask | None:
    if game.question is None:
        return None
    name = game.question.unit
    match game.question.topic:
        case Topic.DISEMBARK:
            unit = game.unit(name)
            aim = "an enemy" if unit.command == Aim.ENEMY else "an objective"
            carrier = game.unit(unit.profile.rides_in or "")
            where = (
                f"Is the {carrier.name}" if carrier.action == Action.HOLD else f"Does the {carrier.name} end"
            )
            return Ask("fact", f"{where} within {transports.NEAR} inches of {aim}?")
        case Topic.FACT:
            fact = orders.open_fact(game, unit := game.unit(name))
            assert fact, "settle() closes the question once an order is definite"
            return Ask("fact", FACTS[fact][2].format_map(_figures(game, unit, terse=False)))
    purposes = {
        Topic.SIDES: "sides? On 4 or more, you choose.",
        Topic.FIRST_TURN: "first turn? On 4 or more, it is yours.",
        Topic.ZONE: f"the zone of the {name}?",
        Topic.ACTION: f"the {name}?",
        Topic.RESERVE: f"the {name} to arrive? It takes {reserves.NEEDS} or more.",
        Topic.GAME_END: f"the game to go on? It takes {turns.GOES_ON.get(game.clock.turn)} or more.",
    }
    return Ask("roll", f"What do you roll for {purposes[game.question.topic]}")


def still_to_roll(game: Solo) -> str:
    waiting = actions.waiting(game)
    return f"Still to roll: {names(waiting)}." if waiting else "Every unit has its order."


def recap(game: Solo) -> str:
    size = f"The opponent has {counted(len(game.units), 'unit')}."
    return sentences(f"{phases.title(game.clock)}.", still_to_roll(game) if actions.waiting(game) else size)


def ranges(unit: Unit) -> str:
    profile = unit.profile
    if not profile.guns:
        return "no guns"
    figures = [
        f"{label} {n:g}" for label, n in (("range", profile.max_range), ("half", profile.half_range)) if n
    ]
    return ", ".join(figures) or "range not given"


def description(unit: Unit) -> str:
    profile = unit.profile
    notes = {
        "transport" if profile.transport else "vehicle": profile.vehicle or profile.transport,
        "with hatches": profile.hatches,
        "never charges": not profile.charges and not profile.vehicle,
        f"{profile.primary} {'first' if profile.secondary else 'only'}": profile.secondary != Target.VEHICLES,
        "on objective": unit.command == Aim.OBJECTIVE,
        "in reserve" + ", to deep strike" * (profile.entry == Entry.DEEP_STRIKE): unit.place == Place.RESERVE,
        f"aboard the {profile.rides_in}": unit.place == Place.EMBARKED,
    }
    return f"{capital(unit.name)}: {', '.join([profile.type, ranges(unit), *filter(notes.get, notes)])}."
