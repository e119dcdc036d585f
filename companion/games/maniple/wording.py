"""How orders, checks and questions are put."""

from collections.abc import Sequence

from companion.games.maniple.house_rules import BOOK
from companion.games.maniple.rules import control_box, programs
from companion.games.maniple.rules.programs import FIRE_UNLESS_LOCKED, PROGRAMS, Task, Tree
from companion.games.maniple.rules.state import Controller, Fact, Maniple, Program, Robot
from companion.rules.clock import Phase
from companion.rules.decisions import leaves
from companion.table import phases
from companion.table.lines import in_full
from companion.table.orders import Condition, Given, Order, Phrasebook
from companion.table.wording import capital, counted, listing, sentences

OPENING = "Legio Cybernetica. Load a maniple, or add a Controller and its robots. Then say: movement phase."

PHRASEBOOK = Phrasebook(
    {
        Task.TO_ENEMY: "move towards the closest enemy",
        Task.TO_TARGET: "move towards the closest {target}",
        Task.TO_OBJECTIVE: "move towards the {objective}",
        Task.TO_FAR_EDGE: "make for the enemy edge",
        Task.TO_HOME: "head for your own edge",
        Task.STAND: "stand ground",
        Task.FIRE_AT_ENEMY: "fire at the closest enemy",
        Task.FIRE_AT_TARGET: "fire at the closest {target}",
        Task.FIRE_AT_CONTESTER: "fire at the unit contesting the {objective}",
        Task.RUN_TO_FAR_EDGE: "run towards the enemy edge",
        Task.RUN_HOME: "run towards your own edge",
        Task.CHARGE_ENEMY: "charge the closest enemy",
        Task.CHARGE_TARGET: "charge the closest {target}",
        Task.CHARGE_CONTESTER: "charge the unit on the {objective}",
        Task.NOTHING: "",
        FIRE_UNLESS_LOCKED: (
            "fire at the unit on the {objective}, or at the closest enemy if that one is in combat"
        ),
        PROGRAMS[Program.SECURE][
            Phase.MOVEMENT
        ]: "move towards the {objective}, and stand once within 3 inches",
        PROGRAMS[Program.SECURE][Phase.SHOOTING]: (
            "fire at any enemy on the {objective} that is not in combat; otherwise at the closest enemy"
        ),
        PROGRAMS[Program.DESTROY][Phase.SHOOTING]: (
            "fire at the closest {target} in sight; with none, at the closest enemy"
        ),
    },
    {
        Fact.ENEMY_VISIBLE: Condition(
            "if an enemy is visible", "if no enemy is visible", "Can {who} see an enemy?"
        ),
        Fact.TARGET_VISIBLE: Condition(
            "with {target} in sight", "with no {target} in sight", "Can {who} see any {target}?"
        ),
        Fact.IN_REACH: Condition("if in reach", "if out of reach", "Is {who} near enough to charge?"),
        Fact.AT_OBJECTIVE: Condition(
            "if it is at the {objective}",
            "if it is not at the {objective}",
            "Is {who} within 3 inches of the {objective}?",
        ),
        Fact.CONTESTED: Condition(
            "if the {objective} is contested", "if uncontested", "Is an enemy on the {objective}?"
        ),
        Fact.CONTESTER_LOCKED: Condition(
            "if that enemy is in combat",
            "if that enemy is not in combat",
            "Is the enemy on the {objective} locked in combat?",
        ),
        Fact.FRIENDS_HOLD: Condition(
            "if friends hold it", "if no friend holds it", "Do other friends hold the {objective}?"
        ),
    },
)

# A whole program in a few words, for a player who has heard it.
ACTIONS: dict[Tree, str] = {
    PROGRAMS[Program.ASSAULT][Phase.MOVEMENT]: "advance",
    PROGRAMS[Program.ASSAULT][Phase.SHOOTING]: "fire, or run",
    PROGRAMS[Program.ASSAULT][Phase.ASSAULT]: "charge if possible",
    PROGRAMS[Program.SECURE][Phase.MOVEMENT]: "make for the {objective}",
    PROGRAMS[Program.SECURE][Phase.SHOOTING]: "fire, {objective} first",
    PROGRAMS[Program.SECURE][Phase.ASSAULT]: "clear the {objective}",
    PROGRAMS[Program.DESTROY][Phase.MOVEMENT]: "hunt {target}",
    PROGRAMS[Program.DESTROY][Phase.SHOOTING]: "fire, {target} first",
    PROGRAMS[Program.DESTROY][Phase.ASSAULT]: "charge {target}",
}

