"""What the player can call the units of both armies. "My" is always the player's."""

from collections.abc import Mapping
from functools import lru_cache

from companion.engine import names
from companion.engine.names import Called
from companion.games.general.rules import book
from companion.games.general.rules.state import FIRST_OF_MINE, MINE, Battle, Unit
from companion.language.command import Names
from companion.rules.clock import Side

OURS = "our "
KINDS = {
    "aircraft": ("flyer", "plane"),
    "walker": ("walker",),
    "monster": ("monster",),
    "character": ("character",),
}
"""What else a unit can be called, by the first of these keywords that it has."""


def aliases(game: Battle) -> Mapping[str, list[str]]:
    """Each phrase, with the units that it could mean. Without "my", it is the general's if it has one."""
    return _aliases(*(tuple(map(_called, game.of(side))) for side in (Side.ENEMY, Side.PLAYER)))


def fallen(game: Battle) -> dict[str, int]:
    dead = [unit for unit in game.army if unit.destroyed]
    phrases = _aliases(
        *(tuple(_called(u) for u in dead if u.side == side) for side in (Side.ENEMY, Side.PLAYER))
    )
    numbers, living = {unit.name: unit.number for unit in dead}, aliases(game)
    return {phrase: numbers[units[-1]] for phrase, units in phrases.items() if phrase not in living}


def in_play(game: Battle) -> Names:
    """A phrase that can only be for the player's unit stands for the same with "my"."""
    known, goals = aliases(game), {objective.name: objective.name for objective in game.objectives}
    units = {
        phrase: MINE + phrase if MINE + phrase in known and known[MINE + phrase] == meant else phrase
        for phrase, meant in known.items()
    }
    units |= {phrase: phrase for phrase in names.together(known)}
    return {"unit": units, "fallen": fallen(game), **({"goal": goals} if goals else {})}


def examples(game: Battle) -> dict[str, str]:
    """By intent, with the units that are in play. The commonest come first."""
    its, mine = game.bodies(Side.ENEMY), game.bodies(Side.PLAYER)
    if not (its and game.clock.begun):
        return {}
    one, other, yours = its[0].name, its[-1].name, mine[0].name if mine else ""
    goal = game.objectives[0].name if game.objectives else ""
    return {
        "attack": f"{yours} in cover" if yours else "infantry in cover",
        "lose": f"the {one} lost three",
        "objective": goal and f"the {other} reached the {goal}",
        "destroy": f"I destroyed the {other}",
        "engage": yours and f"the {one} charged {yours}",
        "saves": f"five wounds on the {one} at minus one damage two",
        "failed_saves": yours and "I failed two",
        "left": yours and f"{yours} have three left",
        "unseen": f"the {other} can't see {yours or 'anything'}",
        "disengage": f"{yours or one} fell back",
        "shock": f"{yours or one} failed the test",
        "contest": goal and f"I hold the {goal}",
        "head_for": goal and f"send the {one} to the {goal}",
        "orders": f"orders for the {one}",
        "profile": f"describe the {one}",
        "needs": yours and f"what do the {one} need against {yours}",
        "station": f"{yours or one} stay in reserve",
        "home": goal and f"the {goal} is on my side",
    }


def _called(unit: Unit) -> Called:
    kind = next((kind for keyword, kind in KINDS.items() if unit.sheet.is_a(keyword)), ())
    return unit.number % FIRST_OF_MINE, unit.own_name, (*unit.also_called, *kind)


@lru_cache(maxsize=8)
def _aliases(its: tuple[Called, ...], mine: tuple[Called, ...]) -> dict[str, list[str]]:
    own, players = (names.aliases_of(units, book.OPPONENT.nicknames) for units in (its, mine))
    players = {phrase: [MINE + name for name in units] for phrase, units in players.items()}
    exact = {name: players[name] for _, name, _ in mine if name not in {each for _, each, _ in its}}
    bare = {phrase: units for phrase, units in players.items() if not phrase.startswith("unit ")}
    return (
        bare
        | own
        | exact
        | {owner + phrase: units for owner in (MINE, OURS) for phrase, units in players.items()}
    )
