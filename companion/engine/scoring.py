"""How each objective stands, the score, and the results that any skirmish can have."""

from collections.abc import Callable, Sequence
from typing import Any

from companion.engine.rules import objectives
from companion.engine.rules.state import Battlefield
from companion.rules.clock import Phase, Side
from companion.table.game import Result
from companion.table.touch import Button, Buttons, Piece, Section
from companion.table.wording import capital, listing, sentences

VERDICTS = {Side.PLAYER: "You win", Side.ENEMY: "The opponent wins", None: "It is a draw"}
WIPED_OUT = Result(Side.PLAYER, "You win: the opponent has no units left.")


def held(game: Battlefield[Any], number: int) -> str:
    """In a few words."""
    there = [unit.name for unit in game.units if unit.objective == number]
    match objectives.holder(game, number):
        case Side.PLAYER:
            return "yours"
        case Side.ENEMY:
            return f"held by {game.article}{listing(there)}"
    return "contested" if there else "free"


def who_holds(game: Battlefield[Any], number: int) -> str:
    coming = _heading_for(game, number)
    on_the_way = f", with {game.article}{listing(coming)} on the way" if coming else ""
    return f"The {objectives.name_of(game, number)}: {held(game, number)}{on_the_way}."


def score(game: Battlefield[Any]) -> str | None:
    if not game.objectives:
        return None
    return sentences(f"{_tally(game)}.", *(who_holds(game, n) for n in range(1, len(game.objectives) + 1)))


def result(game: Battlefield[Any], by_its_own_rules: Result | None) -> Result | None:
    """The player's word goes first, and the count of objectives last."""
    if game.clock.phase != Phase.OVER:
        return None
    if game.declared_winner:
        return Result(game.declared_winner, f"{VERDICTS[game.declared_winner]}.")
    if by_its_own_rules or not game.objectives:
        return by_its_own_rules
    lead = len(objectives.held_by(game, Side.PLAYER)) - len(objectives.held_by(game, Side.ENEMY))
    winner = Side.PLAYER if lead > 0 else Side.ENEMY if lead else None
    return Result(winner, f"{VERDICTS[winner]}. {_tally(game)}.")


def piece(
    game: Battlefield[Any], number: int, actions: Callable[[], Sequence[Section]], notes: Sequence[str] = ()
) -> Piece:
    """An objective, as the page and programs see it."""
    objective = game.objectives[number - 1]
    entry = {
        "holder": objectives.holder(game, number),
        "yours": objective.rivals,
        "theirs": objectives.theirs(game, number),
    }
    return Piece(
        f"objective-{number}",
        capital(objective.name),
        held(game, number),
        [
            *notes,
            *[f"{objective.rivals} of yours"] * bool(objective.rivals),
            *(f"{name} on the way" for name in _heading_for(game, number)),
        ],
        badge=str(number),
        actions=actions,
        entries={objective.name: entry},
    )


def counting_yours(it: Buttons) -> Section:
    yours: list[Button] = [it(f"{count or 'None'}", "contest", rivals=count) for count in range(5)]
    return Section("Your units on it", yours)


def _heading_for(game: Battlefield[Any], number: int) -> list[str]:
    return [unit.name for unit in game.units if unit.heading_for == number]


def _tally(game: Battlefield[Any]) -> str:
    yours, theirs = (len(objectives.held_by(game, side)) or "none" for side in (Side.PLAYER, Side.ENEMY))
    return f"You hold {yours}, and the opponent {theirs}"
