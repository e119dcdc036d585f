"""Who holds each objective, and the score."""

from dataclasses import replace

from companion.games.general.rules import book
from companion.games.general.rules.state import Battle, Tally, Unit
from companion.rules.clock import Side


def control_of(game: Battle, unit: Unit) -> int:
    return 0 if unit.shocked else sum(each.models * each.stats.control for each in game.whole(unit))


def standing_on(game: Battle, number: int, side: Side) -> list[Unit]:
    return [unit for unit in game.bodies(side) if unit.objective == number and unit.is_on_the_table]


def control(game: Battle, number: int, side: Side) -> int:
    unnamed = game.objectives[number - 1].rivals if side == Side.PLAYER else 0
    return unnamed + sum(control_of(game, unit) for unit in standing_on(game, number, side))


def holder(game: Battle, number: int) -> Side | None:
    lead = control(game, number, Side.ENEMY) - control(game, number, Side.PLAYER)
    return Side.ENEMY if lead > 0 else Side.PLAYER if lead else None


def held_by(game: Battle, side: Side) -> list[str]:
    return [each.name for number, each in enumerate(game.objectives, 1) if holder(game, number) == side]


def due(game: Battle, side: Side) -> int:
    """What it would score in its Command phase, as things stand."""
    if game.clock.turn < game.mission.from_round:
        return 0
    return _for_holding(game, len(held_by(game, side)), len(held_by(game, side.other)))


def award(game: Battle, side: Side, points: int) -> Battle:
    return replace(game, points=game.points.plus(side, points))


def score(game: Battle) -> Tally:
    """With the points for destroyed units. A side that is left alone holds all for the remaining rounds."""
    tally, loser = game.points, wiped_out(game)
    for unit in game.army:
        tally = tally.plus(unit.side.other, game.mission.kill) if unit.destroyed else tally
    if loser is None:
        return tally
    clock = game.clock
    has_scored = clock.side == loser.other or clock.first == loser.other
    rounds = range(max(clock.turn + has_scored, game.mission.from_round), book.ROUNDS + 1)
    return tally.plus(loser.other, len(rounds) * _for_holding(game, len(game.objectives), 0))


def wiped_out(game: Battle) -> Side | None:
    """A side that had units, and has none left."""
    had = {unit.side for unit in game.army if unit.destroyed}
    return next((side for side in (Side.ENEMY, Side.PLAYER) if side in had and not game.of(side)), None)


def winner(game: Battle) -> Side | None:
    """None for a draw. With level scores, a side that has been wiped out loses."""
    tally, loser = score(game), wiped_out(game)
    if game.declared_winner or tally.player == tally.enemy:
        return game.declared_winner or (loser and loser.other)
    return Side.PLAYER if tally.player > tally.enemy else Side.ENEMY


def _for_holding(game: Battle, held: int, others: int) -> int:
    mission = game.mission
    return min(mission.each * held, mission.most) + mission.more * (held > others)
