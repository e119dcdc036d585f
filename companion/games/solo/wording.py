"""How orders are put."""

from collections.abc import Sequence
from pathlib import Path

from companion.armies.profiles import Aim, Entry, Target
from companion.engine.orders import ListedOrder, in_brief, reminders
from companion.engine.priorities import Lines, remaining, steps
from companion.engine.rules.objectives import name_of
from companion.engine.rules.state import Place
from companion.games.solo.rules import actions, objectives, orders, transports
from companion.games.solo.rules.state import OPPONENT, Action, Affliction, Fact, Solo, Unit
from companion.rules.clock import Phase
from companion.table import phases
from companion.table.orders import Order
from companion.table.wording import capital, counted, listing, sentences, singular

SENTENCES = phases.SENTENCES, Path(__file__).with_name("sentences.yaml")

OPENING = (
    "40k solo opponent. Load an army or add its units, and say: deploy. Then say: enemy turn, or my turn."
)
FREE = "An objective is free unless a friend controls it."
STRANDED = (
    f"Tell me when the passengers get out: within {transports.NEAR} inches of their enemy or objective."
)


def action_name(action: Action) -> str:
    return action.replace("_", " ")


def names(units: Sequence[Unit], conjunction: str = "and") -> str:
    return listing([unit.name for unit in units], conjunction)


def heading(unit: Unit) -> str:
    """What the unit is doing in this turn, in a word or two that fit it."""
    if unit.arrival and not unit.profile.joins:
        return orders.ON_ARRIVAL[unit.arrival].replace("_", " ")
    if not unit.action or (actions.why_no_roll(unit) and not unit.objective_hold):
        return actions.why_no_roll(unit) or "yet to roll"
    if unit.action in (Action.CHARGE, Action.ENGAGE) and not unit.profile.charges:
        return "close in" if unit.command == Aim.ENEMY else "advance"
    return "advance" if unit.action == Action.MOVE_AND_FIRE and not unit.armed else action_name(unit.action)


def order(game: Solo, unit: Unit, *, just_rolled: bool = False) -> Order:
    """For this phase only. A unit that has `just_rolled` is told its action in any phase."""
    if (lines := orders.order_for(game, unit)) is None:
        return Order(heading(unit) if game.clock.begun or unit.place != Place.TABLE else "ready")
    figures, is_moving = _figures(game, unit), game.clock.phase == Phase.MOVEMENT
    assumed = _assumed(game, unit, lines)
    told = remaining(lines, assumed)
    is_on_its_way = "to_objective" in steps(told)
    rules = (
        *reminders(told),
        FREE * (is_on_its_way and game.rules.objective_choice == "free" and not unit.heading_for),
        *(
            OPPONENT.facts[f].remind
            for f in assumed
            if (f, game.clock.phase) != (Fact.ON_LINE, Phase.SHOOTING)
        ),
        STRANDED * bool(is_moving and unit.suffers(Affliction.IMMOBILISED) and game.passengers(unit.name)),
    )
    goes_without_saying = is_moving and heading(unit) == "move and fire" and not game.dice.player_rolls
    return ListedOrder(
        heading(unit) if is_moving or just_rolled else _verb(game, unit, told).format_map(figures),
        opponent=OPPONENT,
        lines=lines,
        figures=figures,
        names_action=(is_moving or just_rolled) and not goes_without_saying,
        is_routine=steps(lines) in ({"stay"}, {"get_out"}),
        reminders=tuple(filter(None, rules)),
        note=f", unless {'there is' if unit.facts.get(Fact.IN_COVER) else 'in cover with'} a shot"
        * (Fact.SHELTERED in assumed),
        assumed=assumed,
        aim=f", for {figures['objective']}" if unit.heading_for and is_on_its_way else "",
    )


def _assumed(game: Solo, unit: Unit, lines: Lines) -> dict[str, bool]:
    """The facts that are easier to follow as a standing rule, and how each usually goes."""
    usual = {
        name: fact.usually for name, fact in reversed([*OPPONENT.facts.items()]) if fact.usually is not None
    }
    outranges_a_charge = (unit.profile.max_range or 0) >= game.rules.charge_range
    if outranges_a_charge and "fire" in steps(remaining(lines, {Fact.IN_CHARGE: False})):
        usual[Fact.IN_CHARGE] = False
    return {fact: holds for fact, holds in usual.items() if remaining(lines, {fact: holds}) != lines}


def _verb(game: Solo, unit: Unit, lines: Lines) -> str:
    """The main thing that an order in Shooting or Assault can come to."""
    if unit.action == Action.CHARGE and unit.profile.charges and steps(lines) & orders.RUNS:
        return "{run}"  # Unless it is in charge range, as a player who knows the rules will know.
    return in_brief(OPPONENT, lines) or ("no shot" if game.clock.phase == Phase.SHOOTING else "no charge")


def _figures(game: Solo, unit: Unit) -> dict[str, str]:
    profile, free = unit.profile, game.rules.objective_choice == "free"
    others = game.units if free and unit.command == Aim.OBJECTIVE else []
    taken = [other for other in others if other is not unit and objectives.controls(game, other)]
    past = f", not the one held by the {names(taken, 'or')}" if taken else ""
    goal = name_of(game, unit.heading_for)
    distances = {"max": profile.max_range, "half": profile.half_range, "charge": game.rules.charge_range}
    return {name: f"{inches:g} inches" if inches else "full range" for name, inches in distances.items()} | {
        "name": unit.name,
        "kinds": "the target" if unit.candidates else profile.primary.value,
        "closest": "the target" if unit.candidates else f"the closest {singular(profile.primary)}",
        "within": f"within {profile.max_range:g} inches" if profile.max_range else "in range",
        "objective": f"the {goal}"
        if goal
        else f"the nearest {'free ' * (free and not taken)}objective{past}",
        "it": f"the {name_of(game, unit.objective or unit.heading_for) or 'objective'}",
        "fire": "snap fire" if unit.suffers(Affliction.SHAKEN, Affliction.STUNNED) else "fire",
        "run": "run" if profile.runs else "move again",
        "carrier": profile.rides_in or "",
    }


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
        "transport" if profile.transport else "walker" if profile.charges else "vehicle": profile.vehicle
        or profile.transport,
        "bikes": profile.bike,
        f"moves {profile.move or 0:g}": profile.move and not profile.listed_as,
        "with hatches": profile.hatches,
        "never charges": not profile.charges and not profile.vehicle,
        f"{profile.primary} {'first' if profile.secondary else 'only'}": profile.secondary != Target.VEHICLES,
        "on objective": unit.command == Aim.OBJECTIVE,
        "in reserve" + ", to deep strike" * (profile.entry == Entry.DEEP_STRIKE): unit.place == Place.RESERVE,
        f"aboard the {profile.rides_in}": unit.place == Place.EMBARKED and not profile.joins,
        f"with the {profile.joins}": profile.joins,
    }
    return f"{capital(unit.name)}: {', '.join([profile.type, ranges(unit), *filter(notes.get, notes)])}."
