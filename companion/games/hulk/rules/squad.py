"""The player's Marines, and how a mission is won and lost."""

from dataclasses import replace
from typing import Any

from companion.games.hulk.rules.state import EndedBy, Ending, Hulk, Marine
from companion.rules.errors import Illegal

MOST_MARINES = 30


def marine(game: Hulk, name: str) -> Marine:
    if found := next((marine for marine in game.squad if marine.name == name), None):
        return found
    raise Illegal(f"There is no Marine called {name}.")


def enlist(game: Hulk, name: str) -> Hulk:
    if any(marine.name.casefold() == name.casefold() for marine in game.squad):
        raise Illegal(f"There is already a Marine called {name}.")
    if len(game.squad) >= MOST_MARINES:
        raise Illegal(f"I can keep track of {MOST_MARINES} Marines, and no more.")
    return replace(game, squad=(*game.squad, Marine(name)))


def amend(game: Hulk, name: str, **changes: Any) -> Hulk:
    old = marine(game, name)
    return replace(game, squad=tuple(replace(old, **changes) if m is old else m for m in game.squad))


def revive(game: Hulk, name: str) -> Hulk:
    """If his death was what lost the mission, it goes on."""
    by_deaths = game.ending and game.ending.outcome in (EndedBy.SQUAD_LOST, EndedBy.MARINE_LOST)
    return amend(replace(game, ending=None) if by_deaths else game, name, dead=False)


def has_lost_its_heavy_weapons(game: Hulk) -> bool:
    carriers = [marine for marine in game.squad if marine.heavy]
    return game.out_of_heavy_weapons or (bool(carriers) and all(marine.dead for marine in carriers))


def judge(game: Hulk, turns_done: int | None = None) -> Hulk:
    """Any one way to lose is enough. To win takes every goal at once. The first ending stands."""
    mission, dead = game.mission, [marine.name for marine in game.squad if marine.dead]
    done = game.turn - 1 if turns_done is None else turns_done
    goals = [
        *([mission.reach in game.squad_at] if mission.reach else []),
        *(asset in game.destroyed for asset in mission.destroy),
        *([done >= mission.survive] if mission.survive else []),
    ]
    fallen = next((name for name in mission.must_live if name in dead), None)
    if game.ending:
        return game
    if game.squad and len(dead) == len(game.squad):
        return replace(game, ending=Ending(EndedBy.SQUAD_LOST))
    if fallen:
        return replace(game, ending=Ending(EndedBy.MARINE_LOST, fallen))
    if goals and all(goals):
        return replace(game, ending=Ending(EndedBy.WON))
    if mission.turn_limit and done >= mission.turn_limit:
        return replace(game, ending=Ending(EndedBy.TOO_LATE))
    return game
