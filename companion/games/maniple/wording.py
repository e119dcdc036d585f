"""How orders, checks and questions are put."""

from collections.abc import Sequence

from companion.engine.opponent import filled
from companion.engine.orders import ListedOrder, in_brief, phrase, provided, reminders
from companion.engine.priorities import IDLE, NOTHING, Test, steps
from companion.engine.scoring import VERDICTS
from companion.games.maniple.house_rules import BOOK
from companion.games.maniple.rules import control_box, programs
from companion.games.maniple.rules.state import OPPONENT, Controller, Maniple, Program, Robot
from companion.table import phases
from companion.table.game import Result
from companion.table.lines import in_full
from companion.table.orders import Given, Order
from companion.table.wording import capital, counted, listing, sentences

OPENING = "Legio Cybernetica. Load a maniple, or add a Controller and its robots. Then say: movement phase."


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
    site = robot.aim or "objective"
    return {"name": robot.name, "site": site, "objective": f"the {site}", "target": robot.aim or "targets"}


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
    lines = programs.order_for(game, robot)
    if lines is None or lines == IDLE:
        return Order(status(robot) or ("nothing to do" if lines else program(robot)))
    members = programs.measurable(group := game.group(robot.letter))
    chosen, figures = [member for member in group if member.measured_from], _figures(robot)
    measuring = steps(lines) <= {*programs.FIRING, NOTHING.name} and (chosen or len(members) < len(group))
    note = f", measuring from {listing([r.name for r in chosen or members], 'or')}" if measuring else ""
    return ListedOrder(
        filled(in_brief(OPPONENT, lines) or phrase(OPPONENT, lines), figures) + note,
        opponent=OPPONENT,
        lines=lines,
        figures=figures,
        names_action=False,
        is_routine=True,
        reminders=reminders(lines),
        note=note,
    )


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
    told = [provided(OPPONENT, (Test(*fact),)).partition(" ")[2] for fact in robot.facts.items()]
    reports = filled(f"You told me: {listing(told)}.", _figures(robot)) if told else None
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


def result(game: Maniple) -> Result | None:
    return Result(game.winner, f"{VERDICTS[game.winner]}.") if game.winner else None
