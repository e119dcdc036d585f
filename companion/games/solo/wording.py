"""How orders are put."""

from collections.abc import Sequence

from companion.games.solo.rules import actions, facts, objectives, orders, transports
from companion.games.solo.rules.orders import CLOSE_OR_BACK_TO_HALF, CLOSE_OR_BACK_TO_MAX, Task, Tree
from companion.games.solo.rules.profiles import Aim, Entry, Target
from companion.games.solo.rules.state import Action, Affliction, Arrival, Fact, Place, Solo, Unit
from companion.rules.clock import Phase
from companion.rules.decisions import If, decide, leaves
from companion.table import orders as spine
from companion.table import phases
from companion.table.orders import Order, Phrasebook
from companion.table.wording import capital, counted, listing, sentences, singular

OPENING = (
    "40k solo opponent. Load an army or add its units, and say: deploy. Then say: enemy turn, or my turn."
)

_AIMED = "{fire} at {kinds} {within}"

PHRASEBOOK = Phrasebook(
    {
        Task.APPROACH: "move towards {closest}",
        Task.CLOSE_TO_MAX: "close to {max} from the target",
        Task.CLOSE_TO_HALF: "close to {half} from the target, no nearer",
        Task.BACK_TO_MAX: "back off to {max} from the target",
        Task.BACK_TO_HALF: "back off to {half} from the target",
        Task.BACK_TO_TWELVE: "back off to {away} from the nearest enemy",
        Task.TO_OBJECTIVE: "make for {objective}",
        Task.KEEP_OBJECTIVE: "keep within {reach} of {it}",
        Task.STAY: "do not move, but turn if need be",
        Task.STAY_IN_COVER: "stay in cover",
        Task.TAKE_COVER: "with nothing to hurt, take cover",
        Task.WALK_ON: "make a full move from the board edge",
        Task.LAND: "land where there is a target to hurt, and scatter",
        Task.GET_OUT: "they roll from next turn",
        Task.FIRE: "{fire} at the target",
        Task.FIRE_BEFORE_CHARGING: "{fire} only what still allows a charge",
        Task.FIRE_FROM_HATCHES: "fire from the {carrier}",
        Task.CHARGE: "charge the closest target",
        Task.FIGHT_ON: "fight on",
        Task.NOTHING: "",
        Task.RUN_TO_OBJECTIVE: "{run} towards {it}",
        Task.RUN_TO_COVER: "{run} to cover",
        Task.RUN_AT_TARGET: "{run} towards the target",
        # Forks that one phrase covers.
        CLOSE_OR_BACK_TO_HALF: "get to {half} from {closest}",
        CLOSE_OR_BACK_TO_MAX: "get to {max} from {closest}",
        If(Fact.BEYOND_MAX, Task.CLOSE_TO_MAX, CLOSE_OR_BACK_TO_HALF): (
            "get to {half} from {closest}, or to {max} if out of range"
        ),
        If(Fact.SHOT, Task.FIRE, Task.NOTHING): _AIMED,
        If(Fact.SHOT, Task.FIRE_FROM_HATCHES, Task.NOTHING): "fire from the {carrier} at {kinds} {within}",
        If(Fact.SHOT, Task.FIRE, Task.RUN_AT_TARGET): f"{_AIMED}, or else {{run}}",
        If(Fact.SHOT, Task.FIRE, Task.RUN_TO_OBJECTIVE): f"{_AIMED}, or else {{run}}",
        If(Fact.SHOT, Task.FIRE, Task.RUN_TO_COVER): f"{_AIMED}, or else {{run}} to cover",
        If(Fact.CROWDED, Task.BACK_TO_TWELVE, Task.TO_OBJECTIVE): (
            "make for {objective}, but back off from enemies within {away}"
        ),
        If(Fact.IN_RANGE, If(Fact.VISIBLE, Task.FIRE, Task.NOTHING), Task.RUN_AT_TARGET): (
            f"{_AIMED}; beyond that, {{run}}"
        ),
        If(Fact.VISIBLE, Task.FIRE, Task.NOTHING): "{fire} at the target if it is in sight",
        If(Fact.IN_RANGE, Task.NOTHING, Task.RUN_AT_TARGET): "there is no shot; {run} if out of range",
        If(
            Fact.IN_CHARGE,
            If(Fact.SHOT, Task.FIRE, Task.RUN_TO_OBJECTIVE),
            Task.RUN_AT_TARGET,
        ): ("{fire} at a target within {charge}, or else {run}"),
        If(Fact.IN_CHARGE, Task.CHARGE, Task.NOTHING): "charge {kinds} within {charge}",
        If(Fact.IN_CHARGE, Task.NOTHING, Task.RUN_AT_TARGET): (
            "{run} towards {kinds}, unless within {charge}"
        ),
    },
    {
        fact: spine.Condition(holds, fails, f"{{who}}: {question}")
        for fact, (holds, fails, question) in {
            Fact.SHELTERED: (
                "if in cover with a shot",
                "if not in cover",
                "in cover, with a target in range?",
            ),
            Fact.BEYOND_MAX: ("if beyond {max}", "if within {max}", "is the target beyond {max}?"),
            Fact.INSIDE_HALF: ("if inside {half}", "if outside {half}", "is the target nearer than {half}?"),
            Fact.CROWDED: (
                "if an enemy is nearer than {away}",
                "if none is",
                "is an enemy nearer than {away}?",
            ),
            Fact.STARTS_IN_CHARGE: (
                "with a target within {charge}",
                "if none is",
                "is a target within {charge} now?",
            ),
            Fact.IN_CHARGE: (
                "with a target within {charge}",
                "with no target within {charge}",
                "after moving, is a target within {charge}?",
            ),
            Fact.ON_LINE: (
                "if on the line",
                "if off the line",
                "is that within {line} of the line to the objective?",
            ),
            Fact.VISIBLE: ("with a target in sight", "with none in sight", "is a target in sight?"),
            Fact.IN_RANGE: ("if in range", "if out of range", "is a target {within}?"),
            Fact.SHOT: ("with a shot", "with no shot", "is a target in sight, {within}?"),
        }.items()
    },
)

