"""What makes a Genestealer turn easier or harder than the mission has it: the difficulty, and surprises."""

from dataclasses import replace

from companion.games.hulk.rules import entries
from companion.games.hulk.rules.state import Behaviour, Cause, Hulk, Surprise

EXTRA_BLIPS = {"easy": -1, "normal": 0, "hard": 1}
"""In the first turn, and in every second one after it."""
FIRST_SURPRISE, SURPRISE_NEEDS = 2, 5
"""The turn, and the least roll."""


def blips_due(game: Hulk, by_the_mission: int) -> int:
    extra = EXTRA_BLIPS[game.rules.difficulty] if by_the_mission and game.turn % 2 else 0
    return max(by_the_mission + extra, game.turn == 1 and by_the_mission > 0)


def surprise(game: Hulk) -> tuple[Hulk, Surprise | None]:
    """No card comes twice before the deck has run out, and none that would do nothing."""
    if not game.rules.surprises or game.turn < FIRST_SURPRISE:
        return game, None
    roll, dice = game.dice.roll()
    drawn = game.surprises if len(game.surprises) < len(Surprise) - 2 else ()
    deck = [card for card in Surprise if card not in drawn and _can_happen(game, card)]
    if roll < SURPRISE_NEEDS or not deck:
        return replace(game, dice=dice), None
    place, dice = dice.roll(len(deck))
    return _happen(replace(game, dice=dice, surprises=(*drawn, deck[place - 1])), deck[place - 1]), deck[
        place - 1
    ]


def _can_happen(game: Hulk, card: Surprise) -> bool:
    needs = {
        Surprise.LULL: game.blips_due,
        Surprise.SCENT: game.showing(Behaviour.LURK),
        Surprise.COLLAPSE: entries.unsealed(game)[2:],
        Surprise.BREACH: game.sealed,
    }
    return bool(needs.get(card, True))


def _happen(game: Hulk, card: Surprise) -> Hulk:
    if card in (Surprise.STIRRING, Surprise.LULL):
        return replace(game, blips_due=game.blips_due + 1 if card == Surprise.STIRRING else 0)
    for brood in game.showing(Behaviour.LURK) if card == Surprise.SCENT else ():
        game = game.turn_die(brood.lead, Behaviour.ATTACK, Cause.SURPRISE)
    if card in (Surprise.COLLAPSE, Surprise.BREACH):
        among = game.sealed if card == Surprise.BREACH else [entry.name for entry in entries.unsealed(game)]
        place, dice = game.dice.roll(len(among))
        return entries.seal(replace(game, dice=dice), among[place - 1], card == Surprise.COLLAPSE)
    return game
