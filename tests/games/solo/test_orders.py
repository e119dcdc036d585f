"""Every leaf of every tree, and both sides of every boundary."""

from dataclasses import replace
from itertools import product

import pytest

from companion.armies.profiles import Aim, Profile
from companion.engine.priorities import steps
from companion.engine.rules.state import Arrival
from companion.games.solo import wording
from companion.games.solo.rules import facts, orders, turns
from companion.games.solo.rules.state import Action, Fact, Solo, Unit
from companion.rules.clock import Clock, Phase, Side
from companion.rules.dice import Dice

RIFLES = Profile("them", "manoeuvre", 24, 12, move=6)
UNITS = {
    "rifles": RIFLES,
    "no half": replace(RIFLES, half_range=None),
    "no guns": replace(RIFLES, guns=False, max_range=None, half_range=None),
    "tank": replace(RIFLES, charges=False, vehicle=True),
    "pistols": replace(RIFLES, max_range=8, half_range=None),
    "bikes": replace(RIFLES, bike=True),
    "hybrid": replace(RIFLES, type="hybrid"),
}


def battle(kind, command, action, **more):
    unit = Unit(UNITS[kind], 1, command=Aim(command), action=action and Action(action), **more)
    return Solo(Dice(1), clock=Clock(1, Side.ENEMY, Phase.MOVEMENT), army=(unit,))


def whole_order(game):
    """Its move, and what it does from there. Each phase must have one definite step."""
    lines = (orders.order_for(game, game.unit("them"), phase) for phase in game.opponent.phases)
    [move], [shooting], [assault] = map(steps, lines)
    with_a_charge = {"fire_before_charging": "fire_and_charge", "nothing": "charge"}
    return move, {"charge": with_a_charge.get(shooting), "nothing": shooting}[assault]


