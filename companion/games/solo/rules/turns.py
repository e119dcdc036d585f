"""The clock, the end of the game, and questions that are no longer worth asking."""

from dataclasses import replace

from companion.engine.rules import reserves
from companion.engine.rules.state import Place, Question
from companion.games.solo.rules import actions, deployment, facts, leaving, orders
from companion.games.solo.rules import army as army_rules
from companion.games.solo.rules.state import Action, Affliction, Solo, Topic, Unit
from companion.rules.clock import Clock, Phase, Side
from companion.rules.dice import check_roll

GOES_ON = {6: 3, 7: 4}
"""The roll that it takes for each of these turns to be played."""
FINAL_TURN = 7


def keep_time(game: Solo, clock: Clock) -> Solo:
    """Questions left unanswered lapse, and change nothing. Whether a turn is played stays open during it."""
    kept = tuple(q for q in game.questions if q.topic == Topic.GAME_END and clock.turn == game.clock.turn)
    game = game if clock == game.clock else leaving.after_movement(game)
    if clock.same_turn(game.clock):
        army = tuple(_after_phase(game, unit) for unit in game.army)
        return game if clock == game.clock else replace(game, clock=clock, army=army, questions=kept)
    army = tuple(_refreshed(unit, game.clock, clock) for unit in game.army)
    return replace(game, clock=clock, army=army, questions=kept, deploying=False)


def _after_phase(game: Solo, unit: Unit) -> Unit:
    """A unit is taken to have done as it was told."""
    told = () if unit.destroyed else orders.order_for(game, unit) or ()
    if game.clock.phase == Phase.MOVEMENT:
        unit = replace(unit, facts=facts.after_moving(unit))
    return replace(unit, candidates=(), ran=unit.ran or (len(told) == 1 and told[0].step.name in orders.RUNS))


def _refreshed(unit: Unit, ended: Clock, begun: Clock) -> Unit:
    """A unit stays pinned, shaken or stunned until the end of its own next turn."""
    sat_out = ended.side == Side.ENEMY and not (unit.roll or unit.arrival)
    wears_off = {
        Affliction.PINNED: sat_out,
        Affliction.STUNNED: sat_out,
        Affliction.SHAKEN: ended.side == Side.ENEMY,
    }
    conditions = tuple(c for c in unit.conditions if not wears_off.get(c))
    stands = unit.objective_hold or replace(unit, conditions=conditions).stuck
    action = Action.HOLD if stands and begun.side == Side.ENEMY else None
    forgotten = replace(unit, roll=None, reserve_roll=None, arrival=None, facts={}, candidates=(), ran=False)
    return replace(
        forgotten,
        was_commanded=False,
        conditions=conditions,
        action=action,
        ordered_off=None,
        ends_on_objective=False,
    )


def roll_to_go_on(game: Solo, roll: int) -> Solo:
    game = game.drop(Topic.GAME_END)
    return game if check_roll(roll) >= GOES_ON.get(game.clock.turn, 1) else end(game, game.clock.turn - 1)


def end(game: Solo, last_turn: int) -> Solo:
    clock = game.clock
    over = Clock(last_turn, (clock.first or Side.PLAYER).other, Phase.OVER, clock.first)
    return replace(keep_time(game, over), questions=())


def settle(game: Solo, before: Solo) -> Solo:
    game = leaving.follow_orders(army_rules.keep_together(game), before)
    if game.clock.begun and game.army and not game.units:
        game = end(game, game.clock.turn)
    if game.declared_winner and game.clock.phase != Phase.OVER:
        game = replace(game, declared_winner=None)
    return replace(game, questions=tuple(question for question in game.questions if _matters(game, question)))


def _matters(game: Solo, question: Question) -> bool:
    unit = next((unit for unit in game.units if unit.name == question.unit), None)
    if unit is None:
        return not question.unit
    match question.topic:
        case Topic.ZONE:
            return unit in deployment.undeployed(game)
        case Topic.ACTION:
            return unit in actions.waiting(game)
        case Topic.RESERVE:
            return unit in reserves.due(game)
        case Topic.RANGE:
            return unit.profile.lacks_range
        case Topic.DISEMBARK:
            return unit.place == Place.EMBARKED
    return orders.open_fact(game, unit) is not None
