"""What it takes to win, how near each side is, and the result."""

from companion.engine import scoring
from companion.engine.opponent import Goals
from companion.games.skirmish.rules import turns, victory
from companion.games.skirmish.rules.state import Skirmish
from companion.games.skirmish.rules.victory import Way
from companion.rules.clock import Phase, Side
from companion.table.game import Result
from companion.table.wording import counted, listing, sentences


def aims(game: Skirmish) -> str:
    opponent, win = game.opponent, game.opponent.win
    is_counted = opponent.turns and game.objectives and not (win.hold or opponent.lose.hold or win.survive)
    yours = [
        win.kills and f"destroy {counted(win.kills, 'piece')}",
        win.destroy and f"destroy {_doomed(game)}",
        win.hold and f"hold {_held(win)}",
        win.survive and f"last {counted(win.survive, 'turn')}",
        is_counted and f"hold more of {listing([f'the {each.name}' for each in game.objectives])}",
    ]
    theirs = [
        opponent.lose.hold and f"holds {_held(opponent.lose)}",
        opponent.lose.pieces and f"has {counted(opponent.lose.pieces, 'piece')} on the table",
    ]
    return sentences(
        f"To win, {listing([*filter(None, yours)], 'or')}." if any(yours) else None,
        f"You lose if it {listing([*filter(None, theirs)], 'or')}." if any(theirs) else None,
        f"The game lasts {counted(opponent.turns, 'turn')}." if opponent.turns and not win.survive else None,
    )


def turn(game: Skirmish) -> str:
    return f"It is turn {game.clock.turn} of {last}." if (last := turns.last_turn(game)) else ""


def score(game: Skirmish) -> str | None:
    win, lose = game.opponent.win, game.opponent.lose
    found = sentences(
        turn(game),
        f"You have destroyed {game.kills or 'none'}{f' of {win.kills}' if win.kills else ''}."
        if game.clock.begun
        else None,
        f"It has {victory.on_the_table(game)} on the table, and needs {lose.pieces}."
        if lose.pieces
        else None,
        scoring.score(game),
    )
    return found or None


def result(game: Skirmish) -> Result | None:
    won = victory.at_the_end(game) if game.clock.phase == Phase.OVER else None
    if won is None:
        return scoring.result(game, None)
    opponent, is_yours = game.opponent, won.winner == Side.PLAYER
    reason = {
        Way.KILLS: f"you have destroyed {game.kills}",
        Way.DESTROY: f"you have destroyed {_doomed(game)}",
        Way.HOLD: f"you hold {_held(opponent.win)}" if is_yours else f"it holds {_held(opponent.lose)}",
        Way.PIECES: f"it has {victory.on_the_table(game)} pieces on the table",
        Way.WIPE_OUT: "the opponent has no pieces left",
        Way.SURVIVE: f"you have lasted {counted(game.clock.turn, 'turn')}",
        Way.OUT_OF_TIME: "your time has run out",
    }[won.way]
    return scoring.result(game, Result(won.winner, f"{scoring.VERDICTS[won.winner]}: {reason}."))


def _doomed(game: Skirmish) -> str:
    def named(kind: str) -> str:
        is_alone = sum(unit.profile.type == kind for unit in game.army) == 1
        return f"{'the' if is_alone else 'every'} {kind.replace('_', ' ')}"

    return listing([*map(named, game.opponent.win.destroy)] or [""])


def _held(goals: Goals) -> str:
    if isinstance(goals.hold, int):
        return counted(goals.hold, "objective")
    return listing([f"the {name}" for name in goals.hold] or [""])
