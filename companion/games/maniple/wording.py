"""How orders, checks and questions are put."""

from collections.abc import Sequence

from companion.games.maniple.house_rules import BOOK
from companion.games.maniple.rules import control_box, programs
from companion.games.maniple.rules.programs import FIRE_UNLESS_LOCKED, PROGRAMS, Order, Tree
from companion.games.maniple.rules.state import Controller, Fact, Maniple, Program, Robot, Topic
from companion.rules.clock import Phase
from companion.rules.decisions import If
from companion.table import phases
from companion.table.game import Ask
from companion.table.wording import Line, Wordy, capital, conditional, counted, listing, sentences, singular

OPENING = "Legio Cybernetica. Load a maniple, or add a Controller and its robots. Then say: movement phase."

# In full, and tersely.
ORDERS: dict[Tree, tuple[str | None, str]] = {
    Order.TO_ENEMY: ("move towards the closest enemy", "towards the closest enemy"),
    Order.TO_TARGET: ("move towards the closest {one}", "towards the closest {one}"),
    Order.TO_OBJECTIVE: ("move towards the {objective}", "towards the {objective}"),
    Order.TO_FAR_EDGE: ("make for the enemy edge, and tell me on reaching it", "the enemy edge"),
    Order.TO_HOME: ("head for your own edge, and tell me on reaching it", "head home"),
    Order.STAND: ("stand ground", "stand"),
    Order.FIRE_AT_ENEMY: ("fire at the closest enemy", "fire at the closest enemy"),
    Order.FIRE_AT_TARGET: ("fire at the closest {one}", "fire at the closest {one}"),
    Order.FIRE_AT_CONTESTER: (
        "fire at the unit contesting the {objective}",
        "fire at the unit on the {objective}",
    ),
    Order.RUN_TO_FAR_EDGE: ("run towards the enemy edge", "run for the enemy edge"),
    Order.RUN_HOME: ("run towards your own edge", "run home"),
    Order.CHARGE_ENEMY: ("charge the closest enemy", "charge the closest enemy"),
    Order.CHARGE_TARGET: ("charge the closest {one}", "charge the closest {one}"),
    Order.CHARGE_CONTESTER: ("charge the unit on the {objective}", "charge the unit there"),
    Order.NOTHING: ("", ""),
    # Forks that one phrase covers.
    FIRE_UNLESS_LOCKED: (
        "fire at the unit on the {objective}, or at the closest enemy if that one is in combat",
        "fire at the unit on the {objective}; if it is in combat, the closest",
    ),
    PROGRAMS[Program.ASSAULT][Phase.MOVEMENT]: (None, "at the closest enemy in sight, else the enemy edge"),
    PROGRAMS[Program.ASSAULT][Phase.SHOOTING]: (None, "fire at the closest enemy in sight, else run"),
    PROGRAMS[Program.SECURE][Phase.SHOOTING]: (
        None,
        "fire at an unengaged enemy on the {objective}, else the closest",
    ),
    PROGRAMS[Program.SECURE][Phase.ASSAULT]: (
        None,
        "charge an enemy on the {objective}; if friends hold it, the closest",
    ),
    PROGRAMS[Program.DESTROY][Phase.MOVEMENT]: (None, "at the closest {one} in sight, else the enemy edge"),
    PROGRAMS[Program.DESTROY][Phase.SHOOTING]: (None, "fire at the closest {one}, else the closest enemy"),
    If(Fact.AT_OBJECTIVE, Order.STAND, Order.TO_OBJECTIVE): (
        "move towards the {objective}, and stand once within 3 inches",
        "to the {objective}",
    ),
}

# When it holds, when it does not, and as a question.
FACTS: dict[Fact, tuple[str, str, str]] = {
    Fact.ENEMY_VISIBLE: ("if an enemy is visible", "if no enemy is visible", "Can {who} see an enemy?"),
    Fact.TARGET_VISIBLE: ("if it sees any {target}", "if it sees no {target}", "Can {who} see any {target}?"),
    Fact.IN_REACH: ("if in reach", "if out of reach", "Can {who} reach it to charge?"),
    Fact.AT_OBJECTIVE: ("if there", "if not there", "Is {who} within 3 inches of the {objective}?"),
    Fact.CONTESTED: ("if the {objective} is contested", "if uncontested", "Is an enemy on the {objective}?"),
    Fact.CONTESTER_LOCKED: (
        "if it is in combat",
        "if it is not in combat",
        "Is that enemy locked in combat?",
    ),
    Fact.FRIENDS_HOLD: (
        "if friends hold it",
        "if no friend holds it",
        "Do other friends hold the {objective}?",
    ),
}

STRAIGHT_LINES = "Robots move in straight lines, through difficult and dangerous terrain alike."


def robots_named(robots: Sequence[Robot]) -> str:
    return f"robot{'s' * (len(robots) > 1)} {listing([robot.letter.upper() for robot in robots])}"


def controller_named(game: Maniple, controller: Controller) -> str:
    if controller.nickname:
        return capital(controller.nickname)
    return f"Controller {controller.number}" if len(game.all_controllers) > 1 else "The Controller"


def program(robot: Robot) -> str:
    if not robot.aim:
        return robot.program.value
    return f"secure the {robot.aim}" if robot.program == Program.SECURE else f"destroy {robot.aim}"