STRAIGHT_LINES = "Robots move in straight lines, through difficult and dangerous terrain alike."
EDGES = "Tell me when a robot reaches the edge."


def robots_named(robots: Sequence[Robot]) -> str:
    return listing([robot.name for robot in robots])


def controller_named(game: Maniple, controller: Controller) -> str:
    if controller.nickname:
        return capital(controller.nickname)
    return f"Controller {controller.number}" if len(game.all_controllers) > 1 else "The Controller"


def program(robot: Robot) -> str:
    if not robot.aim:
        return robot.program.value
    return f"secure the {robot.aim}" if robot.program == Program.SECURE else f"destroy {robot.aim}"


def _figures(robot: Robot) -> dict[str, str]:
    return {"who": robot.name, "objective": robot.aim or "objective", "target": robot.aim or "targets"}


def status(robot: Robot) -> str | None:
    states = {
        "in reserve": robot.in_reserve,
        "locked in combat": robot.locked,
        "overridden, and yours to command": robot.overridden,
        "immobilised": robot.immobilised,
        "heading home": robot.returning,
    }
    return next(filter(states.get, states), None)


def order(game: Maniple, robot: Robot) -> Order:
    tree = programs.order_for(game, robot)
    if tree is None or tree == Task.NOTHING:
        return Order(status(robot) or ("nothing to do" if tree else program(robot)))
    steps, figures = leaves(tree), _figures(robot)
    members = programs.measurable(group := game.group(robot.letter))
    chosen = [member for member in group if member.measured_from]
    measuring = steps <= {*programs.FIRING, Task.NOTHING} and (chosen or len(members) < len(group))
    note = f", measuring from {listing([r.name for r in chosen or members], 'or')}" if measuring else ""
    action = (ACTIONS.get(tree) or PHRASEBOOK.phrase(tree)).format_map(figures) + note
    reminders = {
        STRAIGHT_LINES: game.clock.phase == Phase.MOVEMENT and steps != {Task.STAND},
        EDGES: steps & {Task.TO_FAR_EDGE, Task.TO_HOME},
    }
    said_once = tuple(filter(reminders.get, reminders))
    return Order(action, tree, PHRASEBOOK, figures, False, is_routine=True, reminders=said_once, note=note)


def odds(needed: int) -> str:
    return f"{round(100 * control_box.chance(needed))} per cent"


def standing(game: Maniple, controller: Controller) -> str:
    who = controller_named(game, controller)
    if reason := control_box.obstacle(game, controller):
        return f"{who} {reason}, so he cannot use the box."
    return f"{who} needs {control_box.needs(game, controller)} or less."


def why(game: Maniple, robot: Robot) -> str:
    check = robot.check
    cause = f"{robots_named(game.group(robot.letter))}: programmed to {program(robot)}."
    home = "It reached the enemy edge, so it heads home whatever it sees." if robot.returning else None
    limits = {
        "It is in reserve.": robot.in_reserve,
        "It is locked in combat.": robot.locked,
        "It is immobilised, so it only fires.": robot.immobilised,
        "It ran, so it cannot charge.": robot.ran,
    }
    stuck = next(filter(limits.get, limits), None)
    told = [PHRASEBOOK.conditions[fact][not holds].partition(" ")[2] for fact, holds in robot.facts.items()]
    reports = f"You told me: {listing(told)}.".format_map(_figures(robot)) if told else None
    if check is None:
        return sentences(cause, home, stuck, reports)
    leadership = next(c.leadership for c in game.all_controllers if c.number == check.controller)
    earlier = counted(max(0, leadership - check.needed), "earlier check")
    result = f"{'passed' if check.passed else 'failed'}{f' on {check.roll}' if check.roll else ''}"
    attempt = (
        f"The override {result}. It took {check.needed} or less: Leadership {leadership}, with {earlier}."
    )
    return sentences(cause, home, stuck, reports, attempt, BOOK.cite(game.rules, "reset", "shared_count"))


def roll_call(game: Maniple) -> str:
    notes = {r.name: [program(r), r.slaved_to and "slaved", status(r)] for r in game.robots}
    return in_full(Given("", name, Order(", ".join(filter(None, each)))) for name, each in notes.items())


def recap(game: Maniple) -> str:
    needs = (standing(game, controller) for controller in game.controllers)
    return sentences(f"{phases.title(game.clock)}.", roll_call(game) or "There are no robots.", *needs)
