"""The ways in which a file's game is won and lost."""

from enum import StrEnum, auto
from typing import NamedTuple

from companion.engine.opponent import Goals
from companion.engine.rules import objectives
from companion.engine.rules.state import Place
from companion.games.skirmish.rules.state import WAVE, Skirmish
from companion.rules.clock import Phase, Side


class Way(StrEnum):
    KILLS = auto()
    DESTROY = auto()
    HOLD = auto()
    PIECES = auto()
    WIPE_OUT = auto()
    SURVIVE = auto()
    OUT_OF_TIME = auto()


class Victory(NamedTuple):
    winner: Side
    way: Way


def reached(game: Skirmish) -> Victory | None:
    """One that ends the game at once. The player's ways go first."""
    opponent, win = game.opponent, game.opponent.win
    doomed = [unit for unit in game.army if unit.profile.type in win.destroy]
    has_met_them = {unit.profile.type for unit in doomed} >= {*win.destroy}
    met = {
        Victory(Side.PLAYER, Way.KILLS): win.kills and game.kills >= win.kills,
        Victory(Side.PLAYER, Way.DESTROY): doomed and has_met_them and all(unit.destroyed for unit in doomed),
        Victory(Side.PLAYER, Way.HOLD): _holds(game, Side.PLAYER, win),
        Victory(Side.ENEMY, Way.HOLD): _holds(game, Side.ENEMY, opponent.lose),
        Victory(Side.ENEMY, Way.PIECES): opponent.lose.pieces and on_the_table(game) >= opponent.lose.pieces,
        Victory(Side.PLAYER, Way.WIPE_OUT): game.army and not game.units and not _is_a_wave_to_come(game),
    }
    return next(filter(met.get, met), None)


def at_the_end(game: Skirmish) -> Victory | None:
    """None leaves it to the count of objectives."""
    win, lose = game.opponent.win, game.opponent.lose
    if (victory := reached(game)) or not game.ran_its_course:
        return victory
    if win.survive and game.clock.turn >= win.survive:
        return Victory(Side.PLAYER, Way.SURVIVE)
    is_counted = game.objectives and not (win.hold or lose.hold)
    if is_counted or (win == Goals() and lose == Goals()):
        return None
    return Victory(Side.PLAYER, Way.SURVIVE) if win == Goals() else Victory(Side.ENEMY, Way.OUT_OF_TIME)


def on_the_table(game: Skirmish) -> int:
    return sum(unit.place == Place.TABLE for unit in game.units)


def _holds(game: Skirmish, side: Side, goals: Goals) -> bool:
    held = objectives.held_by(game, side)
    return (
        len(held) >= goals.hold
        if isinstance(goals.hold, int)
        else bool(goals.hold) and {*goals.hold} <= {*held}
    )


def _is_a_wave_to_come(game: Skirmish) -> bool:
    has_had_its_turn = Side.ENEMY in (game.clock.side, game.clock.first) or game.clock.phase == Phase.OVER
    is_owed = any(question.topic == WAVE for question in game.questions)
    return is_owed or any(
        wave.turns[-1] >= game.clock.turn + has_had_its_turn for wave in game.opponent.waves
    )