def _figures(robot: Robot) -> dict[str, str]:
    who = robots_named([robot])
    target = robot.aim or "target unit"
    return {"who": who, "objective": robot.aim or "objective", "target": target, "one": singular(target)}


def status(robot: Robot) -> str | None:
    states = {
        "in reserve": robot.in_reserve,
        "locked in combat": robot.locked,
        "overridden, and yours to command": robot.overridden,
        "immobilised": robot.immobilised,
        "heading home": robot.returning,
    }
    return next(filter(states.get, states), None)


def order(game: Maniple, robot: Robot) -> Wordy:
    """A robot's order without its name. Robots with equal ones are named together."""
    tree = programs.order_for(game, robot)
    if tree is None or tree == Order.NOTHING:
        idle = status(robot) or ("nothing to do" if tree else program(robot))
        return Wordy("idle", f"{idle}.", f"{idle}.")
    full, terse = (_phrase(tree, terse).format_map(_figures(robot)) for terse in (False, True))
    members = programs.measurable(group := game.group(robot.letter))
    chosen = [member for member in group if member.measured_from]
    firing = game.clock.phase == Phase.SHOOTING and tree not in (Order.RUN_HOME, Order.RUN_TO_FAR_EDGE)
    measuring = firing and (chosen or len(members) < len(group))
    note = (
        f", measuring from {listing([r.letter.upper() for r in chosen or members], 'or')}"
        if measuring
        else ""
    )
    topic = f"{robot.program} {game.clock.phase} {robot.returning} {isinstance(tree, If)}"
    return Wordy(
        topic, f"{full}{note}.", f"{terse if isinstance(tree, If) or robot.returning else full}{note}."
    )


def _phrase(tree: Tree, terse: bool) -> str:
    return conditional(
        tree, lambda t: ORDERS.get(t, (None, None))[terse], lambda f, holds: FACTS[f][not holds]
    )


def orders(game: Maniple, robots: Sequence[Robot]) -> list[Line]:
    together: dict[Wordy, list[Robot]] = {}
    for robot in robots:
        together.setdefault(order(game, robot), []).append(robot)
    return [
        Wordy(line.topic, *(f"{capital(robots_named(who))}: {text}" for text in (line.full, line.terse)))
        for line, who in together.items()
    ]


def odds(needed: int) -> str:
    return f"{round(100 * control_box.chance(needed))} per cent"


def standing(game: Maniple, controller: Controller) -> str:
    who = controller_named(game, controller)
    if reason := control_box.obstacle(game, controller):
        return f"{who} {reason}, so he cannot use the box."
    return f"{who} needs {control_box.needs(game, controller)} or less."


def why(game: Maniple, robot: Robot) -> str:
    check = robot.check
    cause = f"{capital(robots_named(game.group(robot.letter)))}: programmed to {program(robot)}."
    home = "It reached the enemy edge, so it heads home whatever it sees." if robot.returning else None
    stuck = "It is immobilised, so it only fires." if robot.immobilised else None
    told = [FACTS[fact][not holds].removeprefix("if ") for fact, holds in robot.facts.items()]
    reports = f"You told me: {listing(told)}.".format_map(_figures(robot)) if told else None
    if check is None:
        return sentences(cause, home, stuck, reports)
    leadership = next(c.leadership for c in game.all_controllers if c.number == check.controller)
    earlier = counted(max(0, leadership - check.needed), "earlier check")
    result = f"{'passed' if check.passed else 'failed'}{f' on a {check.roll}' if check.roll else ''}"
    attempt = (
        f"The override {result}. It took {check.needed} or less: Leadership {leadership}, with {earlier}."
    )
    return sentences(cause, home, stuck, reports, attempt, BOOK.cite(game.rules, "reset", "shared_count"))


def question(game: Maniple) -> Ask | None:
    asked = game.question
    if asked is None:
        return None
    robots = [game.robot(letter) for letter in asked.robots]
    who, first = robots_named(robots), robots[0]
    match asked.topic:
        case Topic.AIM if first.program == Program.DESTROY:
            return Ask("aim", f"Which type of unit is the target for {who}?")
        case Topic.AIM:
            return Ask("aim", f"Which objective is {'closest to' if game.clock.begun else 'for'} {who}?")
        case Topic.GROUP_AIM:
            return Ask("aim", f"Which does the group use: {listing(asked.choices, 'or')}?")
        case Topic.RANGE:
            group = listing([robot.letter.upper() for robot in game.group(first.letter)], "or")
            return Ask("range", f"Is robot {group} within {control_box.RANGE} inches of him?")
        case Topic.ROLL:
            return Ask("check", f"If it is within {control_box.RANGE} inches, what do you roll?")
    fact = programs.open_fact(game, first)
    assert fact, "settle() closes the question once an order is definite"
    return Ask("fact", FACTS[fact][2].format_map(_figures(first)))


def roll_call(game: Maniple) -> str:
    together: dict[str, list[Robot]] = {}
    for robot in game.robots:
        notes = [program(robot), robot.slaved_to and "slaved", status(robot)]
        together.setdefault(", ".join(filter(None, notes)), []).append(robot)
    return sentences(*(f"{capital(robots_named(who))}: {what}." for what, who in together.items()))


def recap(game: Maniple) -> str:
    needs = (standing(game, controller) for controller in game.controllers)
    return sentences(f"{phases.title(game.clock)}.", roll_call(game) or "There are no robots.", *needs)
