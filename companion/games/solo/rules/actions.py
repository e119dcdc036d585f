"""One roll for each unit in each turn, read from its type's row of the action table."""

from dataclasses import replace

from companion.armies.profiles import Aim
from companion.engine.rules.state import Place
from companion.games.solo.rules.state import Action, Affliction, Solo, Topic, Unit
from companion.rules.clock import Phase, Side
from companion.rules.dice import check_roll
from companion.rules.errors import Illegal, Irregular


def why_no_roll(unit: Unit) -> str | None:
    if unit.profile.joins:
        return f"with the {unit.profile.joins}"
    if unit.place != Place.TABLE:
        return "in reserve" if unit.place == Place.RESERVE else f"aboard the {unit.profile.rides_in}"
    if condition := unit.suffers(Affliction.LOCKED, Affliction.FALLING_BACK, Affliction.PINNED):
        return "locked in combat" if condition == Affliction.LOCKED else condition.replace("_", " ")
    if unit.arrival:
        return "new to the table this turn"
    return "holding an objective" if unit.objective_hold else None


def waiting(game: Solo) -> list[Unit]:
    """The units that have yet to roll."""
    if not game.clock.running(Side.ENEMY):
        return []
    return [unit for unit in game.units if unit.action is None and not why_no_roll(unit)]


def check_may_roll(game: Solo, name: str, *, again: bool = False) -> None:
    unit = game.unit(name)
    _check_turn(game)
    if reason := why_no_roll(unit):
        raise Illegal(f"No roll for the {name}: {reason}.")
    if unit.roll and not again:
        raise Irregular(f"One roll a turn, and the {name} had a {unit.roll}.")


def roll(game: Solo, name: str, rolled: int, *, again: bool = False) -> Solo:
    check_may_roll(game, name, again=again)
    unit = game.unit(name)
    if unit.profile.type not in game.rules.actions:
        raise Illegal(f"The action table has no row for the type of the {name}. Give it another type.")
    action = game.rules.actions[unit.profile.type][check_roll(rolled) - 1]
    if unit.stuck:
        return game.amend(name, action=Action.HOLD)
    return _act(game, name, action).amend(name, roll=rolled)


def set_action(game: Solo, name: str, action: Action) -> Solo:
    """The player's choice, in place of a roll."""
    _check_turn(game)
    unit = game.unit(name)
    if unit.place != Place.TABLE or unit.profile.joins or (unit.stuck and action != Action.HOLD):
        raise Illegal(f"The {name} cannot: {why_no_roll(unit) or unit.stuck}.")
    return _act(game, name, action).amend(name, roll=None, arrival=None, objective_hold=False)


def _act(game: Solo, name: str, action: Action) -> Solo:
    return game.amend(name, action=action).drop(Topic.ACTION, name)


def command(game: Solo, name: str, aim: Aim, *, insist: bool) -> Solo:
    moved = game.clock.phase != Phase.MOVEMENT or any(
        unit.roll or unit.action not in (None, Action.HOLD) for unit in game.units
    )
    if game.unit(name).command == aim:
        return game
    if game.clock.running(Side.ENEMY) and moved and not insist:
        raise Irregular("Command orders change at the start of a turn, before any move.")
    profile = game.unit(name).profile
    return game.amend(
        name,
        heading_for=None,
        was_sent=False,
        command=aim,
        profile=profile if game.clock.begun else replace(profile, command=aim),
    )


def _check_turn(game: Solo) -> None:
    if not game.clock.running(Side.ENEMY):
        raise Illegal("Units act in the enemy's turn. Say: enemy turn.")