LEASH = f"On objective, a unit never charges more than {facts.LINE} inches off its line to the objective."
ARRIVING = f"Stop within {objectives.REACH} inches of it."
FREE = "An objective is free unless a friend controls it."
LEAVING_COVER = "A unit in cover leaves it only to charge an enemy that is in reach."
BEFORE_CHARGING = "A unit that can charge fires only what still allows that."
STRANDED = (
    f"Tell me when the passengers get out: within {transports.NEAR} inches of their enemy or objective."
)
CONDITIONS = {condition: condition.replace("_", " ") for condition in Affliction} | {
    Affliction.LOCKED: "locked in combat",
    Affliction.DISARMED: "gun destroyed",
}
ARRIVALS = {Arrival.EDGE: "arriving", Arrival.DEEP_STRIKE: "deep strike", Arrival.DISEMBARKED: "disembarked"}


def action_name(action: Action) -> str:
    return action.replace("_", " ")


def names(units: Sequence[Unit], conjunction: str = "and") -> str:
    return listing([unit.name for unit in units], conjunction)


def heading(unit: Unit) -> str:
    """What the unit is doing in this turn, in a word or two that fit it."""
    if unit.arrival and not unit.profile.joins:
        return ARRIVALS[unit.arrival]
    if not unit.action or (actions.why_no_roll(unit) and not unit.objective_hold):
        return actions.why_no_roll(unit) or "yet to roll"
    if unit.action in (Action.CHARGE, Action.ENGAGE) and not unit.profile.charges:
        return "close in" if unit.command == Aim.ENEMY else "advance"
    return "advance" if unit.action == Action.MOVE_AND_FIRE and not unit.armed else action_name(unit.action)


def order(game: Solo, unit: Unit, *, just_rolled: bool = False) -> Order:
    """For this phase only. A unit that has `just_rolled` is told its action in any phase."""
    if (tree := orders.order_for(game, unit)) is None:
        return Order(heading(unit) if game.clock.begun or unit.place != Place.TABLE else "ready")
    figures, is_moving = _figures(game, unit), game.clock.phase == Phase.MOVEMENT
    exceptions = _exceptions(game, unit, tree)
    assumed = {fact: holds for fact, (holds, _) in exceptions.items()}
    steps = leaves(decide(tree, assumed))
    reminders = [ARRIVING, FREE * (game.rules.objective_choice == "free" and not unit.heading_for)] * (
        Task.TO_OBJECTIVE in steps
    )
    reminders += [text for _, text in exceptions.values()]
    reminders += [STRANDED] * bool(
        is_moving and unit.suffers(Affliction.IMMOBILISED) and game.passengers(unit.name)
    )
    goes_without_saying = is_moving and heading(unit) == "move and fire" and not game.dice.player_rolls
    return Order(
        heading(unit) if is_moving or just_rolled else _verbs(game, unit, steps).format_map(figures),
        tree,
        PHRASEBOOK,
        figures,
        names_action=(is_moving or just_rolled) and not goes_without_saying,
        is_routine=tree in (Task.STAY, Task.GET_OUT),
        reminders=tuple(filter(None, reminders)),
        note=f", unless {'there is' if unit.facts.get(Fact.IN_COVER) else 'in cover with'} a shot"
        * (Fact.SHELTERED in assumed),
        assumed=assumed,
        aim=f", for {figures['objective']}" if unit.heading_for and Task.TO_OBJECTIVE in steps else "",
    )


