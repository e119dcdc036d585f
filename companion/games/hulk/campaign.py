"""The campaign: our three missions in turn, with whoever has lived through the last."""

from dataclasses import replace

from companion.games.hulk import mission_file, wording
from companion.games.hulk.rules.state import Hulk, Marine
from companion.rules.clock import Side
from companion.rules.dice import Dice
from companion.rules.errors import Illegal
from companion.table.game import Outcome

OPENING = "This is the first of three missions. Only those who live go on to the next."


def first_mission(game: Hulk) -> Hulk:
    return _chapter(game, 1)


def goes_on(game: Hulk) -> bool:
    return _is_won(game) and 0 < game.chapter < len(mission_file.shipped())


def onward(game: Hulk) -> str | None:
    """What is said when one of its missions ends."""
    if goes_on(game):
        return "To go on with the campaign, say: next mission."
    return f"The campaign is {'won' if _is_won(game) else 'lost'}." if game.chapter else None


def next_mission(game: Hulk, dice: Dice) -> Outcome[Hulk]:
    """A survivor takes over the heavy weapon or the task of one who has died."""
    if not game.chapter:
        raise Illegal("This is no campaign. In a new game, say: start the campaign.")
    if not goes_on(game):
        raise Illegal(onward(game) if game.ending else "This mission is not won yet.")
    after = _chapter(Hulk(replace(dice, player_rolls=game.dice.player_rolls), game.rules), game.chapter + 1)
    living = {marine.name for marine in game.squad if not marine.dead}
    squad = [marine for marine in after.squad if marine.name in living] or [Marine(min(living))]
    squad[0] = replace(squad[0], heavy=squad[0].heavy or not any(marine.heavy for marine in squad))
    must_live = tuple(name if name in living else squad[-1].name for name in after.mission.must_live)
    after = replace(after, squad=tuple(squad), mission=replace(after.mission, must_live=must_live))
    return Outcome(after, [wording.briefing(after), wording.READY])


def _chapter(game: Hulk, number: int) -> Hulk:
    return replace(mission_file.load(game, [*mission_file.shipped().values()][number - 1]), chapter=number)


def _is_won(game: Hulk) -> bool:
    result = wording.result(game)
    return result is not None and result.winner == Side.PLAYER and any(not m.dead for m in game.squad)