# unit, command, action, inches to the target, other facts, move, then
CASES = """
rifles   | enemy     | charge        | 18   |                      | approach           | fire_and_charge
rifles   | enemy     | charge        | 18.5 |                      | approach           | run_at_target
rifles   | enemy     | charge        | 5    | -visible             | approach           | run_at_target
no guns  | enemy     | charge        | 18   |                      | approach           | charge
tank     | enemy     | charge        | 5    |                      | approach           | fire
tank     | enemy     | engage        | 31   |                      | approach           | run_at_target
rifles   | enemy     | move_and_fire | 11.5 |                      | back_to_half       | fire
rifles   | enemy     | move_and_fire | 12   |                      | close_to_half      | fire
rifles   | enemy     | move_and_fire | 24   |                      | close_to_half      | fire
rifles   | enemy     | move_and_fire | 24.5 |                      | close_to_max       | fire
rifles   | enemy     | move_and_fire | 30   |                      | close_to_max       | fire
rifles   | enemy     | move_and_fire | 30.5 |                      | close_to_max       | run_at_target
rifles   | enemy     | move_and_fire | 20   | -visible             | close_to_half      | nothing
no half  | enemy     | move_and_fire | 24   |                      | back_to_max        | fire
no half  | enemy     | move_and_fire | 25   |                      | close_to_max       | fire
no guns  | enemy     | move_and_fire | 3    |                      | approach           | run_at_target
rifles   | enemy     | engage        | 18   |                      | approach           | fire_and_charge
rifles   | enemy     | engage        | 18.5 |                      | approach           | fire
rifles   | enemy     | engage        | 30.5 |                      | approach           | run_at_target
rifles   | enemy     | engage        | 20   | -visible             | approach           | run_at_target
no guns  | enemy     | engage        | 19   |                      | approach           | run_at_target
rifles   | enemy     | engage        | 9    | targetless           | take_cover         | nothing
rifles   | enemy     | hold          | 24   |                      | stay               | fire
rifles   | enemy     | hold          | 24.5 |                      | stay               | nothing
rifles   | objective | hold          | 9    | -visible             | stay               | nothing
hybrid   | enemy     | move_and_fire | 5    | sheltered            | stay_in_cover      | fire
hybrid   | enemy     | move_and_fire | 5    | -sheltered           | back_to_half       | fire
hybrid   | enemy     | engage        | 18   | sheltered            | approach           | fire_and_charge
hybrid   | enemy     | charge        | 19   | sheltered            | stay_in_cover      | fire
hybrid   | enemy     | charge        | 25   | sheltered            | stay_in_cover      | fire
rifles   | enemy     | move_and_fire | 5    | sheltered            | back_to_half       | fire
hybrid   | objective | move_and_fire | 15   | sheltered            | to_objective       | fire
rifles   | objective | charge        | 12   | on_line              | approach           | fire_and_charge
rifles   | objective | charge        | 12   | -on_line             | to_objective       | fire
rifles   | objective | charge        | 13   | on_line in_charge    | to_objective       | fire_and_charge
rifles   | objective | charge        | 18.5 |                      | to_objective       | run_at_target
rifles   | objective | charge        | 9    | targetless           | to_objective       | run_to_objective
no guns  | objective | charge        | 12   | -on_line             | to_objective       | run_to_objective
tank     | objective | charge        | 9    |                      | to_objective       | fire
rifles   | objective | move_and_fire | 11.5 |                      | back_to_twelve     | fire
rifles   | objective | move_and_fire | 12   |                      | to_objective       | fire
rifles   | objective | move_and_fire | 20   | -visible             | to_objective       | run_to_objective
no guns  | objective | move_and_fire | 5    |                      | to_objective       | run_to_objective
rifles   | objective | engage        | 12   | on_line in_charge    | to_objective       | fire_and_charge
rifles   | objective | engage        | 12   | -on_line             | to_objective       | fire
rifles   | objective | engage        | 19   | in_range             | to_objective       | fire
rifles   | objective | engage        | 31   |                      | to_objective       | run_to_objective
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines(), ids=lambda case: " ".join(case.split()))
def test_facts_give_one_definite_order(case):
    kind, command, action, inches, others, move, then = map(str.strip, case.split("|"))
    game = facts.learn_distance(battle(kind, command, action), "them", float(inches), float(inches))
    game = facts.learn(game, "them", {fact.lstrip("-"): fact[0] != "-" for fact in others.split()})
    assert whole_order(game) == (move, then)


def test_a_unit_on_an_objective_keeps_it():
    game = facts.learn_distance(battle("rifles", "objective", "engage", objective=0), "them", 30, 30)
    assert whole_order(game) == ("keep_objective", "nothing")


@pytest.mark.parametrize(("arrival", "move"), [(Arrival.EDGE, "walk_on"), (Arrival.DEEP_STRIKE, "land")])
@pytest.mark.parametrize(("inches", "then"), [(24, "fire"), (25, "run_to_cover")])
def test_an_arrival_fires_or_runs(arrival, move, inches, then):
    game = facts.learn_distance(battle("rifles", "enemy", None, arrival=arrival), "them", inches, inches)
    assert whole_order(game) == (move, then)


def endings(game, phases=(Phase.SHOOTING, Phase.ASSAULT)):
    """The game after each way of walking through every phase, with the orders that were given."""
    if fact := orders.open_fact(game, unit := game.unit("them")):
        return [
            end for yes in (True, False) for end in endings(facts.learn(game, "them", {fact: yes}), phases)
        ]
    given = wording.order(game, unit)
    if not phases:
        return [[given]]
    later = turns.keep_time(game, replace(game.clock, phase=phases[0]))
    return [[given, *rest] for rest in endings(later, phases[1:])]


@pytest.mark.parametrize(("kind", "command", "action"), list(product(UNITS, Aim, Action)))
def test_every_walk_through_ends_in_something_that_the_unit_can_do(kind, command, action):
    game, profile = battle(kind, command, action), UNITS[kind]
    for phase in Phase.MOVEMENT, Phase.SHOOTING, Phase.ASSAULT:
        at_once = turns.keep_time(game, replace(game.clock, phase=phase))
        assert len(wording.order(at_once, at_once.unit("them")).text.split()) <= 24
    for given in endings(game):
        said = " ".join(order.text for order in given).replace("no charge", "")
        assert not any(order.question for order in given)
        assert profile.guns or "fire" not in said
        assert (profile.charges and action in ("charge", "engage")) or "charge" not in said
        assert profile.runs or "run" not in said
        assert "{" not in said


def test_the_short_form_the_facts_and_the_walk_through_agree(solo):
    conditional = solo.says("add unit cultists manoeuvre range 24 half 12", "enemy turn", "cultists rolled 4")
    assert conditional.endswith(
        "Get to 12 inches from the closest infantry, or to 24 inches if out of range."
    )
    definite = solo.says("target is nine inches away")
    assert definite == "Cultists: move and fire. Back off to 12 inches from the target."
    assert solo.says("undo", "walk me through it", "no", "yes") == definite


REPORTS = [
    {fact: holds} for fact in (Fact.VISIBLE, Fact.IN_RANGE, "shot", Fact.IN_CHARGE) for holds in (True, False)
]
REPORTS += [{Fact.TARGETLESS: True}, 3, 7, 10, 20, 26, 40]


def known(game):
    return facts.known(unit := game.unit("them"), unit.facts)


def report(game, given):
    if isinstance(given, dict):
        return facts.learn(game, "them", given)
    return facts.learn_distance(game, "them", given, given)


@pytest.mark.parametrize(("kind", "command"), list(product(UNITS, Aim)))
def test_the_latest_fact_wins_and_nobody_fires_beyond_its_range(kind, command):
    firing, reach = {"fire", "fire_before_charging"}, UNITS[kind].max_range or 0
    for action, first, second in product(Action, REPORTS, REPORTS):
        moving = battle(kind, command, action)
        shooting = replace(moving.clock, phase=Phase.SHOOTING)
        still = turns.keep_time(moving, shooting)
        alone = known(report(still, second))
        for before in turns.keep_time(report(moving, first), shooting), report(still, first):
            told = steps(orders.order_for(game := report(before, second), game.unit("them")))
            assert known(game).items() >= alone.items(), (action, first, second)
            assert isinstance(second, dict) or bool(told & firing) <= (second <= reach), (
                action,
                first,
                second,
            )