def _exceptions(game: Solo, unit: Unit, tree: Tree) -> dict[Fact, tuple[bool, str]]:
    """Forks that are easier to follow as a standing rule: how each usually goes, and the rule."""
    outranges_a_charge = (unit.profile.max_range or 0) >= game.rules.charge_range
    fires_anyway = game.clock.phase == Phase.SHOOTING and Task.FIRE in leaves(
        decide(tree, {Fact.IN_CHARGE: False})
    )
    usual = {
        Fact.ON_LINE: (True, LEASH * (game.clock.phase != Phase.SHOOTING)),
        Fact.SHELTERED: (False, LEAVING_COVER),
        **({Fact.IN_CHARGE: (False, BEFORE_CHARGING)} if fires_anyway and outranges_a_charge else {}),
    }
    return {fact: rule for fact, rule in usual.items() if decide(tree, {fact: rule[0]}) != tree}


def _verbs(game: Solo, unit: Unit, steps: set[Task]) -> str:
    """The main thing that an order in Shooting or Assault can come to."""
    verbs = {
        "{fire}": {Task.FIRE, Task.FIRE_BEFORE_CHARGING, Task.FIRE_FROM_HATCHES},
        "{run}": set(orders.RUNS),
        "charge": {Task.CHARGE},
        "fight on": {Task.FIGHT_ON},
    }
    if unit.action == Action.CHARGE and unit.profile.charges and steps & orders.RUNS:
        return "{run}"  # Unless it is in charge range, as a player who knows the rules will know.
    idle = "no shot" if game.clock.phase == Phase.SHOOTING else "no charge"
    return next((verb for verb, these in verbs.items() if these & steps), idle)


def _figures(game: Solo, unit: Unit) -> dict[str, str]:
    profile, free = unit.profile, game.rules.objective_choice == "free"
    others = game.units if free and unit.command == Aim.OBJECTIVE else []
    taken = [other for other in others if other is not unit and objectives.controls(game, other)]
    past = f", not the one held by the {names(taken, 'or')}" if taken else ""
    goal = objectives.name_of(game, unit.heading_for)
    distances = {
        "max": profile.max_range,
        "half": profile.half_range,
        "charge": game.rules.charge_range,
        "away": facts.KEEP_AWAY,
        "line": facts.LINE,
        "reach": objectives.REACH,
    }
    return {name: f"{inches:g} inches" if inches else "full range" for name, inches in distances.items()} | {
        "who": unit.name,
        "kinds": "the target" if unit.candidates else profile.primary.value,
        "closest": "the target" if unit.candidates else f"the closest {singular(profile.primary)}",
        "within": f"within {profile.max_range:g} inches" if profile.max_range else "in range",
        "objective": f"the {goal}"
        if goal
        else f"the nearest {'free ' * (free and not taken)}objective{past}",
        "it": f"the {objectives.name_of(game, unit.objective or unit.heading_for) or 'objective'}",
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
        "transport" if profile.transport else "vehicle": profile.vehicle or profile.transport,
        "bikes": profile.bike,
        "with hatches": profile.hatches,
        "never charges": not profile.charges and not profile.vehicle,
        f"{profile.primary} {'first' if profile.secondary else 'only'}": profile.secondary != Target.VEHICLES,
        "on objective": unit.command == Aim.OBJECTIVE,
        "in reserve" + ", to deep strike" * (profile.entry == Entry.DEEP_STRIKE): unit.place == Place.RESERVE,
        f"aboard the {profile.rides_in}": unit.place == Place.EMBARKED and not profile.joins,
        f"with the {profile.joins}": profile.joins,
    }
    return f"{capital(unit.name)}: {', '.join([profile.type, ranges(unit), *filter(notes.get, notes)])}."
