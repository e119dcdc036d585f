"""What a new phase or turn makes the game forget, and questions that are no longer worth asking."""

from dataclasses import replace

from companion.engine.opponent import Lasts
from companion.engine.priorities import open_fact
from companion.engine.rules import reserves
from companion.engine.rules.state import ACTION, RESERVE, Question
from companion.games.skirmish.rules import orders, victory
from companion.games.skirmish.rules.state import WAVE, Skirmish, Unit
from companion.rules.clock import Clock, Phase, Side


def keep_time(game: Skirmish, clock: Clock) -> Skirmish:
    """Questions left unanswered lapse, except that a wave is owed until its turn is over."""
    if clock == game.clock:
        return game
    if clock.same_turn(game.clock):
        owed = tuple(question for question in game.questions if question.topic == WAVE)
        return replace(
            game, clock=clock, army=tuple(_after_phase(game, u) for u in game.army), questions=owed
        )
    has_acted = game.clock.side == Side.ENEMY
    army = tuple(_after_turn(game, unit) if has_acted else unit for unit in game.army)
    due = (at for at, wave in enumerate(game.opponent.waves) if clock.turn in wave.turns)
    owed = tuple(Question(WAVE, str(at)) for at in due if clock.side == Side.ENEMY)
    return replace(game, clock=clock, army=army, questions=owed, imposed=None)


def _after_phase(game: Skirmish, unit: Unit) -> Unit:
    """A piece that has acted may have moved, so what it could see no longer counts."""
    if unit.destroyed or not game.clock.running(Side.ENEMY):
        return unit
    conditions = tuple(c for c in unit.conditions if game.opponent.conditions[c].lasts != Lasts.PHASE)
    lasting = _lasting(game, unit, Lasts.TURN, Lasts.GAME)
    return replace(unit, conditions=conditions, facts=lasting if orders.is_busy(game, unit) else unit.facts)


def _after_turn(game: Skirmish, unit: Unit) -> Unit:
    def stays(name: str) -> bool:
        lasts = game.opponent.conditions[name].lasts
        return lasts == Lasts.GAME or (lasts == Lasts.TURN and name in unit.lingering)

    cleared = replace(unit, action=None, roll=None, reserve_roll=None, arrival=None, lingering=())
    return replace(
        cleared, conditions=tuple(filter(stays, unit.conditions)), facts=_lasting(game, unit, Lasts.GAME)
    )


def _lasting(game: Skirmish, unit: Unit, *spans: Lasts) -> dict[str, bool]:
    return {fact: holds for fact, holds in unit.facts.items() if game.opponent.facts[fact].lasts in spans}


def last_turn(game: Skirmish) -> int | None:
    return min(filter(None, (game.opponent.turns, game.opponent.win.survive)), default=None)


def end(game: Skirmish) -> Skirmish:
    clock = game.clock
    over = Clock(clock.turn, (clock.first or Side.PLAYER).other, Phase.OVER, clock.first)
    return replace(game, clock=over, questions=(), stopped_at=None)


def settle(game: Skirmish) -> Skirmish:
    if game.stopped_at:
        game = replace(game, clock=game.stopped_at, stopped_at=None)
    if game.clock.begun and game.clock.phase != Phase.OVER and victory.reached(game):
        game = replace(end(game), stopped_at=game.clock)
    return replace(game, questions=tuple(question for question in game.questions if _matters(game, question)))


def _matters(game: Skirmish, question: Question) -> bool:
    unit = next((unit for unit in game.units if unit.name == question.unit), None)
    if unit is None:
        return question.topic == WAVE
    if question.topic in (ACTION, RESERVE):
        return unit in (orders.waiting(game) if question.topic == ACTION else reserves.due(game))
    return open_fact(orders.order_for(game, unit)) is not None
