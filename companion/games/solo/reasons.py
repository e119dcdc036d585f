"""The answers to "why": the roll, the rule, and any house rule that mattered."""

from companion.armies.profiles import HYBRID, SUPPORT, Aim
from companion.engine.rules.objectives import name_of
from companion.games.solo import wording
from companion.games.solo.house_rules import BOOK
from companion.games.solo.rules import actions, facts, orders
from companion.games.solo.rules.state import ACTION_TABLE, OPPONENT, Action, Fact, Solo, Unit
from companion.rules.clock import Side
from companion.table.wording import capital, sentences


def why(game: Solo, unit: Unit) -> str:
    lines = orders.order_for(game, unit) or ()
    is_sheltered = facts.known(unit, unit.facts).get(Fact.SHELTERED)
    moves = [
        step.why for _, step in lines if not lines[1:] or (is_sheltered and step.name == "stay_in_cover")
    ]
    reported = ((fact, unit.facts[name]) for name, fact in OPPONENT.facts.items() if name in unit.facts)
    reports = [*filter(None, moves)] or [fact.why if holds else fact.why_not for fact, holds in reported]
    return sentences(
        f"{capital(unit.name)}.",
        _cause(game, unit),
        _limits(unit),
        _goal(game, unit),
        *reports,
        _house_rules(game, unit),
    )


def _cause(game: Solo, unit: Unit) -> str:
    if game.clock.running(Side.PLAYER) and not (unit.roll or unit.reserve_roll):
        return f"In your turn it takes no roll, and goes by its type: {unit.profile.type}."
    if unit.reserve_roll:
        return f"It rolled a {unit.reserve_roll} for reserves, which takes {OPPONENT.reserves.needs}."
    if unit.stuck:
        return f"It is {unit.stuck}, so it holds."
    if unit.action and unit.roll:
        action = wording.action_name(unit.action)
        rolled = f"It rolled a {unit.roll}, which for {unit.profile.type} is {action}."
        return f"{rolled} Its command order is {unit.command}."
    if excuse := actions.why_no_roll(unit):
        return f"It is {excuse}, so it does not roll."
    if unit.action:
        return f"You set it to {wording.action_name(unit.action)}."
    if unit.zone and not game.clock.begun:
        spans = (
            "1 or 2 is left, 3 or 4 centre, 5 or 6 right"
            if game.zones == 3
            else "1 to 3 is left, 4 to 6 right"
        )
        return f"{f'It rolled a {unit.roll}' if unit.roll else 'You placed it'}: {spans}."
    return "It has not rolled in this turn."


def _goal(game: Solo, unit: Unit) -> str | None:
    if not (goal := name_of(game, unit.heading_for)):
        return None
    return (
        f"You sent it to the {goal}."
        if unit.was_sent
        else f"It chose the {goal} by zone and by where its friends were, and rolled for any tie."
    )


def _limits(unit: Unit) -> str | None:
    if unit.roll and (excuse := actions.why_no_roll(unit)):
        return f"But it is now {excuse}."
    if unit.ran:
        return "It ran, so it cannot charge."
    if unit.action == Action.MOVE_AND_FIRE and not unit.armed:
        return f"With no guns, that means advance and {'run' if unit.profile.runs else 'move again'}."
    if unit.action in (Action.CHARGE, Action.ENGAGE) and not unit.profile.charges:
        return "It cannot charge, so it only closes in."
    return None


def _house_rules(game: Solo, unit: Unit) -> str:
    moves = unit.action not in (None, Action.HOLD)
    standard = ACTION_TABLE.get(unit.profile.type, (None,) * 6)
    mattered = {
        "actions": bool(unit.action and unit.roll and standard[unit.roll - 1] != unit.action),
        "charge_range": unit.action in (Action.CHARGE, Action.ENGAGE) and unit.profile.charges,
        "objective_charge_runs_to": (unit.action, unit.command) == (Action.CHARGE, Aim.OBJECTIVE),
        "objective_choice": moves and unit.command == Aim.OBJECTIVE,
        "stay_in_cover": moves and unit.command == Aim.ENEMY and unit.profile.type in (SUPPORT, HYBRID),
    }
    return BOOK.cite(game.rules, *(key for key, did in mattered.items() if did))
